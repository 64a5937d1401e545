// Package plain is the model that the engine is tested against: a tree of
// pointers, and the textbook's recursive algorithms on it.
package plain

import (
	"math"
	"math/rand/v2"
	"slices"

	"boyi/engine"
)

// A Node is a tree. ID is its number in preorder, set by Build.
type Node struct {
	ID       engine.Node
	Kind     engine.Kind // as declared
	Value    float64     // at an inner node, the estimate
	Odds     float64     // 0 for even
	Payoffs  []float64
	Children []*Node
}

// Shapes returns every ordered tree with the given number of nodes.
func Shapes(size int) []*Node {
	if size == 1 {
		return []*Node{{}}
	}
	var shapes []*Node
	for first := 1; first < size; first++ {
		for _, child := range Shapes(first) {
			for _, rest := range Shapes(size - first) {
				shapes = append(shapes, &Node{Children: append([]*Node{child}, rest.Children...)})
			}
		}
	}
	return shapes
}

// Random returns an uneven tree with many ties, some infinite values, and here and there one of the kinds.
// If chance leads to both infinities, it makes no game.
func Random(r *rand.Rand, depth int, kinds ...engine.Kind) *Node {
	values := []float64{-2, -0.5, 0, 1, 1, 2, 3, 5, 8, math.Inf(1), math.Inf(-1)}
	n := &Node{Value: values[r.IntN(len(values))]}
	if depth == 0 || r.IntN(7) == 0 {
		return n
	}
	if len(kinds) > 0 && r.IntN(3) == 0 {
		n.Kind = kinds[r.IntN(len(kinds))]
	}
	for range 1 + r.IntN(3) {
		n.Children = append(n.Children, Random(r, depth-1, kinds...))
	}
	if n.Kind == engine.Chance && len(n.Children) == 2 {
		n.Children[0].Odds, n.Children[1].Odds = 0.25, 0.75
	}
	return n
}

// Playable returns a random tree that makes a game, as both a model and the engine's.
func Playable(r *rand.Rand, depth int, kinds ...engine.Kind) (*Node, *engine.Tree) {
	for {
		model := Random(r, depth, kinds...)
		if tree, err := model.Build(true); err == nil {
			return model, tree
		}
	}
}

// All yields n and the nodes below it, in preorder.
func (n *Node) All(yield func(*Node) bool) {
	yield(n)
	for _, child := range n.Children {
		child.All(yield)
	}
}

// Build returns the same tree as the engine holds it, with values or as a last-move game.
// A node with two parents becomes a repeat.
func (n *Node) Build(values bool) (*engine.Tree, error) {
	var b engine.Builder
	built := map[*Node]bool{}
	var add func(*Node)
	add = func(n *Node) {
		if built[n] {
			b.Repeat(n.ID)
			return
		}
		n.ID, built[n] = b.Open(""), true
		b.SetKind(n.ID, n.Kind)
		if n.Odds > 0 {
			b.SetOdds(n.ID, n.Odds)
		}
		switch {
		case !values:
		case len(n.Children) == 0 && n.Payoffs != nil:
			b.SetPayoffs(n.ID, n.Payoffs)
		case len(n.Children) == 0:
			b.SetValue(n.ID, n.Value)
		case n.Payoffs == nil:
			b.SetEstimate(n.ID, n.Value)
		}
		for _, child := range n.Children {
			add(child)
		}
		b.Close()
	}
	add(n)
	return b.Tree()
}

// Wins reports whether moving onto n wins the last-move game.
func (n *Node) Wins() bool { return !slices.ContainsFunc(n.Children, (*Node).Wins) }

// Height is 1 for a leaf.
func (n *Node) Height() int {
	tallest := 0
	for _, child := range n.Children {
		tallest = max(tallest, child.Height())
	}
	return tallest + 1
}

// Move returns the position of the computer's move by the exercise's three rules.
func (n *Node) Move() int {
	best := -1
	for i, child := range n.Children {
		if child.Wins() && (best < 0 || child.Height() < n.Children[best].Height()) {
			best = i
		}
	}
	if best >= 0 {
		return best
	}
	return slices.IndexFunc(n.Children, func(child *Node) bool { return child.Height() == n.Height()-1 })
}

// players returns who moves at n, and whose turn it is below n.
func (n *Node) players(turn engine.Kind) (here, next engine.Kind) {
	switch n.Kind {
	case engine.Chance:
		return engine.Chance, turn
	case engine.Alternate:
		return turn, engine.Max + engine.Min - turn
	}
	return n.Kind, engine.Max + engine.Min - n.Kind
}

// Expectimax returns the value of n when it is turn's turn.
func (n *Node) Expectimax(turn engine.Kind) float64 {
	if len(n.Children) == 0 {
		return n.Value
	}
	here, next := n.players(turn)
	var values []float64
	average := 0.0
	for _, child := range n.Children {
		value, odds := child.Expectimax(next), child.Odds
		if odds == 0 {
			odds = 1 / float64(len(n.Children))
		}
		values, average = append(values, value), average+odds*value
	}
	switch here {
	case engine.Max:
		return slices.Max(values)
	case engine.Min:
		return slices.Min(values)
	}
	return average
}
