package notation

import (
	"slices"
	"strings"

	"boyi/engine"
)

// This file reads the literals in which nodes name one another.

// dictionaryNotations tells those from a dictionary that holds its nodes within one another.
func (l *literal) dictionaryNotations(root item, hasTables bool) []Notation {
	var names childNames
	graph, numberedKeys := Adjacency, true
	for key, value := range l.entries(root) {
		more := l.childNames(value)
		names.words, names.numbers = names.words || more.words, names.numbers || more.numbers
		numberedKeys = numberedKeys && isDigits(l.headOf(key).label)
		if l.shape(value) == dictionary {
			graph = Records
		}
	}
	switch {
	case hasTables:
	case l.isObject(root) && !l.isNamedAgain(root):
		return []Notation{Nested}
	case names.words, numberedKeys && names.numbers && graph == Adjacency:
	case numberedKeys && names.numbers:
		return []Notation{Records, Nested}
	default:
		return []Notation{Nested}
	}
	return []Notation{graph}
}

// isNamedAgain reports whether the first key of a small dictionary has another for a child, as in {'root': ['left', 'right'], 'left': 3}.
func (l *literal) isNamedAgain(dictionary item) bool {
	first := dictionary + 2
	if !l.isList(first) || l.fieldAt(dictionary+1) != noField {
		return false
	}
	for key := range l.entries(dictionary) {
		if !l.isEmpty(first) && l.headOf(key).label == l.headOf(first+1).label {
			return true
		}
	}
	return false
}

// childNames says which atoms stand where a node's children would be named.
type childNames struct{ words, numbers bool }

func (l *literal) childNames(value item) (names childNames) {
	note := func(i item) {
		if h := l.headOf(i); l.isAtom(i) && l.shape(i) != nullAtom && h.hasLabel {
			isNumber := spellsValue(h.label)
			names.words, names.numbers = names.words || !isNumber, names.numbers || isNumber
		}
	}
	noteAll := func(i item) {
		for child := range l.items(i) {
			if l.shape(child) != keyAtom {
				note(child)
			}
		}
	}
	switch {
	case l.isAtom(value):
		note(value)
	case l.shape(value) != dictionary || !l.isObject(value):
		noteAll(value)
	default:
		for key, content := range l.entries(value) {
			if f := l.fieldAt(key); f == childrenField || f == sideField || f == parentField {
				note(content)
				noteAll(content)
			}
		}
	}
	return names
}

// isListOfRecords reports whether the objects in a list name their parents or their children. One of the first two must.
func (l *literal) isListOfRecords(list item) bool {
	for i, record := 0, list+1; i < 2 && record < l.ends[list] && l.shape(record) == dictionary; i, record = i+1, l.ends[record] {
		for key, value := range l.entries(record) {
			f := l.fieldAt(key)
			if f == parentField || f == idField && l.childNames(record).numbers || f == childrenField && l.childNames(value).words {
				return true
			}
		}
	}
	return false
}

// pairs describes a list in which every item is a pair.
type pairs struct {
	count        int  // 0 for any other list
	named        bool // one has no number in it
	couldBeEdges bool
}

func (l *literal) pairsIn(list item) (p pairs) {
	var numbers [][2]float64
	for pair := range l.items(list) {
		if !l.isList(pair) || l.ends[pair] != pair+3 || !l.isAtom(pair+1) || !l.isAtom(pair+2) {
			return pairs{}
		}
		parent, child := l.headOf(pair+1), l.headOf(pair+2)
		a, isParentNumber := number(parent.label)
		b, _ := number(child.label)
		p.count++
		p.named = p.named || parent.hasLabel && child.hasLabel && !spellsValue(parent.label) && !spellsValue(child.label) && !parent.hasValue
		if isParentNumber {
			numbers = append(numbers, [2]float64{a, b})
		}
	}
	p.named = p.named && p.count > 1
	p.couldBeEdges = len(numbers) == p.count && p.count > 1 && l.shape(list) != round && (l.shape(list+1) == round || p.count >= manyPairs) && makeTree(numbers)
	return p
}

// manyPairs is more pairs in square brackets than would make a tree by chance.
const manyPairs = 4

// makeTree reports whether pairs of numbers, taken for edges, have one root and no node with two parents.
func makeTree(pairs [][2]float64) bool {
	children, roots := map[float64]bool{}, map[float64]bool{}
	for _, pair := range pairs {
		if children[pair[1]] {
			return false
		}
		children[pair[1]] = true
	}
	for _, pair := range pairs {
		if !children[pair[0]] {
			roots[pair[0]] = true
		}
	}
	return len(roots) == 1
}

