package search

import "boyi/engine"

// minimax returns the value of p: the largest of its children's values if MAX
// moves there, and the smallest if MIN does.
func minimax[P any](s *searcher[P], p P, _, _ float64) float64 {
	player := s.Turn(p)
	v := worstFor(player)
	for child := range s.children(p) {
		value := s.exactValue(child)
		if s.prefers(player, value, v) {
			v = value
			s.choose()
		}
	}
	return v
}

func worstFor(player engine.Kind) float64 {
	if player == engine.Max {
		return -infinity
	}
	return infinity
}
