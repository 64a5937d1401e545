package search

import "boyi/engine"

// winLose solves a game that has only wins and losses: the player to move wins
// if some move wins. It returns 1 if MAX wins, and -1 if MIN does.
func winLose[P any](s *searcher[P], p P, _, _ float64) float64 {
	win := 1.0
	if s.Turn(p) == engine.Min {
		win = -1
	}
	v := -win
	for child := range s.children(p) {
		value := s.exactValue(child)
		if value == win && v != win {
			v = win
			s.choose()
		}
	}
	return v
}
