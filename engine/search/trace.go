package search

import (
	"iter"
	"math"
	"slices"
	"sort"

	"boyi/engine"
)

// An Event is what happens in one step.
type Event uint8

// The events.
const (
	Start  Event = iota // step 0: nothing yet
	Enter               // the search goes down to an inner node
	Read                // it reads a leaf
	Rise                // a child's value reaches its parent
	Cut                 // the parent's remaining children are skipped
	Finish              // an inner node returns its value
)

// A step packs an event under a node. For Rise and Cut that is the child.
type step uint32

const eventBits = 3

func (s step) event() Event      { return Event(s & (1<<eventBits - 1)) }
func (s step) node() engine.Node { return engine.Node(s >> eventBits) }

// A visit is what the search knew at a node.
type visit struct {
	alpha, beta engine.Node // where the limits that it inherited came from
	lead        engine.Node // the best of it and the siblings to its left
}

// A cut is a Cut step, with the number of leaves skipped up to and including it.
type cut struct{ step, leaves int32 }

// A Trace is a finished search. It is safe for concurrent use.
type Trace struct {
	tree      *engine.Tree
	solution  *engine.Solution
	algorithm Algorithm

	steps  []step
	cuts   []cut
	nodes  []visit
	values []float64 // what each node returned
	bounds []Bound   // Unknown for a node that was cut
}

func newTrace(s *engine.Solution, a Algorithm) *Trace {
	tree := s.Tree()
	return &Trace{
		tree: tree, solution: s, algorithm: a,
		steps: make([]step, 1, 3*tree.Len()+1), // a Cut saves more steps than it takes
		nodes: make([]visit, tree.Len()), values: make([]float64, tree.Len()), bounds: make([]Bound, tree.Len()),
	}
}

func (t *Trace) log(e Event, n engine.Node) { t.steps = append(t.steps, step(n)<<eventBits|step(e)) }

// logCut records that the nodes from one up to another are skipped after a child.
func (t *Trace) logCut(child, from, to engine.Node) {
	leaves := t.leavesCut(len(t.cuts)) + t.tree.LeavesBefore(to) - t.tree.LeavesBefore(from)
	t.cuts = append(t.cuts, cut{int32(len(t.steps)), int32(leaves)})
	t.log(Cut, child)
}

// leavesCut returns how many leaves the first few cuts skip.
func (t *Trace) leavesCut(cuts int) int {
	if cuts == 0 {
		return 0
	}
	return int(t.cuts[cuts-1].leaves)
}

// cutsBy returns how many cuts have been made by a step.
func (t *Trace) cutsBy(step int) int {
	return sort.Search(len(t.cuts), func(i int) bool { return int(t.cuts[i].step) > step })
}

func (t *Trace) limits(alphaFrom, betaFrom engine.Node) (alpha, beta Limit) {
	alpha, beta = Limit{math.Inf(-1), alphaFrom}, Limit{math.Inf(1), betaFrom}
	if alphaFrom != engine.None {
		alpha.Value = t.values[alphaFrom]
	}
	if betaFrom != engine.None {
		beta.Value = t.values[betaFrom]
	}
	return alpha, beta
}

// Algorithm returns the algorithm that was run.
func (t *Trace) Algorithm() Algorithm { return t.algorithm }

// Len returns the number of steps, which is also the number of the last.
func (t *Trace) Len() int { return len(t.steps) - 1 }

// At returns the state after a step, or at the nearer end if there is no such step.
func (t *Trace) At(step int) State {
	step = min(max(step, 0), t.Len())
	s := State{Step: step, Event: t.steps[step].event(), Node: t.steps[step].node(), Child: engine.None, trace: t}
	if s.Event == Rise || s.Event == Cut {
		s.Node, s.Child = t.tree.Parent(s.Node), s.Node
	}
	return s
}

// Examined yields the leaves that the search reads, in order.
func (t *Trace) Examined() iter.Seq[engine.Node] {
	return func(yield func(engine.Node) bool) {
		for _, s := range t.steps {
			if s.event() == Read && !yield(s.node()) {
				return
			}
		}
	}
}

// NextCut returns the nearest Cut after a step, or before it if direction is negative.
func (t *Trace) NextCut(step, direction int) (found int, ok bool) {
	i := t.cutsBy(step)
	if direction < 0 {
		i = t.cutsBy(step-1) - 1
	}
	if i < 0 || i == len(t.cuts) {
		return step, false
	}
	return int(t.cuts[i].step), true
}

// StepOver returns the next step, or the previous if direction is negative, taking
// the whole search of a subtree as one step.
func (t *Trace) StepOver(step, direction int) int {
	here, next := t.At(step), t.At(step+1)
	switch {
	case direction < 0 && here.Event == Finish:
		return t.entry(here.Node) - 1
	case direction < 0:
		return max(here.Step-1, 0)
	case here.Event == Enter && here.Node != engine.Root:
		return t.exit(here.Node, here.Step)
	case next.Event == Enter && next.Node != engine.Root:
		return t.exit(next.Node, next.Step)
	}
	return next.Step
}

// entry returns the step that enters n. The frontier never moves back, so steps can be bisected by it.
func (t *Trace) entry(n engine.Node) int {
	return sort.Search(len(t.steps), func(i int) bool { return t.At(i).frontier() > n })
}

// exit returns the step that finishes n, which was entered at a step.
func (t *Trace) exit(n engine.Node, entry int) int {
	inside, _ := slices.BinarySearchFunc(t.steps[entry:], n, func(s step, n engine.Node) int {
		if t.tree.Contains(n, s.node()) && (s.node() != n || s.event() == Enter) {
			return -1
		}
		return 1
	})
	return entry + inside
}
