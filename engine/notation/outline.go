package notation

import (
	"strings"

	"boyi/engine"
)

// An outlineReader adds each line once it has seen whether the next is its child.
type outlineReader struct {
	*parser
	last   line    // the one before
	levels []level // of that line and its ancestors
}

// outline reads a node a line, each indented further than its parent. Markdown
// bullets and the lines that the tree command draws count as indentation.
func (p *parser) outline() {
	must(p.foreign()) // some would pass for an outline, and for the wrong tree
	p.byLine = true
	lines := p.count("\n")
	if lines > engine.MaxNodes {
		p.countLines()
	}
	p.build.Grow(min(lines, engine.MaxNodes), min(len(p.text), 8*lines))
	p.pos = p.lineStart()
	o := outlineReader{parser: p}
	isFirst := true // the line before is its parent's first child
	for next := p.nextLine(); p.peek() != end; next = p.nextLine() {
		depth := len(o.levels) - 1
		switch {
		case depth < 0:
			o.levels = append(o.levels, next)
		case next > o.levels[depth]:
			o.addInner()
			o.levels, isFirst = append(o.levels, next), true
		default:
			o.addLeaves(isFirst && next < o.levels[depth])
			o.ascend(next)
			isFirst = false
		}
		o.last = p.line()
	}
	if o.levels == nil {
		fail(nowhere, "tree.empty", "")
	}
	o.addLeaves(isFirst)
}

// countLines refuses an outline with more lines than a tree has nodes, far sooner than reading them would.
func (p *parser) countLines() {
	s, lines := p.lookahead(), 0
	for s.nextLine(); s.peek() != end; s.nextLine() {
		p.admit(lines, s.pos)
		s.skipLine()
		lines++
	}
}

// ascend closes nodes until the next line has a sibling.
func (o *outlineReader) ascend(next level) {
	depth := len(o.levels) - 1
	for ; depth > 0 && next < o.levels[depth]; depth-- {
		o.close()
	}
	if next > o.levels[depth] {
		fail(o.pos, "notation.indentation", "")
	} else if depth == 0 {
		fail(o.pos, "notation.outline_root", "")
	}
	o.levels = o.levels[:depth+1]
}

func (o *outlineReader) addInner() {
	h := &o.last.head
	if h.form != free {
		o.inner(h)
		return
	}
	t, hasTail := o.tailOf(&o.last)
	switch {
	case hasTail && t.areNumbers && !h.hasValue && (t.isState() && !t.isBracketed() || t.count == 1 && t.leaves.hugs()):
		o.seen.numbered++ // they may be names: the heaps of Nim, "1 3", or "fib(3)"
	case hasTail && t.isOwnValue() && t.isBracketed() && o.options.Game != LastMove:
		*h, _ = o.last.ownValue(t, true)
		o.seen.informal = true
	default:
		o.checkLabel(h)
	}
	o.inner(h)
}

// addLeaves adds a line with nothing indented below it. That may hold several
// leaves, as in "3 12 8" or "B (MIN): p=4, q=9".
func (o *outlineReader) addLeaves(isOnlyChild bool) {
	h := &o.last.head
	if h.form != free {
		o.leaf(h)
		return
	}
	t, hasTail := o.tailOf(&o.last)
	ownValue, hasOwn := o.last.ownValue(t, hasTail)
	switch {
	case o.options.Game == LastMove && (hasOwn || hasTail && t.areNumbers):
	case (hasOwn || hasTail && t.areNumbers) && o.seen.numbered > 0 && o.seen.marked == 0 && o.options.Game == "":
		o.ask(faultAt(h.at, "notation.value_in_label", h.label), as(Minimax), as(LastMove))
	case hasOwn:
		o.seen.informal = true
		h = &ownValue
	case hasTail:
		o.addTail(t, isOnlyChild)
		return
	default:
		o.checkLabel(h)
	}
	o.leaf(h)
}

func (o *outlineReader) addTail(t tail, isOnlyChild bool) {
	o.forkAtTuple(t.leaves)
	o.seen.informal = true
	isNode := !t.name.isBlank() || t.isBracketed() && !isOnlyChild
	if t.name.form == free {
		o.checkLabel(&t.name)
	}
	if isNode {
		o.inner(&t.name)
	} else if t.name.hasOdds { // they are the first leaf's
		t.leaves.pos = t.name.at
	}
	t.eachLeaf(func(leaf head) bool {
		o.leaf(&leaf)
		return true
	})
	if isNode {
		o.close()
	}
}

// checkLabel refuses free text that holds more of the tree.
func (p *parser) checkLabel(h *head) {
	switch {
	case strings.Contains(h.label, "->") || strings.Contains(h.label, "=>") || strings.ContainsAny(h.label, "→⟶⇒➔➜"):
		fail(h.at, "notation.arrow_in_label", h.label)
	case holdsList(h.label):
		fail(h.at, "notation.list_in_label", h.label)
	}
}

// holdsList reports whether text has brackets that hold a list, or names after a colon.
func holdsList(text string) bool {
	depth, afterColon := 0, false
	for s := (scanner{text: text}); s.peek() != end; s.skip() {
		switch t := s.peek(); {
		case depth > 0 && (t == ',' || opens(t)), afterColon && (t == '[' || t == ','):
			return true
		case opens(t):
			depth++
		case closes(t):
			depth--
		case t == ':':
			afterColon = true
		}
	}
	return false
}
