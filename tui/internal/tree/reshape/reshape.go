// Package reshape makes changed copies of a tree, which is itself immutable,
// and says where each of the copy's nodes came from.
package reshape

import (
	"cmp"
	"math"
	"slices"

	"boyi/engine"
)

// A Result is a changed tree.
type Result struct {
	Tree   *engine.Tree
	Origin []engine.Node // for each node, the one that it was, or None if it is new
}

// Added returns the first new node, or None.
func (r Result) Added() engine.Node { return engine.Node(slices.Index(r.Origin, engine.None)) }

// Reverse returns the change that leads back to the old tree.
func (r Result) Reverse(old *engine.Tree) Result {
	back := Result{old, slices.Repeat([]engine.Node{engine.None}, old.Len())}
	for n, origin := range r.Origin {
		if origin != engine.None {
			back.Origin[origin] = engine.Node(n)
		}
	}
	return back
}

// Match relates two trees that were made apart. Children with the same label
// correspond, and the rest do by their position.
func Match(old, now *engine.Tree) Result {
	r := Result{now, slices.Repeat([]engine.Node{engine.None}, now.Len())}
	r.Origin[engine.Root] = engine.Root
	for n := range engine.Node(now.Len()) {
		if r.Origin[n] == engine.None {
			continue
		}
		position := 0
		for child := range now.Children(n) {
			r.Origin[child] = counterpart(old, r.Origin[n], position, now.Label(child))
			position++
		}
	}
	return r
}

// counterpart looks only near the position, which keeps a wide node from costing its square.
func counterpart(old *engine.Tree, parent engine.Node, position int, label string) engine.Node {
	for _, offset := range []int{0, -1, 1, -2, 2} {
		if child := old.Child(parent, position+offset); child != engine.None && label != "" && old.Label(child) == label {
			return child
		}
	}
	return old.Child(parent, position)
}

// facts are what a node says of itself. A NaN is an absent number.
type facts struct {
	label          string
	kind           engine.Kind
	odds, estimate float64

	// These count only if the node ends up as a leaf.
	value   float64
	payoffs []float64
	unknown bool
}

// A plan is a change to a tree. In it None stands for a new leaf.
type plan struct {
	solution *engine.Solution
	valued   bool
	arrange  func(parent engine.Node, children []engine.Node) []engine.Node
	amend    func(engine.Node, *facts)
}

func newPlan(s *engine.Solution) plan {
	return plan{
		solution: s, valued: s.Tree().HasValues(),
		arrange: func(_ engine.Node, children []engine.Node) []engine.Node { return children },
		amend:   func(engine.Node, *facts) {},
	}
}

func (p plan) facts(n engine.Node) facts {
	f := facts{value: math.NaN(), odds: math.NaN(), estimate: math.NaN()}
	if t := p.solution.Tree(); n != engine.None {
		f.label, f.kind, f.unknown = t.Label(n), t.Declared(n), t.Original(n) == t.Unknown()
		if p.valued {
			f.setWorth(p.solution, n)
		}
		if estimate, ok := t.Estimate(n); ok {
			f.estimate = estimate
		}
		if t.HasChance() {
			if odds, given := t.Odds(n); given {
				f.odds = odds
			}
		}
	}
	p.amend(n, &f)
	return f
}

// setWorth gives f the worth of n under best play.
func (f *facts) setWorth(s *engine.Solution, n engine.Node) {
	f.value = s.Value(n)
	if s.Tree().HasPayoffs() {
		f.payoffs = s.Payoffs(n)
	}
}

// mark gives a node that b has just opened all its facts but the odds.
func (p plan) mark(b *engine.Builder, n engine.Node, f facts, isLeaf bool) {
	b.SetKind(n, f.kind)
	switch {
	case !isLeaf && !math.IsNaN(f.estimate):
		b.SetEstimate(n, f.estimate)
	case !isLeaf || !p.valued:
	case f.unknown:
		b.SetUnknown(n)
	case f.payoffs != nil:
		b.SetPayoffs(n, f.payoffs)
	default:
		b.SetValue(n, f.value)
	}
}

// carryOut builds the changed tree. A position that is reached twice is
// changed where it is first met and then repeated, so its copies stay alike.
func (p plan) carryOut() (Result, error) {
	const closing = engine.None - 1
	t := p.solution.Tree()
	origin := make([]engine.Node, 0, t.Len()+1)
	built := map[engine.Node]engine.Node{} // where each position was first put
	var b engine.Builder
	b.Grow(t.Len()+1, 0)
	var children []engine.Node
	for todo := []engine.Node{engine.Root}; len(todo) > 0; {
		n := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		if n == closing {
			b.Close()
			continue
		}
		f, made := p.facts(n), engine.Node(b.Len())
		first := made
		if t.HasRepeats() && n != engine.None {
			first = cmp.Or(built[t.Original(n)], made) // the root, which is 0, is never repeated
			built[t.Original(n)] = first
		}
		if first != made {
			b.Repeat(first)
			origin = appendShifted(origin, origin[first:int(first)+b.Len()-int(made)], n-origin[first])
		} else {
			children = children[:0]
			if n != engine.None {
				children = p.arrange(n, slices.AppendSeq(children, t.Children(n)))
			}
			p.mark(&b, b.Open(f.label), f, len(children) == 0)
			origin = append(origin, n)
			slices.Reverse(children)
			todo = append(append(todo, closing), children...)
		}
		if !math.IsNaN(f.odds) {
			b.SetOdds(made, f.odds)
		}
	}
	tree, err := b.Tree()
	return Result{tree, origin}, err
}

// appendShifted appends the origins of a copy, which lie at a fixed distance from those of the first.
func appendShifted(origin, first []engine.Node, distance engine.Node) []engine.Node {
	for _, n := range first {
		if n != engine.None {
			n += distance
		}
		origin = append(origin, n)
	}
	return origin
}
