package notation

import (
	"boyi/engine"
)

// A walker hands the nodes of a literal to the parser. A notation is a function
// that adds the node at one item, and returns the item after that node.
type walker struct {
	*literal
	pending  []span
	labelled bool // the root of nested lists has a label
}

// A span is some items that are siblings, and still to be read.
type span struct {
	from, to item
	isLast   bool // their parent has no more children
}

func (l *literal) walk(root item, parts []part, node func(*walker, item) item) {
	if len(parts) > 1 {
		fail(l.at(parts[1].item), "tree.second_root", "")
	}
	nodes := min(len(l.shapes), engine.MaxNodes)
	l.build.Grow(nodes, min(len(l.text), 8*nodes))
	w := walker{literal: l, pending: make([]span, 0, l.deepest)}
	for node(&w, root); len(w.pending) > 0; {
		top := len(w.pending) - 1
		if s := w.pending[top]; s.from < s.to {
			next := node(&w, s.from)
			w.pending[top].from = next
		} else {
			w.pending = w.pending[:top]
			if s.isLast {
				w.close()
			}
		}
	}
}

// node adds a node, whose children are the items from one up to another.
func (w *walker) node(h *head, from, to item) {
	if from == to {
		w.leaf(h)
		return
	}
	w.inner(h)
	w.pending = append(w.pending, span{from, to, true})
}

// before reads the atom that a node may begin with, and returns the list that belongs to it, or noItem.
// Odds always have one, and a label has one where that is the notation's way.
func (w *walker) before(i item, h *head, takes func(list item) bool) (list item) {
	h.at = w.at(i)
	if !w.isAtom(i) {
		return i
	}
	w.atom(i, h)
	list = i + 1
	hasList := w.isJoined(list) && !w.isAtom(list) && (len(w.pending) == 0 || list < w.pending[len(w.pending)-1].to)
	switch {
	case hasList && (h.isBlank() || takes(list)):
		return list
	case h.isBlank():
		w.refuse(i, "notation.expected_node")
	case hasList && len(w.pending) == 0:
		w.refuse(i, "notation.expected_list")
	case hasList && w.commas:
		w.refuseJoined(list)
	}
	return noItem
}

func never(item) bool { return false }

// takePayoffs makes h a leaf of the numbers in a list, if such lists are payoffs.
func (w *walker) takePayoffs(list item, h *head) bool {
	if !w.payoffs || !(&scanner{text: w.text, pos: w.at(list), lisp: w.lisp}).tuple(h) {
		return false
	}
	w.leaf(h)
	return true
}

// listNode reads the exercise's list, and an S-expression, which has spaces for commas.
//
//	node = head | [odds] "(" head {"," node} ")" | "(" label "." value ")"
func (w *walker) listNode(i item) item {
	var h head
	list := w.before(i, &h, never)
	switch {
	case list == noItem:
		w.leaf(&h)
		return i + 1
	case w.takePayoffs(list, &h):
		return w.ends[list]
	case w.isEmpty(list):
		fail(w.at(list)+1, "notation.expected_label", string(w.closer(list)))
	case w.shape(list) == dictionary || !w.isAtom(list+1) || w.shape(list+1) == oddsAtom:
		w.refuse(list+1, "notation.expected_label")
	}
	at, first, last := h.at, list+2, w.ends[list]
	w.atom(list+1, &h)
	h.at = at
	if last == first+2 && w.shape(first+1) == numberAtom && w.headOf(first).label == "." {
		must(h.setValue(w.at(first+1), w.headOf(first+1).label))
		first = last
	}
	w.node(&h, first, last)
	return last
}

// unparenthesised returns the root of a textbook's list, which may be in brackets of its own.
func (l *literal) unparenthesised(root item) item {
	if l.isAtom(root) || l.isEmpty(root) {
		return root
	}
	last := root + 1
	if l.isAtom(last) && l.isJoined(last+1) && !l.isAtom(last+1) {
		last++
	}
	if l.ends[last] < l.ends[root] {
		fail(l.at(l.ends[last]), "tree.second_root", "")
	}
	return root + 1
}

// textbookNode reads the list of data structure textbooks. Numbers may be in brackets that have no label.
//
//	node = head ["(" node {"," node} ")"] | "(" number {"," node} ")"
func (w *walker) textbookNode(i item) item {
	var h head
	list := w.before(i, &h, func(list item) bool { return w.shape(list) == round })
	switch {
	case list == noItem:
		w.leaf(&h)
		return i + 1
	case h.isBlank() && w.takePayoffs(list, &h):
		return w.ends[list]
	case w.shape(list) == dictionary, h.isBlank() && (w.isEmpty(list) || w.shape(list+1) != numberAtom):
		w.refuse(list, "notation.expected_label")
	}
	w.node(&h, list+1, w.ends[list])
	return w.ends[list]
}

// tupleNode reads nodes as programs keep them: a label, a value or None, and the
// children, among which None is a missing one.
//
//	node     = head | null | "(" (label | odds | null) ["," (value | null)] ["," children] ")"
//	children = node {"," node} | "[" {node ","} "]"
func (w *walker) tupleNode(i item) item {
	var h head
	list := w.before(i, &h, never)
	switch {
	case w.shape(i) == nullAtom:
		return i + 1
	case list == noItem:
		h.inProgram()
		w.leaf(&h)
		return i + 1
	case w.takePayoffs(list, &h):
		return w.ends[list]
	case w.isEmpty(list) || w.shape(list) == dictionary:
		w.refuse(list, "notation.expected_label")
	}
	if w.depth == 0 && w.isList(list+1) { // the root's moves, with no name for it
		w.node(&h, list+1, w.ends[list])
		return w.ends[list]
	}
	if w.shape(list+1) != nullAtom {
		h = w.label(list + 1)
	}
	if w.shape(list+1) == wordAtom && startsLikeNumber(h.label) { // a slip, as in nested lists
		w.refuse(list+1, "notation.expected_number")
	}
	if odds, ok := Number(h.label); ok && h.form == bare && !h.hasOdds && isProper(odds) {
		h.label, h.odds, h.hasOdds = "", odds, true
	}
	first, last := w.valueSlot(list+2, w.ends[list], &h), w.ends[list]
	if first < last && w.ends[first] == last && w.holdsChildren(first, list) {
		first++
	}
	w.node(&h, w.pastNulls(first, last), last)
	return last
}

// valueSlot reads the value after a label, unless that is the first of several leaves, and returns the next item.
func (w *walker) valueSlot(slot, last item, h *head) item {
	switch {
	case slot == last:
	case w.shape(slot) == numberAtom && (slot+1 == last || w.shape(slot+1) != numberAtom):
		must(h.setValue(w.at(slot), w.headOf(slot).label))
		return slot + 1
	case w.payoffs && w.isTuple(slot) && (&scanner{text: w.text, pos: w.at(slot)}).tuple(h):
		return w.ends[slot]
	}
	return w.pastNulls(slot, last)
}

func (w *walker) pastNulls(i, last item) item {
	for i < last && w.shape(i) == nullAtom {
		i++
	}
	return i
}

// holdsChildren reports whether the last item of a node is the list of its children, rather than its only child.
func (w *walker) holdsChildren(i, node item) bool {
	if w.shape(i) != square {
		return w.isList(i) && (w.isEmpty(i) || w.isList(i+1))
	}
	return w.shape(node) == round || w.isEmpty(i) || w.shape(i+1) != quotedAtom && w.shape(i+1) != wordAtom
}
