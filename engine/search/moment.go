package search

import (
	"cmp"
	"slices"
	"sort"

	"boyi/engine"
)

// A Phase is what happens in one step of a [Sampling].
type Phase uint8

// The phases.
const (
	Ready   Phase = iota // nothing yet
	Select               // UCB1 chooses a child
	Expand               // an untried move gets a node
	PlayOut              // a random game is played from there
	BackUp               // its result is added to each node on the way
	Rest                 // all the playouts that were not recorded
)

// A Moment is a Monte Carlo search after one of its steps.
type Moment struct {
	Phase   Phase
	Playout int         // from 1; under Rest, the last
	Node    engine.Node // the one that is chosen, added, or played out from

	sampling *Sampling
}

// At returns the moment after a step, or at the nearer end if there is no such step.
func (r *Sampling) At(step int) Moment {
	step = min(max(step, 0), r.Len())
	m := Moment{sampling: r}
	i := sort.Search(len(r.rounds), func(i int) bool { return r.rounds[i].end >= step })
	if step == 0 {
		return m
	}
	if i == len(r.rounds) {
		m.Phase, m.Playout = Rest, r.result.Playouts
		return m
	}
	m.Playout, m.Node = i+1, r.rounds[i].from
	switch toGo := r.rounds[i].end - step; {
	case toGo == 0:
		m.Phase = BackUp
	case toGo == 1:
		m.Phase = PlayOut
	case toGo == 2 && r.rounds[i].expands:
		m.Phase = Expand
	default:
		m.Phase = Select
		for range toGo - 2 {
			m.Node = r.tree.Parent(m.Node)
		}
	}
	return m
}

// done returns how many playouts have been backed up.
func (m Moment) done() int {
	if m.Phase == Ready || m.Phase >= BackUp {
		return m.Playout
	}
	return m.Playout - 1
}

// Has reports whether the search has grown n yet.
func (m Moment) Has(n engine.Node) bool {
	return n == engine.Root || n == m.Node || m.Score(n).Visits > 0
}

// Score returns how the playouts through n have gone so far.
func (m Moment) Score(n engine.Node) Outcomes {
	if m.Phase == Rest {
		return m.sampling.nodes[n].final
	}
	return m.sampling.nodes[n].scoreAfter(m.done())
}

// Winner returns 1 if it has been proven by now that MAX wins at n, -1 if MIN does, and else 0.
func (m Moment) Winner(n engine.Node) int {
	node, known := m.sampling.nodes[n], m.done()
	if n == m.Node && m.Phase >= Expand { // it is looked at as soon as it is added
		known = m.Playout
	}
	if m.Phase == Rest || 0 < node.provenBy && node.provenBy <= known {
		return node.winner
	}
	return 0
}

// UCB1 is that formula, worked out for one move. The search takes the one with the largest Mean + Bonus, unless a proof decides.
type UCB1 struct {
	Node engine.Node
	Outcomes
	Mean, Bonus float64
	Standing    int // 1 if it is proven to win, and -1 if to lose
}

// Choices returns the children of n that have had a playout.
func (m Moment) Choices(n engine.Node) (choices []UCB1) {
	for child := range m.sampling.tree.Children(n) {
		if score := m.Score(child); score.Visits > 0 {
			c := score.Under(m.Score(n).Visits, m.sampling.settings.Exploration)
			c.Node, c.Standing = child, m.Winner(child)*(1-2*m.sampling.nodes[child].mover)
			choices = append(choices, c)
		}
	}
	return choices
}

// Best returns the root's most visited child so far, of those that are as good as any is proven to be, or None.
func (m Moment) Best() engine.Node {
	choices := m.Choices(engine.Root)
	if choices == nil {
		return engine.None
	}
	return slices.MaxFunc(choices, func(a, b UCB1) int { return cmp.Or(cmp.Compare(a.Standing, b.Standing), a.compare(b.Outcomes)) }).Node
}

// Rollout returns the random moves from the node in hand, and the payoff that
// they come to. Only PlayOut and BackUp have them, and a proven node needs none.
func (m Moment) Rollout() (moves []engine.Move, payoff float64) {
	if m.Phase != PlayOut && m.Phase != BackUp {
		return nil, 0
	}
	r := m.sampling
	if m.Winner(m.Node) != 0 {
		return nil, r.rounds[m.Playout-1].payoff
	}
	return r.rollout(r.Moves(m.Node), m.Playout-1), r.rounds[m.Playout-1].payoff
}
