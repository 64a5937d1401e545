package games_test

import (
	"context"
	"fmt"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/search"
)

// halving lets a player take one away, or halve what is left. Whoever leaves nothing has won.
type halving struct{}

type count struct{ left, mover int }

func (halving) Turn(p count) engine.Kind { return engine.Max + engine.Kind(p.mover) }

func (halving) Moves(_ count, moves []engine.Move) []engine.Move { return append(moves, 0, 1) }

func (halving) Name(_ count, m engine.Move) string { return [...]string{"less", "half"}[m] }

func (halving) Play(p count, m engine.Move) count {
	return count{[...]int{p.left - 1, p.left / 2}[m], 1 - p.mover}
}

func (halving) Payoff(p count) (value float64, over bool) { return float64(2*p.mover - 1), p.left == 0 }

// Five methods make a game, which can then be named, searched and played like any other.
func ExampleNew() {
	registry := games.BuiltIn().With(games.New(games.Game{Name: "halving"}, halving{}, count{left: 15}))
	game, _ := registry.Named("halving")
	p, _ := game.Parse("less less", false)
	found, _ := p.Searcher(games.Method{Settings: search.Settings{Algorithm: search.AlphaBeta}}).Search(context.Background(), nil)
	fmt.Println("at 13, the value is", found.Value, "and the best move is", p.Name(found.Best))
	// Output: at 13, the value is 1 and the best move is half
}
