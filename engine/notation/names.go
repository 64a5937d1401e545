package notation

import "math/bits"

// names finds vertices by name. It is a hash table of their places, since a map
// from strings would take more memory than all the rest of a graph.
type names struct {
	slots []int32 // a power of two of them, at most two thirds in use
	used  int
}

func newNames(room int) names { return names{slots: make([]int32, 1<<bits.Len(uint(room*3/2+1)))} }

// slot returns where the vertex with a name is kept, or else the free slot for it.
func (n *names) slot(name string, vertices []vertex) *int32 {
	hash := uint64(14695981039346656037) // FNV-1a
	for i := range len(name) {
		hash = (hash ^ uint64(name[i])) * 1099511628211
	}
	for i := hash ^ hash>>32; ; i++ {
		if slot := &n.slots[i&uint64(len(n.slots)-1)]; *slot == 0 || vertices[*slot].name == name {
			return slot
		}
	}
}

// add puts a vertex in the free slot for its name.
func (n *names) add(slot *int32, v int32, vertices []vertex) {
	*slot = v
	n.used++
	if n.used*3 <= len(n.slots)*2 {
		return
	}
	old := n.slots
	n.slots = make([]int32, 2*len(old))
	for _, v := range old {
		if v != 0 {
			*n.slot(vertices[v].name, vertices) = v
		}
	}
}
