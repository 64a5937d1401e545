package notation

import (
	"strconv"
	"strings"
	"unicode"

	"boyi/engine"
)

// This file finds labels that look like more than a name.

// checkLabel doubts a label that looks like more than a name. Quotes say that it is one.
func (p *parser) checkLabel(h *head, isInner bool) {
	switch {
	case h.quoted:
	case h.free && hasArrow(h.label):
		p.doubt(h.at, "notation.arrow_in_label", h.label)
	case h.free && holdsList(h.label):
		p.doubt(h.at, "notation.list_in_label", h.label)
	case p.options.Game == LastMove: // which says that numbers are labels
	case h.free && holdsValue(h.label):
		p.doubt(h.at, "notation.value_in_label", h.label)
	case h.hasValue: // so the label was not meant for it
	case isMistyped(h.label):
		p.doubt(h.at, "notation.mistyped", h.label)
	case isNull(h.label) && !isInner:
		p.doubt(h.at, "notation.null_label", h.label)
	}
}

func hasArrow(text string) bool {
	return strings.Contains(text, "->") || strings.Contains(text, "=>") || strings.ContainsAny(text, "→⟶⇒➔➜")
}

// holdsList reports whether text has brackets that hold a list, or names after a colon.
func holdsList(text string) bool {
	afterColon := false
	for s := (scanner{text: text}); s.peek() != end; s.skip() {
		switch t := s.peek(); {
		case opens(t) && s.isBranching(), afterColon && (t == '[' || t == ','):
			return true
		case t == ':':
			afterColon = true
		}
	}
	return false
}

// holdsValue reports whether text has a number after "=", ":" or a comma, or
// alone in brackets, or else a number that is mistyped.
func holdsValue(text string) bool {
	before := newline
	for s := (scanner{text: text}); s.peek() != end; {
		t := s.peek()
		if t != word {
			s.skip()
			before = t
			continue
		}
		found := s.signedWord()
		marked := before == '=' || before == ':' || before == ',' || opens(before) && closes(s.peek())
		if isMistyped(found) || marked && isNumber(found) && !isSymbol(found) {
			return true
		}
		before = word
	}
	return false
}

// checkLeafLabels doubts a tree that has no values although its leaves, and
// only they, show numbers, as "Leaf 7", "$7" and "7分" do.
func (p *parser) checkLeafLabels(t *engine.Tree) {
	if p.options.Game != "" || p.doubted > 0 || p.seen.numbered > 0 || p.seen.unvalued.quoted {
		return
	}
	if n := leafWithLostValue(t, numberInLabel); n != engine.None {
		p.doubt(p.place(n), "notation.value_in_label", t.Label(n))
	}
}

// leafWithLostValue looks at the start of a tree without values for numbers in
// the labels of most leaves, and of no inner node below the root. If those do
// not count up, as names would, it returns the first leaf out of step.
func leafWithLostValue(t *engine.Tree, numberIn func(label string) (float64, bool)) engine.Node {
	if t.HasValues() {
		return engine.None
	}
	var numbers []float64
	leaves, outOfStep := 0, engine.None
	for n := engine.Root + 1; int(n) < min(t.Len(), sampled); n++ {
		v, shown := numberIn(t.Label(n))
		if t.IsLeaf(n) {
			leaves++
		} else if shown {
			return engine.None
		}
		if !shown {
			continue
		}
		if outOfStep == engine.None && !countsOn(numbers, v) {
			outOfStep = n
		}
		numbers = append(numbers, v)
	}
	if 2*len(numbers) <= leaves {
		return engine.None
	}
	return outOfStep
}

// countsOn reports whether v may follow in a count from 0 or 1, which may pause or start again.
func countsOn(count []float64, v float64) bool {
	if len(count) == 0 {
		return v == 0 || v == 1
	}
	last := count[len(count)-1]
	return v == last || v == last+1 || v == count[0]
}

// numberInLabel returns the last whole number in a label, unless the label is a number, or a name such as n7 or e2-e4.
func numberInLabel(label string) (v float64, ok bool) {
	if section, rest, cut := strings.Cut(label, " "); cut && strings.Contains(section, ".") && isDigits(strings.ReplaceAll(section, ".", "")) {
		return Number(rest[strings.LastIndexByte(rest, ' ')+1:]) // as in "1.2 Left"
	}
	stop := strings.LastIndexAny(label, "0123456789") + 1
	if stop == 0 || isNumber(label) {
		return 0, false
	}
	isApart := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-.'@#", r)
	}
	if !isDigit(label[0]) && !strings.ContainsFunc(label, isApart) {
		return 0, false
	}
	before := strings.TrimRight(label[:stop], "0123456789")
	v, _ = strconv.ParseFloat(label[len(before):stop], 64) // too many digits make it infinite
	if strings.HasSuffix(before, " -") {
		v = -v
	}
	return v, true
}
