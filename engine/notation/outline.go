package notation

import (
	"strings"

	"boyi/engine"
)

// beginsOutline looks for a bullet, or for a second line below the first.
func beginsOutline(s scanner, o Options) bool {
	s.byLine = true
	s.pos = s.lineStart()
	root := s.nextLevel()
	isRow := s.isMostlyNumbers()
	s.skipLine()
	return o.From == Outline || !isRow && (root.hasBullet() || s.nextLevel() > root)
}

// A level is how far a line is indented. Bullets under a line without one are
// its children, so a bullet counts for half a column.
type level int

func (l level) hasBullet() bool { return l%2 == 1 }

// nextLevel is nextLine for an outline.
func (s *scanner) nextLevel() level {
	indent, bullet := s.nextLine()
	if bullet {
		return level(2*indent + 1)
	}
	return level(2 * indent)
}

// An outlineReader adds each line once it has seen whether the next is its child.
type outlineReader struct {
	*parser
	last   head    // the line before
	lastAt int     // where its text starts, after any odds
	levels []level // of last and its ancestors

	firstChild engine.Node // of the latest inner node
}

// outline reads a node a line, each indented further than its parent. Markdown
// bullets and the lines that the tree command draws count as indentation.
//
//	line = head | text [":" kind] ["=" value] | [text ":"] leaf {[","] leaf}
func (p *parser) outline() error {
	p.byLine = true
	p.reserve("\n")
	p.pos = p.lineStart()
	p.commentsEnd = p.start
	if err := p.checkLineCount(); err != nil {
		return err
	}
	o := outlineReader{parser: p}
	for depth := p.nextLevel(); p.peek() != end; depth = p.nextLevel() {
		h := head{at: p.pos}
		textAt, err := p.lineHead(&h)
		if err != nil {
			return err
		}
		if err := o.descend(depth, h.at); err != nil {
			return err
		}
		o.last, o.lastAt = h, textAt
	}
	if o.levels == nil {
		return p.unrecognised()
	}
	return o.addLeaves()
}

// checkLineCount refuses an outline with more lines than a tree has nodes, far sooner than reading them would.
func (p *parser) checkLineCount() error {
	if strings.Count(p.text, "\n") < engine.MaxNodes {
		return nil
	}
	s, lines := p.scanner, 0
	for s.nextLine(); s.peek() != end; s.nextLine() {
		if err := p.admit(lines, s.pos); err != nil {
			return err
		}
		s.skipLine()
		lines++
	}
	return nil
}

// descend adds the line before, now that the level of the one at an offset is known.
func (o *outlineReader) descend(next level, at int) error {
	depth := len(o.levels) - 1
	switch {
	case depth < 0:
		o.levels = append(o.levels, next)
		return nil
	case next > o.levels[depth]:
		o.levels = append(o.levels, next)
		return o.addInner()
	}
	if err := o.addLeaves(); err != nil {
		return err
	}
	for ; depth > 0 && next < o.levels[depth]; depth-- {
		o.build.Close()
	}
	switch {
	case next > o.levels[depth]:
		return o.errorAt(at, "notation.indentation", nil)
	case depth == 0:
		return o.errorAt(at, "notation.outline_root", nil)
	}
	o.levels = o.levels[:depth+1]
	return nil
}

// tail returns the leaves that end the line before.
func (o *outlineReader) tail() (tail, bool) {
	if !o.last.free {
		return tail{}, false
	}
	return scanner{text: o.text, pos: o.lastAt, byLine: true, payoffs: o.payoffs}.findTail()
}

func (o *outlineReader) addInner() error {
	// Numbers are labels if inner nodes have them, as in a heap of Nim, "1 3", or in "fib(3)".
	if t, ok := o.tail(); ok && t.bare && !o.last.hasValue && (t.count > 1 || t.leaves.hugs()) {
		o.seen.numbered++
		o.last.quoted = t.isState()
	}
	o.firstChild = o.next + 1
	return o.inner(&o.last)
}

// addLeaves adds a line with nothing indented below it. That may hold several
// leaves, as in "3 12 8" or "B (MIN): p=4, q=9".
func (o *outlineReader) addLeaves() error {
	h := &o.last
	numbersAreLabels := o.seen.numbered > 0 || o.options.Game == LastMove
	t, ok := o.tail()
	t.name.at, t.name.odds, t.name.hasOdds = h.at, h.odds, h.hasOdds
	switch {
	case ok && t.bare && numbersAreLabels:
		h.quoted = t.isState()
	case ok && t.isOwnValue():
		*h = t.ownValue()
	case ok:
		return o.addTail(t)
	case !numbersAreLabels:
		h.takeLastNumber()
	}
	return o.leaf(h)
}

func (o *outlineReader) addTail(t tail) (err error) {
	o.seen.tuples = o.seen.tuples || t.leaves.looksLikePayoffs()
	if t.name.isBlank() && opens(t.leaves.peek()) && o.next != o.firstChild {
		o.doubt(o.last.at, "notation.list_among_siblings", o.last.label)
	}
	if !t.name.isBlank() {
		err = o.inner(&t.name)
		defer o.build.Close()
	} else if t.name.hasOdds { // they are the first leaf's
		t.leaves.pos = t.name.at
	}
	t.eachLeaf(func(leaf head) bool {
		if err == nil {
			err = o.leaf(&leaf)
		}
		return err == nil
	})
	return err
}
