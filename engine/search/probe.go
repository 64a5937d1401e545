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
	whole := s.boundsOf(start)
	known := whole
	if _, over := s.Payoff(start); over || known.Low == known.High {
		return s.run(start, everything, s.progress)
	}
	s.table.lossy = true
	s.keepsLines = false // a line that only proves a bound is not best play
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
	if s.progress != nil {
		s.progress(found)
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
	isMax := s.Turn(p) == engine.Max
	refutes := func(known Range) bool {
		return isMax && known.Low >= s.window.High || !isMax && known.High <= s.window.Low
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
