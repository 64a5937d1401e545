package engine

import "slices"

// This file has the other games that an exercise may set on the same tree.

// Misere returns a last-move game with the rule that whoever moves onto a leaf loses.
func (t *Tree) Misere() *Tree {
	variant := *t
	variant.isMisere = !t.HasValues()
	return &variant
}

// IsMisere reports whether whoever moves onto a leaf loses.
func (t *Tree) IsMisere() bool { return t.isMisere }

// IsBlank reports whether no leaf has a number: it is the last-move game, or every leaf is unknown.
func (t *Tree) IsBlank() bool {
	if !t.HasValues() {
		return true
	}
	for range t.Numbers() {
		return false
	}
	return true
}

// BestCase gives a blank tree without chance the values, from 0 up, under which alpha-beta reads
// the fewest leaves from left to right: each move is worse by one, for whoever makes it, than the move before it.
func (s *Solution) BestCase() (Edit, error) {
	t := s.Tree()
	values := make([]float64, t.Len())
	for n := range Node(t.Len()) {
		value := values[n]
		for child := range t.Children(n) {
			values[child] = value
			value -= float64(1 - 2*t.Player(n))
		}
	}
	least := slices.Min(values)
	p := newEditPlan(s)
	p.valued, p.partsRepeats = true, true
	p.amend = func(n Node, f *nodeFacts) { f.value, f.unknown = values[n]-least, false }
	return p.carryOut()
}

// Mirror reverses the children of every node.
func (s *Solution) Mirror() Edit {
	p := newEditPlan(s)
	p.arrange = func(_ Node, children []Node) []Node {
		slices.Reverse(children)
		return children
	}
	mirrored, _ := p.carryOut() // order cannot make a tree invalid
	return mirrored
}
