package notation

import (
	"math"
	"slices"

	"boyi/engine"
)

// nested reads lists and dictionaries as JSON, Python or C write them, in brackets of any shape.
func (l *literal) nested(root item, parts []part) {
	asked := l.options.From != ""
	switch {
	case l.isAtom(root):
	case l.isEmpty(root):
		fail(l.at(root), "tree.empty", "")
	case l.shape(root) == dictionary && l.length(root) == 2 && !l.isObject(root): // its one key is the root
		root++
	case l.isList(root) && l.isTreeInDictionary(root+1) && !asked:
		if l.length(root) > 1 {
			l.ask(faultAt(l.at(l.ends[root+1]), "notation.several_trees", ""), from(Nested))
		}
		l.nested(root+1, parts)
		return
	}
	if key := l.keyNamedAgain(root); key != noItem && !asked {
		l.ask(faultAt(l.at(key), "notation.named_again", l.headOf(key).label), from(Nested))
	}
	l.seen.mayBeRow = l.isList(root) && l.shape(root+1) == numberAtom
	l.walk(root, parts, (*walker).nestedNode)

	// Names in parentheses are more likely a list with a slip in it than moves that have no names.
	if c := l.seen; l.shape(root) == round && !asked && c.unnamed > 0 && c.firstWord.hasLabel && c.numbers+c.marked == 0 {
		l.ask(faultAt(l.at(l.firstHeadless(root)), "notation.unlabelled", ""), from(Nested))
	}
}

// keyNamedAgain returns a key of a dictionary that its first entry has for a child, or noItem.
// Such a dictionary lists its nodes side by side.
func (l *literal) keyNamedAgain(root item) item {
	first := root + 2
	if l.shape(root) != dictionary || l.isObject(root) {
		return noItem
	}
	if l.shape(first) != dictionary || l.isEmpty(first) {
		return noItem
	}
	child := l.headOf(first + 1).label
	for key, value := range l.entries(root) {
		if key > first && child == l.headOf(key).label && l.shape(value) == dictionary && l.headOf(value+1).label != child {
			return key
		}
	}
	return noItem
}

func (l *literal) firstHeadless(root item) item {
	for i := root; i < l.ends[root]; i++ {
		if l.isList(i) && (l.isEmpty(i) || l.isList(i+1)) {
			return i
		}
	}
	return root
}

// isTreeInDictionary reports whether an item is a dictionary that holds more than a leaf.
func (l *literal) isTreeInDictionary(i item) bool {
	if l.shape(i) == dictionary {
		for _, value := range l.entries(i) {
			if !l.isAtom(value) && !l.isEmpty(value) && (!l.isNumbers(value) || !l.isObject(i)) {
				return true
			}
		}
	}
	return false
}

// nestedNode takes a list that begins with text to have that for its label.
//
//	node = head | head "[" node {"," node} "]" | name ":" (value | null | list | dictionary)
//	     | "[" label "," number "]" | "[" [label ","] node {"," node} "]" | dictionary
func (w *walker) nestedNode(i item) item {
	if w.shape(i) == keyAtom {
		w.keyedNode(i)
		return w.ends[i+1]
	}
	var h head
	list := w.before(i, &h, func(list item) bool { return w.shape(list) == square && w.hugsBefore(list) && !h.isNumber() })
	switch {
	case list == noItem:
		w.unquote(&h)
		w.leaf(&h)
		return i + 1
	case w.shape(list) == dictionary:
		w.dictionaryNode(list, &h)
	case !h.isBlank():
		w.labelled = w.labelled || w.depth == 0
		w.node(&h, list+1, w.ends[list])
	case !w.takePayoffs(list, &h):
		w.listAsNode(list, &h)
	}
	return w.ends[list]
}

// unquote takes a number in quotes for a value among lists without labels, and
// also infinity, which JSON has only as a string.
func (w *walker) unquote(h *head) {
	h.inProgram()
	if h.form == stringy && (isInfinity(h.label) || !w.labelled && spellsValue(h.label)) {
		h.form = bare
	}
}

func isInfinity(text string) bool {
	v, ok := number(text)
	return ok && math.IsInf(v, 0)
}

func (w *walker) listAsNode(list item, h *head) {
	first, last := list+1, w.ends[list]
	if first < last && w.isLabel(first, last) {
		at := h.at
		w.atom(first, h)
		h.at, first = at, first+1
		w.labelled = w.labelled || w.depth == 0 && h.hasLabel
		switch {
		case kindNamed(h.label) != engine.Alternate:
			h.inProgram()
		case h.hasLabel && !h.hasValue && first+1 == last && w.isAtom(first) && w.takeOnlyValue(first, h):
			first = last
		case w.payoffs && first < last && w.ends[first] == last && w.isTuple(first) && w.takePayoffs(first, h):
			return
		}
	}
	if !w.labelled {
		w.checkSiblings(first, last)
	}
	w.node(h, first, last)
}

