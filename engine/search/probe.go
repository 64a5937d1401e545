package search

import (
	"math"
	"slices"

	"boyi/engine"
)

// probe finds a whole-numbered value by asking only "is it more than this?". A
// window one wide cuts far more than an open one, and the table carries what
// each answer cost over to the next.
func (s *searcher[P]) probe(start P) (Result, error) {
	known := s.boundsOf(start)
	if _, over := s.Payoff(start); over || known.Low == known.High {
		return s.run(start, everything, s.progress)
	}
	found := Result{Best: NoMove, Proven: true}
	for known.Low < known.High {
		guess := nextGuess(known)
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
	if s.progress != nil {
		s.progress(found)
	}
	return found, nil
}

// nextGuess leans from the middle of a range to its ends. Values there are
// quick wins, which shallow searches can rule out.
func nextGuess(r Range) float64 {
	middle := r.Low + math.Floor((r.High-r.Low)/2)
	if middle <= 0 {
		return min(middle, math.Trunc(r.Low/2))
	}
	return max(middle, math.Trunc(r.High/2))
}

func withExact(options []Option, move engine.Move, value float64) []Option {
	exact := Option{Move: move, Estimate: Estimate{value, Exact}}
	i := slices.IndexFunc(options, func(o Option) bool { return o.Move == move })
	if i < 0 {
		return append(options, exact)
	}
	options[i] = exact
	return options
}
