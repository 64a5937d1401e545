// Package engine holds game trees, solves them and edits them, and says what the [Rules] of a game are.
//
// A [Tree] is one of two games. Without values it is the last-move game: two
// sides take turns moving a token to a child, and whoever moves it onto a leaf
// wins. With values it is the textbook game, in which a leaf's number is what
// MAX gets.
//
// The package is pure: it has no files, clock or random source, and it answers
// with facts that a caller can word in any language. Nothing in it recurses, so
// a tree may be of any depth.
package engine

import (
	"iter"
	"math"
	"sync/atomic"
)

// A Node is a place in a [Tree], numbered in preorder. The subtree of n is
// therefore the range from n up to [Tree.End].
type Node int32

// Root is the first node of every tree, and None stands for no node.
const (
	Root Node = 0
	None Node = -1
)

// MaxNodes is the size of the largest tree.
const MaxNodes = 10_000_000

// A Kind says who moves at a node.
type Kind uint8

// The kinds of node. A node declared Alternate belongs to the opponent of the
// player who moved last, and to Max if nobody has.
const (
	Alternate Kind = iota
	Max
	Min
	Chance
)

// String returns the kind's keyword: "max", "min", "chance", or "" for Alternate.
func (k Kind) String() string { return [...]string{"", "max", "min", "chance"}[k] }

// A Tree is an immutable game tree, made by a [Builder]. It is safe for
// concurrent use.
type Tree struct {
	end      []Node   // one past the last node of each subtree
	labels   string   // all labels, joined
	labelEnd []uint32 // label n is labels[labelEnd[n]:labelEnd[n+1]]

	// These are nil in a tree that does not need them.
	values    []float64 // at leaves
	declared  []Kind
	turns     []uint8   // the player who is, or after chance will be, to move
	odds      []float64 // below chance nodes; NaN where they are even
	estimates []float64 // at inner nodes; NaN where there is none
	originals []Node    // None for a position that is new
	payoffs   map[Node][]float64

	players   int
	unknowns  []Node // rising, and without their repeats
	isMisere  bool
	hasChance bool

	// These are worked out on first use.
	indexed *atomic.Pointer[index]
	written func() []float64
}

// Len returns the number of nodes.
func (t *Tree) Len() int { return len(t.end) }

// End returns the first node after the subtree of n.
func (t *Tree) End(n Node) Node { return t.end[n] }

// IsLeaf reports whether n has no children.
func (t *Tree) IsLeaf(n Node) bool { return t.end[n] == n+1 }

// Contains reports whether m is n or lies below it.
func (t *Tree) Contains(n, m Node) bool { return n <= m && m < t.end[n] }

// Label returns the label of n, which may be empty.
func (t *Tree) Label(n Node) string { return t.labels[t.labelEnd[n]:t.labelEnd[n+1]] }

// Children yields the children of n from left to right.
func (t *Tree) Children(n Node) iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for child := n + 1; child < t.end[n] && yield(child); {
			child = t.end[child]
		}
	}
}

// Find returns the leftmost child of n that has a label, or None.
func (t *Tree) Find(n Node, label string) Node {
	for child := range t.Children(n) {
		if t.Label(child) == label {
			return child
		}
	}
	return None
}

// Tour walks round the subtree of top. It yields every node twice: with true on
// the way down, and with false once its children are done.
func (t *Tree) Tour(top Node) iter.Seq2[Node, bool] {
	return func(yield func(Node, bool) bool) {
		var path []Node
		for n := top; n < t.end[top]; n++ {
			if !yield(n, true) {
				return
			}
			path = append(path, n)
			for last := len(path) - 1; last >= 0 && t.end[path[last]] == n+1; last-- {
				if !yield(path[last], false) {
					return
				}
				path = path[:last]
			}
		}
	}
}

// HasValues reports whether the tree is the textbook game rather than the last-move game.
func (t *Tree) HasValues() bool { return t.values != nil }

// HasChance reports whether some node is left to chance.
func (t *Tree) HasChance() bool { return t.hasChance }

// Value returns what MAX gets at a leaf. In the last-move game MAX moves first,
// and a leaf is worth 1 to the side that moves onto it, or under misère to the other.
func (t *Tree) Value(leaf Node) float64 {
	switch {
	case t.HasValues():
		return t.values[leaf]
	case (t.Kind(leaf) == Min) != t.isMisere:
		return 1
	}
	return -1
}

// Kind returns who moves at n: Max, Min or Chance. With more than two players,
// Min stands for all but the first.
func (t *Tree) Kind(n Node) Kind {
	if kind := t.Declared(n); kind != Alternate {
		return kind
	}
	return Max + Kind(min(t.Player(n), 1))
}

// Declared returns the kind that n was given, or Alternate if it was given none.
func (t *Tree) Declared(n Node) Kind {
	if t.declared == nil {
		return Alternate
	}
	return t.declared[n]
}

// Odds returns the probability that chance moves from the parent of n to n,
// and whether it was given; otherwise all siblings are equally likely.
func (t *Tree) Odds(n Node) (p float64, given bool) {
	if t.givenOdds(n) {
		return t.odds[n], true
	}
	if n == Root {
		return 1, false
	}
	return 1 / float64(t.Degree(t.Parent(n))), false
}

func (t *Tree) givenOdds(n Node) bool { return t.odds != nil && !math.IsNaN(t.odds[n]) }
