package search

import "boyi/engine"

// A sketch is one position of a search whose tree is not known beforehand.
type sketch struct {
	event   Event // Cut for a move that was not tried
	value   float64
	truth   Range
	payoffs []float64

	move           engine.Move
	window, bounds Range
	best           bool // it was the best so far when it came up
	children       []*sketch
	below          int         // positions entered below it
	node           engine.Node // once the tree is written out
}

// A sketcher observes a search, and keeps as many of its top levels as fit in a budget.
type sketcher struct {
	budget int
	size   int
	levels int // how many are kept below the root

	root    *sketch
	path    []*sketch // the open positions that are kept
	depth   int       // how many positions are open
	entered int
}

func (k *sketcher) begin(int) { *k = sketcher{budget: k.budget, levels: engine.MaxNodes} }

// add keeps a new position, unless it lies too deep.
func (k *sketcher) add(s sketch) *sketch {
	if k.size >= k.budget && k.levels > 1 {
		k.dropLevel()
	}
	if k.depth > k.levels {
		return nil
	}
	kept := new(s)
	if k.depth == 0 {
		k.root = kept
	} else {
		parent := k.path[k.depth-1]
		parent.children = append(parent.children, kept)
	}
	k.size++
	return kept
}

func (k *sketcher) dropLevel() {
	k.levels = max(min(k.levels, k.root.height())-1, 1)
	k.size = k.root.trim(k.levels)
	k.path = k.path[:min(len(k.path), k.levels+1)]
}

func (k *sketcher) answer(move engine.Move, why Event, value float64, truth Range, payoffs []float64) {
	if why != Recall {
		k.entered++
	}
	k.add(sketch{move: move, event: why, value: value, truth: truth, payoffs: payoffs})
}

func (k *sketcher) enter(move engine.Move, window, bounds Range) {
	k.entered++
	kept := k.add(sketch{move: move, window: window, bounds: bounds, below: -k.entered})
	if kept != nil {
		k.path = append(k.path, kept)
	}
	k.depth++
}

func (k *sketcher) rise(best bool) {
	if k.depth <= k.levels {
		children := k.path[k.depth-1].children
		children[len(children)-1].best = best
	}
}

func (k *sketcher) retract() {
	if k.depth <= k.levels {
		parent := k.path[k.depth-1]
		k.keepChildren(parent, len(parent.children)-1)
	}
}

func (k *sketcher) interrupt(kept int) {
	k.path, k.depth = k.path[:1], 1
	k.keepChildren(k.root, kept)
}

func (k *sketcher) keepChildren(parent *sketch, count int) {
	for _, child := range parent.children[count:] {
		k.size -= child.trim(k.levels)
	}
	parent.children = parent.children[:count]
}

func (k *sketcher) cut(unread []engine.Move) {
	for _, move := range unread {
		k.add(sketch{move: move, event: Cut})
	}
}

func (k *sketcher) finish(value float64, truth Range, payoffs []float64) {
	k.depth--
	if k.depth > k.levels {
		return
	}
	s := k.path[k.depth]
	s.event, s.value, s.truth, s.payoffs = Finish, value, truth, payoffs
	s.below += k.entered
	if s.children == nil {
		s.event = Summarize
	}
	k.path = k.path[:k.depth]
}

// height returns the number of levels below s.
func (s *sketch) height() int {
	height := 0
	for _, child := range s.children {
		height = max(height, child.height()+1)
	}
	return height
}

// trim keeps so many levels below s, and returns how many positions that leaves.
func (s *sketch) trim(levels int) (size int) {
	if levels == 0 && s.children != nil {
		s.children, s.event = nil, Summarize
	}
	for _, child := range s.children {
		size += child.trim(levels - 1)
	}
	return size + 1
}

// replay tells an observer of the search below s again, with nodes for moves.
func (s *sketch) replay(o observer) {
	if s.event != Finish {
		o.answer(engine.Move(s.node), s.event, s.value, s.truth, s.payoffs)
		return
	}
	o.enter(engine.Move(s.node), s.window, s.bounds)
	var unread []engine.Move
	for _, child := range s.children {
		if child.event == Cut {
			unread = append(unread, engine.Move(child.node))
			continue
		}
		child.replay(o)
		o.rise(child.best)
	}
	if unread != nil {
		o.cut(unread)
	}
	o.finish(s.value, s.truth, s.payoffs)
}
