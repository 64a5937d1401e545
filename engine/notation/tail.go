package notation

import (
	"cmp"
	"strings"

	"boyi/engine"
)

// A tail is the leaves that end a line, as in "S (MIN): p=4, q=9".
type tail struct {
	name       head    // what stands before them
	leaves     scanner // at the first, or at their bracket
	first      head
	count      int
	areNumbers bool // and nothing more
}

// tailOf returns the tail of a line, if it has one.
func (p *parser) tailOf(l *line) (t tail, ok bool) {
	if l.form != free {
		return tail{}, false
	}
	t, ok = scanner{text: p.text, pos: l.textAt, byLine: true, payoffs: p.payoffs}.findTail()
	t.name.at, t.name.odds, t.name.hasOdds = l.at, l.odds, l.hasOdds
	return t, ok
}

// findTail returns the tail of the line that starts here, if it has one.
//
//	line = [name [":" | "=" | "->"]] (leaves | "[" leaves "]")
func (s scanner) findTail() (t tail, ok bool) {
	const mostTokens = 64 // in a name
	start, before := s.pos, newline
	for range mostTokens {
		next := s.peek()
		if next == newline || next == end {
			break
		}
		t = tail{leaves: s}
		signed := next == ':' || next == '=' || next == arrow
		if signed {
			t.leaves.skip()
		}
		afterSign := t.leaves
		mayStart := before == newline || opens(before) || opens(next) || signed && afterSign.kind() == engine.Alternate
		if mayStart && t.measure(s.text[start:s.pos], signed) {
			return t, true
		}
		s.skipItem()
		before = next
	}
	return tail{}, false
}

// measure counts the leaves, and reports whether they and the name before them make a whole line.
func (t *tail) measure(name string, signed bool) bool {
	t.name, t.areNumbers = nameIn(name), true
	takesNames := signed && cmp.Or(t.name.kind, kindCalled(t.name.label)) != engine.Alternate || signed && t.name.form == free && kindsIn(t.name.label) != nil
	fits, allNamed := true, true
	ends := t.eachLeaf(func(leaf head) bool {
		if t.count == 0 {
			t.first = leaf
		}
		t.count++
		t.areNumbers = t.areNumbers && leaf.isValue()
		allNamed = allNamed && leaf.hasValue && leaf.hasLabel
		fits = leaf.hasValue || leaf.isValue() || leaf.hasOdds && leaf.isNumber() || takesNames
		return fits
	})
	switch {
	case !ends || !fits || t.name.hasValue:
		return false
	case t.count == 1 && t.first.payoffs != nil && !t.name.hasLabel:
		return true
	case t.count == 1: // "Move: left = 3" is one leaf, with a colon in its label
		return t.name.hasLabel && (t.isOwnValue() || t.first.hasValue && takesNames)
	}
	return t.count > 1 && (t.areNumbers || t.name.hasLabel || allNamed || t.first.hasOdds)
}

func (t *tail) isBracketed() bool {
	return opens(t.leaves.peek()) && (!t.leaves.payoffs || !t.leaves.startsTuple())
}

// isState reports whether the line is numbers and nothing else, as the heaps of Nim are.
func (t *tail) isState() bool { return t.areNumbers && !t.name.hasLabel }

// isOwnValue reports whether the tail is the value of the node named, as in "p (4)" and "p (value: 4)".
func (t *tail) isOwnValue() bool {
	return t.count == 1 && (t.areNumbers || t.first.hasValue && meansValue(t.first.label))
}

func meansValue(word string) bool {
	return fieldNamed(word) == valueField || strings.EqualFold(word, "v") || strings.HasSuffix(word, "值")
}

// eachLeaf calls visit until it returns false, and reports whether the leaves end the line.
func (t *tail) eachLeaf(visit func(head) bool) bool {
	s := t.leaves
	opener, bracketed := s.peek(), t.isBracketed()
	if bracketed {
		s.skip()
	}
	for isText(s.peek()) || s.payoffs && s.startsTuple() {
		leaf := head{at: s.pos}
		if !s.tuple(&leaf) && (s.head(&leaf) != nil || leaf.isBlank()) {
			return false
		}
		if ahead := s; !leaf.isMarked() && !leaf.isNumber() && ahead.accept('(') && ahead.startsValue() {
			if ahead.value(&leaf) != nil || !ahead.accept(')') {
				return false
			}
			s = ahead
		}
		if !visit(leaf) {
			return false
		}
		s.accept(',')
	}
	return (!bracketed || s.accept(closerOf(opener))) && s.endsLine()
}

// nameIn returns the head that some text is, as a whole.
func nameIn(text string) head {
	var h head
	s := scanner{text: text}
	if s.head(&h) != nil || s.peek() != end {
		h = head{}
		h.setFreeLabel(text)
	}
	return h
}
