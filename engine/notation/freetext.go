package notation

import (
	"slices"
	"strings"
	"unicode"

	"boyi/engine"
	"boyi/engine/source"
)

// This file reads the free text of an outline's lines and of a picture's nodes.

// lineHead reads the rest of a line. A line that is not a head as the other
// notations have it is a label in free text, perhaps with a kind and a value.
// It returns where the text after any odds begins.
func (p *parser) lineHead(h *head) (start int, err error) {
	start = p.pos
	if p.head(h) == nil && !h.isBlank() && p.endsLine() {
		return start, nil
	}
	p.pos, *h = start, head{at: start}
	if err := p.oddsAndLabel(h); err != nil {
		return 0, err
	}
	if h.hasOdds {
		start += strings.IndexAny(p.text[start:], "*＊×:：")
		_, size := p.runeAt(start)
		start += size
	}
	for passed := 0; ; passed++ {
		if err := p.admit(passed/2, start); err != nil { // each word may be a leaf, with a comma
			return 0, err
		}
		stop := p.pos
		over, err := p.lineMarks(h)
		if over && passed > 0 {
			h.setFreeLabel(p.text[start:stop])
		}
		if over || err != nil {
			return start, err
		}
		if err := p.skipInLabel(); err != nil {
			return 0, err
		}
	}
}

// noLabel stands in an outline for a node of which there is nothing to say.
const noLabel = "()"

func (h *head) setFreeLabel(text string) {
	h.label, h.hasLabel, h.quoted, h.free = Narrow(strings.TrimSpace(text)), true, false, true
	if h.label == noLabel {
		h.label, h.free = "", false
	}
}

// lineMarks reads the kind and value that end a line into h, and reports whether the line is over.
func (p *parser) lineMarks(h *head) (over bool, err error) {
	if p.endsLine() {
		return true, nil
	}
	start, marked, t := p.pos, *h, p.peek()
	if t != ':' && t != '=' {
		return false, nil
	}
	err = p.marks(&marked)
	if err == nil && p.endsLine() {
		*h = marked
		return true, nil
	}
	if err != nil && t == '=' && !opens(p.peek()) {
		return false, err
	}
	p.pos = start
	return false, nil
}

// skipInLabel passes a token of free text. Its brackets must pair up, so that a
// broken list is never taken for a label.
func (p *parser) skipInLabel() error {
	switch t := p.peek(); {
	case closes(t):
		return p.unexpected("notation.unopened")
	case opens(t):
		p.push(t)
		if ahead := p.scanner; !ahead.skipToDepth(1) {
			return p.unclosed()
		}
		p.skipToDepth(1)
		p.brackets = p.brackets[:0]
	case t == quote: // an apostrophe
		p.skipMark()
	default:
		p.skip()
	}
	return nil
}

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

func (s scanner) peekKind() engine.Kind { return s.kind() }

// measure counts the leaves, and reports whether they and the name before them make a whole line.
func (t *tail) measure(name string, signed bool) bool {
	t.name, t.bare = nameIn(name), true
	takesNames := signed && (t.name.kind != engine.Alternate || t.name.suggestedKind() != engine.Alternate)
	fits, allNamed := true, true
	ends := t.eachLeaf(func(leaf *head) bool {
		if t.count == 0 {
			t.first = *leaf
		}
		t.count++
		t.bare = t.bare && leaf.isValue()
		allNamed = allNamed && leaf.hasValue && leaf.hasLabel
		fits = takesNames || leaf.hasValue || leaf.isValue() || leaf.hasOdds && leaf.isNumber()
		return fits
	})
	if !ends || !fits || t.name.hasValue {
		return false
	}
	if t.count == 1 { // "Move: left = 3" is one leaf, with a colon in its label
		return t.name.hasLabel && (t.isOwnValue() || takesNames && t.first.hasValue)
	}
	return t.count > 1 && (t.bare || t.name.hasLabel || allNamed || t.first.hasOdds)
}

// isState reports whether the line is numbers and nothing else, as the heaps of Nim are.
func (t *tail) isState() bool { return t.bare && !t.name.hasLabel && !opens(t.leaves.peek()) }

// isOwnValue reports whether the tail is the value of the node named, as in "p (4)" and "p (value: 4)".
func (t *tail) isOwnValue() bool {
	valueWords := []string{"value", "val", "v", "score", "utility", "值"}
	return t.count == 1 && (t.bare || t.first.hasValue && slices.Contains(valueWords, strings.ToLower(t.first.label)))
}

// ownValue returns the node named with the value that is its tail.
func (t *tail) ownValue() head {
	h, from := t.name, t.first
	if !from.hasValue {
		text := scanner{text: from.label}
		_ = text.value(&from) // measure has seen that it is one
	}
	h.hasValue, h.value, h.unknown, h.payoffs, h.rounded = true, from.value, from.unknown, from.payoffs, from.rounded
	return h
}

// eachLeaf calls visit until it returns false, and reports whether the leaves end the line.
func (t *tail) eachLeaf(visit func(*head) bool) bool {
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
		if !visit(&leaf) {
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

// kindIn returns the kind that a label such as "B (min)", "MIN B" or "B (Max node)" mentions.
func kindIn(label string) engine.Kind {
	label = strings.Map(source.Fold, label)
	aside := ""
	if open := strings.IndexAny(label, "(["); open >= 0 {
		aside = strings.ToLower(label[open:])
	}
	isMark := func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) }
	words, asideWords := strings.FieldsFunc(label, isMark), strings.FieldsFunc(aside, isMark)
	for kind, chinese := range [...]string{engine.Max: "极大", engine.Min: "极小", engine.Chance: "随机"} {
		name := engine.Kind(kind).String()
		if name != "" && (slices.Contains(words, strings.ToUpper(name)) || slices.Contains(asideWords, name) || strings.Contains(aside, chinese)) {
			return engine.Kind(kind)
		}
	}
	return engine.Alternate
}
