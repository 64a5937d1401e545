package search

import (
	"iter"
	"sort"

	"boyi/engine"
)

// An Event is what happens in one step.
type Event uint8

// The events.
const (
	Start     Event = iota // a pass begins, as at step 0
	Enter                  // the search goes down to an inner node
	Read                   // it reads a leaf
	Rise                   // a child's value reaches its parent
	Cut                    // the parent's remaining children are skipped
	Finish                 // an inner node returns its value
	Evaluate               // the search looks no further, and takes a node's estimate
	Recall                 // it finds a position in the table
	Dismiss                // a position's known bounds are answer enough
	Summarize              // a position is searched, but the trace keeps only its totals
)

// A Trace is a finished search. Going to any step takes next to no time, and a
// step back restores the state exactly. It is safe for concurrent use.
type Trace struct {
	settings Settings
	result   Result
	passes   []*pass
}

// Algorithm returns the algorithm that was run.
func (t *Trace) Algorithm() Algorithm { return t.settings.Algorithm }

// Settings returns how it was run.
func (t *Trace) Settings() Settings { return t.settings }

// Result returns what it found. In a written tree a move is the number of the node that it leads to.
func (t *Trace) Result() Result { return t.result }

// HasLabels reports whether the search labels nodes as winning or losing, rather than giving them values.
func (t *Trace) HasLabels() bool { return t.Algorithm().has(labels) }

// HasWindows reports whether its nodes have α and β.
func (t *Trace) HasWindows() bool { return t.Algorithm().has(prunes) }

// HasPayoffs reports whether its nodes are worth a payoff for each player.
func (t *Trace) HasPayoffs() bool { return t.Algorithm().has(vectors) }

func (t *Trace) last() *pass { return t.passes[len(t.passes)-1] }

// Len returns the number of steps, which is also the number of the last.
func (t *Trace) Len() int { return t.last().start + len(t.last().steps) - 1 }

// passAt returns the number of the pass that a step belongs to.
func (t *Trace) passAt(step int) int {
	return sort.Search(len(t.passes)-1, func(i int) bool { return t.passes[i+1].start > step })
}

// At returns the state after a step, or at the nearer end if there is no such step.
func (t *Trace) At(step int) State {
	step = min(max(step, 0), t.Len())
	p := t.passes[t.passAt(step)]
	packed := p.steps[step-p.start]
	s := State{Step: step, Event: packed.event(), Node: packed.node(), Child: engine.None, trace: t, pass: p}
	if s.Event == Rise || s.Event == Cut {
		s.Node, s.Child = p.tree.Parent(s.Node), s.Node
	}
	return s
}

// Passes yields the state at the end of each pass.
func (t *Trace) Passes() iter.Seq[State] {
	return func(yield func(State) bool) {
		for _, p := range t.passes {
			if !yield(t.At(p.start + len(p.steps) - 1)) {
				return
			}
		}
	}
}

// Examined yields the leaves that the last pass reads, in order.
func (t *Trace) Examined() iter.Seq[engine.Node] {
	return func(yield func(engine.Node) bool) {
		for _, s := range t.last().steps {
			if s.event() == Read && !yield(s.node()) {
				return
			}
		}
	}
}

// Cuts yields the state at each Cut of the pass so far.
func (s State) Cuts() iter.Seq[State] {
	return func(yield func(State) bool) {
		for _, c := range s.pass.cuts[:s.pass.cutsBy(s.local())] {
			if !yield(s.trace.At(s.pass.start + int(c.step))) {
				return
			}
		}
	}
}

// NextCut returns the nearest Cut after a step, or before it if direction is negative.
func (t *Trace) NextCut(step, direction int) (found int, ok bool) {
	if direction < 0 {
		for i := t.passAt(step); i >= 0; i-- {
			p := t.passes[i]
			if before := p.cutsBy(step - p.start - 1); before > 0 {
				return p.start + int(p.cuts[before-1].step), true
			}
		}
		return step, false
	}
	for _, p := range t.passes[t.passAt(step):] {
		if next := p.cutsBy(step - p.start); next < len(p.cuts) {
			return p.start + int(p.cuts[next].step), true
		}
	}
	return step, false
}

// StepOver returns the next step, or the previous if direction is negative, taking
// the whole search of a subtree as one step.
func (t *Trace) StepOver(step, direction int) int {
	here, next := t.At(step), t.At(step+1)
	p := here.pass
	switch {
	case direction < 0 && here.Event == Finish:
		return p.start + int(p.nodes[here.Node].step) - 1
	case direction < 0:
		return max(here.Step-1, 0)
	case here.Event == Enter && here.Node != engine.Root:
		return p.start + p.exit(here.Node)
	case next.Event == Enter && next.Node != engine.Root:
		return p.start + p.exit(next.Node)
	}
	return next.Step
}
