package notation

import (
	"strconv"
	"strings"
	"unicode"

	"boyi/engine"
	"boyi/engine/source"
)

// This file writes a tree in which a position is reached twice, and so needs a name.

// hasDistinctNames reports whether plain names tell the positions of t apart.
// Only a leaf that is reached once, and is just a number, can do without.
func hasDistinctNames(t *engine.Tree) bool {
	named := map[string]bool{}
	for n := range engine.Node(t.Len()) {
		label, first := t.Label(n), t.Original(n)
		isNumberLeaf := t.IsLeaf(n) && t.HasValues() && !t.HasPayoffs() && !t.IsUnknown(n) && t.Declared(n) == engine.Alternate
		switch {
		case first != n && (label == "" || t.Parent(n) == t.Parent(first)):
			return false
		case first != n, label == "" && isNumberLeaf:
		case label == "" || named[label] || !isName(label):
			return false
		default:
			named[label] = true
		}
	}
	return true
}

// isName reports whether a label is letters and digits, in any script, that mean nothing more.
func isName(label string) bool {
	isMark := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return !strings.ContainsFunc(label, isMark) && !isDigit(label[0]) && Narrow(source.Normal(label)) == label &&
		isPlain(label) && kindCalled(label) == engine.Alternate
}

// adjacency writes a line for each inner position. A node's marks go where it is first a child.
func (w *writer) adjacency() {
	t := w.tree
	for n := range engine.Node(t.Len()) {
		if t.IsLeaf(n) || t.Original(n) != n {
			continue
		}
		w.text(t.Label(n))
		if n == engine.Root {
			w.kind(n)
		}
		before := ": ["
		for child := range t.Children(n) {
			w.text(before)
			w.odds(child)
			if t.Original(child) == child {
				w.head(child, "")
			} else {
				w.text(t.Label(child))
			}
			before = ", "
		}
		w.text("]\n")
	}
	if estimate, ok := t.Estimate(engine.Root); ok {
		w.text(t.Label(engine.Root) + "=")
		w.number(estimate)
		w.text("\n")
	}
}

// records writes a record for each position, named after its first node.
func (w *writer) records() {
	t, before := w.tree, "{"
	id := func(n engine.Node) { w.text(`"n` + strconv.Itoa(int(t.Original(n))) + `"`) }
	for n := range engine.Node(t.Len()) {
		if t.Original(n) != n {
			continue
		}
		w.text(before)
		before = ",\n "
		id(n)
		w.text(":")
		o := objectWriter{writer: w}
		o.labelAndKind(n, true)
		o.value(n)
		if !t.IsLeaf(n) {
			o.key("children")
			w.eachChild(n, id)
			if _, given := w.givenOdds(n + 1); given {
				o.key("odds")
				w.eachChild(n, func(child engine.Node) {
					odds, _ := t.Odds(child)
					w.decimal(odds)
				})
			}
		}
		w.text("}")
	}
	w.text("}\n")
}

// eachChild writes an array with an item for each child of n.
func (w *writer) eachChild(n engine.Node, item func(engine.Node)) {
	before := "["
	for child := range w.tree.Children(n) {
		w.text(before)
		item(child)
		before = ","
	}
	w.text("]")
}
