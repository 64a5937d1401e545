package notation

import (
	"iter"
	"strings"

	"boyi/engine"
)

// A literal is text in brackets as plain data, before any notation gives it a
// meaning: atoms, lists and dictionaries. Its items lie in the order in which
// they are written, so it needs no recursion, and nine bytes for each.
type literal struct {
	*parser
	starts []int32
	ends   []item // the first item after each one and all that it holds
	shapes []shape

	inLines bool // it is part of a line of an adjacency list, and of no program
	commas  bool // some items of a list are separated by commas
	gap     int  // where a comma first has no item before it, or 0
	deepest int
	values  int // the items that are not keys
}

// An item is a place in a literal. In a dictionary, keys and values take turns.
type item int32

const noItem item = -1

// A shape is what an item is, and whether it is joined to the one before.
type shape uint8

const (
	wordAtom   shape = iota
	numberAtom       // or "?"
	quotedAtom
	nullAtom
	valuedAtom // p=4
	oddsAtom   // 0.5*, which a list must follow
	otherAtom
	round
	square
	curly
	dictionary
	keyAtom // plus the field that it would be in an object

	joined shape = 1 << 7 // no comma comes between it and the item before
)

func (l *literal) shape(i item) shape     { return min(l.shapes[i]&^joined, keyAtom) }
func (l *literal) fieldAt(key item) field { return field(l.shapes[key] - keyAtom) }
func (l *literal) isJoined(i item) bool   { return int(i) < len(l.shapes) && l.shapes[i]&joined != 0 }
func (l *literal) isAtom(i item) bool     { return l.shape(i) < round || l.shape(i) == keyAtom }
func (l *literal) isList(i item) bool     { return !l.isAtom(i) && l.shape(i) != dictionary }
func (l *literal) isEmpty(i item) bool    { return l.ends[i] == i+1 }
func (l *literal) at(i item) int          { return int(l.starts[i]) }

// items yields those that a list holds.
func (l *literal) items(list item) iter.Seq[item] {
	return func(yield func(item) bool) {
		for i := list + 1; i < l.ends[list] && yield(i); {
			i = l.ends[i]
		}
	}
}

// entries yields the keys of a dictionary, each with its value.
func (l *literal) entries(dictionary item) iter.Seq2[item, item] {
	return func(yield func(item, item) bool) {
		for key := dictionary + 1; key < l.ends[dictionary] && yield(key, key+1); {
			key = l.ends[key+1]
		}
	}
}

// length counts the items of a list.
func (l *literal) length(list item) (count int) {
	for range l.items(list) {
		count++
	}
	return count
}

// atom reads an atom again, adding to h.
func (l *literal) atom(i item, h *head) {
	s := scanner{text: l.text, pos: l.at(i), payoffs: l.payoffs, lisp: l.lisp}
	h.at = s.pos
	switch l.shape(i) { // each has been read once, without a fault
	case keyAtom:
		_ = s.name(h)
	case quotedAtom:
		if s.peek() == quote {
			_ = s.label(h)
			return
		}
		fallthrough
	default:
		_ = s.head(h)
	}
}

// label returns that of an atom, and refuses any other item.
func (l *literal) label(i item) head {
	var h head
	if !l.isAtom(i) {
		l.refuse(i, "notation.expected_label")
	}
	l.atom(i, &h)
	h.inProgram()
	return h
}

func (l *literal) refuse(i item, code string) {
	s := scanner{text: l.text, pos: l.at(i)}
	fault := s.unexpected(code)
	panic(fault.with("found", strings.Trim(fault.args["found"], `"'`)))
}

// mostValues is more than the largest tree needs in any notation.
const mostValues = 4

func (p *parser) newLiteral(room int) *literal {
	room = min(room, 2*mostValues*engine.MaxNodes)
	return &literal{parser: p, starts: make([]int32, 0, room), ends: make([]item, 0, room), shapes: make([]shape, 0, room)}
}

func (l *literal) add(at int, s shape) item {
	if s&^joined < keyAtom {
		l.admit(l.values/mostValues, at)
		l.values++
	}
	i := item(len(l.starts))
	l.starts, l.ends, l.shapes = append(l.starts, int32(at)), append(l.ends, i+1), append(l.shapes, s)
	return i
}

// A cursor is where parse stands. While a bracket is open, its end holds the one outside it.
type cursor struct {
	open  item
	depth int
	link  shape // joined, unless a comma or an opening bracket came last
}

// parse adds what comes next, up to the end of its first brackets, and returns its first item.
//
//	item       = atom | list | dictionary
//	list       = "(" {item [","]} ")", in brackets of any shape
//	dictionary = "{" {name ":" item ","} "}"
func (l *literal) parse() item {
	first, c := item(len(l.starts)), cursor{open: noItem}
	l.byLine = false
	for {
		t := l.glance()
		if t == unsure {
			t = l.peek()
		}
		switch {
		case t == ',' && c.depth > 0:
			l.comma(&c)
		case closes(t) && c.depth > 0:
			l.closeBracket(&c, t)
			if c.depth == 0 {
				return first
			}
		case c.depth > 0 && c.link == joined && l.shape(c.open) == dictionary:
			l.stuck(c, l.unexpected("notation.expected_separator"))
		case opens(t):
			l.openBracket(&c, t)
		case isText(t) || t == ':' || t == '=':
			l.parseAtom(&c)
		default:
			l.stuck(c, l.unexpected("notation.expected_separator"))
		}
	}
}

