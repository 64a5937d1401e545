package search

import (
	"boyi/engine"
	"boyi/engine/internal/mean"
)

// expectimax is minimax, except that a chance node is worth the average of its outcomes.
func expectimax[P any](s *searcher[P], p P, alpha, beta float64) float64 {
	if s.Turn(p) != engine.Chance {
		return minimax(s, p, alpha, beta)
	}
	var average mean.Mean
	for child, odds := range s.outcomes(p) {
		average.Add(odds, s.exactValue(child))
	}
	return average.Value()
}