// graphOf reads edges, an adjacency dictionary or records, with their tables.
//
//	edges   = "[" {"(" label "," head ")" ","} "]"
//	entries = "{" {label ":" (children | value | object) ","} "}"
//	records = "[" {object ","} "]"
//	table   = "{" {label ":" (value | kind | odds) ","} "}"
func (l *literal) graphOf(parts []part) {
	g := newGraph(l.parser, len(l.shapes)/2)
	g.allowTwice = l.notation == Records
	for _, part := range parts {
		switch i := part.item; {
		case l.isAtom(i):
			l.refuse(i, "notation.expected_list")
		case l.shape(i) == dictionary && len(parts) > 1 && l.isTable(i):
			l.table(g, part)
		case l.shape(i) == dictionary:
			for key, value := range l.entries(i) {
				l.entry(g, key, value)
			}
		default:
			for element := range l.items(i) {
				l.element(g, element)
			}
		}
	}
	g.walk()
}

// element reads an edge, or a record that has its name in a field.
func (l *literal) element(g *graph, i item) {
	switch {
	case l.notation == Records && l.shape(i) == dictionary:
		l.record(g, head{at: l.at(i)}, i)
	case l.notation == Records:
		l.refuse(i, "notation.expected_record")
	case !l.isList(i) || l.length(i) != 2:
		l.refuse(i, "notation.expected_pair")
	default:
		parent := l.label(i + 1)
		child := l.label(i + 2)
		g.link(g.vertex(&parent), &child)
	}
}

func (l *literal) entry(g *graph, key, value item) {
	name := l.label(key)
	s := scanner{text: l.text, pos: l.at(value), payoffs: l.payoffs}
	switch {
	case l.shape(value) == dictionary && l.isObject(value):
		l.record(g, name, value)
	case l.shape(value) == numberAtom:
		g.loneNumber(&name, l.label(value))
	case l.payoffs && l.isTuple(value), l.shape(value) == quotedAtom && spellsValue(l.headOf(value).label) && !isNumber(name.label):
		must(s.value(&name))
		g.vertex(&name)
	default:
		l.linkChildren(g, g.vertex(&name), value, nil)
	}
}

// linkChildren links those that an item names: one, a list, or a dictionary from moves to children.
// It takes their odds from a list, if there is one, and returns what is left of that.
func (l *literal) linkChildren(g *graph, parent int32, i item, odds []item) []item {
	link := func(value item, move string) {
		if l.shape(value) == nullAtom {
			return
		}
		child := l.label(value)
		if child.form == stringy && l.inLines {
			child.form = exact
		}
		if len(odds) > 0 {
			child.odds, child.hasOdds, odds = l.numberAt(odds[0]), true, odds[1:]
		}
		child.move = move
		g.link(parent, &child)
	}
	switch {
	case l.isAtom(i):
		link(i, "")
	case l.shape(i) == dictionary:
		for move, value := range l.entries(i) {
			link(value, l.headOf(move).label)
		}
	default:
		g.lists++
		for child := range l.items(i) {
			link(child, "")
		}
	}
	return odds
}

// record reads an object that names its children or its parent. Its own name is its key, or else a field.
func (l *literal) record(g *graph, name head, i item) {
	shown := head{at: name.at}
	o := l.object(i, &shown)
	switch {
	case name.hasLabel:
	case o.id != noItem:
		name = l.label(o.id)
	default:
		name.label, name.hasLabel, name.form = shown.label, shown.hasLabel, stringy
	}
	v := g.vertex(&name)
	g.numbered = g.numbered || isNumber(name.label)
	var odds []item
	if o.odds != noItem {
		odds = slices.Collect(l.items(o.odds))
	}
	for _, key := range o.children {
		if key != noItem {
			odds = l.linkChildren(g, v, key+1, odds)
		}
	}
	if len(odds) > 0 {
		l.refuse(odds[0], "tree.stray_odds")
	} else if g.vertices[v].first == 0 {
		o.nameLeaf(&shown)
	}
	g.relabel(v, &shown)
	if o.parent != noItem {
		parent := l.label(o.parent)
		g.later = append(g.later, edge{to: v, next: g.vertex(&parent), at: int32(name.at)})
	}
}

// isTable reports whether a dictionary holds only numbers, payoffs and kinds.
func (l *literal) isTable(dictionary item) bool {
	for _, value := range l.entries(dictionary) {
		if !l.isAtom(value) && !l.isTuple(value) {
			return false
		}
	}
	return true
}

// table reads a dictionary of values or kinds. Only its name can say that its numbers are odds, or the estimates of inner nodes.
func (l *literal) table(g *graph, table part) {
	name := strings.ToLower(table.name)
	mentions := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(name, word) })
	}
	for key, value := range l.entries(table.item) {
		h := l.label(key)
		s := scanner{text: l.text, pos: l.at(value)}
		switch text := l.headOf(value).label; {
		case l.shape(value) == nullAtom:
			continue
		case mentions("prob", "odds"):
			h.odds, h.hasOdds = l.numberAt(value), true
		case kindCalled(text) != engine.Alternate || meansLeaf(text):
			h.kind = kindCalled(text)
		default:
			must(s.value(&h))
			l.expectWhole(value, s)
		}
		v := g.vertex(&h)
		g.numbered = g.numbered || isNumber(h.label)
		if h.hasValue && !mentions("val", "util", "score", "payoff", "heur", "estim") {
			g.leavesOnly = append(g.leavesOnly, edge{to: v, at: int32(h.at)})
		}
	}
}
