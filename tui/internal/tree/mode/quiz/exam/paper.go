package exam

import (
	"slices"

	"boyi/engine"
	"boyi/engine/search"
)

// A paper is what a student has written on a tree.
type paper struct {
	tree    *engine.Tree
	reverse bool // the search goes from right to left
	depth   int  // at which it takes estimates, or 0

	values map[engine.Node]string // as they were typed
	cuts   map[engine.Node]cut    // by the node whose branches are cut
}

// A cut skips one child, and all that would be tried after it.
type cut struct {
	first engine.Node
	kind  search.CutKind
}

func newPaper(t *engine.Tree, settings search.Settings) paper {
	return paper{t, settings.Order == search.Reverse, settings.Lookahead, map[engine.Node]string{}, map[engine.Node]cut{}}
}

// cutAt returns the cut that crosses the branch down to n, if one does.
func (p paper) cutAt(n engine.Node) (cut, bool) {
	c, ok := p.cuts[p.tree.Parent(n)]
	return c, ok && (n == c.first || n < c.first == p.reverse)
}

// isCutOff reports whether n is on a cut branch, or below one.
func (p paper) isCutOff(n engine.Node) bool {
	for ; n != engine.Root; n = p.tree.Parent(n) {
		if _, crossed := p.cutAt(n); crossed {
			return true
		}
	}
	return false
}

// setCut gives a kind to the cut that crosses the branch down to n, or else begins one there.
func (p paper) setCut(n engine.Node, kind search.CutKind) {
	c, crossed := p.cutAt(n)
	if !crossed {
		c.first = n
	}
	p.cuts[p.tree.Parent(n)] = cut{c.first, kind}
}

func (p paper) clearCut(n engine.Node) {
	if _, crossed := p.cutAt(n); crossed {
		delete(p.cuts, p.tree.Parent(n))
	}
}

// cycleCut goes from no cut to an α-cut, to a β-cut, and back.
func (p paper) cycleCut(n engine.Node) {
	switch c, crossed := p.cutAt(n); {
	case !crossed:
		p.setCut(n, search.AlphaCut)
	case c.kind == search.AlphaCut:
		p.setCut(n, search.BetaCut)
	default:
		p.clearCut(n)
	}
}

// isGiven reports whether a node's value is part of the question.
func (p paper) isGiven(n engine.Node) bool {
	return p.tree.IsLeaf(n) || p.depth > 0 && p.tree.Depth(n) >= p.depth
}

// wantsValue reports whether, going by the cuts on the paper, n is to be filled in.
func (p paper) wantsValue(n engine.Node) bool { return !p.isGiven(n) && !p.isCutOff(n) }

// inOrder returns the nodes at and below n in the order in which a search settles them.
func (p paper) inOrder(n engine.Node) (nodes []engine.Node) {
	children := slices.Collect(p.tree.Children(n))
	if p.reverse {
		slices.Reverse(children)
	}
	for _, child := range children {
		nodes = append(nodes, p.inOrder(child)...)
	}
	return append(nodes, n)
}

// blanks returns the nodes that still want a value, from those settled after n, round to n itself.
func (p paper) blanks(after engine.Node) []engine.Node {
	nodes := p.inOrder(engine.Root)
	next := slices.Index(nodes, after) + 1
	return slices.DeleteFunc(slices.Concat(nodes[next:], nodes[:next]), func(n engine.Node) bool {
		return !p.wantsValue(n) || p.values[n] != ""
	})
}
