package search

import (
	"context"
	"math"
	"slices"

	"boyi/engine"
)

// newStrong returns a search that is good for one call of run or probe.
func newStrong[P any](ctx context.Context, g game[P], settings Settings, o reviser) *strong[P] {
	s := &strong[P]{game: g, Settings: settings, lookout: newLookout(ctx, &g), observer: o}
	s.lines, s.notes = lines{}, openNotebook(ctx.Err)
	return s
}

// run searches once, or else deepens.
func (s *strong[P]) run(start P, window Range, progress func(Result)) (Result, error) {
	defer s.notes.close()
	result, ahead := Result{Best: NoMove}, s.Lookahead
	if s.Deepen {
		ahead = 1
	}
	for ; ; ahead++ {
		if ahead == 0 || ahead > toTheEnd {
			ahead = toTheEnd
		}
		found := s.pass(start, window, ahead)
		if broken := s.failure(); broken != nil {
			return Result{Best: NoMove}, broken
		}
		if s.halted && !s.salvage(&found, result) {
			result.Visited, result.Recalled, result.SoFar = s.visited, s.recalled, &Gleaning{everything, NoMove, found.Moves}
			return result, s.ctx.Err()
		}
		result = found
		if progress != nil {
			progress(result)
		}
		if s.halted {
			return result, s.ctx.Err()
		} else if result.Proven || ahead == s.Lookahead || ahead == toTheEnd {
			return result, nil
		}
	}
}

// salvage keeps a pass that was stopped if it had found a better move than the last pass's, which it tried first.
func (s *strong[P]) salvage(found *Result, last Result) bool {
	if last.Best == NoMove || found.Best == NoMove || found.Best == last.Best || found.Moves[0].Move != last.Best {
		return false
	}
	found.Value, found.Proven, found.IsPartial = s.root.value, false, true
	if s.observer != nil {
		s.observer.interrupt(len(found.Moves))
		s.observer.finish(found.Value, Range{found.Value, found.Value}, nil)
	}
	return true
}

func (s *strong[P]) pass(start P, window Range, ahead int) Result {
	lookahead := ahead % toTheEnd
	if s.observer != nil {
		s.observer.begin(lookahead)
	}
	s.options, s.root, s.guesses = nil, choice{move: NoMove}, 0
	s.lines.forget(0)
	root := node[P]{position: start, move: NoMove}
	s.size(&root)
	if root.bounds.Low < root.bounds.High { // nothing is better than the best that the mover can hope for
		sign := s.sign(start)
		window = window.meet(Range{-infinity, root.bounds.times(sign).High}.times(sign))
	}
	value := s.search(&root, window, ahead)
	return Result{
		Value: value, Best: s.root.move, Line: s.lines.fromRoot(), Moves: s.options,
		Lookahead: lookahead, Proven: s.guesses == 0 || s.isDecided(value, ahead),
		Visited: s.visited, Read: s.read, Recalled: s.recalled,
	}
}

// probe finds a whole-numbered value by asking only "is it more than this?". The
// table carries what each answer cost over to the next.
func (s *strong[P]) probe(start P, progress func(Result)) (Result, error) {
	sign, root := s.sign(start), node[P]{position: start}
	s.size(&root)
	if root.bounds.Low == root.bounds.High {
		return s.run(start, everything, progress)
	}
	defer s.notes.close()
	whole := root.bounds.times(sign)          // these are the mover's values
	known := Range{whole.Low - 1, whole.High} // so that some answer is yes, and names a move
	found, so := Result{Best: NoMove}, Gleaning{Known: root.bounds, Best: NoMove}
	for known.Low < known.High {
		guess := nextGuess(known, whole, sign)
		question := Range{guess, guess + hair}
		answer := s.pass(start, question.times(sign), toTheEnd)
		found.Visited, found.Read, found.Recalled, found.SoFar = s.visited, s.read, s.recalled, new(so)
		if s.halted {
			return found, s.ctx.Err()
		}
		known = known.meet(proves(sign*answer.Value, question))
		if sign*answer.Value > guess {
			so.Best = answer.Best
		} else { // which has a bound for every move
			so.Moves = answer.Moves
		}
		so.Known = known.meet(whole).times(sign)
		if found.SoFar = new(so); progress != nil && known.Low < known.High {
			progress(found)
		}
	}
	found.Value, found.Proven, found.SoFar = sign*known.Low+0, true, nil // never -0
	found.Best, found.Line, found.Moves = so.Best, []engine.Move{so.Best}, withExact(so.Moves, so.Best, found.Value)
	if progress != nil {
		progress(found)
	}
	return found, nil
}

// nextGuess first asks about values far out on either side: those are quick
// wins, which shallow searches settle. Then it asks whether MAX wins, and works outwards.
func nextGuess(known, whole Range, sign float64) float64 {
	low, high := math.Trunc(whole.Low*2/3), math.Trunc(whole.High*2/3)
	switch {
	case known.Low < low && low < known.High:
		return low
	case known.Low <= high && high < known.High:
		return high
	}
	return min(max((sign-1)/2, known.Low), known.High-1)
}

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
