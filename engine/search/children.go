package search

import (
	"iter"

	"boyi/engine"
)

// children yields each move from p and the position after it, in the order of the
// settings. To break out of the loop is to cut the rest. It looks at the caller's
// best move after each turn, to tell the observer and to keep the line of best play.
func (s *searcher[P]) children(p P, best *engine.Move) iter.Seq2[engine.Move, P] {
	return func(yield func(engine.Move, P) bool) { s.tryMoves(p, best, yield) }
}

// outcomes is children for a chance node. It yields each position with its odds.
func (s *searcher[P]) outcomes(p P) iter.Seq2[P, float64] {
	return func(yield func(P, float64) bool) {
		first := NoMove
		s.tryMoves(p, &first, func(move engine.Move, child P) bool {
			if first == NoMove {
				first = move
			}
			return yield(child, s.odds(p, move))
		})
	}
}

func (s *searcher[P]) tryMoves(p P, best *engine.Move, try func(engine.Move, P) bool) {
	if s.halted {
		return
	}
	first := len(s.moves)
	s.pushMoves(p)
	last, hopeless := s.lastToTry(first), true
	for i, goOn := first, true; i <= last && goOn && !s.halted; i++ {
		move := s.moves[i]
		s.next.move = move
		s.lines.forget(s.depth)
		goOn = try(move, s.Play(p, move))
		if *best == move && s.lines != nil && (!s.hasChance || s.Turn(p) != engine.Chance) { // nothing can be expected of dice
			s.lines.keep(s.depth, move)
		}
		if last < len(s.moves)-1 && goOn {
			hopeless = hopeless && s.isLost(p, s.latest.value)
			last = s.widen(i, last, hopeless)
		}
		if s.observer != nil && !s.halted {
			s.observer.rise(*best == move)
			if !goOn && i < last {
				s.observer.cut(s.moves[i+1 : last+1])
			}
		}
	}
	s.moves = s.moves[:first]
}

// lastToTry returns the place of the last move within the width, of those in s.moves[first:].
func (s *searcher[P]) lastToTry(first int) int {
	if s.Width > 0 && s.horizon > 0 {
		return min(first+s.Width, len(s.moves)) - 1
	}
	return len(s.moves) - 1
}

// widen returns the new last move to try. A loss is only proven once every move
// has been tried, so the width gives way while there is no hope.
func (s *searcher[P]) widen(tried, last int, hopeless bool) int {
	if tried == last && hopeless {
		return last + 1
	}
	s.estimated = s.estimated || tried == last
	return last
}
