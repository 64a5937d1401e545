package notation

import (
	"slices"
	"strings"

	"boyi/engine"
	"boyi/engine/source"
)

// A bracket is one that has been opened.
type bracket struct {
	at     int32
	closer token
	object bool // it holds the fields of the last of parser.objects
}

// bracketed reads a tree in any notation with brackets. The notation supplies
// node, which reads a leaf whole, or else a node up to its first child.
func (p *parser) bracketed(node func() (isInner bool, err error)) error {
	floor := len(p.brackets)
	for {
		isInner, err := node()
		if err != nil {
			return err
		}
		for !isInner {
			if len(p.brackets) == floor {
				return nil
			}
			isInner = p.nextSibling()
			if !isInner {
				if err := p.closeInner(); err != nil {
					return err
				}
			}
		}
	}
}

// openList adds a node whose children, if it has any, are in the brackets that come next.
func (p *parser) openList(h *head) (isInner bool, err error) {
	p.push(p.peek())
	p.skipMissingChildren()
	isInner = !closes(p.peek())
	return isInner, p.afterHead(h, isInner)
}

// skipMissingChildren passes the commas with which a textbook marks a binary tree's empty places.
func (p *parser) skipMissingChildren() {
	for p.notation == Textbook && p.peek() == ',' {
		p.skipMark()
	}
}

// afterHead adds a node whose bracket is open, and closes that if it is a leaf.
func (p *parser) afterHead(h *head, isInner bool) error {
	if isInner {
		return p.inner(h)
	}
	if err := p.leaf(h); err != nil {
		return err
	}
	return p.pop()
}

// nextSibling passes a separator, and reports whether a node should follow it.
func (p *parser) nextSibling() bool {
	t := p.glance()
	if t == unsure {
		t = p.peek()
	}
	if t != ',' {
		return p.spaced && !closes(t) && t != end && t != ';'
	}
	p.skipMark()
	if p.glance() == '(' {
		return true
	}
	p.skipMissingChildren()
	return !closes(p.peek())
}

func (p *parser) closeInner() error {
	p.build.Close()
	if err := p.pop(); err != nil {
		return err
	}
	if last := len(p.brackets) - 1; last >= 0 && p.brackets[last].object {
		return p.lateFields()
	}
	return nil
}

// push passes the opening bracket t, which peek has found.
func (p *parser) push(t token) {
	p.brackets = append(p.brackets, bracket{at: int32(p.pos), closer: closerOf(t)})
	p.skipMark()
}

func closerOf(opener token) token {
	if opener == '(' {
		return ')'
	}
	return opener + 2 // [ ] and { }
}

// pop passes the bracket that closes the innermost open one.
func (p *parser) pop() error {
	last := len(p.brackets) - 1
	if closer := p.brackets[last].closer; p.glance() != closer && p.peek() != closer {
		return p.stuck("notation.expected_separator")
	}
	p.skipMark()
	p.brackets = p.brackets[:last]
	return nil
}

// stuck returns the error for a token that cannot come next. If the brackets
// look as if they were meant to be over, the cause is the one never closed.
func (p *parser) stuck(code string) error {
	if len(p.brackets) == 0 {
		return p.unexpected(code)
	}
	open, t := p.brackets[len(p.brackets)-1], p.peek()
	misplaced := t == end || t == ';' || closes(t) && t != open.closer || p.startsLine()
	if ahead := p.scanner; misplaced && !ahead.skipToDepth(len(p.brackets)) {
		return p.unclosed()
	}
	err := p.unexpected(code)
	if err.Args != nil {
		err.Args["close"] = string(open.closer)
	}
	return err
}

func (p *parser) unclosed() error {
	at := int(p.brackets[len(p.brackets)-1].at)
	if culprit, ok := (scanner{text: p.text[:p.pos], pos: at, lisp: p.lisp}).leftOpen(); ok {
		at = culprit
	}
	opener, _ := p.runeAt(at)
	return p.errorAt(at, "notation.unclosed", source.Args{"open": string(opener), "close": string(closerOf(token(opener)))})
}

