package engine

import (
	"cmp"
	"math"
	"slices"
)

// Sort puts the best move first wherever a player chooses, or else the worst. Equal moves keep their order.
func (s *Solution) Sort(bestFirst bool) Edit {
	p := newEditPlan(s)
	p.arrange = func(parent Node, children []Node) []Node {
		if len(children) > 1 && s.Tree().Kind(parent) != Chance {
			player := s.Tree().Player(parent)
			slices.SortStableFunc(children, func(a, b Node) int {
				if bestFirst {
					a, b = b, a
				}
				return cmp.Compare(payoffOf(s, a, player), payoffOf(s, b, player))
			})
		}
		return children
	}
	sorted, _ := p.carryOut() // order cannot make a tree invalid
	return sorted
}

// payoffOf is Solution.Payoffs for one player, without making a list where there is none.
func payoffOf(s *Solution, n Node, player int) float64 {
	if s.Tree().HasPayoffs() {
		return s.Payoffs(n)[player]
	}
	return s.Value(n) * float64(1-2*player)
}

// samePosition reports whether a and b, either of which may be None, are one position.
func samePosition(t *Tree, a, b Node) bool {
	return a != None && b != None && t.Original(a) == t.Original(b)
}

// rearranging returns a plan that rearranges the children of one node.
func rearranging(s *Solution, parent Node, arrange func([]Node) []Node) editPlan {
	p := newEditPlan(s)
	p.arrange = func(n Node, children []Node) []Node {
		if samePosition(s.Tree(), n, parent) {
			return arrange(children)
		}
		return children
	}
	return p
}

// AddLeaf gives parent a new leaf at a position. It is worth what the parent is,
// and has no chance if its siblings have odds, so that at first nothing flips.
func (s *Solution) AddLeaf(parent Node, position int) (Edit, error) {
	t := s.Tree()
	p := rearranging(s, parent, func(children []Node) []Node { return slices.Insert(children, position, None) })
	p.amend = func(n Node, f *nodeFacts) {
		if n != None {
			return
		}
		f.setWorth(s, parent)
		if !t.HasValues() {
			f.label = unusedLabel(t)
		}
		if hasOdds(t, parent) {
			f.odds = 0
		}
	}
	return p.carryOut()
}

func hasOdds(t *Tree, parent Node) bool {
	if t.IsLeaf(parent) {
		return false
	}
	_, given := t.Odds(parent + 1)
	return given
}

// unusedLabel returns the first name in the root's case that no node has.
func unusedLabel(t *Tree) string {
	first := byte('a')
	if root := t.Label(Root); root != "" && 'A' <= root[0] && root[0] <= 'Z' {
		first = 'A'
	}
	used := make([]bool, t.Len()+1)
	for n := range Node(t.Len()) {
		number := 0
		for _, c := range []byte(t.Label(n)) {
			number = 26*number + int(c-first) + 1
			if c < first || c > first+25 || number > len(used) {
				number = 0
				break
			}
		}
		if number > 0 {
			used[number-1] = true
		}
	}
	return Letters(slices.Index(used, false), first)
}

// Delete removes the subtree of n, which is not the root. Its siblings share its odds.
func (s *Solution) Delete(n Node) (Edit, error) {
	t := s.Tree()
	parent, position := t.Parent(n), t.Position(n)
	p := rearranging(s, parent, func(children []Node) []Node { return slices.Delete(children, position, position+1) })
	if hasOdds(t, parent) {
		rest := 0.0
		for child := range t.Children(parent) {
			if odds, _ := t.Odds(child); child != n {
				rest += odds
			}
		}
		p.amend = func(m Node, f *nodeFacts) {
			if samePosition(t, t.Parent(m), parent) {
				f.odds /= rest // 0/0 is NaN, which makes them even
			}
		}
	}
	return p.carryOut()
}

// Reorder puts n, which is not the root, at another position among its siblings.
func (s *Solution) Reorder(n Node, position int) (Edit, error) {
	from := s.Tree().Position(n)
	return rearranging(s, s.Tree().Parent(n), func(children []Node) []Node {
		moved := children[from]
		return slices.Insert(slices.Delete(children, from, from+1), position, moved)
	}).carryOut()
}

// amending returns a plan that amends one node.
func amending(s *Solution, n Node, amend func(*nodeFacts)) editPlan {
	p := newEditPlan(s)
	p.amend = func(m Node, f *nodeFacts) {
		if samePosition(s.Tree(), m, n) {
			amend(f)
		}
	}
	return p
}

// Rename changes the label of n.
func (s *Solution) Rename(n Node, label string) (Edit, error) {
	return amending(s, n, func(f *nodeFacts) { f.label = label }).carryOut()
}

// SetValue changes the value of a leaf, or the estimate on an inner node. In a
// last-move game the other leaves become worth 1 or -1, so that it stays the
// same game but for this one.
func (s *Solution) SetValue(n Node, value float64) (Edit, error) {
	p := amending(s, n, func(f *nodeFacts) { f.value, f.estimate, f.unknown = value, value, false })
	p.valued = true
	return p.carryOut()
}

// DropEstimate takes away the estimate on an inner node.
func (s *Solution) DropEstimate(n Node) (Edit, error) {
	return amending(s, n, func(f *nodeFacts) { f.estimate = math.NaN() }).carryOut()
}

// SetUnknown makes a leaf unknown. Like SetValue, it gives a last-move game values.
func (s *Solution) SetUnknown(leaf Node) (Edit, error) {
	p := amending(s, leaf, func(f *nodeFacts) { f.unknown = true })
	p.valued = true
	return p.carryOut()
}

// SetPayoffs changes what each player gets at a leaf of a tree with payoffs.
func (s *Solution) SetPayoffs(leaf Node, payoffs []float64) (Edit, error) {
	return amending(s, leaf, func(f *nodeFacts) { f.payoffs = payoffs }).carryOut()
}

// SetKind says who moves at n. Like SetValue, it gives a last-move game values.
func (s *Solution) SetKind(n Node, kind Kind) (Edit, error) {
	p := newEditPlan(s)
	p.valued = true
	p.amend = func(m Node, f *nodeFacts) {
		if t := s.Tree(); samePosition(t, m, n) {
			f.kind = kind
		} else if kind != Chance && samePosition(t, t.Parent(m), n) {
			f.odds = math.NaN()
		}
	}
	return p.carryOut()
}

// SetOdds gives each child of a chance node its probability. With none they are even.
func (s *Solution) SetOdds(n Node, odds []float64) (Edit, error) {
	p := newEditPlan(s)
	p.amend = func(m Node, f *nodeFacts) {
		if t := s.Tree(); samePosition(t, t.Parent(m), n) {
			f.odds = math.NaN()
			if len(odds) > 0 {
				f.odds = odds[t.Position(m)]
			}
		}
	}
	return p.carryOut()
}
