package engine

import (
	"math/bits"
	"slices"
)

// An index answers the questions that point up or sideways in a tree. Solving
// and playing need none of them, so it is built on first use.
type index struct {
	parent []Node
	depth  []int32
	leaves []leafBlock     // one for every 64 nodes, and for the end
	wide   map[Node][]Node // the children of each node that has more than a few
}

// fewChildren can be walked about as quickly as they could be looked up.
const fewChildren = 16

type leafBlock struct {
	before int    // leaves in earlier blocks
	isLeaf uint64 // a bit for each node
}

// index is asked at every step of a search, so it takes no lock. Two who ask first at once both build it.
func (t *Tree) index() *index {
	if x := t.indexed.Load(); x != nil {
		return x
	}
	return t.buildIndex()
}

// buildIndex goes straight through the nodes. A loop over each one's children
// would be much slower, for the processor cannot guess where it ends.
func (t *Tree) buildIndex() *index {
	x := &index{
		parent: make([]Node, t.Len()),
		depth:  make([]int32, t.Len()+1),
		leaves: make([]leafBlock, t.Len()/64+1),
		wide:   map[Node][]Node{},
	}
	// A node is one deeper than the last, less one for each subtree that ends between them.
	for _, end := range t.end {
		x.depth[end]--
	}
	x.parent[Root] = None
	deepest := int32(0)
	for n := 1; n < t.Len(); n++ {
		x.depth[n] += x.depth[n-1] + 1
		deepest = max(deepest, x.depth[n])
	}
	latest := make([]Node, deepest+1) // at each depth
	for n := Node(1); int(n) < t.Len(); n++ {
		x.parent[n], latest[x.depth[n]] = latest[x.depth[n]-1], n
	}
	x.countLeaves(t)
	x.listWide(t)
	t.indexed.Store(x)
	return x
}

func (x *index) countLeaves(t *Tree) {
	for n := range Node(t.Len()) {
		var bit uint64
		if t.IsLeaf(n) {
			bit = 1
		}
		x.leaves[n/64].isLeaf |= bit << (n % 64)
	}
	for i, block := range x.leaves[:len(x.leaves)-1] {
		x.leaves[i+1].before = block.before + bits.OnesCount64(block.isLeaf)
	}
}

func (x *index) listWide(t *Tree) {
	for n := range Node(t.Len()) {
		if t.end[n]-n <= fewChildren {
			continue
		}
		degree := 0
		for range t.Children(n) {
			degree++
		}
		if degree > fewChildren {
			x.wide[n] = slices.AppendSeq(make([]Node, 0, degree), t.Children(n))
		}
	}
}

// childList returns the children of n, in room if there are only a few.
func (t *Tree) childList(n Node, room *[fewChildren]Node) []Node {
	count := 0
	for child := range t.Children(n) {
		if count == fewChildren {
			return t.index().wide[n]
		}
		room[count] = child
		count++
	}
	return room[:count]
}

// Parent returns the parent of n, or None for the root.
func (t *Tree) Parent(n Node) Node { return t.index().parent[n] }

// Depth returns the number of moves from the root to n.
func (t *Tree) Depth(n Node) int { return int(t.index().depth[n]) }

// Degree returns the number of children of n.
func (t *Tree) Degree(n Node) int { return len(t.childList(n, new([fewChildren]Node))) }

// Child returns the child of n at position i, counted from 0, or None if there is none.
func (t *Tree) Child(n Node, i int) Node {
	if children := t.childList(n, new([fewChildren]Node)); 0 <= i && i < len(children) {
		return children[i]
	}
	return None
}

// Position returns the place of n among its siblings, counted from 0.
func (t *Tree) Position(n Node) int {
	if n == Root {
		return 0
	}
	i, _ := slices.BinarySearch(t.childList(t.Parent(n), new([fewChildren]Node)), n)
	return i
}

// Toward returns the child of n on the way to goal, or None if goal is not below n.
func (t *Tree) Toward(n, goal Node) Node {
	if n == goal || !t.Contains(n, goal) {
		return None
	}
	children := t.childList(n, new([fewChildren]Node))
	after, _ := slices.BinarySearch(children, goal+1)
	return children[after-1]
}

// LeavesBefore returns the number of leaves that precede n in preorder, which
// for a leaf is its number from the left. It accepts any result of [Tree.End].
func (t *Tree) LeavesBefore(n Node) int {
	block := t.index().leaves[n/64]
	return block.before + bits.OnesCount64(block.isLeaf&(1<<(n%64)-1))
}

// Leaves returns the number of leaves in the subtree of n.
func (t *Tree) Leaves(n Node) int { return t.LeavesBefore(t.end[n]) - t.LeavesBefore(n) }
