package notation

import (
	"cmp"
	"math"

	"boyi/engine"
	"boyi/engine/source"
)

func beginsNested(s scanner, o Options) bool {
	if key, isDictionary := s.firstKey(); isDictionary {
		return fieldNamed(key) != "" || o.From == Nested && !beginsKeyed(s, o)
	}
	if opens(s.peek()) {
		return true
	}
	var h head
	return s.head(&h) == nil && s.peek() == '[' && s.hugs()
}

// nested reads lists as JSON, Python or C write them, in brackets of any shape.
// A list that begins with text has that for its label.
//
//	node = head | object | head "[" node {"," node} "]"
//	     | "[" label "," number "]" | "[" [label ","] node {"," node} "]"
func (p *parser) nested() error {
	round := p.peek() == '('
	p.spaced = !p.hasCommas()
	p.lisp = p.spaced && round
	if p.lisp && p.options.From != Nested {
		p.notation = SExpr
	}
	p.reserve(",", "，", "[", "{", "(")
	if p.isEmptyList() {
		return p.errorAt(p.pos, "tree.empty", nil)
	}
	if p.options.From == "" && !round && p.holdsNamedPairs() {
		p.doubt(p.pos, "notation.pairs_as_lists", "")
	}
	if err := p.bracketed(p.nestedNode); err != nil {
		return err
	}
	if err := p.afterTree(); err != nil {
		return err
	}
	// Names in parentheses are more likely a list with a slip in it than moves that have no names.
	if round && p.options.From != Nested && p.seen.unnamedAt > 0 && p.seen.words > 0 && p.seen.numbers+p.seen.marked == 0 {
		return p.errorAt(p.seen.unnamedAt, "notation.unlabelled", source.Args{"found": brief(p.text[p.seen.unnamedAt:])})
	}
	return nil
}

func (s scanner) isEmptyList() bool {
	isList := opens(s.peek())
	s.skip()
	return isList && closes(s.peek())
}

func (p *parser) nestedNode() (isInner bool, err error) {
	p.peek()
	h := head{at: p.pos}
	if err := p.element(&h); err != nil {
		return false, err
	}
	t := p.peek()
	switch {
	case !h.isBlank() && t == '[' && p.hugs() && !h.isNumber():
		return p.openList(&h)
	case !h.isBlank():
		return false, p.leaf(&h)
	case !opens(t):
		return false, p.stuck("notation.expected_node")
	case t == '{' && p.startsObject():
		return p.object(&h)
	case t == '(' && p.isInSquareBrackets():
		p.notePayoffs()
	}
	p.push(t)
	if p.listLabel(&h) {
		isInner = p.nextSibling() && !p.onlyValue(&h)
	} else {
		isInner = !closes(p.peek())
		p.seen.unnamedAt = cmp.Or(p.seen.unnamedAt, p.pos)
	}
	return isInner, p.afterHead(&h, isInner)
}

func (p *parser) isInSquareBrackets() bool {
	return len(p.brackets) > 0 && p.brackets[len(p.brackets)-1].closer == ']'
}

// element reads a head. A number in quotes is still one among lists without
// labels, and so is infinity, which JSON has only as a string.
func (p *parser) element(h *head) error {
	err := p.head(h)
	if h.quoted && (isInfinity(h.label) || !p.labelled && p.next > engine.Root && (isNumber(h.label) || isUnknown(h.label))) {
		h.quoted = false
	}
	return err
}

func isInfinity(text string) bool {
	v, ok := number(text)
	return ok && math.IsInf(v, 0)
}

// listLabel reads the first element of a list into h, if it is the list's label.
func (p *parser) listLabel(h *head) bool {
	start, first := p.pos, *h
	isRoot := p.next == engine.Root
	if p.element(&first) != nil || !first.namesList(isRoot || p.labelled) {
		p.pos = start
		return false
	}
	*h, p.labelled = first, p.labelled || isRoot && first.hasLabel
	h.quoted = h.quoted && kindNamed(h.label) == engine.Alternate
	if isRoot && !h.quoted && startsWithLookAlike(h.label) || !p.labelled && h.quoted && standsForNumber(h.label) {
		p.doubt(h.at, "notation.mistyped", h.label)
	}
	return true
}

// namesList reports whether the first element of a list stands for the list
// itself. Among unlabelled lists, a bare word is more likely a mistyped number.
func (h *head) namesList(amongLabelled bool) bool {
	switch {
	case h.hasValue: // an estimate, as in [=8, 4, 9]; but p=4 is a leaf
		return !h.hasLabel && !h.unknown && h.payoffs == nil
	case h.kind != engine.Alternate, h.quoted, kindNamed(h.label) != engine.Alternate:
		return true
	}
	return amongLabelled && h.hasLabel && !h.isNumber() && !isNull(h.label) && !isUnknown(h.label)
}

func isNull(word string) bool { return word == "null" || word == "None" || word == "nil" }

// acceptNull passes the next token if it is a word for nothing, and reports whether it was.
func (s *scanner) acceptNull() bool {
	if ahead := *s; ahead.peek() == word && isNull(ahead.word()) {
		*s = ahead
		return true
	}
	return false
}

// onlyValue reads the rest of a list into h if it is one number, as in ('D', 3).
func (p *parser) onlyValue(h *head) bool {
	if h.hasValue || !h.hasLabel || kindNamed(h.label) != engine.Alternate || !p.atOnlyValue() {
		return false
	}
	start := p.pos
	err := p.value(h)
	h.hasValue = err == nil
	if err != nil {
		p.pos = start
		return false
	}
	p.nextSibling()
	if !h.quoted && isMistyped(h.label) { // [1O, 3] is two leaves with a slip, not one with a name
		p.doubt(h.at, "notation.mistyped", h.label)
	}
	return true
}

// atOnlyValue reports whether a value comes next and ends its list. It does not move on.
func (p *parser) atOnlyValue() bool {
	var only head
	start := p.pos
	err := p.element(&only)
	isOnly := err == nil && only.isValue() && !p.nextSibling()
	p.pos = start
	return isOnly
}
