package engine

import (
	"cmp"
	"math"
	"slices"
)

// An Edit is a changed copy of a tree, which is itself immutable.
type Edit struct {
	Tree   *Tree
	Origin []Node // for each node, the one that it was, or None if it is new
}

// Added returns the first new node, or None.
func (r Edit) Added() Node { return Node(slices.Index(r.Origin, None)) }

// Reverse returns the change that leads back to the old tree.
func (r Edit) Reverse(old *Tree) Edit {
	back := Edit{old, slices.Repeat([]Node{None}, old.Len())}
	for n, origin := range r.Origin {
		if origin != None {
			back.Origin[origin] = Node(n)
		}
	}
	return back
}

// Match relates two trees that were made apart. Children with the same label
// correspond, and the rest do by their position.
func Match(old, now *Tree) Edit {
	r := Edit{now, slices.Repeat([]Node{None}, now.Len())}
	r.Origin[Root] = Root
	for n := range Node(now.Len()) {
		if r.Origin[n] == None {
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
func counterpart(old *Tree, parent Node, position int, label string) Node {
	for _, offset := range []int{0, -1, 1, -2, 2} {
		if child := old.Child(parent, position+offset); child != None && label != "" && old.Label(child) == label {
			return child
		}
	}
	return old.Child(parent, position)
}

// nodeFacts are what a node says of itself. A NaN is an absent number.
type nodeFacts struct {
	label          string
	kind           Kind
	odds, estimate float64

	// These count only if the node ends up as a leaf.
	value   float64
	payoffs []float64
	unknown bool
}

// An editPlan is a change to a tree. In it None stands for a new leaf.
type editPlan struct {
	solution     *Solution
	valued       bool
	partsRepeats bool // each copy of a position becomes one of its own
	arrange      func(parent Node, children []Node) []Node
	amend        func(Node, *nodeFacts)
}

func newEditPlan(s *Solution) editPlan {
	return editPlan{
		solution: s, valued: s.Tree().HasValues(),
		arrange: func(_ Node, children []Node) []Node { return children },
		amend:   func(Node, *nodeFacts) {},
	}
}

func (p editPlan) facts(n Node) nodeFacts {
	f := nodeFacts{value: math.NaN(), odds: math.NaN(), estimate: math.NaN()}
	if t := p.solution.Tree(); n != None {
		f.label, f.kind, f.unknown = t.Label(n), t.Declared(n), t.IsUnknown(n)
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
func (f *nodeFacts) setWorth(s *Solution, n Node) {
	f.value = s.Value(n)
	if s.Tree().HasPayoffs() {
		f.payoffs = s.Payoffs(n)
	}
}

// mark gives a node that b has just opened all its facts but the odds.
func (p editPlan) mark(b *Builder, n Node, f nodeFacts, isLeaf bool) {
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
func (p editPlan) carryOut() (Edit, error) {
	const closing = None - 1
	t := p.solution.Tree()
	origin := make([]Node, 0, t.Len()+1)
	built := map[Node]Node{} // where each position was first put
	var b Builder
	b.Grow(t.Len()+1, 0)
	var children []Node
	for todo := []Node{Root}; len(todo) > 0; {
		n := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		if n == closing {
			b.Close()
			continue
		}
		f, made := p.facts(n), Node(b.Len())
		first := made
		if t.HasRepeats() && n != None && !p.partsRepeats {
			first = cmp.Or(built[t.Original(n)], made) // the root, which is 0, is never repeated
			built[t.Original(n)] = first
		}
		if first != made {
			b.Repeat(first)
			origin = appendShifted(origin, origin[first:int(first)+b.Len()-int(made)], n-origin[first])
		} else {
			children = children[:0]
			if n != None {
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
	if err == nil && t.isMisere {
		tree = tree.Misere()
	}
	return Edit{tree, origin}, err
}

// appendShifted appends the origins of a copy, which lie at a fixed distance from those of the first.
func appendShifted(origin, first []Node, distance Node) []Node {
	for _, n := range first {
		if n != None {
			n += distance
		}
		origin = append(origin, n)
	}
	return origin
}
