package notation

import (
	"math"

	"boyi/engine"
)

// nested reads lists as JSON, Python or C write them, in brackets of any shape.
// A list that begins with text has that for its label.
//
//	node = head | object | head "[" node {"," node} "]"
//	     | "[" label "," number "]" | "[" [label ","] node {"," node} "]"
func (p *parser) nested() error {
	p.spaced = !p.hasCommas()
	p.lisp = p.spaced && p.peek() == '('
	p.reserve(",", "，", "[", "{", "(")
	if p.startsKeyed() {
		p.spaced = false
		return p.keyed()
	}
	if ahead := p.scanner; opens(ahead.peek()) {
		if ahead.skip(); closes(ahead.peek()) {
			return p.errorAt(p.pos, "tree.empty", nil)
		}
	}
	if err := p.bracketed(p.nestedNode); err != nil {
		return err
	}
	return p.afterTree()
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
	}
	p.push(t)
	if p.listLabel(&h) {
		isInner = p.nextSibling() && !p.onlyValue(&h)
	} else {
		isInner = !closes(p.peek())
	}
	return isInner, p.afterHead(&h, isInner)
}

// element reads a head. A number in quotes is still one among lists without
// labels, and so is infinity, which JSON has only as a string.
func (p *parser) element(h *head) error {
	err := p.head(h)
	if h.quoted && (isInfinity(h.label) || !p.labelled && p.build.Len() > 0 && isNumber(h.label)) {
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
	isRoot := p.build.Len() == 0
	if p.element(&first) == nil && !first.isBlank() && !first.hasValue && !first.isNumber() {
		keyword := kindNamed(first.label) != engine.Alternate
		// Among unlabelled lists, a bare word is more likely a mistyped number.
		if first.quoted || keyword || first.kind != engine.Alternate || (isRoot || p.labelled) && !isNull(first.label) {
			*h, p.labelled = first, p.labelled || isRoot
			h.quoted = h.quoted && !keyword
			return true
		}
	}
	p.pos = start
	return false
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
	start := p.pos
	var only head
	if p.element(&only) == nil && only.isNumber() && !only.isMarked() && !p.nextSibling() && kindNamed(h.label) == engine.Alternate {
		if h.value, h.hasValue = Number(only.label); h.hasValue {
			return true
		}
	}
	p.pos = start
	return false
}

// json writes the plainest form that holds the tree: arrays of numbers, arrays
// that begin with labels, or objects.
func (w *writer) json() {
	t := w.tree
	labelled := !t.HasValues() || t.Len() == 1
	for n := range engine.Node(t.Len()) {
		_, hasOdds := w.givenOdds(n)
		label := t.Label(n)
		if hasOdds || t.Declared(n) != engine.Alternate || w.hasValue(n) && math.IsInf(t.Value(n), 0) ||
			isInfinity(label) || kindNamed(label) != engine.Alternate {
			w.objects()
			return
		}
		labelled = labelled || label != ""
	}
	w.arrays(labelled)
}

func (w *writer) arrays(labelled bool) {
	t := w.tree
	for n, down := range t.Tour(engine.Root) {
		if !down {
			if !t.IsLeaf(n) {
				w.text("]")
			}
			continue
		}
		isFirst := n == engine.Root || !t.IsLeaf(n-1)
		if n != engine.Root && (labelled || !isFirst) {
			w.text(",")
		}
		isOnly := n == engine.Root || isFirst && t.End(n-1) == n+1
		if w.hasValue(n) && (!labelled || t.Label(n) == "" && !isOnly) {
			w.decimal(t.Value(n))
			continue
		}
		w.text("[")
		if labelled {
			w.quoted(t.Label(n))
		}
		if w.hasValue(n) {
			w.text(",")
			w.decimal(t.Value(n))
		}
		if t.IsLeaf(n) {
			w.text("]")
		}
	}
	w.text("\n")
}
