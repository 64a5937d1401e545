package notation

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"boyi/engine"
)

// check completes the edges. It returns the one vertex without a parent, and for
// each vertex the size of its tree with every repeated position written out.
func (g *graph) check() (root int32, size []int32) {
	if g.lones != nil {
		g.settleLones()
	}
	for _, e := range g.later {
		if g.vertices[e.to].parent != e.next { // a record may name its parent although the parent has named it
			g.join(e.next, e.to, &head{at: int(e.at)})
		}
	}
	for _, e := range g.leavesOnly {
		if v := g.vertices[e.to]; v.first != 0 {
			fail(int(e.at), "notation.inner_number", v.name)
		}
	}
	size = make([]int32, len(g.vertices))
	for v := int32(1); int(v) < len(g.vertices); v++ {
		g.measure(v, size)
	}
	root = g.root()
	if size[root] > engine.MaxNodes {
		panic(faultAt(g.p.start, "tree.too_many_repeats", "").with("limit", strconv.Itoa(engine.MaxNodes)))
	}
	return root, size
}

func (g *graph) root() (root int32) {
	for v := int32(1); int(v) < len(g.vertices); v++ {
		if other := g.vertices[v]; other.parent == 0 && root != 0 {
			panic(faultAt(int(other.at), "notation.two_roots", other.name).with("first", brief(g.vertices[root].name)))
		} else if other.parent == 0 {
			root = v
		}
	}
	if root == 0 {
		fail(g.p.start, "tree.empty", "")
	} else if named := g.p.rootName; named != nil && named.label != g.vertices[root].name {
		fail(named.at, "notation.other_root", named.label)
	}
	return root
}

// measure fills in the sizes at and below top, by a search in depth. A vertex
// that is met again while it is being measured lies on a cycle.
func (g *graph) measure(top int32, size []int32) {
	const measuring = -1
	if size[top] != 0 {
		return
	} else if g.vertices[top].first == 0 {
		size[top] = 1
		return
	}
	size[top] = measuring
	path := []descent{{vertex: top, edge: g.vertices[top].first, size: 1}}
	for len(path) > 0 {
		here := &path[len(path)-1]
		switch e := g.edges[here.edge]; {
		case here.edge == 0:
			size[here.vertex], path = here.size, path[:len(path)-1]
		case size[e.to] == measuring:
			panic(g.cycle(path[slices.IndexFunc(path, func(d descent) bool { return d.vertex == e.to }):]))
		case size[e.to] == 0:
			size[e.to] = measuring
			path = append(path, descent{vertex: e.to, edge: g.vertices[e.to].first, size: 1})
		default:
			here.edge, here.size = e.next, min(here.size+size[e.to], engine.MaxNodes+1)
		}
	}
}

// A descent is a vertex on the way down, the edge taken from it, and its size so far.
type descent struct{ vertex, edge, size int32 }

// cycle returns the error for a path whose last edge leads back to its start.
// It points at the edge that was written last.
func (g *graph) cycle(path []descent) *halt {
	const shown = 6
	closing := slices.MaxFunc(path, func(a, b descent) int { return cmp.Compare(g.edges[a.edge].at, g.edges[b.edge].at) })
	start := slices.Index(path, closing) + 1
	var names []string
	for i := range len(path) + 1 {
		switch {
		case i == 0 || i >= len(path)-shown:
			names = append(names, brief(g.vertices[path[(start+i)%len(path)].vertex].name))
		case i == 1:
			names = append(names, "...")
		}
	}
	return faultAt(int(g.edges[closing.edge].at), "notation.cycle", "").with("path", strings.Join(names, " -> "))
}
