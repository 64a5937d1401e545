package eval_test

import (
	"context"
	"fmt"

	"boyi/engine/eval"
	"boyi/engine/games"
	"boyi/engine/search"
)

// With X in the centre and O in a corner, five lines are open to X and four to O.
func ExampleJudge() {
	game, _ := games.BuiltIn().Named("tictactoe")
	p, _ := game.Parse("X5 O1", false)
	judged, _ := eval.Judge(p, "x_open - o_open")
	fmt.Println(judged.Value, judged.Terms[0].Working, judged.Terms[1].Working)
	// Output: 1 5 -4
}

func ExampleThought_Reason() {
	game, _ := games.BuiltIn().Named("connect4")
	p, _ := game.Parse("12121", false)
	settings := search.Settings{Algorithm: search.AlphaBeta, Lookahead: 2}
	found, _ := p.Searcher(games.Method{Settings: settings}).Search(context.Background(), nil)
	why := eval.Thought{Result: found, From: p, Algorithm: settings.Algorithm}.Reason()
	fmt.Println(p.Name(found.Best), why.Ground == eval.Blocks, why.Threat)
	// Output: 1 true 1
}
