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

func (t *Tree) buildIndex() *index {
	x := &index{
		parent: make([]Node, t.Len()),
		depth:  make([]int32, t.Len()),
		leaves: make([]leafBlock, t.Len()/64+1),
		wide:   map[Node][]Node{},
	}
	x.parent[Root] = None
	for n := range Node(t.Len()) {
		degree := 0
		for child := range t.Children(n) {
			x.parent[child], x.depth[child] = n, x.depth[n]+1
			degree++
		}
		if degree == 0 {
			x.leaves[n/64].isLeaf |= 1 << (n % 64)
		} else if degree > fewChildren {
			x.wide[n] = slices.AppendSeq(make([]Node, 0, degree), t.Children(n))
		}
	}
	for i, block := range x.leaves[:len(x.leaves)-1] {
		x.leaves[i+1].before = block.before + bits.OnesCount64(block.isLeaf)
	}
	return x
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