// leftOpen looks inside the bracket that comes next for one that the indentation
// shows was meant to be closed. By counting alone, that one would have taken its
// parent's closing bracket, and the blame would fall on the outermost.
func (s scanner) leftOpen() (at int, found bool) {
	type opened struct{ at, indent int32 } // the indent is 0 unless the bracket starts its line
	var open []opened
	for t := s.peek(); t != end; t = s.peek() {
		indent, starts := int32(0), s.startsLine()
		if starts {
			indent = int32(s.pos - len(strings.TrimRight(s.text[:s.pos], " \t")))
		}
		switch last := len(open) - 1; {
		case last > 0 && starts && (indent < open[last].indent || indent > 0 && indent == open[last].indent && opens(t)):
			return int(open[last].at), true
		case opens(t):
			open = append(open, opened{int32(s.pos), indent})
		case closes(t) && last >= 0:
			open = open[:last]
		}
		s.skip()
	}
	return 0, false
}

// skipItem passes the next token, and if that opens a bracket, all up to its end.
func (s *scanner) skipItem() {
	t := s.peek()
	s.skip()
	if opens(t) {
		s.skipToDepth(1)
	}
}

// skipToDepth passes tokens until depth open brackets have been closed, and
// reports whether they were.
func (s *scanner) skipToDepth(depth int) bool {
	for depth > 0 {
		switch t := s.peek(); {
		case t == end || t == newline:
			return false
		case opens(t):
			depth++
		case closes(t):
			depth--
		}
		s.skip()
	}
	return true
}

// afterTree accounts for what follows the last bracket: punctuation, comments,
// the exercise's moves, or lines that are left unread.
func (p *parser) afterTree() error {
	for {
		t, ahead := p.peek(), p.scanner
		ahead.skip()
		text := Narrow(p.text[p.pos:ahead.pos])
		switch {
		case t == end:
			return nil
		case (text == "0" || text == "1") && (isText(ahead.peek()) || ahead.peek() == end):
			hasNoValues := p.options.Game == LastMove || p.next > engine.Root && p.game() == LastMove
			if !hasNoValues && !endsLikeAnswers(p.text) {
				p.doubtUnread(p.pos, len(p.text))
			}
			return nil
		case t == ',' || t == ';' || text == "." || text == "。":
			p.skip()
		case closes(t):
			return p.unexpected("notation.unopened")
		case opens(t):
			return p.errorAt(p.pos, "tree.second_root", nil)
		case p.frame.shape == certain && p.startsLine() && !p.closesMore():
			p.doubtUnread(p.pos, len(p.text))
			return nil
		default:
			return p.unexpected("notation.after_tree")
		}
	}
}

// endsLikeAnswers reports whether the last word of a text answers "Continue(y/n)?".
func endsLikeAnswers(text string) bool {
	text = strings.TrimRightFunc(text, func(r rune) bool { return isSpace(source.Fold(r)) || r == '"' })
	last := text[strings.LastIndexAny(text, " \t\r\n")+1:]
	return slices.Contains([]string{"n", "no", "y", "yes"}, strings.ToLower(Narrow(last)))
}

// closesMore reports whether the rest of the text closes a bracket that it did
// not open. It is then the rest of a tree that was closed too early.
func (s scanner) closesMore() bool { return s.skipToDepth(1) }

// hasCommas reports whether commas separate things inside the brackets that come next.
func (s scanner) hasCommas() bool {
	s = s.near()
	if rest := s.text[s.pos:]; !strings.Contains(rest, ",") && !strings.Contains(rest, "，") && !strings.Contains(rest, "、") {
		return false
	}
	s.lisp = true
	for depth := 0; ; {
		t := s.peek()
		s.skip()
		switch {
		case t == ',' && depth > 0 && !closes(s.peek()):
			return true
		case opens(t):
			depth++
		case closes(t) && depth > 1:
			depth--
		case closes(t), t == end, t == newline:
			return false
		}
	}
}
