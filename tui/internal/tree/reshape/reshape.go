// Package reshape makes changed copies of a tree, which is itself immutable,
// and says where each of the copy's nodes came from.
package reshape

import (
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
	label       string
	kind        engine.Kind
	value, odds float64 // the value counts only if the node ends up as a leaf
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
	f := facts{value: math.NaN(), odds: math.NaN()}
	if t := p.solution.Tree(); n != engine.None {
		f.label, f.kind = t.Label(n), t.Declared(n)
		if p.valued {
			f.value = p.solution.Value(n)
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

func (p plan) carryOut() (Result, error) {
	const closing = engine.None - 1
	t := p.solution.Tree()
	origin := make([]engine.Node, 0, t.Len()+1)
	var b engine.Builder
	b.Grow(t.Len()+1, 0)
	var children []engine.Node
	for todo := []engine.Node{engine.Root}; len(todo) > 0; {
		n := todo[len(todo)-1]
		if todo = todo[:len(todo)-1]; n == closing {
			b.Close()
			continue
		}
		if children = children[:0]; n != engine.None {
			children = p.arrange(n, slices.AppendSeq(children, t.Children(n)))
		}
		f := p.facts(n)
		made := b.Open(f.label)
		origin = append(origin, n)
		b.SetKind(made, f.kind)
		if !math.IsNaN(f.odds) {
			b.SetOdds(made, f.odds)
		}
		if p.valued && len(children) == 0 {
			b.SetValue(made, f.value)
		}
		slices.Reverse(children)
		todo = append(append(todo, closing), children...)
	}
	tree, err := b.Tree()
	return Result{tree, origin}, err
}
