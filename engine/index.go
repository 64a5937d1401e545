package engine

import "slices"

// An index answers the questions that point up or sideways in a tree. Solving
// and playing need none of them, so it is built on first use.
type index struct {
	parent       []Node
	depth        []int32
	leavesBefore []int32 // with one more entry, for the total
	firstChild   []int32 // the children of n are children[firstChild[n]:firstChild[n+1]]
	children     []Node
}

func (t *Tree) buildIndex() *index {
	x := &index{
		parent:       make([]Node, t.Len()),
		depth:        make([]int32, t.Len()),
		leavesBefore: make([]int32, t.Len()+1),
		firstChild:   make([]int32, t.Len()+1),
		children:     make([]Node, 0, t.Len()),
	}
	x.parent[Root] = None
	for n := range Node(t.Len()) {
		for child := range t.Children(n) {
			x.parent[child], x.depth[child] = n, x.depth[n]+1
			x.children = append(x.children, child)
		}
		x.firstChild[n+1] = int32(len(x.children))
		x.leavesBefore[n+1] = x.leavesBefore[n]
		if t.IsLeaf(n) {
			x.leavesBefore[n+1]++
		}
	}
	return x
}

func (t *Tree) childList(n Node) []Node {
	x := t.index()
	return x.children[x.firstChild[n]:x.firstChild[n+1]]
}

// Parent returns the parent of n, or None for the root.
func (t *Tree) Parent(n Node) Node { return t.index().parent[n] }

// Depth returns the number of moves from the root to n.
func (t *Tree) Depth(n Node) int { return int(t.index().depth[n]) }

// Degree returns the number of children of n.
func (t *Tree) Degree(n Node) int { return len(t.childList(n)) }

// Child returns the child of n at position i, counted from 0, or None if there is none.
func (t *Tree) Child(n Node, i int) Node {
	if children := t.childList(n); 0 <= i && i < len(children) {
		return children[i]
	}
	return None
}

// Position returns the place of n among its siblings, counted from 0.
func (t *Tree) Position(n Node) int {
	if n == Root {
		return 0
	}
	i, _ := slices.BinarySearch(t.childList(t.Parent(n)), n)
	return i
}

// Toward returns the child of n on the way to goal, or None if goal is not below n.
func (t *Tree) Toward(n, goal Node) Node {
	if n == goal || !t.Contains(n, goal) {
		return None
	}
	after, _ := slices.BinarySearch(t.childList(n), goal+1)
	return t.Child(n, after-1)
}

// LeavesBefore returns the number of leaves that precede n in preorder, which
// for a leaf is its number from the left. It accepts any result of [Tree.End].
func (t *Tree) LeavesBefore(n Node) int { return int(t.index().leavesBefore[n]) }

// Leaves returns the number of leaves in the subtree of n.
func (t *Tree) Leaves(n Node) int { return t.LeavesBefore(t.end[n]) - t.LeavesBefore(n) }
