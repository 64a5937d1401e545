package notation

import (
	"cmp"
	"slices"

	"boyi/engine"
	"boyi/engine/source"
)

func beginsAdjacency(s scanner, _ Options) bool {
	var h head
	s.byLine = true
	if s.oddsAndLabel(&h) != nil || !h.hasLabel {
		return false
	}
	sign := s.link(&h)
	isCall := sign == ':' && s.accept(word) && s.peek() == '(' // as in A:mni(1,2), a misspelt kind
	return sign != unsure && !isCall
}

// adjacency reads entries that each give a node's children or its value, in any order.
//
//	entry    = label [":" kind] ((":" | "->" | "=") children | ("=" | ":") value)
//	children = "[" {head [","]} "]" | {head [","]} ["->" children]
func (p *parser) adjacency() error {
	return p.entryGraph(func(e *entries) error { return e.upTo(end) })
}

// entries reads adjacency entries. It calls parent for each, and then child for each of its children.
type entries struct {
	*parser
	parent, child func(*head) error

	loneIsValue  bool // in "1: 5" the 5 is a value, although nodes are numbered
	lists, lones int  // the entries with children in brackets, and those such as "1: 5"
}

// entryGraph reads twice: first for the size, so that too large a tree is
// refused before it takes memory, and to learn what the numbers mean.
func (p *parser) entryGraph(read func(*entries) error) error {
	var parents, children, marked int
	numbered := false
	count := entries{parser: p}
	count.parent = func(h *head) error {
		parents++
		if h.isMarked() {
			marked++
		}
		numbered = numbered || isNumber(h.label) && !isSymbol(h.label)
		return p.admit(parents-1, h.at)
	}
	count.child = func(h *head) error {
		children++
		return p.admit(children, h.at)
	}
	notes, doubted := p.notes, p.doubted
	if err := read(&count); err != nil || p.sizing {
		return err
	}
	p.reached, p.pos, p.notes, p.doubted = len(p.text), p.start, notes, doubted

	g, current := newGraph(p, children, numbered), int32(0)
	g.marks = slices.Grow(g.marks, marked)
	fill := entries{parser: p}
	fill.parent = func(h *head) (err error) {
		current, err = g.vertex(h)
		return err
	}
	fill.child = func(h *head) error { return g.link(current, h) }
	// If each node in the lists has an entry, the lone numbers are left to be the leaves' values.
	listed := children - count.lones
	fill.loneIsValue = count.lones > 1 && count.lists+count.lones == listed+1 && p.options.Game != LastMove
	if err := read(&fill); err != nil {
		return err
	}
	return g.walk()
}

func (e *entries) upTo(last token) error {
	var h head
	for {
		e.byLine = false
		e.skipSeparators()
		if t := e.peek(); t == end || t == last {
			return nil
		}
		e.skipBullet()
		if err := e.entry(&h); err != nil {
			return err
		}
	}
}

func (e *entries) entry(h *head) error {
	if !isText(e.peek()) {
		return e.stuck("notation.expected_label")
	}
	*h = head{at: e.pos}
	if err := e.oddsAndLabel(h); err != nil {
		return err
	}
	e.byLine = true
	sign := e.link(h)
	if sign == unsure {
		e.pos = h.at
		return e.errorAt(h.at, "notation.expected_entry", source.Args{"found": brief(e.text[h.at:])})
	}
	if e.peek() == newline {
		below := e.scanner
		below.byLine = false
		e.byLine = !opens(below.peek())
	}
	if e.givesValue(h, sign) {
		if err := e.value(h); err != nil {
			return err
		}
		return e.parent(h)
	}
	if err := e.parent(h); err != nil {
		return err
	}
	return e.children(h)
}

// givesValue reports whether what follows an entry's sign is a value rather than children.
func (e *entries) givesValue(h *head, sign token) bool {
	switch {
	case opens(e.peek()):
		e.notePayoffs()
		return e.payoffs && e.looksLikePayoffs()
	case sign == '=':
		return true
	case sign != ':' || !e.atLoneValue():
		return false
	case isNumber(h.label):
		e.lones++
		return e.loneIsValue
	}
	return true
}

// link reads what follows an entry's label: its kind, into h, and the sign
// that it returns. It returns unsure if there is none.
func (s *scanner) link(h *head) token {
	sign := s.peek()
	if sign != ':' && sign != '=' && sign != arrow {
		return unsure
	}
	s.skip()
	if ahead := *s; sign == ':' && h.kind == engine.Alternate {
		if kind := ahead.kind(); kind != engine.Alternate && ahead.peek() != ',' {
			*s, h.kind = ahead, kind
			return cmp.Or(s.link(h), sign) // "A:min: [...]" has a second sign
		}
	}
	return sign
}

// atLoneValue reports whether a value is all that is left of the entry.
func (p *parser) atLoneValue() bool {
	ahead := p.scanner
	if !ahead.startsValue() {
		return false
	}
	ahead.signedWord()
	t := ahead.peek()
	return t == ',' && len(p.brackets) > 0 || t == ';' || closes(t) || ahead.endsLine()
}

// children reads a list in brackets, or else up to the end of the line. It reuses h.
func (e *entries) children(h *head) error {
	if e.acceptNull() {
		return nil
	}
	t := e.peek()
	bracketed, braced := opens(t), len(e.brackets) > 0
	if bracketed {
		e.push(t)
		e.byLine = false
		e.lists++
	}
	for isText(e.peek()) {
		if bracketed && e.startsLine() && e.startsEntry() {
			return e.unclosed()
		}
		if err := e.oneChild(h); err != nil {
			return err
		}
		if e.accept(',') && braced && !bracketed {
			return nil
		}
	}
	if bracketed {
		return e.pop()
	}
	if t := e.peek(); t != newline && t != end && t != ';' && !closes(t) {
		return e.unexpected("notation.expected_label")
	}
	return nil
}

// oneChild reads a child, which an arrow after it makes the parent of those that follow.
func (e *entries) oneChild(h *head) error {
	*h = head{at: e.pos}
	if err := e.head(h); err != nil {
		return err
	}
	if h.isBlank() {
		return e.stuck("notation.expected_label")
	}
	if err := e.child(h); err != nil {
		return err
	}
	if e.byLine && e.accept(arrow) {
		h.hasOdds = false
		return e.parent(h)
	}
	return nil
}

// startsEntry reports whether a label and a list of children come next.
func (s scanner) startsEntry() bool {
	var h head
	return s.oddsAndLabel(&h) == nil && s.link(&h) != unsure && opens(s.peek()) && !s.looksLikePayoffs()
}
