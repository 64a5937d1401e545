package search

import "boyi/engine"

// The algorithms recurse, and a written tree may be a million deep, where their
// frames would take gigabytes. So near the top of a very tall tree a call does
// not wait for a tall child. Both are abandoned, and their questions go on a stack.
// Once the child has its value the call is made again, unobserved, with the
// values of its earlier children handed to it, and carries on where it stopped.

// tallest is the height up to which a search simply recurses.
const tallest = 2048

func (s *searcher[P]) isTall(p P) bool { return s.height != nil && s.height(p) > tallest }

// A climber keeps the calls that are waiting for a tall child.
type climber[P any] struct {
	s        *searcher[P]
	observer observer // the searcher's own, which is away while a call repeats itself
	waiting  []waitingCall[P]
	windows  []Range  // theirs, but once for each run of calls that share one
	answers  []answer // of the finished children of every waiting call
	next     int      // the answer that the call in hand will ask for next
	resuming bool     // that call has yet to enter its position
	deferred bool     // it was abandoned for a child
}

// A waitingCall is kept small, for there may be millions. So the table takes all
// the search so far for its work, which only makes it keener to keep the result.
type waitingCall[P any] struct {
	position    P
	move        engine.Move
	window      int32 // its place in windows
	firstAnswer int32
}

// climb is the searcher's algorithm for a tall position.
func (s *searcher[P]) climb(start P, window Range) (value float64, best engine.Move) {
	c := &climber[P]{s: s, observer: s.observer, waiting: make([]waitingCall[P], 0, s.height(start))}
	s.climber = c
	value, best = s.search(start, window)
	for len(c.waiting) > 0 && (c.deferred || !s.halted) {
		value, best = c.resume()
	}
	s.climber = nil
	return value, best
}

// resume makes the topmost waiting call, from its beginning.
func (c *climber[P]) resume() (value float64, best engine.Move) {
	s, top := c.s, c.waiting[len(c.waiting)-1]
	s.next = call{move: top.move, window: c.windows[top.window], bounds: s.boundsOf(top.position)}
	if s.remembers() {
		s.next.key = s.key(top.position)
	}
	s.halted, s.depth = false, len(c.waiting)-1
	c.next, c.resuming, c.deferred, c.windows = int(top.firstAnswer), true, false, c.windows[:top.window+1]
	if c.next < len(c.answers) {
		s.observer = nil
	}
	value, best = s.search(top.position, s.next.window)
	if !s.halted {
		c.waiting, c.answers = c.waiting[:len(c.waiting)-1], append(c.answers[:top.firstAnswer], s.latest)
	}
	return value, best
}

// isAtChild reports whether the search is at a child of the call in hand.
func (c *climber[P]) isAtChild() bool { return c.s.depth == len(c.waiting) }

// recall hands the call in hand the value of a child that was finished before it was abandoned.
func (c *climber[P]) recall() (value float64, known, handled bool) {
	if c.resuming || !c.isAtChild() || c.next == len(c.answers) {
		return 0, false, c.resuming
	}
	c.s.latest = c.answers[c.next]
	c.next++
	if c.next == len(c.answers) {
		c.s.observer = c.observer
	}
	return c.s.latest.value, true, true
}

// keep notes what a child of the call in hand has returned.
func (c *climber[P]) keep() {
	if c.isAtChild() {
		c.answers = append(c.answers, c.s.latest)
		c.next++
	}
}

// enter abandons the call in hand if it has come to a tall child, so that that can be searched first.
func (c *climber[P]) enter(p P) {
	s, wasResuming := c.s, c.resuming
	c.resuming = false
	if wasResuming || s.halted || !s.isTall(p) {
		return
	}
	if len(c.windows) == 0 || c.windows[len(c.windows)-1] != s.next.window {
		c.windows = append(c.windows, s.next.window)
	}
	c.waiting = append(c.waiting, waitingCall[P]{p, s.next.move, int32(len(c.windows) - 1), int32(len(c.answers))})
	s.halted, c.deferred = true, true
}