func (l *literal) comma(c *cursor) {
	if c.link != joined && l.gap == 0 {
		l.gap = l.pos
	}
	l.skipMark()
	c.link = 0
	if l.shape(c.open) == dictionary && l.peek() != '}' {
		l.parseKey(*c)
	} else if !l.commas && !closes(l.peek()) {
		l.commas, l.lisp = l.shape(c.open) != dictionary, false
	}
}

func (l *literal) openBracket(c *cursor, t token) {
	s := [...]shape{'(' >> 5: round, '[' >> 5: square, '{' >> 5: curly}[t>>5]
	if t == '{' && l.lookahead().startsDictionary() {
		s = dictionary
	}
	i := l.add(l.pos, s|c.link)
	l.ends[i], *c = c.open, cursor{open: i, depth: c.depth + 1}
	l.deepest = max(l.deepest, c.depth)
	l.skipMark()
	if s == dictionary {
		l.parseKey(*c)
	}
}

func (s scanner) startsDictionary() bool {
	var key head
	s.skipMark()
	return s.name(&key) == nil && key.hasLabel && s.peek() == ':'
}

func (l *literal) closer(open item) token {
	return [...]token{round: ')', square: ']', curly: '}', dictionary: '}'}[l.shape(open)]
}

func (l *literal) closeBracket(c *cursor, t token) {
	i := c.open
	if t != l.closer(i) {
		l.stuck(*c, l.unexpected("notation.expected_separator"))
	}
	l.skipMark()
	*c = cursor{open: l.ends[i], depth: c.depth - 1, link: joined}
	l.ends[i] = item(len(l.ends))
}

func (l *literal) parseKey(c cursor) {
	l.peek()
	key := head{at: l.pos}
	must(l.name(&key))
	if !key.hasLabel || !l.accept(':') {
		l.pos = key.at
		l.stuck(c, l.unexpected("notation.expected_key"))
	} else if t := l.peek(); t == ',' || closes(t) {
		panic(l.unexpected("notation.expected_node"))
	}
	l.add(key.at, keyAtom+shape(fieldNamed(key.label)))
}

func (l *literal) parseAtom(c *cursor) {
	at, link := l.pos, c.link
	c.link = joined
	if label := l.plainHead(); label != "" {
		l.add(at, shapeOf(label)|link)
		return
	}
	var h head
	if fault := l.head(&h); fault != nil {
		l.pos = at
		l.stuck(*c, fault)
	}
	l.add(at, h.shape()|link)
}

func (h *head) shape() shape {
	switch {
	case h.isBlank():
		return oddsAtom
	case h.hasValue && h.hasLabel && h.form == bare:
		return valuedAtom
	case h.hasValue || h.kind != engine.Alternate:
		return otherAtom
	case h.form == exact:
		return quotedAtom
	}
	return shapeOf(h.label)
}

func shapeOf(word string) shape {
	if spellsValue(word) {
		return numberAtom
	} else if isNull(word) {
		return nullAtom
	}
	return wordAtom
}

// stuck stops at a token that cannot come next. If the brackets look as if they
// were meant to be over, the cause is the one that is never closed.
func (l *literal) stuck(c cursor, fault *halt) {
	if c.depth == 0 {
		panic(fault)
	}
	t, rest := l.peek(), l.lookahead()
	open := c.depth
	for ; open > 0 && rest.peek() != end; rest.skipItem() {
		if closes(rest.peek()) {
			open--
		}
	}
	if open == 0 || t != end && t != ';' && !closes(t) && !l.startsLine() {
		panic(fault.with("close", string(l.closer(c.open))))
	}
	panic(unclosed(scanner{text: l.text[:l.pos], pos: l.at(c.open), lisp: l.lisp}))
}

// unclosed returns the fault for the bracket that comes next, or for one inside it
// that the indentation shows was meant to be closed. By counting alone, that one
// would have taken its parent's closing bracket, and the blame would fall on the outermost.
func unclosed(s scanner) *halt {
	type opened struct{ at, indent int32 } // the indent is 0 unless the bracket starts its line
	var open []opened
	at := s.pos
	for t := s.peek(); t != end && t != newline; t = s.peek() {
		indent, starts := int32(0), s.startsLine()
		if starts {
			indent = int32(s.pos - len(strings.TrimRight(s.text[:s.pos], " \t")))
		}
		last := len(open) - 1
		if last > 0 && starts && (indent < open[last].indent || indent > 0 && indent == open[last].indent && opens(t)) {
			at = int(open[last].at)
			break
		}
		if opens(t) {
			open = append(open, opened{int32(s.pos), indent})
		} else if closes(t) && last >= 0 {
			open = open[:last]
		}
		s.skip()
	}
	opener, _ := s.runeAt(at)
	return faultAt(at, "notation.unclosed", string(opener)).with("close", string(closerOf(token(opener))))
}
