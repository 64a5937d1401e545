package problem

import (
	"slices"

	"boyi/engine"
	"boyi/engine/search"
)

// A Paper is what a student has written on a tree.
type Paper struct {
	tree    *engine.Tree
	reverse bool // the search goes from right to left
	depth   int  // at which it takes estimates, or 0

	Values map[engine.Node]string // as they were typed
	Cuts   map[engine.Node]Cut    // by the node whose branches are cut
}

// A Cut skips one child, and all that would be tried after it.
type Cut struct {
	First engine.Node
	Kind  search.CutKind
}

// Paper returns a blank one, for a problem that suits the exam.
func (p Problem) Paper() Paper {
	return Paper{p.Tree, p.Settings.Order == search.Reverse, p.Settings.Lookahead, map[engine.Node]string{}, map[engine.Node]Cut{}}
}

// CutAt returns the cut that crosses the branch down to n, if one does.
func (p Paper) CutAt(n engine.Node) (Cut, bool) {
	c, ok := p.Cuts[p.tree.Parent(n)]
	return c, ok && (n == c.First || n < c.First == p.reverse)
}

// IsCutOff reports whether n is on a cut branch, or below one.
func (p Paper) IsCutOff(n engine.Node) bool {
	for ; n != engine.Root; n = p.tree.Parent(n) {
		if _, crossed := p.CutAt(n); crossed {
			return true
		}
	}
	return false
}

// SetCut gives a kind to the cut that crosses the branch down to n, or else begins one there.
func (p Paper) SetCut(n engine.Node, kind search.CutKind) {
	c, crossed := p.CutAt(n)
	if !crossed {
		c.First = n
	}
	p.Cuts[p.tree.Parent(n)] = Cut{c.First, kind}
}

// ClearCut takes away the cut that crosses the branch down to n.
func (p Paper) ClearCut(n engine.Node) {
	if _, crossed := p.CutAt(n); crossed {
		delete(p.Cuts, p.tree.Parent(n))
	}
}

// CycleCut goes from no cut to an α-cut, to a β-cut, and back.
func (p Paper) CycleCut(n engine.Node) {
	switch c, crossed := p.CutAt(n); {
	case !crossed:
		p.SetCut(n, search.AlphaCut)
	case c.Kind == search.AlphaCut:
		p.SetCut(n, search.BetaCut)
	default:
		p.ClearCut(n)
	}
}

// IsGiven reports whether a node's value is part of the question.
func (p Paper) IsGiven(n engine.Node) bool {
	return p.tree.IsLeaf(n) || p.depth > 0 && p.tree.Depth(n) >= p.depth
}

// WantsValue reports whether, going by the cuts on the paper, n is to be filled in.
func (p Paper) WantsValue(n engine.Node) bool { return !p.IsGiven(n) && !p.IsCutOff(n) }

// inOrder returns the nodes at and below n in the order in which a search settles them.
func (p Paper) inOrder(n engine.Node) (nodes []engine.Node) {
	children := slices.Collect(p.tree.Children(n))
	if p.reverse {
		slices.Reverse(children)
	}
	for _, child := range children {
		nodes = append(nodes, p.inOrder(child)...)
	}
	return append(nodes, n)
}

// Blanks returns the nodes that still want a value, from those settled after n, round to n itself.
func (p Paper) Blanks(after engine.Node) []engine.Node {
	nodes := p.inOrder(engine.Root)
	next := slices.Index(nodes, after) + 1
	return slices.DeleteFunc(slices.Concat(nodes[next:], nodes[:next]), func(n engine.Node) bool {
		return !p.WantsValue(n) || p.Values[n] != ""
	})
}
