package search

import (
	"boyi/engine"
	"boyi/engine/internal/mean"
)

// maxN is Luckhardt and Irani's max^n, for any number of players whose payoffs
// need not sum to zero. A position is worth a payoff for each player, and
// whoever moves takes the child that gives them most.
func maxN[P any](s *searcher[P], p P, _, _ float64) float64 {
	if s.Turn(p) == engine.Chance {
		return s.returnPayoffs(averagePayoffs(s, p))
	}
	player := s.player(p)
	var best []float64
	for child := range s.children(p) {
		payoffs := s.payoffsOf(child)
		if best == nil || s.above(payoffs[player], best[player]) {
			best = payoffs
			s.choose()
		}
	}
	return s.returnPayoffs(best)
}

func averagePayoffs[P any](s *searcher[P], p P) []float64 {
	var means []mean.Mean
	for child, odds := range s.outcomes(p) {
		for player, payoff := range s.payoffsOf(child) {
			if player == len(means) {
				means = append(means, mean.Mean{})
			}
			means[player].Add(odds, payoff)
		}
	}
	averages := make([]float64, len(means))
	for player := range means {
		averages[player] = means[player].Value()
	}
	return averages
}

// payoffsOf searches p and returns what each player gets there.
func (s *searcher[P]) payoffsOf(p P) []float64 {
	s.exactValue(p)
	return s.returned
}

// returnPayoffs leaves payoffs for the caller, and returns the first player's as the value.
func (s *searcher[P]) returnPayoffs(payoffs []float64) float64 {
	if s.halted {
		return 0
	}
	s.returned = payoffs
	return payoffs[0]
}
