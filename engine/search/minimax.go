package search

import (
	"boyi/engine"
	"boyi/engine/internal/mean"
)

// minimax returns the value of p and the move that leads to it: the largest of
// its children's values if MAX moves there, and the smallest if MIN does.
// Where chance moves it is their average, which makes it expectimax.
func minimax[P any](s *searcher[P], p P) (value float64, best engine.Move) {
	if value, known := s.recall(p, -infinity, infinity); known {
		return value, NoMove // p has been searched before
	}
	if value, isLeaf := s.leaf(p); isLeaf {
		return value, NoMove // the game is over, or the search looks no further
	}
	s.enter(p)
	player, best := s.Turn(p), NoMove
	if player == engine.Chance {
		return s.leave(average(s, p)), NoMove
	}
	for move, child := range s.children(p, &best) {
		v, _ := minimax(s, child)
		if best == NoMove || player == engine.Max && s.above(v, value) || player == engine.Min && s.above(value, v) {
			value, best = v, move
		}
	}
	return s.leave(value), best
}

func average[P any](s *searcher[P], p P) float64 {
	var sum mean.Mean
	for child, odds := range s.outcomes(p) {
		v, _ := minimax(s, child)
		sum.Add(odds, v)
	}
	return sum.Value()
}
