package search

import (
	"math"
	"slices"

	"boyi/engine"
)

// This file has what only makes a player strong, and no textbook's search needs:
// windows one wide, a look at every move before any is tried, and a limit on their number.

// probe finds a whole-numbered value by asking only "is it more than this?". A
// window one wide cuts far more than an open one, and the table carries what
// each answer cost over to the next.
func (s *searcher[P]) probe(start P, progress func(Result)) (Result, error) {
	whole := s.boundsOf(start)
	known := whole
	if _, over := s.Payoff(start); over || known.Low == known.High {
		return s.run(start, everything, progress)
	}
	s.table.lossy = true
	s.lines = nil // a line that only proves a bound is not best play
	found := Result{Best: NoMove, Proven: true}
	for known.Low < known.High {
		guess := nextGuess(known, whole)
		answer := s.pass(start, Range{guess, guess + 1})
		if s.halted {
			return Result{Best: NoMove, Visited: s.visited, Recalled: s.recalled}, s.ctx.Err()
		}
		known = known.meet(s.proves(answer.Value, Range{guess, guess + 1}))

		// Good news for the mover names a move. Bad news has a bound for every move.
		good := (answer.Value > guess) == (s.Turn(start) == engine.Max)
		if good || found.Best == NoMove {
			found.Best = answer.Best
		}
		if !good {
			found.Moves = answer.Moves
		}
	}
	found.Value, found.Line = known.Low, []engine.Move{found.Best}
	found.Visited, found.Read, found.Recalled = s.visited, s.read, s.recalled
	found.Moves = withExact(found.Moves, found.Best, found.Value)
	if progress != nil {
		progress(found)
	}
	return found, nil
}

// nextGuess first asks about values far out on either side: those are quick
// wins, which shallow searches settle. Then it works outwards from a draw.
func nextGuess(known, whole Range) float64 {
	low, high := math.Trunc(whole.Low*2/3), math.Trunc(whole.High*2/3)
	switch {
	case known.Low < low && low < known.High:
		return low
	case known.Low <= high && high < known.High:
		return high
	}
	return min(max(0, known.Low), known.High-1)
}

// isSolving reports whether the search goes to the end with every short cut that it has.
func (s *searcher[P]) isSolving() bool { return s.Probe && s.Table && s.horizon == 0 }

// withExact returns the options with one move's value made exact.
func withExact(options []Option, move engine.Move, value float64) []Option {
	exact := Option{Move: move, Estimate: Estimate{value, Exact}}
	i := slices.IndexFunc(options, func(o Option) bool { return o.Move == move })
	if i < 0 {
		return append(options, exact)
	}
	options[i] = exact
	return options
}

// promoteRefutation puts first a move that is known, by its bounds or from the
// table, to cause a cut. A look at every move costs less than a search of the wrong one.
func (s *searcher[P]) promoteRefutation(p P, moves []engine.Move) {
	isMax, window := s.Turn(p) == engine.Max, s.calls[len(s.calls)-1].window
	refutes := func(known Range) bool {
		return isMax && known.Low >= window.High || !isMax && known.High <= window.Low
	}
	s.keys = s.keys[:0]
	for i, move := range moves {
		child := s.Play(p, move)
		if _, over := s.Payoff(child); over {
			return
		}
		if refutes(s.boundsOf(child)) {
			moves[0], moves[i] = move, moves[0]
			return
		}
		s.keys = append(s.keys, s.key(child))
	}
	s.table.fetch(s.keys)
	for i, key := range s.keys {
		if refutes(s.table.find(key, s.reach())) {
			moves[0], moves[i] = moves[i], moves[0]
			return
		}
	}
}

// pushTheRest appends the moves from p that are not among s.moves[first:].
func (s *searcher[P]) pushTheRest(p P, first int) {
	guessed := len(s.moves)
	s.moves = s.Moves(p, s.moves)
	rest := s.moves[guessed:]
	if len(rest) == guessed-first {
		rest = nil
	}
	rest = slices.DeleteFunc(rest, func(m engine.Move) bool { return slices.Contains(s.moves[first:guessed], m) })
	s.moves = s.moves[:guessed+len(rest)]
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

func (s *searcher[P]) isLost(p P, value float64) bool {
	return s.isDecided(value) && forPlayer(value, s.player(p)) < 0
}
