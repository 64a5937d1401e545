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

	numbered   bool // numbers are names; otherwise each is a leaf of its own
	captioned  bool // some vertex shows a number in place of its name
	allowTwice bool // two moves may lead from one vertex to the same other

	lists      int    // entries that have their children in brackets
	lones      []head // the 5 of each entry such as "1: 5", with the 1 for its move
	later      []edge // from the parents that records name, which are in next
	leavesOnly []edge // to the vertices that have a value only if they are leaves
}

type vertex struct {
	name        string
	at          int32 // where it is first a child, or else first named
	parent      int32 // the latest
	first, last int32 // edges
	marks       int32
	form        form
}

type edge struct {
	to, next int32
	at       int32
	marks    int32 // its odds, and the name of its move
}

// newGraph makes room for about so many edges.
func newGraph(p *parser, edges int) *graph {
	edges = min(edges, engine.MaxNodes)
	return &graph{
		p: p, vertices: make([]vertex, 1, edges+2), edges: make([]edge, 1, edges+1), marks: make([]head, 1),
		byName: newNames(edges),
	}
}

// vertex returns the vertex that h names, with the value, kind and odds of h added.
func (g *graph) vertex(h *head) int32 {
	name := source.Normal(h.label)
	slot := g.byName.slot(name, g.vertices)
	v := *slot
	if v == 0 {
		v = int32(len(g.vertices))
		g.p.admit(int(v)-1, h.at)
		g.vertices = append(g.vertices, vertex{name: name, at: int32(h.at), form: h.form})
		if h.hasLabel {
			g.byName.add(slot, v, g.vertices)
		}
		if name != h.label { // it is shown as it was first written
			g.relabel(v, &head{label: h.label, hasLabel: true, form: h.form})
		}
	}
	if h.isMarked() {
		g.mark(v, h)
	}
	return v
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
func (g *graph) mark(v int32, h *head) {
	m := g.marksOf(v)
	if h.hasValue && m.hasValue && (h.value != m.value || h.unknown != m.unknown || !slices.Equal(h.payoffs, m.payoffs)) {
		fail(h.at, "notation.two_values", g.vertices[v].name)
	} else if h.hasValue {
		m.copyValue(h)
	}
	if h.kind != engine.Alternate && m.kind != engine.Alternate && h.kind != m.kind {
		fail(h.at, "notation.two_kinds", g.vertices[v].name)
	}
	m.kind = cmp.Or(h.kind, m.kind)
	if h.hasOdds {
		m.odds, m.hasOdds = h.odds, true
	}
}

// relabel gives a vertex the label of h to show in place of its name, and the marks of h.
func (g *graph) relabel(v int32, h *head) {
	m := g.marksOf(v)
	m.drawnAs = cmp.Or(h.drawnAs, m.drawnAs)
	if h.hasLabel {
		m.label, m.hasLabel, m.form = h.label, true, h.form
		g.captioned = g.captioned || h.isNumber()
	}
	g.mark(v, h)
}

// link makes the vertex that h names the next child of parent, and returns it. Odds in h are the edge's.
func (g *graph) link(parent int32, h *head) int32 {
	named := *h
	named.hasOdds = false
	child := g.vertex(&named)
	g.join(parent, child, h)
	return child
}

// join adds an edge, with the place, the odds and the move of h.
func (g *graph) join(parent, child int32, h *head) {
	g.p.admit(len(g.edges), h.at)
	from, to := &g.vertices[parent], &g.vertices[child]
	g.numbered = g.numbered || from.first == 0 && isNumber(from.name) && !isSymbol(from.name)
	if to.parent == parent && !g.allowTwice && (g.numbered || !spellsValue(to.name)) {
		panic(faultAt(h.at, "notation.child_twice", to.name).with("first", brief(from.name)))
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
}

// loneNumber notes an entry that is one number. After a name that is its value, but after a number it may be a child.
func (g *graph) loneNumber(name *head, number head) {
	if !isNumber(name.label) {
		must(name.setValue(number.at, number.label))
	} else {
		number.move = name.label
		g.lones = append(g.lones, number)
	}
	g.vertex(name)
}

// settleLones takes those numbers for values if each leaf then has one, and otherwise for children.
func (g *graph) settleLones() {
	owner := func(lone head) int32 { return g.vertex(&head{label: lone.move, hasLabel: true}) }
	leaves, valued := 0, map[int32]bool{}
	for _, lone := range g.lones {
		if v := g.vertices[owner(lone)]; v.first == 0 && v.parent != 0 {
			valued[owner(lone)] = true
		}
	}
	for _, v := range g.vertices[1:] {
		if v.first == 0 && !g.marks[v.marks].hasValue {
			leaves++
		}
	}
	areValues := len(valued) == len(g.lones) && leaves == len(valued) && g.p.options.Game != LastMove
	if areValues && g.lists == 0 && g.p.options.Game == "" {
		g.p.fork(as(Minimax), as(LastMove))
	}
	for _, lone := range g.lones {
		v := owner(lone)
		lone.move = ""
		if areValues {
			must(lone.setValue(lone.at, lone.label))
			g.mark(v, &lone)
		} else {
			g.link(v, &lone)
		}
	}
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
		h.label, h.form = h.move, exact
	case !h.hasLabel && g.numbered && g.captioned && isNumber(v.name): // its number is only a name if others show theirs
		h.label, h.form = v.name, exact
	case !h.hasLabel:
		h.label, h.form = v.name, v.form
	}
	return h
}

// walk checks that the edges make a tree, and hands it to the parser in preorder.
func (g *graph) walk() {
	root, size := g.check()
	g.p.build.Grow(int(size[root]), 0)
	added := make([]engine.Node, len(g.vertices)) // the node of each vertex, which is never 0 for a child
	g.edges[0] = edge{to: root, at: g.vertices[root].at}
	var path []int32 // the edges that lead to the open nodes
	for at := int32(0); ; at = g.edges[at].next {
		for {
			e := g.edges[at]
			h, below := g.headOf(e), g.vertices[e.to].first
			if added[e.to] != 0 {
				g.p.repeat(added[e.to], engine.Node(size[e.to]), &h)
				break
			} else if g.numbered || !spellsValue(g.vertices[e.to].name) {
				added[e.to] = engine.Node(g.p.build.Len())
			}
			if below == 0 {
				g.p.leaf(&h)
				break
			}
			g.p.inner(&h)
			path, at = append(path, at), below
		}
		for len(path) > 0 && g.edges[at].next == 0 {
			g.p.close()
			path, at = path[:len(path)-1], path[len(path)-1]
		}
		if len(path) == 0 {
			return
		}
	}
}
