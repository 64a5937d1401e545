package search

import (
	"boyi/engine"
	"boyi/engine/internal/mean"
)

// maxN is Luckhardt and Irani's max^n, for any number of players whose payoffs
// need not sum to zero. A position is worth a payoff for each player, and
// whoever moves takes the child that gives them most.
func maxN[P any](s *searcher[P], p P) (payoffs []float64, best engine.Move) {
	if _, known := s.recall(p, -infinity, infinity); known {
		return s.latest.payoffs, NoMove
	}
	if _, isLeaf := s.leaf(p); isLeaf {
		return s.latest.payoffs, NoMove
	}
	s.enter(p)
	if s.Turn(p) == engine.Chance {
		return s.leaveWith(averagePayoffs(s, p)), NoMove
	}
	player, best := s.player(p), NoMove
	for move, child := range s.children(p, &best) {
		v, _ := maxN(s, child)
		if best == NoMove || v != nil && s.above(v[player], payoffs[player]) {
			payoffs, best = v, move
		}
	}
	return s.leaveWith(payoffs), best
}

func averagePayoffs[P any](s *searcher[P], p P) []float64 {
	var means []mean.Mean
	for child, odds := range s.outcomes(p) {
		payoffs, _ := maxN(s, child)
		for player, payoff := range payoffs {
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

// leaveWith is leave for a payoff for each player, of which the first is the value.
func (s *searcher[P]) leaveWith(payoffs []float64) []float64 {
	value := 0.0
	if len(payoffs) > 0 { // a search that was stopped has none
		value = payoffs[0]
	}
	s.latest.payoffs = payoffs
	s.leave(value)
	return payoffs
}
