package search

import "boyi/engine"

// The strong search is alpha-beta with all that makes a player strong, and that no
// textbook's search needs. It serves any game by rules that has keys and no dice.
//
//   - The table keeps each position's best move, which the next pass tries first.
//   - Once a move has a value, the others are only asked whether they are better.
//     A window with no width cuts far more than an open one.
//   - A move that comes late in the order is asked that with less look-ahead.
//   - An answer to a threat does not count as a move.
//
// strong_order.go has the order of moves, and strong_passes.go the passes.
type strong[P any] struct {
	game[P]
	Settings
	findings
	lookout
	observer reviser // may be nil
	notes    *notebook

	depth   int
	guesses int  // how often a value has rested on an estimate, or on leaving moves out
	halted  bool // all values are void, and every call is to return

	moves []engine.Move // those of every open position, the deepest last
	met   []node[P]     // the same for positions that have been looked at before any is searched
	root  choice        // as far as the pass has got
}

// A node is a position that has been met.
type node[P any] struct {
	position P
	move     engine.Move // that leads to it
	isOver   bool
	bounds   Range   // where its value is known to lie
	key      uint64  // 0 until it is needed
	promise  float64 // its estimate for whoever has moved, if the moves are sorted by that
}

// A choice is the best move so far, and its value for MAX.
type choice struct {
	move  engine.Move
	value float64
}

const (
	// toTheEnd is the look-ahead of a search that has no horizon.
	toTheEnd = 255
	// hair is the width of a window that asks only "is it more than this?".
	hair = 1.0 / (1 << 20)
)

func (r Range) isOpen() bool { return r.High-r.Low > 2*hair }

// times turns a range of MAX's values into MIN's, and back, if sign is -1.
func (r Range) times(sign float64) Range {
	if sign < 0 {
		return Range{-r.High, -r.Low}
	}
	return r
}

// settles returns the answer to a window, if it is enough that the value lies in r.
func (r Range) settles(window Range) (value float64, ok bool) {
	if r.Low >= window.High || r.Low == r.High {
		return r.Low, true
	}
	return r.High, r.High <= window.Low
}

// search returns the value of n for MAX, looking so many moves ahead. A value
// at or below the window is an upper bound, and one at or above it a lower bound.
func (s *strong[P]) search(n *node[P], window Range, ahead int) float64 {
	if s.isStopped(s.visited) {
		s.halted = true
	}
	if n.isOver {
		s.read++
		return s.answer(n, Read, n.bounds.Low, n.bounds)
	}
	isRoot := s.depth == 0 // which is searched in any case, for the sake of its best move
	if value, ok := n.bounds.settles(window); ok && !isRoot {
		return s.answer(n, Dismiss, value, n.bounds)
	}
	isForced := ahead < toTheEnd && s.isForced != nil && s.isForced(n.position)
	if ahead == 0 && !isForced {
		s.guesses++
		value := n.bounds.clamp(s.estimate(n.position))
		return s.answer(n, Evaluate, value, Range{value, value})
	}
	var noted shortMove
	if note := s.notes.find(s.keyOf(n)); note != nil {
		if value, truth, ok := note.answers(window, ahead); ok && !isRoot && !window.isOpen() { // the line of best play is followed to its end
			if note.ahead < toTheEnd {
				s.guesses++
			}
			s.recalled++
			return s.tell(n, Recall, value, truth)
		}
		noted = note.move
	}
	if !isRoot {
		window = window.meet(n.bounds)
	}
	if ahead == toTheEnd && s.finish != nil && !isRoot {
		if value, positions, ok := s.finish(n.position, window.Low, window.High); ok {
			s.visited += positions
			s.notes.keep(n.key, proves(value, window), toTheEnd, 0, positions)
			return s.answer(n, Dismiss, value, proves(value, window))
		}
	}
	if ahead < toTheEnd && !isForced {
		ahead--
	}
	return s.open(n, window, ahead, isForced, noted)
}

// open searches the moves of n, each so far ahead, and notes what it finds.
func (s *strong[P]) open(n *node[P], window Range, ahead int, isForced bool, noted shortMove) float64 {
	s.visited++
	visited, guesses := s.visited, s.guesses
	if s.observer != nil {
		s.observer.enter(n.move, window, n.bounds)
	}
	s.depth++
	sign := s.sign(n.position)
	best := s.tryMoves(n.position, sign, window, ahead, noted)
	s.depth--
	if s.halted {
		return 0
	}
	value := best.value
	if s.depth > 0 {
		value = n.bounds.clamp(value)
	}
	truth := proves(value, window)
	if s.guesses == guesses {
		ahead = toTheEnd
	} else if !isForced {
		ahead++
	}
	if mine := truth.times(sign); mine.Low > -infinity { // among moves that all fall short, none is known to be best
		noted = shorten(best.move)
	}
	s.notes.keep(n.key, truth, ahead, noted, s.visited-visited)
	if s.observer != nil {
		s.observer.finish(value, truth.meet(n.bounds), nil)
	}
	return s.returns(n, value, truth)
}

