// Package search searches a written tree, or any game with rules, and records
// the search as steps that can be walked in both directions.
//
// Each algorithm is a recursive function in a file of its own, as a textbook
// has it: start with minimax.go and alphabeta.go. They report to a searcher,
// which keeps the books and tells an observer what happens. With no observer,
// [Search] is a fast player that allocates nothing for a position. [Record] and
// [Explore] observe it, and return a [Trace]. The search that is meant to win,
// and not to be studied first, stands apart in strong.go.
package search

import (
	"context"
	"math"

	"boyi/engine"
	"boyi/engine/source"
)

// NoMove stands for the best move where nobody chooses.
const NoMove engine.Move = -1

// A Result is what a search found.
type Result struct {
	Value   float64   // for MAX
	Payoffs []float64 // for each player, under MaxN
	Best    engine.Move
	Line    []engine.Move // the play that it expects, from Best on, as far as it followed it; Record leaves it to the trace
	Moves   []Option      // the root's moves, as they were searched; Record leaves them to the trace

	Lookahead int       // of the last pass, or 0 for no limit
	Proven    bool      // no estimate or sample stands behind the value
	IsPartial bool      // the last pass was stopped, and has only the moves that it got to
	SoFar     *Gleaning // of a search that has not ended, or was stopped

	Visited  int // positions entered in all passes, the root included
	Read     int // finished games among those
	Recalled int // positions not entered, because the table had them
	Playouts int // under MonteCarlo
}

// A Gleaning is what an unfinished pass has found out.
type Gleaning struct {
	Known Range       // where the value lies
	Best  engine.Move // secures the mover's end of that; may be NoMove
	Moves []Option    // those that have been searched
}

// An Option is a move, and what a search learnt of its value.
type Option struct {
	Move engine.Move
	Estimate
	Playouts int  // under MonteCarlo, how many began with it; the value is then their mean
	IsSure   bool // under MonteCarlo, it is proven to win or to lose, and the value is 1 or -1
}

// Search searches a game from a position. It calls progress, if that is not
// nil, after each pass. If ctx ends first, Search returns its error together
// with the result of the last whole pass. Rules that break leave no result.
func Search[P any](ctx context.Context, rules engine.Rules[P], start P, settings Settings, progress func(Result)) (Result, error) {
	s, err := newSearcher(ctx, gameOf(rules), settings)
	if err != nil {
		return Result{Best: NoMove}, err
	}
	var result Result
	switch _, over := rules.Payoff(start); {
	case s.Algorithm.has(samples) && !over && rules.Turn(start) == engine.Chance:
		return Result{Best: NoMove}, &source.Error{Code: "games.dice_move"}
	case s.Algorithm == MonteCarlo && !over:
		result, err = monteCarlo(ctx, &sampler[P]{game: s.game, Settings: settings}, start, progress)
	case s.Algorithm == Random && !over:
		result = randomMove(rules, start, settings.Seed, progress)
	case s.Strong && s.bounds != nil && s.Lookahead == 0 && !s.Deepen:
		result, err = newStrong(ctx, s.game, settings, nil).probe(start, progress)
	case s.Strong:
		result, err = newStrong(ctx, s.game, settings, nil).run(start, everything, progress)
	default:
		result, err = s.run(start, everything, progress)
	}
	if broken := s.failure(); broken != nil {
		return Result{Best: NoMove}, broken
	}
	return result, err
}

// search runs the algorithm of the settings.
func (s *searcher[P]) search(p P, window Range) (value float64, best engine.Move) {
	switch s.Algorithm {
	case AlphaBeta, AlphaBetaStrict:
		return alphaBeta(s, p, window.Low, window.High)
	case WinLose:
		return winLose(s, p)
	case MaxN:
		_, best = maxN(s, p)
		return s.latest.value, best
	}
	return minimax(s, p)
}

// run searches once, or else deepens: it looks one move ahead, then two, and so
// on, and each pass tries first the moves that the last one found best.
func (s *searcher[P]) run(start P, window Range, progress func(Result)) (Result, error) {
	result := Result{Best: NoMove}
	s.horizon = s.Lookahead
	if s.Deepen {
		s.horizon = 1
	}
	for ; ; s.horizon++ {
		found := s.pass(start, window)
		if broken := s.failure(); broken != nil {
			return Result{Best: NoMove}, broken
		}
		if s.halted {
			result.Visited, result.Recalled, result.SoFar = s.visited, s.recalled, &Gleaning{everything, NoMove, found.Moves}
			return result, s.ctx.Err()
		}
		result = found
		if progress != nil {
			progress(result)
		}
		if result.Proven || s.horizon == s.Lookahead || s.Lookahead == 0 && s.hasChance && !s.isWritten && s.horizon == toTheEnd { // dice may be rolled again for ever
			return result, nil
		}
		s.lastPass, s.table = s.table, s.lastPass
		s.table.clear()
	}
}

// pass searches as far as the horizon.
func (s *searcher[P]) pass(start P, window Range) Result {
	s.next.move, s.options, s.estimated = NoMove, nil, false
	if s.observer != nil {
		s.observer.begin(s.horizon)
	}
	search := s.search
	if s.isTall(start) {
		search = s.climb
	}
	value, best := search(start, window)
	return Result{
		Value: value, Payoffs: s.latest.payoffs, Best: best, Line: s.lines.fromRoot(), Moves: s.options,
		Lookahead: s.horizon, Proven: !s.estimated || s.isDecided(value, s.horizon),
		Visited: s.visited, Read: s.read, Recalled: s.recalled,
	}
}

var (
	infinity   = math.Inf(1)
	everything = Range{-infinity, infinity}
)
