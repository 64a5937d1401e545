package notation

import (
	"math/bits"
	"slices"
	"strings"

	"boyi/engine"
	"boyi/engine/source"
)

// A graph collects the entries of an adjacency list, and checks that they make a tree.
type graph struct {
	p        *parser
	numbered bool // numbers are names; otherwise each is a leaf of its own
	vertices []vertex
	byName   []int32 // a hash table of places; a map would take more memory than all the rest
	marks    []head  // values, kinds and odds, for the vertices that have any
	current  int32   // the vertex whose entry is being read
	steps    int
}

// A vertex refers to others by their place in the graph. Place 0 stands for none.
type vertex struct {
	name                      string
	at                        int32 // where it is a child, or else its first entry
	parent, first, last, next int32
	marks                     int32
	quoted                    bool
}

// newGraph makes room for so many entries and children. In a tree nearly every
// entry is a child too, but in a faulty list none need be.
func newGraph(p *parser, entries, children int, numbered bool) *graph {
	most := min(entries+children, engine.MaxNodes)
	p.build.Grow(children+1, 0)
	return &graph{
		p: p, numbered: numbered,
		vertices: make([]vertex, 1, most+1), marks: make([]head, 1),
		byName: make([]int32, 1<<bits.Len(uint(most*3/2))),
	}
}

// slot returns where the vertex with a name is kept, or else the free slot for it.
func (g *graph) slot(name string) *int32 {
	hash := uint64(14695981039346656037) // FNV-1a
	for i := range len(name) {
		hash = (hash ^ uint64(name[i])) * 1099511628211
	}
	for i := hash ^ hash>>32; ; i++ {
		if slot := &g.byName[i&uint64(len(g.byName)-1)]; *slot == 0 || g.vertices[*slot].name == name {
			return slot
		}
	}
}

// vertex returns the vertex that h names, with the marks of h added.
func (g *graph) vertex(h *head) (int32, error) {
	g.steps++
	if err := g.p.admit(g.steps%progressStep, h.at); err != nil {
		return 0, err
	}
	slot := g.slot(h.label)
	v := *slot
	if v == 0 {
		v = int32(len(g.vertices))
		if err := g.p.admit(int(v)-1, h.at); err != nil {
			return 0, err
		}
		g.vertices = append(g.vertices, vertex{name: h.label, at: int32(h.at), quoted: h.quoted})
		if h.label != "" && (g.numbered || !h.isNumber()) {
			*slot = v
		}
	}
	if !h.isMarked() {
		return v, nil
	}
	if g.vertices[v].marks == 0 {
		g.vertices[v].marks = int32(len(g.marks))
		g.marks = append(g.marks, head{})
	}
	m := &g.marks[g.vertices[v].marks]
	if h.hasValue && m.hasValue && h.value != m.value {
		return 0, g.p.errorAt(h.at, "notation.two_values", source.Args{"found": brief(h.label)})
	}
	if h.hasValue {
		m.value, m.hasValue = h.value, true
	}
	if h.hasOdds {
		m.odds, m.hasOdds = h.odds, true
	}
	if h.kind != engine.Alternate {
		m.kind = h.kind
	}
	return v, nil
}

// enter starts an entry.
func (g *graph) enter(h *head) (err error) {
	g.current, err = g.vertex(h)
	return err
}

// link makes h the next child of the current entry.
func (g *graph) link(h *head) error {
	v, err := g.vertex(h)
	if err != nil {
		return err
	}
	child, parent := &g.vertices[v], &g.vertices[g.current]
	if child.parent != 0 {
		if err := g.cycle(v, g.current, h.at); err != nil {
			return err
		}
		code := "notation.two_parents"
		if child.parent == g.current {
			code = "notation.child_twice"
		}
		return g.p.errorAt(h.at, code, source.Args{
			"found": brief(child.name), "first": brief(g.vertices[child.parent].name), "second": brief(parent.name),
		})
	}
	child.parent, child.at = g.current, int32(h.at)
	if parent.first == 0 {
		parent.first = v
	} else {
		g.vertices[parent.last].next = v
	}
	parent.last = v
	return nil
}

// cycle returns the error for the link from parent to child, if child is an ancestor of parent.
func (g *graph) cycle(child, parent int32, at int) error {
	const shown = 6
	names := []string{brief(g.vertices[child].name)}
	for v, steps := parent, 0; v != child; v, steps = g.vertices[v].parent, steps+1 {
		switch {
		case v == 0 || steps > len(g.vertices):
			return nil
		case steps < shown:
			names = append(names, brief(g.vertices[v].name))
		case steps == shown:
			names = append(names, "...")
		}
	}
	names = append(names, names[0])
	slices.Reverse(names)
	return g.p.errorAt(at, "notation.cycle", source.Args{"path": strings.Join(names, " -> ")})
}

// root returns the one vertex without a parent, once it is sure that all others lie below it.
func (g *graph) root() (root int32, err error) {
	visitor := make([]int32, len(g.vertices)) // who first climbed through each vertex
	for start := int32(1); int(start) < len(g.vertices); start++ {
		v := start
		for ; v != 0 && visitor[v] == 0; v = g.vertices[v].parent {
			visitor[v] = start
		}
		if v == 0 || visitor[v] != start {
			continue
		}
		closing := v // the link of the cycle that was written last
		for u := g.vertices[v].parent; u != v; u = g.vertices[u].parent {
			if g.vertices[u].at > g.vertices[closing].at {
				closing = u
			}
		}
		return 0, g.cycle(closing, g.vertices[closing].parent, int(g.vertices[closing].at))
	}
	for v, other := range g.vertices {
		if v == 0 || other.parent != 0 {
			continue
		}
		if root != 0 {
			return 0, g.p.errorAt(int(other.at), "notation.two_roots", source.Args{
				"first": brief(g.vertices[root].name), "found": brief(other.name),
			})
		}
		root = int32(v)
	}
	return root, nil
}

// walk hands the vertices to the parser in preorder.
func (g *graph) walk() error {
	v, err := g.root()
	for err == nil && v != 0 {
		here := g.vertices[v]
		h := g.marks[here.marks]
		h.at, h.label, h.quoted = int(here.at), here.name, here.quoted && !g.numbered
		if here.first != 0 {
			v, err = here.first, g.p.inner(&h)
			continue
		}
		err = g.p.leaf(&h)
		for v != 0 && g.vertices[v].next == 0 {
			v = g.vertices[v].parent
			g.p.build.Close()
		}
		v = g.vertices[v].next
	}
	return err
}
