package search

import (
	"math/rand/v2"

	"boyi/engine"
)

// randomMove takes any move, and learns nothing of the value. It is the player to beat first.
func randomMove[P any](s *searcher[P], p P, _, _ float64) float64 {
	s.best = s.anyMove(p, rand.New(rand.NewPCG(uint64(s.Seed), 0)))
	s.keepLine(s.best)
	s.estimated = true
	return 0
}

func (s *searcher[P]) anyMove(p P, dice *rand.Rand) engine.Move {
	s.moves = s.Moves(p, s.moves[:0])
	return s.moves[dice.IntN(len(s.moves))]
}
