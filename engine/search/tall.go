package search

import "boyi/engine"

// The algorithms recurse, and a written tree may be a million deep, where their
// frames would take gigabytes. So near the top of a very tall tree a call does
// not wait for a tall child. It is abandoned, and its question goes on a stack.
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
	windows  []Range       // theirs, but once for each run of calls that share one
	results  []childResult // of the finished children of every waiting call
	next     int           // the result that the call in hand will ask for next
	deferred bool          // the call in hand was abandoned for a child
}

// A waitingCall is kept small, for there may be millions. So the table takes all
// the search so far for its work, which only makes it keener to keep the result.
type waitingCall[P any] struct {
	position    P
	move        engine.Move
	window      int32 // its place in windows
	firstResult int32
}

type childResult struct {
	value   float64
	payoffs []float64
}

// climb is value for a tall position.
func (s *searcher[P]) climb(start P, window Range) float64 {
	c := &climber[P]{s: s, observer: s.observer, waiting: make([]waitingCall[P], 0, s.height(start))}
	c.search(call[P]{position: start, move: NoMove, window: window})
	for len(c.waiting) > 0 && (c.deferred || !s.halted) {
		c.resume()
	}
	if s.halted {
		return 0
	}
	return c.results[0].value
}

// resume makes the topmost waiting call, from its beginning.
func (c *climber[P]) resume() {
	s, top := c.s, c.waiting[len(c.waiting)-1]
	asked := call[P]{position: top.position, move: top.move, window: c.windows[top.window]}
	if s.Table {
		asked.key = s.key(top.position)
	}
	s.climber, s.halted = c, false
	c.next, c.deferred, c.windows = int(top.firstResult), false, c.windows[:top.window+1]
	if c.next < len(c.results) {
		s.observer = nil
	}
	v := s.algorithm(s, asked.position, asked.window.Low, asked.window.High)
	s.climber = nil
	if !s.halted {
		c.waiting = c.waiting[:len(c.waiting)-1]
		c.results = append(c.results[:top.firstResult], childResult{s.close(&asked, v), s.returned})
	}
}

// value answers the call in hand when it asks about a child.
func (c *climber[P]) value(child call[P]) float64 {
	if c.next == len(c.results) {
		c.search(child)
	}
	if c.s.halted {
		return 0
	}
	result := c.results[c.next]
	c.next++
	if c.next == len(c.results) {
		c.s.observer = c.observer
	}
	c.s.returned = result.payoffs
	return result.value
}

// search finds the result for a new position, unless it is tall and must wait its turn.
func (c *climber[P]) search(child call[P]) {
	s := c.s
	v, answered := s.open(&child)
	switch {
	case s.halted:
		return
	case answered:
	case s.isTall(child.position):
		c.postpone(child)
		return
	default:
		s.climber = nil
		v = s.close(&child, s.algorithm(s, child.position, child.window.Low, child.window.High))
		s.climber = c
	}
	c.results = append(c.results, childResult{v, s.returned})
}

// postpone abandons the call in hand, so that a tall child can be searched first.
func (c *climber[P]) postpone(child call[P]) {
	if len(c.windows) == 0 || c.windows[len(c.windows)-1] != child.window {
		c.windows = append(c.windows, child.window)
	}
	c.waiting = append(c.waiting, waitingCall[P]{child.position, child.move, int32(len(c.windows) - 1), int32(len(c.results))})
	c.s.halted, c.deferred = true, true
}
