package notation

import (
	"slices"
	"strconv"
	"strings"

	"boyi/engine"
	"boyi/engine/source"
)

// covers reports whether r makes it needless to try g as well. A list is also
// nested lists, but no other game, unless a bracket starts with a value and
// there are bare leaves beside it. Tuples differ from it only in bare slots.
func (r reading) covers(g grammar) bool {
	switch {
	case r.notation != List && r.notation != SExpr, r.doubted > 0:
		return false
	case g.notation == Tuples:
		return r.seen.bare+r.seen.numbered == 0
	}
	return g.notation == Nested && (r.seen.numbered+r.seen.estimates == 0 || r.seen.bare == 0)
}

// findRivals keeps the readings that are as good as r and give another game:
// those of other grammars, and those that another option would give.
func (r *reading) findRivals(others []reading) {
	if r.tree == nil || r.options.From != "" {
		return
	}
	for _, other := range others {
		o := r.options
		o.From = other.grammar.notation
		r.addRival(other, o, other.grammar.also, nil)
	}
	if branch, depth := evenBranching(r.tree); depth > 1 {
		row, _ := grammarNamed(Row)
		o := r.options
		o.Branch = branch
		r.tryRival(row, o, "notation.also_row", source.Args{"branch": strconv.Itoa(branch), "depth": strconv.Itoa(depth)})
	}
	if r.seen.tuples && r.options.Game != LastMove {
		o := r.options
		o.Payoffs = true
		r.tryRival(r.grammar, o, "notation.also_payoffs", nil)
	}
	if r.options.Game == "" && (looksBackedUp(r.tree) || r.hasNumbersAsStrings()) {
		o := r.options
		o.Game = Minimax
		r.tryRival(r.grammar, o, "notation.also_minimax", nil)
	}
	if r.rivals != nil && r.isOwnOutput() {
		r.rivals = nil
	}
}

func (r *reading) tryRival(g grammar, o Options, code string, args source.Args) {
	if g.begins(scanner{text: r.text, pos: g.start(r.frame)}, o) {
		r.addRival(readAs(g, r.text, r.frame, o), o, code, args)
	}
}

func (r *reading) addRival(other reading, o Options, code string, args source.Args) {
	isKnown := func(known Rival) bool { return sameGame(known.Tree, other.tree) }
	if other.tree == nil || other.doubted > r.doubted || other.tree == r.tree ||
		sameGame(r.tree, other.tree) || slices.ContainsFunc(r.rivals, isKnown) {
		return
	}
	o.Progress = nil
	r.rivals = append(r.rivals, Rival{other.tree, o, r.errorAt(r.start, code, args)})
}

// isOwnOutput reports whether the text is just what [Write] makes of its tree.
func (r reading) isOwnOutput() bool {
	text := strings.TrimSpace(strings.ReplaceAll(r.text[r.frame.line:], "\r\n", "\n"))
	return slices.ContainsFunc([]Notation{r.notation, List}, func(n Notation) bool {
		var written strings.Builder
		return Write(&written, r.tree, n) == nil && strings.TrimSpace(written.String()) == text
	})
}

// sameGame compares two trees but for their labels, and for a forced last move to a value.
func sameGame(a, b *engine.Tree) bool {
	if a.HasValues() != b.HasValues() || a.HasPayoffs() != b.HasPayoffs() {
		return false
	}
	m, n := engine.Root, engine.Root
	for ; int(m) < a.Len() && int(n) < b.Len(); m, n = m+1, n+1 {
		m, n = pastForcedMove(a, m), pastForcedMove(b, n)
		switch {
		case a.Degree(m) != b.Degree(n):
			return false
		case !a.HasValues():
		case a.IsLeaf(m) && a.Value(m) != b.Value(n), !a.IsLeaf(m) && a.Kind(m) != b.Kind(n):
			return false
		}
	}
	return int(m) == a.Len() && int(n) == b.Len()
}

func pastForcedMove(t *engine.Tree, n engine.Node) engine.Node {
	if t.HasValues() && t.End(n) == n+2 {
		return n + 1
	}
	return n
}

// evenBranching returns the least branching that would make a full tree of a
// flat list of values, and that tree's depth. Any other tree has depth 0.
func evenBranching(t *engine.Tree) (branch, depth int) {
	leaves := t.Len() - 1
	if !t.HasValues() || t.HasPayoffs() {
		return 0, 0
	}
	for n := engine.Root + 1; int(n) < t.Len(); n++ {
		if !t.IsLeaf(n) {
			return 0, 0
		}
	}
	for branch = 2; branch*branch <= leaves; branch++ {
		if depth, full := depthFor(leaves, branch); full == leaves {
			return branch, depth
		}
	}
	return 0, 0
}

// looksBackedUp reports whether each inner node bears the number of one of its
// children, as in a worked answer, although the numbers were taken for names.
func looksBackedUp(t *engine.Tree) bool {
	if t.HasValues() || t.Len() == 1 {
		return false
	}
	for n := range engine.Node(t.Len()) {
		backed := t.IsLeaf(n)
		for child := range t.Children(n) {
			backed = backed || t.Label(child) == t.Label(n)
		}
		if !backed || !isNumber(t.Label(n)) {
			return false
		}
	}
	return true
}

// hasNumbersAsStrings reports whether only the leaves are numbers, in a notation whose quotes say nothing, since every name has them.
func (r reading) hasNumbersAsStrings() bool {
	quotesAll := slices.Contains([]Notation{Nested, Adjacency, Edges, Records}, r.notation)
	return quotesAll && !isNumber(r.tree.Label(engine.Root)) && leafWithLostValue(r.tree, Number) != engine.None
}
