package notation

import (
	"strings"
	"unicode/utf8"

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

// takeLastNumber reads "D 3" as a leaf and its value. After a longer name the number stays in the label.
func (h *head) takeLastNumber() {
	if !h.free || h.isMarked() {
		return
	}
	label := strings.Map(source.Fold, h.label)
	space := strings.LastIndexAny(label, " \t")
	name := strings.TrimSpace(label[:space+1])
	v, ok := Number(label[space+1:])
	if ok && utf8.RuneCountInString(strings.TrimRight(name, "0123456789")) == 1 {
		h.label, h.value, h.hasValue = name, v, true
	}
}
