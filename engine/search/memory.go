package search

// This file spares a search the positions of which enough is known already:
// from the table, or from the bounds that a game or the settings put on a value.

// A memory is what a search has learnt of positions, in this pass and the last.
type memory struct {
	table, lastPass table
	ranked          []rankedMove // room for sorting moves
}

// lookUp answers a call from the position's bounds or from the table. Failing that, it narrows the window to the bounds.
func (s *searcher[P]) lookUp(p P, c *call) (v float64, answered bool) {
	isRoot := s.depth == 0 // which is searched in any case, for the sake of its best move
	if s.Table || c.bounds != everything {
		if v, ok := s.settles(c.bounds, c.window); ok && !isRoot {
			s.visited++
			return s.answer(Dismiss, v, c.bounds), true
		}
		if narrower := c.window.meet(c.bounds); narrower.Low < narrower.High {
			c.window = narrower
		}
	}
	if s.remembers() {
		c.key = s.key(p)
	}
	if s.Table {
		known := s.table.find(c.key, s.reach()).meet(c.bounds)
		if v, ok := s.settles(known, c.window); ok && !isRoot {
			s.recalled++
			return s.answer(Recall, v, known), true
		}
	}
	return 0, false
}

// boundsOf returns where the value of p is known to lie before any search.
func (s *searcher[P]) boundsOf(p P) Range {
	if s.bounds == nil {
		return s.leafRange()
	}
	low, high := s.bounds(p)
	return s.leafRange().meet(Range{low, high})
}

// settles returns a position's answer, if what is known of its value is enough for a window.
func (s *searcher[P]) settles(known, window Range) (v float64, ok bool) {
	switch {
	case known.Low == known.High, known.Low > -infinity && s.crossed(known.Low, window.High):
		return known.Low, true
	case known.High < infinity && s.crossed(window.Low, known.High):
		return known.High, true
	}
	return 0, false
}

func (s *searcher[P]) remembers() bool { return s.Table || s.Deepen && s.hasKeys }

// remember keeps what was learnt of a position, for the table or for the next pass.
func (s *searcher[P]) remember(c *call, truth Range, work int) {
	if s.remembers() {
		s.table.store(c.key, s.reach(), truth, work)
	}
}

// reach numbers the levels from the horizon up, from 1. With no horizon all are alike.
func (s *searcher[P]) reach() int32 {
	if s.horizon == 0 {
		return 0
	}
	return int32(s.horizon - s.depth + 1)
}
