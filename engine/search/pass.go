package search

import (
	"sort"

	"boyi/engine"
)

// A pass is the record of one descent from the root: four bytes a step, and a
// few facts a node. The state at any step is worked out from those on demand.
type pass struct {
	tree           *engine.Tree
	start          int // the number, in the trace, of its first step
	lookahead      int
	prunes, labels bool

	steps   []step
	tallies []tally // of the steps before each block of them
	running tally
	cuts    []cut
	unread  []engine.Node // the children that the cuts skip, in order
	lineEnd engine.Node

	nodes   []visit
	bounds  []Bound
	values  []float64   // what each inner node returns; a leaf returns its own
	payoffs [][]float64 // under MaxN

	// Under alpha-beta.
	windowOf []int32 // for each inner node, its place in windows
	windows  []window
	spans    map[engine.Node]Range // a chance node's prospects, by the outcome that has just come up

	explored *explored // for a game by rules
}

// A step packs an event under a node. For Rise and Cut that is the child.
type step uint32

const eventBits = 4

func (s step) event() Event      { return Event(s & (1<<eventBits - 1)) }
func (s step) node() engine.Node { return engine.Node(s >> eventBits) }

// A tally counts steps by their event.
type tally [1 << eventBits]int32

const stepsInBlock = 1024

// A visit is what a pass did with a node.
type visit struct {
	step int32       // the one that reached it or skipped it; 0 if none did
	lead engine.Node // the best of it and the siblings that were searched before it
}

// A cut is a Cut step, with the leaves and the children skipped up to and including it.
type cut struct{ step, leaves, children int32 }

func (t *Trace) addPass(tree *engine.Tree, lookahead int) *pass {
	a, inner := t.settings.Algorithm, tree.Len()-tree.Leaves(engine.Root)
	p := &pass{
		tree: tree, lookahead: lookahead, prunes: a.Prunes(), labels: a.has(labels),
		nodes: make([]visit, tree.Len()), bounds: make([]Bound, tree.Len()), values: make([]float64, inner),
	}
	if lookahead == 0 {
		p.reserve(inner)
	}
	if a.has(vectors) {
		p.payoffs = make([][]float64, tree.Len())
	}
	if p.prunes {
		p.windowOf, p.windows, p.spans = make([]int32, inner), append(p.windows, openWindow), map[engine.Node]Range{}
	}
	if len(t.passes) > 0 {
		p.start = t.Len() + 1
	}
	p.log(Start, engine.Root)
	t.passes = append(t.passes, p)
	return p
}

// reserve makes room for a search of the whole tree. Room that is never written
// to costs next to nothing, while a slice that grows is copied again and again.
func (p *pass) reserve(inner int) {
	p.steps = make([]step, 0, 2*p.tree.Len()+inner) // a leaf takes two steps, and a Cut saves more than it takes
	if p.prunes {
		p.windows, p.cuts, p.unread = make([]window, 0, inner/2), make([]cut, 0, inner/2), make([]engine.Node, 0, inner)
	}
}

// inner numbers the nodes that have children, from 0.
func (p *pass) inner(n engine.Node) int { return int(n) - p.tree.LeavesBefore(n) }

// value returns what a node returned.
func (p *pass) value(n engine.Node) float64 {
	if p.tree.IsLeaf(n) {
		return p.tree.Value(n)
	}
	return p.values[p.inner(n)]
}

// log adds a step, and returns its number in the pass.
func (p *pass) log(e Event, n engine.Node) int32 {
	if len(p.steps)%stepsInBlock == 0 {
		p.tallies = append(p.tallies, p.running)
	}
	p.running[e]++
	p.steps = append(p.steps, step(n)<<eventBits|step(e))
	return int32(len(p.steps) - 1)
}

// count returns how many steps, up to and including one, have an event.
func (p *pass) count(e Event, last int) int {
	block := last / stepsInBlock
	count := int(p.tallies[block][e])
	for _, s := range p.steps[block*stepsInBlock : last+1] {
		if s.event() == e {
			count++
		}
	}
	return count
}

// cutsBy returns how many cuts have been made by a step.
func (p *pass) cutsBy(step int) int {
	return sort.Search(len(p.cuts), func(i int) bool { return int(p.cuts[i].step) > step })
}

// leavesCut returns how many leaves the first few cuts skip.
func (p *pass) leavesCut(cuts int) int {
	if cuts == 0 {
		return 0
	}
	return int(p.cuts[cuts-1].leaves)
}

// exit returns the step that finishes n, which the pass entered.
func (p *pass) exit(n engine.Node) int {
	first := int(p.nodes[n].step) + 1
	return first + sort.Search(len(p.steps)-first, func(i int) bool {
		below := p.steps[first+i].node()
		return below == n || !p.tree.Contains(n, below)
	})
}

// leadAt returns the best child so far of the node whose child comes up in a step, or None if none does.
func (p *pass) leadAt(step int) engine.Node {
	if s := p.steps[step]; s.event() == Rise || s.event() == Cut {
		return p.nodes[s.node()].lead
	}
	return engine.None
}
