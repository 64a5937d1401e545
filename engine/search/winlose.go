package search

import "boyi/engine"

// winLose solves a game that has only wins and losses: the player to move wins
// if some move wins. It returns 1 if MAX wins and -1 if MIN does, and the first such move.
func winLose[P any](s *searcher[P], p P) (value float64, best engine.Move) {
	if value, known := s.recall(p, -infinity, infinity); known {
		return value, NoMove
	}
	if value, isLeaf := s.leaf(p); isLeaf {
		return value, NoMove
	}
	s.enter(p)
	win, best := forPlayer(1, s.player(p)), NoMove
	for move, child := range s.children(p, &best) {
		v, _ := winLose(s, child)
		if best == NoMove || v == win && value != win {
			value, best = v, move
		}
	}
	return s.leave(value), best
}
