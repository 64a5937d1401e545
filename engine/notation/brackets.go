package notation

import (
	"strings"

	"boyi/engine"
	"boyi/engine/source"
)

// A bracket is one that has been opened.
type bracket struct {
	at     int32
	closer token
	object bool        // it holds the fields of node
	node   engine.Node // for an object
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
			if isInner = p.nextSibling(); !isInner {
				if err := p.closeInner(); err != nil {
					return err
				}
			}
		}
	}
}

// nextSibling passes a separator, and reports whether a node should follow it.
func (p *parser) nextSibling() bool {
	t := p.peek()
	if t != ',' {
		return p.spaced && !closes(t) && t != end
	}
	p.skipMark()
	for p.notation == Textbook && p.accept(',') { // a binary tree's missing child
	}
	return !closes(p.peek())
}

func (p *parser) closeInner() error {
	p.build.Close()
	if err := p.pop(); err != nil {
		return err
	}
	if last := len(p.brackets) - 1; last >= 0 && p.brackets[last].object {
		return p.lateFields(p.brackets[last].node)
	}
	return nil
}

// push passes the opening bracket t, which peek has found.
func (p *parser) push(t token) {
	closer := t + 2 // [ ] and { }
	if t == '(' {
		closer = ')'
	}
	p.brackets = append(p.brackets, bracket{at: int32(p.pos), closer: closer})
	p.skipMark()
}

// pop passes the bracket that closes the innermost open one.
func (p *parser) pop() error {
	last := len(p.brackets) - 1
	if p.peek() != p.brackets[last].closer {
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
	open := p.brackets[len(p.brackets)-1]
	opener, _ := p.runeAt(int(open.at))
	return p.errorAt(int(open.at), "notation.unclosed", source.Args{"open": string(opener), "close": string(open.closer)})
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

// afterTree accepts what may follow the last bracket: punctuation, comments,
// and the exercise's moves, which begin with 0 or 1.
func (p *parser) afterTree() error {
	for {
		t, ahead := p.peek(), p.scanner
		ahead.skip()
		text := Narrow(p.text[p.pos:ahead.pos])
		switch {
		case t == end, (text == "0" || text == "1") && (isText(ahead.peek()) || ahead.peek() == end):
			return nil
		case t == ',' || t == ';' || text == "." || text == "。":
			p.skip()
		case closes(t):
			return p.unexpected("notation.unopened")
		case opens(t):
			return p.errorAt(p.pos, "tree.second_root", nil)
		default:
			return p.unexpected("notation.after_tree")
		}
	}
}

// hasCommas reports whether commas separate things inside the brackets that come next.
func (s scanner) hasCommas() bool {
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
