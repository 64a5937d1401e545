package search

import (
	"context"

	"boyi/engine"
)

// A searcher keeps the books for an algorithm, which tells it of each position
// by recall, leaf, enter and leave, in that order. It counts, stops at the
// horizon, keeps the table, and tells the observer.
type searcher[P any] struct {
	game[P]
	Settings
	lookout
	observer observer    // may be nil
	climber  *climber[P] // nil except in a very tall tree

	path
	memory
	findings

	estimated    bool
	horizon      int // how deep this pass goes; 0 for no limit
	listsOptions bool
	halted       bool // all values are void, and every call is to return
}

// A path is the positions that are open, from the root down.
type path struct {
	depth  int
	calls  []call
	next   call          // the position that has been met, and not yet entered
	latest answer        // of the one that returned last
	moves  []engine.Move // those of every open position, the deepest last
}

// A call is the question that is asked about a position.
type call struct {
	move    engine.Move
	isOver  bool
	payoff  float64 // if so
	window  Range   // α and β
	bounds  Range   // where its value is known to lie
	key     uint64  // if there is a table
	visited int     // by the search, before this
}

type answer struct {
	value   float64
	payoffs []float64 // under MaxN
}

// findings are what a search gathers besides the root's value.
type findings struct {
	visited, read, recalled int
	lines                   lines // nil if they are not kept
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

// A reviser is an observer that a search can take things back from.
type reviser interface {
	observer
	retract()           // the child that has just returned, before it rises
	interrupt(kept int) // all that is open below the root, which keeps its first children
}

func newSearcher[P any](ctx context.Context, g game[P], settings Settings) (*searcher[P], error) {
	if err := settings.check(g.nature); err != nil {
		return nil, err
	}
	if !settings.Bounds {
		g.bounds = nil
	}
	_, hurried := ctx.Deadline()
	s := &searcher[P]{game: g, Settings: settings, lookout: newLookout(ctx, &g)}
	s.table.hurried, s.lastPass.hurried, s.listsOptions = hurried, hurried, true
	if !g.isWritten { // which may be a million deep
		s.lines = lines{}
	}
	return s, nil
}

// recall returns the value of p, if enough of it is known for a window without a search.
func (s *searcher[P]) recall(p P, alpha, beta float64) (value float64, known bool) {
	if s.climber != nil {
		if value, known, handled := s.climber.recall(); handled {
			return value, known
		}
	}
	if s.isStopped(s.visited) {
		s.halted = true
	}
	c := &s.next
	c.payoff, c.isOver = s.Payoff(p)
	c.window, c.bounds = Range{alpha, beta}, everything
	if !c.isOver {
		c.bounds = s.boundsOf(p)
	}
	if !s.Table && !s.Deepen && c.bounds == everything {
		return 0, false
	}
	return s.lookUp(p, c)
}

// leaf returns the payoff if the game is over at p, and the estimate if p is at the horizon.
func (s *searcher[P]) leaf(p P) (value float64, isLeaf bool) {
	why, value := Read, s.next.payoff
	switch {
	case s.next.isOver:
		s.read++
	case s.horizon > 0 && (s.depth == s.horizon || s.Static):
		why, value, s.estimated = Evaluate, s.estimate(p), true
	default:
		return 0, false
	}
	s.visited++
	if s.Algorithm == MaxN {
		s.latest.payoffs = s.payoffs(p)
	}
	s.remember(&s.next, Range{value, value}, 0)
	return s.answer(why, value, Range{value, value}), true
}

// answer notes that the position which has just been met returns at once.
func (s *searcher[P]) answer(why Event, value float64, truth Range) float64 {
	if s.observer != nil {
		s.observer.answer(s.next.move, why, value, truth, s.latest.payoffs)
	}
	return s.returns(s.next.move, value, truth)
}

// enter opens p, and returns its α and β: what is known of its value may have narrowed them.
func (s *searcher[P]) enter(p P) (alpha, beta float64) {
	c := &s.next
	if s.climber == nil || !s.climber.resuming {
		s.visited++
		c.visited = s.visited
		if s.observer != nil {
			s.observer.enter(c.move, c.window, c.bounds)
		}
	}
	s.calls, s.depth = append(s.calls, *c), s.depth+1
	if s.climber != nil {
		s.climber.enter(p)
	}
	return c.window.Low, c.window.High
}

// leave closes the position that was entered last, and returns its value.
func (s *searcher[P]) leave(value float64) float64 {
	c := &s.calls[len(s.calls)-1]
	s.calls, s.depth = s.calls[:len(s.calls)-1], s.depth-1
	if s.halted {
		return value
	}
	truth := s.proves(value, c.window)
	s.remember(c, truth, s.visited-c.visited)
	if s.observer != nil {
		s.observer.finish(value, truth.meet(c.bounds), s.latest.payoffs)
	}
	return s.returns(c.move, value, truth)
}

func (s *searcher[P]) returns(move engine.Move, value float64, truth Range) float64 {
	s.latest.value = value
	if s.depth == 1 && s.listsOptions && !s.halted {
		s.options = append(s.options, Option{Move: move, Estimate: Estimate{value, boundOf(value, truth)}})
	}
	if s.climber != nil {
		s.climber.keep()
	}
	return value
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
