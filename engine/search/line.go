package search

import (
	"slices"

	"boyi/engine"
)

// lines holds the best line of play so far from each open position, the root's first.
type lines [][]engine.Move

// forget empties the line at some depth, before another position is searched there.
func (l lines) forget(depth int) {
	if depth < len(l) {
		l[depth] = l[depth][:0]
	}
}

func (l lines) fromRoot() []engine.Move {
	if len(l) == 0 {
		return nil
	}
	return slices.Clone(l[0])
}

// keepLine makes a move, and the line that was just found after it, the best from the position in hand.
func (s *searcher[P]) keepLine(move engine.Move) {
	if s.isWritten {
		return // a tree may be a million deep, and its trace has the line
	}
	for len(s.lines) <= s.depth {
		s.lines = append(s.lines, nil)
	}
	s.lines[s.depth-1] = append(append(s.lines[s.depth-1][:0], move), s.lines[s.depth]...)
}
