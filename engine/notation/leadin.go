package notation

import (
	"strings"
	"unicode/utf8"

	"boyi/engine"
	"boyi/engine/source"
)

// leadIn finds where a tree starts after words such as "tree =",
// "int t[2][2] =" or "题目(1)：". The kind is that of a lone keyword, as in "min:".
//
//	leadIn = word {word | brackets | ":" | "="} (":" | "=")
func (s scanner) leadIn(o Options) (body int, kind engine.Kind, ok bool) {
	const longest = 16 // tokens
	start := s.pos
	s.byLine = true
	for count := 0; count < longest; count++ {
		switch t := s.peek(); {
		case t == word:
			s.skip()
		case (t == '(' || t == '[') && !s.isBranching(), t == '[' && count > 2 && s.hugs(): // a type, as in t: list[list[int]]
			s.skipItem()
		case count > 0 && (t == ':' || t == '='):
			kind = kindNamed(strings.TrimSpace(s.text[start:s.pos]))
			s.skip()
			if t == ':' && s.startsKind() {
				return 0, 0, false
			}
			tree := s
			tree.byLine = t == ':'
			tree.skipLispQuote()
			if tree.startsTree(t, count == 1, o) {
				tree.peek()
				return tree.pos, kind, true
			}
		default:
			return 0, 0, false
		}
	}
	return 0, 0, false
}

// startsKind reports whether the colon just passed is that of a kind, perhaps a misspelt one.
func (s scanner) startsKind() bool {
	hugged := s.text[s.pos-1] == ':' && s.peek() == word && s.hugs()
	return s.kind() != engine.Alternate || hugged && !isNumber(s.word())
}

// startsTree tells a tree after a sign from a node's value or children. Only
// after one word can the line be an entry of an adjacency list.
func (s scanner) startsTree(sign token, oneWord bool, o Options) bool {
	switch t := s.peek(); {
	case t == '{' && s.startsObject(), t == '(':
		return sign == '=' || s.isBranching() || s.isAllOfLine()
	case opens(t):
		return sign == '=' || !oneWord || o.Branch > 0 || !s.isFlat()
	}
	if s.isMostlyNumbers() {
		return sign == '=' || !oneWord || o.Branch > 0
	}
	var h head
	s.byLine = true
	if s.head(&h) != nil || h.isBlank() || h.isValue() {
		return false
	}
	return s.peek() == '(' && (sign == '=' || s.isBranching())
}

// isAllOfLine reports whether the line ends with the brackets that open here.
func (s scanner) isAllOfLine() bool {
	s.skip()
	return s.skipToDepth(1) && s.endsLine()
}

// isFlat reports whether the brackets that open here hold no others, unless
// those are the next entry's, after a list that was left open.
func (s scanner) isFlat() bool {
	s.byLine = false
	before := s.peek()
	for s.skip(); !closes(s.peek()) && s.peek() != end; s.skip() {
		if opens(s.peek()) {
			return before == ':'
		}
		before = s.peek()
	}
	return true
}

// skipLispQuote passes the quote that makes a list data in Lisp, as in '(1 2).
func (s *scanner) skipLispQuote() {
	if s.peek() != quote {
		return
	}
	ahead := *s
	mark, size := s.runeAt(s.pos)
	if _, closed := ahead.skipQuoted(); !closed && mark == '\'' && strings.HasPrefix(s.text[s.pos+size:], "(") {
		s.pos += size
	}
}

// unwrap blanks out the quotes round a whole tree, which Markdown adds
// and which the echo command of Windows leaves in.
func unwrap(text string) string {
	line := strings.TrimSpace(text)
	first, size := utf8.DecodeRuneInString(line)
	mark := source.Fold(first)
	if !strings.ContainsRune("\"'`$", mark) {
		return text
	}
	isMark := func(r rune) bool { return source.Fold(r) == mark }
	inside := line[size:]
	last, size := utf8.DecodeLastRuneInString(inside)
	inside = inside[:len(inside)-size]
	if !isMark(last) || strings.ContainsFunc(inside, isMark) || !strings.ContainsAny(inside, "([{") {
		return text
	}
	return strings.Map(func(r rune) rune {
		if isMark(r) {
			return ' '
		}
		return r
	}, text)
}
