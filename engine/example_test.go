package engine_test

import (
	"fmt"

	"boyi/engine"
	"boyi/engine/notation"
)

// The computer cannot win this game, so it keeps it going as long as it can.
func Example() {
	read, _ := notation.Read("(a,(b,(x)),(c,(d),(e,(g),(h)),(f)))", notation.Options{})
	solution := engine.Solve(read.Tree)
	choice := solution.Choose(engine.Root)
	fmt.Println(read.Tree.Label(choice.Move), solution.Wins(choice.Move), choice.Rule == engine.TallestLoss)
	// Output: c false true
}

func ExampleBuilder() {
	var b engine.Builder
	b.Open("root")
	for _, values := range [][]float64{{3, 12}, {2, 40}} {
		b.Open("")
		for _, value := range values {
			b.SetValue(b.Open(""), value)
			b.Close()
		}
		b.Close()
	}
	tree, _ := b.Tree()
	fmt.Println(engine.Solve(tree).Value(engine.Root))
	// Output: 3
}

func ExampleGame() {
	read, _ := notation.Read("(a,(b,(c)),(d))", notation.Options{})
	solution := engine.Solve(read.Tree)
	game := engine.NewGame(solution, engine.Player)
	game.Move(game.Find("b"))
	game.Move(solution.Best(game.At()))
	fmt.Println(game.Winner() == engine.Computer, "after a mistake on move", game.Mistake())
	// Output: true after a mistake on move 1
}