// tryMoves is alpha-beta's loop, from the side of whoever moves at p.
func (s *strong[P]) tryMoves(p P, sign float64, window Range, ahead int, noted shortMove) choice {
	firstMove, firstMet := len(s.moves), len(s.met)
	moves, met, late := s.order(p, sign, window, ahead, noted)
	mine, best := window.times(sign), choice{NoMove, -infinity * sign}
	for i, move := range moves {
		if s.Width > 0 && i >= s.Width && ahead < toTheEnd && !s.isLost(p, best.value) { // a loss is only proven once every move has been tried
			s.guesses++
			break
		}
		var child *node[P]
		if met != nil {
			child = &met[i]
		} else {
			s.met = s.met[:firstMet]
			child = s.meet(p, move)
		}
		var value float64
		if i == 0 || ahead == toTheEnd && !mine.isOpen() {
			value = s.searchChild(child, mine.times(sign), ahead)
		} else {
			value = s.challenge(child, mine, sign, ahead, i-late)
		}
		if s.halted {
			break
		}
		isBest := i == 0 || sign*value > sign*best.value
		if isBest {
			best, mine = choice{move, value}, mine.meet(Range{sign * value, infinity})
			s.keepLine(best, window)
		}
		if s.observer != nil {
			s.observer.rise(isBest)
		}
		if mine.Low >= mine.High {
			if s.observer != nil && i+1 < len(moves) {
				s.observer.cut(moves[i+1:])
			}
			break
		}
	}
	s.moves, s.met = s.moves[:firstMove], s.met[:firstMet]
	return best
}

// challenge asks whether a move is better than the best so far, and only then by how
// much. The window is the mover's. Lateness is from 0 for a move that is unlikely to be.
func (s *strong[P]) challenge(child *node[P], mine Range, sign float64, ahead, lateness int) float64 {
	question := mine.meet(Range{-infinity, mine.Low + hair}).times(sign)
	if less := s.reduction(ahead, lateness, mine.Low); less > 0 {
		if value := s.searchChild(child, question, ahead-less); sign*value <= mine.Low || s.halted {
			return value
		}
		s.retract()
	}
	value := s.searchChild(child, question, ahead)
	if !mine.isOpen() || sign*value <= mine.Low || sign*value >= mine.High || s.halted {
		return value
	}
	s.retract()
	return s.searchChild(child, mine.times(sign), ahead)
}

// reduction returns how many moves less to look ahead. Once the game is decided it is none, so that the quickest win is found.
func (s *strong[P]) reduction(ahead, lateness int, best float64) int {
	switch {
	case lateness < 0 || ahead < 3 || ahead == toTheEnd || s.isWon(best):
		return 0
	case lateness >= 3 && ahead >= 6:
		return 3
	}
	return 2
}

func (s *strong[P]) searchChild(child *node[P], window Range, ahead int) float64 {
	s.lines.forget(s.depth)
	return s.search(child, window, ahead)
}

// retract forgets the answer that has just come up, since the question is to be asked again.
func (s *strong[P]) retract() {
	if s.depth == 1 {
		s.options = s.options[:len(s.options)-1]
	}
	if s.observer != nil {
		s.observer.retract()
	}
}

func (s *strong[P]) keepLine(best choice, window Range) {
	if s.depth == 1 {
		s.root = best
	}
	if s.depth == 1 || window.isOpen() { // a line that only proves a bound is not best play
		s.lines.keep(s.depth, best.move)
	}
}

// answer returns the value of a position that is visited, but not opened.
func (s *strong[P]) answer(n *node[P], why Event, value float64, truth Range) float64 {
	s.visited++
	return s.tell(n, why, value, truth)
}

func (s *strong[P]) tell(n *node[P], why Event, value float64, truth Range) float64 {
	if s.observer != nil {
		s.observer.answer(n.move, why, value, truth, nil)
	}
	return s.returns(n, value, truth)
}

func (s *strong[P]) returns(n *node[P], value float64, truth Range) float64 {
	if s.depth == 1 && !s.halted {
		s.options = append(s.options, Option{Move: n.move, Estimate: Estimate{value, boundOf(value, truth)}})
	}
	return value
}

// proves returns where a position's value lies, given that it returned one for a window.
func proves(value float64, window Range) Range {
	switch {
	case value <= window.Low:
		return Range{-infinity, value}
	case value >= window.High:
		return Range{value, infinity}
	}
	return Range{value, value}
}
