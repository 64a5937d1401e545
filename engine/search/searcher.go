package search

import (
	"context"
	"iter"

	"boyi/engine"
)

// A searcher is what the algorithms share. An algorithm ranges over children
// and asks for the value of each. The searcher does the rest: it reads leaves,
// stops at the horizon, keeps the table, and tells the observer.
type searcher[P any] struct {
	game[P]
	Settings
	algorithm func(s *searcher[P], p P, alpha, beta float64) float64
	vectors   bool  // the algorithm returns payoffs
	leaves    Range // where every leaf lies
	ctx       context.Context
	observer  observer     // may be nil
	progress  func(Result) // for an algorithm that makes one long pass; may be nil
	climber   *climber[P]  // nil except high in a very tall tree

	table, lastPass table
	horizon         int // how deep this pass goes; 0 for no limit
	depth           int // of the position in hand

	window Range         // of the position in hand, as it was entered
	moves  []engine.Move // those of every open position, the deepest last
	keys   []uint64      // room for looking them up
	ranked []rankedMove  // room for sorting them
	move   engine.Move   // the one being tried
	chosen bool          // it is the best so far

	// The position that was searched last left these.
	best     engine.Move
	latest   float64
	returned []float64
	lines    lines

	sampler sampler // for MonteCarlo

	halted                  bool  // all values are void, and every call is to return
	unfinished              error // why an algorithm stopped early, if its answer still holds
	estimated               bool
	visited, read, recalled int
	keepsLines              bool
	listsOptions            bool
	options                 []Option
}

// An observer is told what a search does, in the order of these methods. A
// position is either answered at once, or entered and later finished. Either
// way it returns a value, and its true value is then known to lie in truth.
type observer interface {
	begin(lookahead int)
	answer(move engine.Move, why Event, value float64, truth Range, payoffs []float64)
	enter(move engine.Move, window, bounds Range)
	rise(best bool)           // a child's value has come up, and may be the best so far
	cut(unread []engine.Move) // the slice is not the observer's to keep
	finish(value float64, truth Range, payoffs []float64)
}

// A call is the question that is asked about a position.
type call[P any] struct {
	position P
	move     engine.Move
	window   Range  // α and β
	key      uint64 // if there is a table
	visited  int    // by the search, before this
}

func newSearcher[P any](ctx context.Context, g game[P], settings Settings) (*searcher[P], error) {
	if err := settings.check(g.nature); err != nil {
		return nil, err
	}
	if !settings.Bounds {
		g.bounds = nil
	}
	_, hurried := ctx.Deadline()
	return &searcher[P]{
		table: table{hurried: hurried}, lastPass: table{hurried: hurried},
		game: g, Settings: settings, ctx: ctx, listsOptions: true, keepsLines: !g.isWritten, // which may be a million deep
		leaves:    settings.leafRange(),
		algorithm: algorithms[P]()[settings.Algorithm].value, vectors: settings.Algorithm.has(vectors),
	}, nil
}

// value searches p. Its result is exact if it lies between alpha and beta, and otherwise a bound.
func (s *searcher[P]) value(p P, alpha, beta float64) float64 {
	c := call[P]{position: p, move: s.move, window: Range{alpha, beta}}
	if s.climber != nil {
		return s.climber.value(c)
	}
	v, answered := s.open(&c)
	if !answered {
		v = s.close(&c, s.algorithm(s, p, c.window.Low, c.window.High))
	}
	s.latest = v
	return v
}

func (s *searcher[P]) exactValue(p P) float64 { return s.value(p, -infinity, infinity) }

// checkEvery so many positions a search looks whether it has been stopped.
const checkEvery = 256

// open answers a call at once if it can. Otherwise it enters the position,
// perhaps with a narrower window, and close must follow.
func (s *searcher[P]) open(c *call[P]) (v float64, answered bool) {
	if s.visited%checkEvery == 0 && s.ctx.Err() != nil {
		s.halted = true
	}
	payoff, over := s.Payoff(c.position)
	bounds := everything
	if !over {
		bounds = s.boundsOf(c.position)
	}
	if s.Table || bounds != everything {
		v, answered := s.shortcut(c, bounds)
		if answered {
			return v, true
		}
	}
	s.visited++
	switch {
	case over:
		s.read++
		return s.answerExactly(c, Read, payoff), true
	case s.horizon > 0 && s.depth == s.horizon:
		s.estimated = true
		return s.answerExactly(c, Evaluate, s.estimate(c.position)), true
	}
	if s.observer != nil {
		s.observer.enter(c.move, c.window, bounds)
	}
	s.depth++
	s.window, c.visited = c.window, s.visited
	return 0, false
}

