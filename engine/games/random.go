package games

import (
	"math/rand/v2"
	"strconv"

	"boyi/engine"
	"boyi/engine/source"
)

// A Shape describes a random tree.
type Shape struct {
	// With Nodes, the tree has exactly that many, and Depth and Branch are limits
	// that 0 lifts. Without, every inner node has Branch children and every leaf
	// lies Depth moves from the root.
	Nodes, Depth, Branch int

	// Ragged varies a tree made without Nodes: some nodes have fewer children,
	// and some branches end early.
	Ragged bool

	// If High is greater than Low, the leaves get whole values from Low to High.
	// Otherwise the tree is a last-move game.
	Low, High int32

	// Chance gives every second level of a tree with values to chance.
	Chance bool
}

// Random returns a tree of the given shape. The same numbers from r give the same tree.
func Random(r *rand.Rand, shape Shape) (*engine.Tree, error) {
	switch {
	case min(shape.Nodes, shape.Depth, shape.Branch) < 0, shape.Nodes == 0 && shape.Branch == 0:
		return nil, &source.Error{Code: "games.bad_shape"}
	case shape.Nodes > engine.MaxNodes, shape.Nodes == 0 && shape.capacity() > engine.MaxNodes:
		return nil, errTooLarge()
	case shape.Nodes > 0 && shape.Depth > 0 && shape.Branch > 0 && shape.Nodes > shape.capacity():
		return nil, &source.Error{Code: "games.no_room", Args: source.Args{"limit": strconv.Itoa(shape.capacity())}}
	case shape.Nodes > 0:
		return shape.build(r, shape.grow(r))
	}
	return shape.build(r, shape.fill(r))
}

// capacity returns the size of the full tree, or some number past the limit.
func (s Shape) capacity() int {
	nodes, level := int64(1), int64(1)
	for depth := 0; depth < s.Depth && nodes <= engine.MaxNodes; depth++ {
		level *= int64(min(s.Branch, engine.MaxNodes))
		nodes += level
	}
	return int(min(nodes, engine.MaxNodes+1))
}

// fill returns each node's parent in a tree made level by level.
func (s Shape) fill(r *rand.Rand) []int32 {
	parents, level := []int32{-1}, 0
	for depth := range s.Depth {
		next := len(parents)
		deepest := level + r.IntN(next-level) // this one keeps the tree at its full depth
		for n := level; n < next; n++ {
			children := s.Branch
			if s.Ragged && depth > 0 {
				children = r.IntN(s.Branch + 1)
				if n == deepest {
					children = max(children, 1)
				}
			}
			for range children {
				parents = append(parents, int32(n))
			}
		}
		level = next
	}
	return parents
}

// grow returns each node's parent in a tree made by hanging each new node on
// a random one that has room.
func (s Shape) grow(r *rand.Rand) []int32 {
	type bud struct{ node, depth, children int32 }
	parents := make([]int32, 1, s.Nodes)
	buds := make([]bud, 1, s.Nodes)
	for len(parents) < s.Nodes {
		i := r.IntN(len(buds))
		child := bud{node: int32(len(parents)), depth: buds[i].depth + 1}
		parents = append(parents, buds[i].node)
		buds[i].children++
		if int(buds[i].children) == s.Branch {
			buds[i], buds = buds[len(buds)-1], buds[:len(buds)-1]
		}
		if int(child.depth) != s.Depth {
			buds = append(buds, child)
		}
	}
	return parents
}

// build walks the nodes in preorder. It names each by the order of its making.
func (s Shape) build(r *rand.Rand, parents []int32) (*engine.Tree, error) {
	firstChild, nextSibling := make([]int32, len(parents)), make([]int32, len(parents)) // 0 for none
	for n := int32(len(parents) - 1); n > 0; n-- {
		nextSibling[n], firstChild[parents[n]] = firstChild[parents[n]], n
	}
	var b engine.Builder
	b.Grow(len(parents), 0)
	for n, depth := int32(0), 0; ; {
		s.open(r, &b, int(n), depth, firstChild[n] == 0)
		if firstChild[n] != 0 {
			n, depth = firstChild[n], depth+1
			continue
		}
		b.Close()
		for n != 0 && nextSibling[n] == 0 {
			n, depth = parents[n], depth-1
			b.Close()
		}
		n = nextSibling[n]
		if n == 0 {
			return b.Tree()
		}
	}
}

func (s Shape) open(r *rand.Rand, b *engine.Builder, number, depth int, leaf bool) {
	switch {
	case s.High <= s.Low:
		b.Open(engine.Letters(number, 'a'))
	case leaf:
		b.SetValue(b.Open(""), float64(int64(s.Low)+r.Int64N(int64(s.High)-int64(s.Low)+1)))
	case s.Chance && depth%2 == 1:
		b.SetKind(b.Open(engine.Letters(number, 'A')), engine.Chance)
	default:
		b.Open(engine.Letters(number, 'A'))
	}
}
