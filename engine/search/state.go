package search

import "boyi/engine"

// A Status is how far the search has got with a node.
type Status uint8

// The statuses.
const (
	Waiting Status = iota // not reached yet
	Open                  // entered, and not finished
	Done
	Pruned // skipped by a cut
)

// A Bound says how the value in an [Estimate] relates to the node's true value.
type Bound uint8

// The bounds.
const (
	Unknown Bound = iota // there is no value
	Exact
	AtLeast
	AtMost
	Tentative // the best so far, but itself only a bound the wrong way round
)

// An Estimate is what the search knows of a node's value.
type Estimate struct {
	Value float64
	Bound Bound
}

// A Limit is α or β.
type Limit struct {
	Value float64
	From  engine.Node // the move that secured it, or None
}

// A State is a search after one of its steps.
type State struct {
	Step  int
	Event Event
	Node  engine.Node // the node in hand
	Child engine.Node // for Rise and Cut, the child whose value has just come up; else None

	trace *Trace
}

// Trace returns the search that s belongs to.
func (s State) Trace() *Trace { return s.trace }

// frontier returns the first node that is neither reached nor cut. A search
// goes in preorder, so this one number divides the past from the future.
func (s State) frontier() engine.Node {
	switch s.Event {
	case Start:
		return engine.Root
	case Enter:
		return s.Node + 1
	case Rise:
		return s.trace.tree.End(s.Child)
	}
	return s.trace.tree.End(s.Node)
}

// Status returns how far the search has got with n.
func (s State) Status(n engine.Node) Status {
	switch {
	case n >= s.frontier():
		return Waiting
	case s.trace.bounds[n] == Unknown:
		return Pruned
	case n == s.Node && (s.Event == Read || s.Event == Finish), !s.trace.tree.Contains(n, s.Node):
		return Done
	}
	return Open
}

// Lead returns the best child so far of the node in hand or one of its ancestors, or None.
func (s State) Lead(n engine.Node) engine.Node {
	tree, latest := s.trace.tree, s.Child
	switch {
	case !tree.Contains(n, s.Node) || s.trace.algorithm == WinLose || tree.Kind(n) == engine.Chance:
		return engine.None
	case n != s.Node:
		latest = tree.Child(n, tree.Position(tree.Toward(n, s.Node))-1)
	case s.Event == Finish:
		latest = s.trace.steps[s.Step-1].node()
	}
	if latest == engine.None {
		return engine.None
	}
	return s.trace.nodes[latest].lead
}

// Estimate returns what the search knows of the value of n.
func (s State) Estimate(n engine.Node) Estimate {
	t := s.trace
	switch s.Status(n) {
	case Done:
		return Estimate{t.values[n], t.bounds[n]}
	case Open:
		if lead := s.Lead(n); lead != engine.None {
			bound := AtLeast
			if t.tree.Kind(n) == engine.Min {
				bound = AtMost
			}
			if t.bounds[lead] != Exact && t.bounds[lead] != bound {
				bound = Tentative
			}
			return Estimate{t.values[lead], bound}
		}
	}
	return Estimate{}
}

// Window returns α and β at the node in hand or one of its ancestors. For any
// other node, and without alpha-beta, they are -∞ and ∞.
func (s State) Window(n engine.Node) (alpha, beta Limit) {
	t := s.trace
	if !t.tree.Contains(n, s.Node) {
		return t.limits(engine.None, engine.None)
	}
	inherited := t.nodes[n]
	if lead := s.Lead(n); lead != engine.None {
		return t.limits(t.tighten(t.tree.Kind(n), lead, inherited.alpha, inherited.beta))
	}
	return t.limits(inherited.alpha, inherited.beta)
}

// Leaves returns how many leaves have been read so far, and how many cut.
func (s State) Leaves() (read, cut int) {
	cut = s.trace.leavesCut(s.trace.cutsBy(s.Step))
	return s.trace.tree.LeavesBefore(s.frontier()) - cut, cut
}