// shortcut answers a call from what is known already: the position's bounds,
// or the table. Failing that, it narrows the window to the bounds.
func (s *searcher[P]) shortcut(c *call[P], bounds Range) (v float64, answered bool) {
	isRoot := s.depth == 0 // which is searched in any case, for the sake of its best move
	if v, ok := s.settles(bounds, c.window); ok && !isRoot {
		s.visited++
		return s.answer(c, Dismiss, v, bounds), true
	}
	if narrower := c.window.meet(bounds); narrower.Low < narrower.High {
		c.window = narrower
	}
	if s.Table {
		c.key = s.key(c.position)
		known := s.table.find(c.key, s.reach()).meet(bounds)
		if v, ok := s.settles(known, c.window); ok && !isRoot {
			s.recalled++
			return s.answer(c, Recall, v, known), true
		}
	}
	return 0, false
}

// close notes that a position that was entered returns v.
func (s *searcher[P]) close(c *call[P], v float64) float64 {
	s.depth--
	if s.halted {
		return v
	}
	truth := s.proves(v, c.window)
	s.remember(c, truth, s.visited-c.visited)
	s.list(c.move, v, truth)
	if s.observer != nil {
		s.observer.finish(v, truth.meet(s.boundsOf(c.position)), s.returned)
	}
	return v
}

func (s *searcher[P]) answerExactly(c *call[P], event Event, v float64) float64 {
	if s.vectors {
		s.returned = s.payoffs(c.position)
	}
	s.remember(c, Range{v, v}, 0)
	return s.answer(c, event, v, Range{v, v})
}

func (s *searcher[P]) answer(c *call[P], event Event, v float64, truth Range) float64 {
	s.list(c.move, v, truth)
	if s.observer != nil {
		s.observer.answer(c.move, event, v, truth, s.returned)
	}
	return v
}

// list keeps the value of a move from the root.
func (s *searcher[P]) list(move engine.Move, v float64, truth Range) {
	if s.depth == 1 && s.listsOptions {
		s.options = append(s.options, Option{Move: move, Estimate: Estimate{v, boundOf(v, truth)}})
	}
}

// boundsOf returns where the value of p is known to lie before any search.
func (s *searcher[P]) boundsOf(p P) Range {
	if s.bounds == nil {
		return s.leaves
	}
	low, high := s.bounds(p)
	return s.leaves.meet(Range{low, high})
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

// proves returns where a position's value lies, given that it returned v for a window.
func (s *searcher[P]) proves(v float64, window Range) Range {
	failedLow, failedHigh := !s.above(v, window.Low), !s.above(window.High, v)
	switch {
	case failedLow && failedHigh && s.FailHard: // the window was one point, which is all that it can return
		return everything
	case failedLow && !failedHigh:
		return Range{-infinity, v}
	case failedHigh && !failedLow:
		return Range{v, infinity}
	}
	return Range{v, v}
}

// children yields the positions after each move from p, in the order of the
// settings. To break out of the loop is to cut the rest.
func (s *searcher[P]) children(p P) iter.Seq[P] {
	return func(yield func(P) bool) { s.tryMoves(p, yield) }
}

func (s *searcher[P]) tryMoves(p P, try func(child P) bool) {
	first := len(s.moves)
	s.pushMoves(p)
	last, best, hopeless := s.lastToTry(first), NoMove, true
	for i, goOn := first, true; i <= last && goOn && !s.halted; i++ {
		move := s.moves[i]
		s.move = move
		s.lines.forget(s.depth)
		goOn = try(s.Play(p, move))
		if s.chosen || i == first {
			best = move
			if s.keepsLines {
				s.keepLine(move)
			}
		}
		if last < len(s.moves)-1 && goOn {
			hopeless = hopeless && s.isLost(p, s.latest)
			last = s.widen(i, last, hopeless)
		}
		s.chosen = false
		if s.observer != nil && !s.halted {
			s.observer.rise(best == move)
			if !goOn && i < last {
				s.observer.cut(s.moves[i+1 : last+1])
			}
		}
	}
	s.moves, s.best = s.moves[:first], best
}

// outcomes is children for a chance node. It also yields the odds of each.
func (s *searcher[P]) outcomes(p P) iter.Seq2[P, float64] {
	return func(yield func(P, float64) bool) {
		s.tryMoves(p, func(child P) bool { return yield(child, s.odds(p, s.move)) })
	}
}

// choose makes the child that has just been searched the best so far.
func (s *searcher[P]) choose() { s.chosen = true }

// above reports whether a > b, by more than the rounding of an average.
func (s *searcher[P]) above(a, b float64) bool { return a > b && (s.exceeds == nil || s.exceeds(a, b)) }

func (s *searcher[P]) prefers(player engine.Kind, a, b float64) bool {
	if player == engine.Max {
		return s.above(a, b)
	}
	return s.above(b, a)
}
