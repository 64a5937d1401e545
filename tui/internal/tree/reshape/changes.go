package reshape

import (
	"cmp"
	"math"
	"slices"

	"boyi/engine"
	"boyi/engine/games"
)

// Sort puts the best move first wherever a player chooses, or else the worst. Equal moves keep their order.
func Sort(s *engine.Solution, bestFirst bool) Result {
	p := newPlan(s)
	p.arrange = func(parent engine.Node, children []engine.Node) []engine.Node {
		if len(children) > 1 && s.Tree().Kind(parent) != engine.Chance {
			player := s.Tree().Player(parent)
			slices.SortStableFunc(children, func(a, b engine.Node) int {
				if bestFirst {
					a, b = b, a
				}
				return cmp.Compare(payoff(s, a, player), payoff(s, b, player))
			})
		}
		return children
	}
	sorted, _ := p.carryOut() // order cannot make a tree invalid
	return sorted
}

// payoff is Solution.Payoffs for one player, without making a list where there is none.
func payoff(s *engine.Solution, n engine.Node, player int) float64 {
	if s.Tree().HasPayoffs() {
		return s.Payoffs(n)[player]
	}
	return s.Value(n) * float64(1-2*player)
}

// same reports whether a and b, either of which may be None, are one position.
func same(t *engine.Tree, a, b engine.Node) bool {
	return a != engine.None && b != engine.None && t.Original(a) == t.Original(b)
}

// at returns a plan that rearranges the children of one node.
func at(s *engine.Solution, parent engine.Node, arrange func([]engine.Node) []engine.Node) plan {
	p := newPlan(s)
	p.arrange = func(n engine.Node, children []engine.Node) []engine.Node {
		if same(s.Tree(), n, parent) {
			return arrange(children)
		}
		return children
	}
	return p
}

// Add gives parent a new leaf at a position. It is worth what the parent is,
// and has no chance if its siblings have odds, so that at first nothing flips.
func Add(s *engine.Solution, parent engine.Node, position int) (Result, error) {
	t := s.Tree()
	p := at(s, parent, func(children []engine.Node) []engine.Node { return slices.Insert(children, position, engine.None) })
	p.amend = func(n engine.Node, f *facts) {
		if n != engine.None {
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

func hasOdds(t *engine.Tree, parent engine.Node) bool {
	if t.IsLeaf(parent) {
		return false
	}
	_, given := t.Odds(parent + 1)
	return given
}

// unusedLabel returns the first name in the root's case that no node has.
func unusedLabel(t *engine.Tree) string {
	first := byte('a')
	if root := t.Label(engine.Root); root != "" && 'A' <= root[0] && root[0] <= 'Z' {
		first = 'A'
	}
	used := make([]bool, t.Len()+1)
	for n := range engine.Node(t.Len()) {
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
	return games.Letters(slices.Index(used, false), first)
}

// Delete removes the subtree of n, which is not the root. Its siblings share its odds.
func Delete(s *engine.Solution, n engine.Node) (Result, error) {
	t := s.Tree()
	parent, position := t.Parent(n), t.Position(n)
	p := at(s, parent, func(children []engine.Node) []engine.Node { return slices.Delete(children, position, position+1) })
	if hasOdds(t, parent) {
		rest := 0.0
		for child := range t.Children(parent) {
			if odds, _ := t.Odds(child); child != n {
				rest += odds
			}
		}
		p.amend = func(m engine.Node, f *facts) {
			if same(t, t.Parent(m), parent) {
				f.odds /= rest // 0/0 is NaN, which makes them even
			}
		}
	}
	return p.carryOut()
}

// Move puts n, which is not the root, at another position among its siblings.
func Move(s *engine.Solution, n engine.Node, position int) (Result, error) {
	from := s.Tree().Position(n)
	return at(s, s.Tree().Parent(n), func(children []engine.Node) []engine.Node {
		moved := children[from]
		return slices.Insert(slices.Delete(children, from, from+1), position, moved)
	}).carryOut()
}

// only returns a plan that amends one node.
func only(s *engine.Solution, n engine.Node, amend func(*facts)) plan {
	p := newPlan(s)
	p.amend = func(m engine.Node, f *facts) {
		if same(s.Tree(), m, n) {
			amend(f)
		}
	}
	return p
}

// Rename changes the label of n.
func Rename(s *engine.Solution, n engine.Node, label string) (Result, error) {
	return only(s, n, func(f *facts) { f.label = label }).carryOut()
}

// SetValue changes the value of a leaf, or the estimate on an inner node. In a
// last-move game the other leaves become worth 1 or -1, so that it stays the
// same game but for this one.
func SetValue(s *engine.Solution, n engine.Node, value float64) (Result, error) {
	p := only(s, n, func(f *facts) { f.value, f.estimate, f.unknown = value, value, false })
	p.valued = true
	return p.carryOut()
}

// DropEstimate takes away the estimate on an inner node.
func DropEstimate(s *engine.Solution, n engine.Node) (Result, error) {
	return only(s, n, func(f *facts) { f.estimate = math.NaN() }).carryOut()
}

// SetUnknown makes a leaf the unknown one. Like SetValue, it gives a last-move game values.
func SetUnknown(s *engine.Solution, leaf engine.Node) (Result, error) {
	p := only(s, leaf, func(f *facts) { f.unknown = true })
	p.valued = true
	return p.carryOut()
}

// SetPayoffs changes what each player gets at a leaf of a tree with payoffs.
func SetPayoffs(s *engine.Solution, leaf engine.Node, payoffs []float64) (Result, error) {
	return only(s, leaf, func(f *facts) { f.payoffs = payoffs }).carryOut()
}

// SetKind says who moves at n. Like SetValue, it gives a last-move game values.
func SetKind(s *engine.Solution, n engine.Node, kind engine.Kind) (Result, error) {
	p := newPlan(s)
	p.valued = true
	p.amend = func(m engine.Node, f *facts) {
		if t := s.Tree(); same(t, m, n) {
			f.kind = kind
		} else if kind != engine.Chance && same(t, t.Parent(m), n) {
			f.odds = math.NaN()
		}
	}
	return p.carryOut()
}

// SetOdds gives each child of a chance node its probability. With none they are even.
func SetOdds(s *engine.Solution, n engine.Node, odds []float64) (Result, error) {
	p := newPlan(s)
	p.amend = func(m engine.Node, f *facts) {
		if t := s.Tree(); same(t, t.Parent(m), n) {
			f.odds = math.NaN()
			if len(odds) > 0 {
				f.odds = odds[t.Position(m)]
			}
		}
	}
	return p.carryOut()
}
