package notation

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"boyi/engine"
	"boyi/engine/source"
)

// check returns the one vertex without a parent, and for each vertex the size
// of its tree with every repeated position written out.
func (g *graph) check() (root int32, size []int32, err error) {
	size = make([]int32, len(g.vertices))
	for v := int32(1); int(v) < len(g.vertices); v++ {
		if err := g.measure(v, size); err != nil {
			return 0, nil, err
		}
	}
	for v := int32(1); int(v) < len(g.vertices); v++ {
		switch other := g.vertices[v]; {
		case other.parent != 0:
		case root != 0:
			return 0, nil, g.p.errorAt(int(other.at), "notation.two_roots", source.Args{
				"first": brief(g.vertices[root].name), "found": brief(other.name),
			})
		default:
			root = v
		}
	}
	switch {
	case root == 0:
		return 0, nil, g.p.errorAt(g.p.start, "tree.empty", nil)
	case size[root] > engine.MaxNodes:
		return 0, nil, g.p.errorAt(g.p.start, "tree.too_many_repeats", source.Args{"limit": strconv.Itoa(engine.MaxNodes)})
	}
	return root, size, nil
}

// measure fills in the sizes at and below top, by a search in depth. A vertex
// that is met again while it is being measured lies on a cycle.
func (g *graph) measure(top int32, size []int32) error {
	const measuring = -1
	if size[top] != 0 {
		return nil
	}
	size[top] = measuring
	path := []descent{{vertex: top, edge: g.vertices[top].first, size: 1}}
	for len(path) > 0 {
		here := &path[len(path)-1]
		switch e := g.edges[here.edge]; {
		case here.edge == 0:
			size[here.vertex], path = here.size, path[:len(path)-1]
		case size[e.to] == measuring:
			return g.cycle(path[slices.IndexFunc(path, func(d descent) bool { return d.vertex == e.to }):])
		case size[e.to] == 0:
			size[e.to] = measuring
			path = append(path, descent{vertex: e.to, edge: g.vertices[e.to].first, size: 1})
		default:
			here.edge, here.size = e.next, min(here.size+size[e.to], engine.MaxNodes+1)
		}
	}
	return nil
}

// A descent is a vertex on the way down, the edge taken from it, and its size so far.
type descent struct{ vertex, edge, size int32 }

// cycle returns the error for a path whose last edge leads back to its start.
// It points at the edge that was written last.
func (g *graph) cycle(path []descent) error {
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
	return g.p.errorAt(int(g.edges[closing.edge].at), "notation.cycle", source.Args{"path": strings.Join(names, " -> ")})
}
