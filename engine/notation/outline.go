package notation

import (
	"strings"

	"boyi/engine"
)

// beginsOutline looks for a bullet, or for a second line below the first.
func beginsOutline(s scanner, o Options) bool {
	s.byLine = true
	s.pos = strings.LastIndexAny(s.text[:s.pos], "\r\n") + 1
	root := s.nextLevel()
	isRow := s.isMostlyNumbers()
	s.pos += len(firstLine(s.text[s.pos:]))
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
	p.pos = strings.LastIndexAny(p.text[:p.start], "\r\n") + 1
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
		s.pos += len(firstLine(s.text[s.pos:]))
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

// tabWidth is how Markdown counts a tab.
const tabWidth = 4

// nextLine moves from the start or the end of a line to the first token of the
// next that has one, and returns its indentation. The scanner must go by line.
func (s *scanner) nextLine() (indent int, bullet bool) {
	for s.pos < len(s.text) {
		r, size := s.runeAt(s.pos)
		switch {
		case r == '\n' || r == '\r':
			indent = 0
		case r == '\t':
			indent += tabWidth - indent%tabWidth
		case strings.HasPrefix(s.text[s.pos:], "\u3000"):
			indent += 2
		case strings.HasPrefix(s.text[s.pos:], "\uFEFF"):
		case isSpace(r) || isGuide(r):
			indent++
		case asciiGuide(s.text[s.pos:]) > 0:
			size = asciiGuide(s.text[s.pos:])
			indent += size
		default:
			if t := s.peek(); t != newline && t != end {
				bullet = s.skipBullet()
				s.peek()
				return indent, bullet
			}
			continue
		}
		s.pos += size
	}
	return 0, false
}

// isGuide reports whether r is one of the characters that boxes and trees are drawn with.
func isGuide(r rune) bool { return '─' <= r && r <= '╿' }

// asciiGuide returns the length of the guide, such as "|--" or "| ", that text starts with.
func asciiGuide(text string) int {
	switch rest := text[1:]; {
	case strings.IndexByte("|+`\\", text[0]) >= 0 && strings.HasPrefix(rest, "--"):
		return len(text) - len(strings.TrimLeft(rest, "-"))
	case text[0] == '|' && strings.HasPrefix(rest, "  "):
		return 1
	}
	return 0
}

// endsLine passes a comma, semicolon or colon that ends the line, and reports whether the line is over.
func (s *scanner) endsLine() bool {
	start := s.pos
	_ = s.accept(',') || s.accept(';') || s.accept(':')
	if t := s.peek(); t == newline || t == end {
		return true
	}
	s.pos = start
	return false
}
