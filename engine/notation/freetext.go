package notation

import (
	"strings"
	"unicode/utf8"

	"boyi/engine/source"
)

// This file reads the free text of an outline's lines and of a picture's nodes.

// A line is one node, perhaps with its leaves.
//
//	line = head | text [":" kind] ["=" value] | [text ":"] leaf {[","] leaf}
type line struct {
	head
	textAt int // where it starts, after any odds
}

// line reads the rest of one. If that is not a head as the other notations have
// it, it is a label in free text, perhaps with a kind and a value.
func (p *parser) line() line {
	start := p.pos
	l := line{head{at: start}, start}
	if p.head(&l.head) == nil && !l.isBlank() && p.endsLine() {
		return l
	}
	p.pos, l.head = start, head{at: start}
	must(p.oddsAndLabel(&l.head, "*×:"))
	if l.hasOdds {
		l.textAt += strings.IndexAny(p.text[start:], "*＊×:：")
		_, size := p.runeAt(l.textAt)
		l.textAt += size
	}
	for passed := 0; ; passed++ {
		p.admit(passed/2, start) // each word may be a leaf, with a comma
		stop := p.pos
		if over := p.lineMarks(&l.head); over {
			if passed > 0 {
				l.setFreeLabel(p.text[l.textAt:stop])
			}
			return l
		}
		p.skipInLabel()
	}
}

// noLabel stands in an outline for a node of which there is nothing to say.
const noLabel = "()"

func (h *head) setFreeLabel(text string) {
	h.label, h.hasLabel, h.form = Narrow(strings.TrimSpace(text)), true, free
	if h.label == noLabel {
		h.label, h.form = "", exact
	}
}

// lineMarks reads the kind and value that end a line into h, and reports whether the line is over.
func (p *parser) lineMarks(h *head) (over bool) {
	if p.endsLine() {
		return true
	}
	start, marked, t := p.pos, *h, p.peek()
	if t != ':' && t != '=' {
		return false
	}
	fault := p.marks(&marked)
	if fault == nil && p.endsLine() {
		*h = marked
		return true
	} else if fault != nil && (t == '=' && !opens(p.peek()) || fault.code == "notation.rounded") {
		panic(fault)
	}
	p.pos = start
	return false
}

// skipInLabel passes a token of free text. Its brackets must pair up, so that a
// broken list is never taken for a label.
func (p *parser) skipInLabel() {
	switch t, opening := p.peek(), p.lookahead(); {
	case closes(t):
		panic(p.unexpected("notation.unopened"))
	case t == quote: // an apostrophe
		p.skipMark()
	case !p.skipItem():
		panic(unclosed(opening))
	}
}

// ownValue returns a leaf with the value that its free text gives it, as "p (4)",
// "p (value: 4)" and "D 3" do. After a longer name than D, a number stays in the label.
func (l *line) ownValue(t tail, hasTail bool) (h head, ok bool) {
	if hasTail && t.isOwnValue() {
		h = t.name
		if t.first.hasValue {
			h.copyValue(&t.first)
		} else {
			must(h.setValue(t.first.at, t.first.label))
		}
		return h, true
	} else if hasTail || l.form != free || l.hasValue {
		return h, false
	}
	label := strings.Map(source.Fold, l.label)
	space := strings.LastIndexAny(label, " \t")
	name, written := strings.TrimSpace(label[:space+1]), label[space+1:]
	if !isNumber(written) || utf8.RuneCountInString(strings.TrimRight(name, "0123456789")) != 1 {
		return h, false
	}
	h = l.head
	h.label = name
	must(h.setValue(h.at, written))
	return h, true
}
