package notation

import (
	"cmp"
	"slices"

	"boyi/engine"
	"boyi/engine/source"
)

// A graph collects what any notation of edges says, in any order, and hands it
// to the parser as a tree. A child with two parents is a position reached twice.
//
// Vertices, edges and marks refer to one another by their places in these
// slices. Place 0 stands for none.
type graph struct {
	p        *parser
	vertices []vertex
	edges    []edge
	marks    []head // for the vertices and edges that have more than a name
	byName   names

	numbered      bool // numbers are names; otherwise each is a leaf of its own
	captioned     bool // some vertex shows a number in place of its name
	allowTwice    bool // two moves may lead from one vertex to the same other
	steps, joined int
}

type vertex struct {
	name        string
	at          int32 // where it is first a child, or else first named
	parent      int32 // the latest
	first, last int32 // edges
	marks       int32
	quoted      bool
}

type edge struct {
	to, next int32
	at       int32
	marks    int32 // its odds, and the name of its move
}

// newGraph makes room for about so many edges.
func newGraph(p *parser, edges int, numbered bool) *graph {
	return &graph{
		p: p, numbered: numbered,
		vertices: make([]vertex, 1, edges+2), edges: make([]edge, 1, edges+1), marks: make([]head, 1),
		byName: newNames(edges + 1),
	}
}

// vertex returns the vertex that h names, with the value, kind and odds of h added.
func (g *graph) vertex(h *head) (int32, error) {
	g.steps++
	if err := g.p.admit(g.steps%progressStep, h.at); err != nil {
		return 0, err
	}
	if g.p.sizing {
		return 0, nil
	}
	name := source.Normal(h.label)
	slot := g.byName.slot(name, g.vertices)
	v := *slot
	if v == 0 {
		v = int32(len(g.vertices))
		if err := g.p.admit(int(v)-1, h.at); err != nil {
			return 0, err
		}
		g.vertices = append(g.vertices, vertex{name: name, at: int32(h.at), quoted: h.quoted})
		if h.hasLabel && (g.numbered || !h.isNumber()) {
			g.byName.add(slot, v, g.vertices)
		}
		if name != h.label { // it is shown as it was first written
			m := g.marksOf(v)
			m.label, m.hasLabel, m.quoted = h.label, true, h.quoted
		}
	}
	if !h.isMarked() {
		return v, nil
	}
	return v, g.mark(v, h)
}

// marksOf returns what is known of a vertex besides its name, to be added to.
func (g *graph) marksOf(v int32) *head {
	if g.vertices[v].marks == 0 {
		g.vertices[v].marks = g.newMarks(head{})
	}
	return &g.marks[g.vertices[v].marks]
}

func (g *graph) newMarks(h head) int32 {
	g.marks = append(g.marks, h)
	return int32(len(g.marks) - 1)
}

// mark adds the value, kind and odds of h to a vertex.
func (g *graph) mark(v int32, h *head) error {
	m := g.marksOf(v)
	if h.hasValue {
		if m.hasValue && (h.value != m.value || h.unknown != m.unknown || !slices.Equal(h.payoffs, m.payoffs)) {
			return g.p.errorAt(h.at, "notation.two_values", source.Args{"found": brief(g.vertices[v].name)})
		}
		m.copyValue(h)
	}
	if h.hasOdds {
		m.odds, m.hasOdds = h.odds, true
	}
	m.kind = cmp.Or(h.kind, m.kind)
	return nil
}

// relabel gives a vertex the label of h to show in place of its name, and the marks of h.
func (g *graph) relabel(v int32, h *head) error {
	m := g.marksOf(v)
	m.drawnAs = cmp.Or(h.drawnAs, m.drawnAs)
	if h.hasLabel {
		m.label, m.hasLabel, m.quoted, m.free = h.label, true, h.quoted, h.free
		g.captioned = g.captioned || h.isNumber()
	}
	return g.mark(v, h)
}