// isLabel reports whether the first item of a list stands for the list itself.
// Among unlabelled lists, a bare word is more likely a mistyped number.
func (w *walker) isLabel(first, last item) bool {
	if w.shape(first) == numberAtom || w.shape(first) == valuedAtom || w.shape(first) == nullAtom || !w.isAtom(first) ||
		first+1 < last && w.isJoined(first+1) && w.shape(first+1) == square && w.hugsBefore(first+1) {
		return false
	}
	h, mayHaveLabel := w.headOf(first), w.labelled || w.depth == 0
	switch {
	case h.hasValue: // an estimate, as in [=8, 4, 9]
		return !h.hasLabel && !h.unknown && h.payoffs == nil
	case h.kind != engine.Alternate || kindNamed(h.label) != engine.Alternate:
		return true
	case h.form == exact && spellsValue(h.label):
		isRow := w.depth == 0 && first+1 < last && w.shape(first+1) == quotedAtom && spellsValue(w.headOf(first+1).label)
		return mayHaveLabel && !isInfinity(h.label) && !isRow
	}
	return h.form == exact || mayHaveLabel && h.hasLabel && !startsLikeNumber(h.label)
}

// takeOnlyValue reads into h the atom after a label if it is a value, as in ('D', 3).
func (w *walker) takeOnlyValue(i item, h *head) bool {
	only := w.headOf(i)
	if only.form == exact && spellsValue(only.label) {
		only.form = bare
	}
	if only.isValue() {
		must(h.setValue(only.at, only.label))
	}
	return only.isValue()
}

// checkSiblings refuses text at the start of a list where a list like it has a number, as in [["n/a",12],[2,4]].
func (w *walker) checkSiblings(first, last item) {
	text, number := noItem, noItem
	for i := first; i < last; i = w.ends[i] {
		switch {
		case !w.isList(i) || w.isEmpty(i):
		case w.shape(i+1) == numberAtom:
			number = i
		case w.shape(i+1) == quotedAtom && !spellsValue(w.headOf(i+1).label) && kindNamed(w.headOf(i+1).label) == engine.Alternate:
			text = i
		}
	}
	if text != noItem && number != noItem && w.shape(text) == w.shape(number) {
		w.refuse(text+1, "notation.expected_number")
	}
}

// keyedNode reads an entry of a dictionary whose keys are labels, or odds.
func (w *walker) keyedNode(key item) {
	h, value := w.label(key), key+1
	if describesTree(h.label) {
		w.refuse(key, "notation.unknown_field")
	}
	if odds, ok := Number(h.label); ok && isProper(odds) {
		h.label, h.hasLabel, h.odds, h.hasOdds = "", false, odds, true
	}
	switch {
	case w.shape(value) == nullAtom:
		w.leaf(&h)
	case w.shape(value) == dictionary:
		w.dictionaryNode(value, &h)
	case w.isAtom(value):
		written := w.label(value)
		switch {
		case written.isMarked():
			w.refuse(value, "notation.expected_number")
		case sideNamed(h.label) != noSide && !spellsValue(written.label): // "left": "B"
			h = written
		default:
			must(h.setValue(written.at, written.label))
		}
		w.leaf(&h)
	case !w.takePayoffs(value, &h):
		w.labelled = true
		w.node(&h, value+1, w.ends[value])
	}
}

// dictionaryNode reads an object, or else a node whose children are the keys. In a list, a lone key is the node itself.
func (w *walker) dictionaryNode(i item, h *head) {
	switch {
	case w.isObject(i):
		w.objectNode(i, h)
	case h.isBlank() && !h.hasOdds && w.depth > 0 && w.ends[i+2] == w.ends[i] && w.shape(i-1) != keyAtom:
		w.keyedNode(i + 1)
	default:
		w.node(h, i+1, w.ends[i])
	}
}

func (w *walker) objectNode(i item, h *head) {
	o := w.object(i, h)
	if o.parent != noItem || o.odds != noItem {
		w.refuse(max(o.parent, o.odds)-1, "notation.unknown_field")
	}
	children := make([]span, 0, len(o.children))
	for _, key := range o.children {
		switch value := key + 1; {
		case key == noItem || w.shape(value) == nullAtom || !w.isAtom(value) && w.isEmpty(value):
		case key != o.children[noSide]:
			children = append(children, span{from: key, to: w.ends[value]})
		case w.shape(value) == dictionary && w.hasOnlySides(value): // they are the names of the moves
			children = append(children, w.sidesOf(value)...)
		case w.isAtom(value) || w.shape(value) == dictionary && w.isObject(value):
			children = append(children, span{from: value, to: w.ends[value]})
		default:
			children = append(children, span{from: value + 1, to: w.ends[value]})
			w.seen.informal = w.seen.informal || !w.isAtom(value+1) && (w.isList(value+1) || !w.isObject(value+1)) // it may pair odds with a child
		}
	}
	if len(children) == 0 {
		o.nameLeaf(h)
		w.leaf(h)
		return
	}
	w.inner(h)
	w.labelled = true
	children[len(children)-1].isLast = true
	slices.Reverse(children) // the last that is pending is read first
	w.pending = append(w.pending, children...)
}

// sidesOf returns the entries of a dictionary whose keys are all sides, from the left.
func (w *walker) sidesOf(dictionary item) (entries []span) {
	for _, key := range w.object(dictionary, &head{}).children {
		if key != noItem {
			entries = append(entries, span{from: key, to: w.ends[key+1]})
		}
	}
	return entries
}
