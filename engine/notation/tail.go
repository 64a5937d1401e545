package notation

import (
	"cmp"
	"strings"

	"boyi/engine"
)

// A tail is the leaves that end a line, as in "S (MIN): p=4, q=9".
type tail struct {
	name   head    // what stands before them
	leaves scanner // at the first, or at their bracket
	first  head
	count  int
	bare   bool // all are numbers and nothing more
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
		mayStart := before == newline || opens(before) || opens(next) || signed && t.leaves.peekKind() == engine.Alternate
		if mayStart && t.measure(s.text[start:s.pos], signed) {
			return t, true
		}
		s.skipItem()
		before = next
	}
	return tail{}, false
}

// peekKind is kind without moving on.
func (s scanner) peekKind() engine.Kind { return s.kind() }

// measure counts the leaves, and reports whether they and the name before them make a whole line.
func (t *tail) measure(name string, signed bool) bool {
	t.name, t.bare = nameIn(name), true
	takesNames := func() bool { return signed && cmp.Or(t.name.kind, t.name.suggestedKind()) != engine.Alternate }
	fits, allNamed := true, true
	ends := t.eachLeaf(func(leaf head) bool {
		if t.count == 0 {
			t.first = leaf
		}
		t.count++
		t.bare = t.bare && leaf.isValue()
		allNamed = allNamed && leaf.hasValue && leaf.hasLabel
		fits = leaf.hasValue || leaf.isValue() || leaf.hasOdds && leaf.isNumber() || takesNames()
		return fits
	})
	if !ends || !fits || t.name.hasValue {
		return false
	}
	if t.count == 1 { // "Move: left = 3" is one leaf, with a colon in its label
		return t.name.hasLabel && (t.isOwnValue() || t.first.hasValue && takesNames())
	}
	return t.count > 1 && (t.bare || t.name.hasLabel || allNamed || t.first.hasOdds)
}

// isState reports whether the line is numbers and nothing else, as the heaps of Nim are.
func (t *tail) isState() bool { return t.bare && !t.name.hasLabel && !opens(t.leaves.peek()) }

// isOwnValue reports whether the tail is the value of the node named, as in "p (4)" and "p (value: 4)".
func (t *tail) isOwnValue() bool {
	word := t.first.label
	return t.count == 1 && (t.bare || t.first.hasValue && (recordField(word) == "value" || strings.EqualFold(word, "v") || word == "值"))
}

// ownValue returns the node named with the value that is its tail.
func (t *tail) ownValue() head {
	h, from := t.name, t.first
	if !from.hasValue {
		text := scanner{text: from.label}
		_ = text.value(&from) // measure has seen that it is one
	}
	h.copyValue(&from)
	return h
}

// eachLeaf calls visit until it returns false, and reports whether the leaves end the line.
func (t *tail) eachLeaf(visit func(head) bool) bool {
	s := t.leaves
	opener := s.peek()
	bracketed := opens(opener) && (!s.payoffs || !s.looksLikePayoffs())
	if bracketed {
		s.skip()
	}
	for isText(s.peek()) || s.payoffs && s.looksLikePayoffs() {
		leaf := head{at: s.pos}
		if s.head(&leaf) != nil || leaf.isBlank() {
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