// link makes the vertex that h names the next child of parent. Odds in h are the edge's.
func (g *graph) link(parent int32, h *head) error {
	named := *h
	named.hasOdds = false
	child, err := g.vertex(&named)
	if err != nil {
		return err
	}
	return g.join(parent, child, h)
}

// join adds an edge, with the place, the odds and the move of h.
func (g *graph) join(parent, child int32, h *head) error {
	g.joined++
	if err := g.p.admit(g.joined, h.at); err != nil || g.p.sizing {
		return err
	}
	from, to := &g.vertices[parent], &g.vertices[child]
	if to.parent == parent && !g.allowTwice {
		return g.p.errorAt(h.at, "notation.child_twice", source.Args{"found": brief(to.name), "first": brief(from.name)})
	}
	if to.parent == 0 {
		to.at = int32(h.at)
	}
	to.parent = parent
	e, added := edge{to: child, at: int32(h.at)}, int32(len(g.edges))
	if h.hasOdds || h.move != "" {
		e.marks = g.newMarks(head{odds: h.odds, hasOdds: h.hasOdds, move: h.move})
	}
	g.edges = append(g.edges, e)
	if from.first == 0 {
		from.first = added
	} else {
		g.edges[from.last].next = added
	}
	from.last = added
	return nil
}

// headOf returns all that is known of the vertex at the end of an edge.
func (g *graph) headOf(e edge) head {
	v, onEdge := g.vertices[e.to], g.marks[e.marks]
	h := g.marks[v.marks]
	h.at, h.move = int(e.at), onEdge.move
	if onEdge.hasOdds {
		h.odds, h.hasOdds = onEdge.odds, true
	}
	switch {
	case h.hasLabel && h.label == "":
		h.label, h.quoted = h.move, true
	case !h.hasLabel && g.numbered: // its number is only a name if others show theirs
		h.label, h.quoted = v.name, g.captioned
	case !h.hasLabel:
		h.label, h.quoted = v.name, v.quoted
	}
	return h
}

// walk checks that the edges make a tree, and hands it to the parser in preorder.
func (g *graph) walk() error {
	if g.p.sizing {
		return nil
	}
	g.p.reached = len(g.p.text)
	root, size, err := g.check()
	if err != nil {
		return err
	}
	g.p.build.Grow(int(size[root]), 0)
	added := make([]engine.Node, len(g.vertices)) // the node of each vertex, which is never 0 for a child
	g.edges[0] = edge{to: root, at: g.vertices[root].at}
	var path []int32 // the edges that lead to the open nodes
	for at := int32(0); ; {
		e := g.edges[at]
		h, below := g.headOf(e), g.vertices[e.to].first
		switch {
		case added[e.to] != 0:
			g.p.repeat(added[e.to], engine.Node(size[e.to]), &h)
			below = 0
		case below != 0:
			added[e.to] = g.p.next
			err = g.p.inner(&h)
		default:
			added[e.to] = g.p.next
			err = g.p.leaf(&h)
		}
		if err != nil {
			return err
		}
		if below != 0 {
			path, at = append(path, at), below
			continue
		}
		for len(path) > 0 && g.edges[at].next == 0 {
			g.p.build.Close()
			path, at = path[:len(path)-1], path[len(path)-1]
		}
		if len(path) == 0 {
			return nil
		}
		at = g.edges[at].next
	}
}

// repeat adds again the position that has the given first node and size.
func (p *parser) repeat(first, size engine.Node, h *head) {
	n := p.build.Repeat(first)
	p.next += size
	if n == p.wanted {
		p.wantedAt = h.at
	}
	if h.hasOdds && p.options.Game != LastMove {
		p.seen.marked++
		p.build.SetOdds(n, h.odds)
	}
	from, _ := slices.BinarySearchFunc(p.named, first, func(k kindedLabel, n engine.Node) int { return cmp.Compare(k.node, n) })
	for _, named := range p.named[from:] {
		if named.node >= first+size {
			break
		}
		p.named = append(p.named, kindedLabel{named.node - first + n, named.kind})
	}
}
