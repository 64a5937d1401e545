package search

import (
	"math/rand/v2"

	"boyi/engine"
)

// randomMove takes any move, and learns nothing of the value. It is the player to beat first.
func randomMove[P any](rules engine.Rules[P], p P, seed int64, progress func(Result)) Result {
	moves := rules.Moves(p, nil)
	move := moves[rand.New(rand.NewPCG(uint64(seed), 0)).IntN(len(moves))]
	result := Result{Best: move, Line: []engine.Move{move}, Visited: 1}
	if progress != nil {
		progress(result)
	}
	return result
}
