package search

import (
	"cmp"
	"slices"

	"boyi/engine"
)

// likelyMoves is how many of a position's first moves are always searched in full.
const likelyMoves = 3

// order pushes the moves from p, the likeliest first. It returns them, the positions
// after them if it has met those, and the place of the first that is unlikely.
func (s *strong[P]) order(p P, sign float64, window Range, ahead int, noted shortMove) (moves []engine.Move, met []node[P], late int) {
	first, hinted := len(s.moves), s.guess != nil && s.Order == GuessFirst
	if hinted {
		s.moves, late = s.guess(p, s.moves), likelyMoves
		if s.depth == 1 { // a move that cannot be best is still worth showing
			s.moves = s.withTheRest(p, s.moves, first)
		}
	} else {
		s.moves = s.Moves(p, s.moves)
		late = len(s.moves)
	}
	moves = s.moves[first:]
	if len(moves) == 1 {
		return moves, nil, late
	}
	if s.Order == GuessFirst && 2 <= ahead && ahead < toTheEnd && s.Width == 0 {
		met, late = s.sortByEstimate(p, sign, moves)
	}
	for i := 1; i < len(moves) && noted != 0; i++ {
		if shorten(moves[i]) == noted {
			promote(moves, i)
			if met != nil {
				promote(met, i)
			}
			break
		}
	}
	if ahead == toTheEnd && s.bounds != nil {
		met = s.meetAll(p, sign, moves, window)
	}
	return moves, met, late
}

// promote puts one element first, and keeps the order of the rest.
func promote[T any](list []T, i int) {
	for ; i > 0; i-- {
		list[i], list[i-1] = list[i-1], list[i]
	}
}

// sortByEstimate meets every move, and puts the best first. None that is as good as that counts as late.
func (s *strong[P]) sortByEstimate(p P, sign float64, moves []engine.Move) (met []node[P], late int) {
	first := len(s.met)
	for _, move := range moves {
		n := s.meet(p, move)
		n.promise = sign * n.bounds.Low
		if !n.isOver {
			n.promise = sign * n.bounds.clamp(s.estimate(n.position))
		}
	}
	met = s.met[first:]
	slices.SortStableFunc(met, func(a, b node[P]) int { return cmp.Compare(b.promise, a.promise) })
	for i := range met {
		moves[i] = met[i].move
		if i < likelyMoves || met[i].promise == met[0].promise {
			late++
		}
	}
	return met, late
}

// meetAll looks at every move before any is searched, and puts first one that is known,
// by its bounds or from the table, to cause a cut. That costs less than a search of the wrong one.
func (s *strong[P]) meetAll(p P, sign float64, moves []engine.Move, window Range) []node[P] {
	first := len(s.met)
	mine := window.times(sign)
	leadWith := func(i int) []node[P] {
		met := s.met[first:]
		met[0], met[i], moves[0], moves[i] = met[i], met[0], moves[i], moves[0]
		return met
	}
	for i, move := range moves {
		if s.meet(p, move).bounds.times(sign).Low >= mine.High {
			return leadWith(i) // the moves after it will not be asked for
		}
	}
	met := s.met[first:]
	for i := range met { // the processor waits for them all at once, and not for each in turn
		if met[i].bounds.times(sign).High >= mine.High {
			s.notes.fetch(s.keyOf(&met[i]))
		}
	}
	for i := range met {
		if met[i].key == 0 { // by its bounds it cannot
			continue
		} else if note := s.notes.find(met[i].key); note != nil && note.ahead == toTheEnd && note.truth().times(sign).Low >= mine.High {
			return leadWith(i)
		}
	}
	return met
}

// meet pushes the position after a move.
func (s *strong[P]) meet(p P, move engine.Move) *node[P] {
	s.met = slices.Grow(s.met, 1)[:len(s.met)+1]
	n := &s.met[len(s.met)-1]
	n.position, n.move = s.Play(p, move), move
	s.size(n)
	return n
}

// size fills in what can be said of a position without a search.
func (s *strong[P]) size(n *node[P]) {
	var payoff float64
	payoff, n.isOver = s.Payoff(n.position)
	n.key = 0
	switch {
	case n.isOver:
		n.bounds = Range{payoff, payoff}
	case s.bounds != nil:
		n.bounds.Low, n.bounds.High = s.bounds(n.position)
	default:
		n.bounds = everything
	}
}

func (s *strong[P]) keyOf(n *node[P]) uint64 {
	if n.key == 0 {
		n.key = s.key(n.position)
	}
	return n.key
}
