package notation

import (
	"strings"
	"unicode/utf8"

	"boyi/engine/source"
)

// A token is what comes next in the text: one of these, or a punctuation mark
// in its ASCII form.
type token = byte

const (
	unsure  token = 0 // only in the table: the byte alone does not tell
	end     token = '$'
	newline token = '\n'
	word    token = 'w'
	quote   token = '"'
	arrow   token = '>'
)

// tokens gives the token that a byte starts, for the bytes that make up nearly
// all of a large tree.
var tokens = func() (table [256]token) {
	for c := byte('!'); c <= '~'; c++ {
		switch {
		case strings.IndexByte("()[]{},:=", c) >= 0:
			table[c] = c
		case strings.IndexByte("#/;*-`'\"", c) < 0:
			table[c] = word
		}
	}
	return table
}()

func opens(t token) bool  { return t == '(' || t == '[' || t == '{' }
func closes(t token) bool { return t == ')' || t == ']' || t == '}' }
func isText(t token) bool { return t == word || t == quote }

func closerOf(opener token) token {
	if opener == '(' {
		return ')'
	}
	return opener + 2 // [ ] and { }
}

// A scanner walks through text, past spaces and comments. To look ahead, copy it.
type scanner struct {
	text string
	pos  int

	byLine  bool // a line break is a token
	lisp    bool // a semicolon starts a comment anywhere, not only at the start of a line
	payoffs bool // a list of numbers is a leaf's payoffs

	comments *comments // nil if they are not wanted
}

// peek moves to the next token and returns it.
func (s *scanner) peek() token {
	for ; s.pos < len(s.text); s.pos++ {
		switch c := s.text[s.pos]; {
		case tokens[c] != unsure:
			return tokens[c]
		case c == '\n' && s.byLine:
			return newline
		case c == '"':
			return quote
		case c == '-' && s.pos+1 < len(s.text) && isDigit(s.text[s.pos+1]):
			return word
		case c != ' ' && c != '\n':
			return s.peekFurther()
		}
	}
	return end
}

// glance is peek for where speed counts. It is small enough to be inlined,
// because it stays unsure about spaces and all that is unusual.
func (s *scanner) glance() token {
	if uint(s.pos) < uint(len(s.text)) {
		return tokens[s.text[s.pos]]
	}
	return unsure
}

func (s *scanner) peekFurther() token {
	for s.pos < len(s.text) {
		r, size := s.runeAt(s.pos)
		switch rest := s.text[s.pos:]; {
		case s.byLine && (r == '\n' || r == '\r'):
			return newline
		case isSpace(r):
			s.pos += size
		case r == '"' || r == '\'':
			return quote
		case r == '→' || strings.HasPrefix(rest, "->"):
			return arrow
		case r < utf8.RuneSelf && tokens[r] != unsure:
			return tokens[r]
		case s.skipComment(r, size):
		case r == ';':
			return ';'
		default:
			return word
		}
	}
	return end
}

// upcoming returns at most so many bytes from here on, to bound the cost of a search.
func (s *scanner) upcoming(most int) string { return s.text[s.pos:min(len(s.text), s.pos+most)] }

// runeAt returns the character at an offset, folded to ASCII, and its size.
func (s *scanner) runeAt(offset int) (rune, int) {
	if offset < len(s.text) && s.text[offset] < utf8.RuneSelf {
		return rune(s.text[offset]), 1
	}
	r, size := utf8.DecodeRuneInString(s.text[offset:])
	return source.Fold(r), size
}

// isSpace includes the Ctrl+Z that ends a file typed into a Windows console.
func isSpace(folded rune) bool {
	return folded == ' ' || '\t' <= folded && folded <= '\r' || folded == 0x1A
}

// startsLine reports whether only blanks come before this place on its line.
func (s *scanner) startsLine() bool {
	before := strings.TrimRight(s.text[:s.pos], " \t\u3000\u00A0")
	return before == "" || before[len(before)-1] == '\n' || before[len(before)-1] == '\r'
}

// hugs reports whether no space comes just before this place.
func (s *scanner) hugs() bool {
	r, _ := utf8.DecodeLastRuneInString(s.text[:s.pos])
	return !isSpace(source.Fold(r))
}

// skipMark passes the punctuation mark that peek has found.
func (s *scanner) skipMark() {
	if s.text[s.pos] < utf8.RuneSelf {
		s.pos++
	} else {
		s.pos += len("（") // as are all other forms of the marks
	}
}

// skip passes the next token, whatever it is.
func (s *scanner) skip() {
	switch t := s.peek(); {
	case t == word:
		s.word()
	case t == quote:
		s.skipQuoted()
	case t == arrow && s.text[s.pos] == '-':
		s.pos += len("->")
	case t != end:
		s.skipMark()
	}
}

// accept passes the next token if it is t, and reports whether it was.
func (s *scanner) accept(t token) bool {
	if s.peek() != t {
		return false
	}
	s.skip()
	return true
}

// skipItem passes the next token, and if that opens a bracket, all up to its end.
// It reports false if that bracket is not closed.
func (s *scanner) skipItem() bool {
	for depth := 0; ; {
		t := s.peek()
		switch {
		case t == end || t == newline:
			return false
		case opens(t):
			depth++
		case closes(t):
			depth--
		}
		s.skip()
		if depth <= 0 {
			return true
		}
	}
}

// skipSeparators passes any commas and semicolons.
func (s *scanner) skipSeparators() {
	for t := s.peek(); t == ',' || t == ';'; t = s.peek() {
		s.skipMark()
	}
}

// plainEnd returns the end of the ASCII letters, digits and such that start here.
func (s *scanner) plainEnd() int {
	text, pos := s.text, s.pos
	for uint(pos) < uint(len(text)) && tokens[text[pos]] == word {
		pos++
	}
	return pos
}

// word reads the word that peek has found.
func (s *scanner) word() string {
	start := s.pos
	s.pos = s.plainEnd()
	if s.pos == len(s.text) || s.glance() != unsure || s.text[s.pos] <= ' ' && isSpace(rune(s.text[s.pos])) {
		return s.text[start:s.pos]
	}
	for maybeNumber := true; s.pos < len(s.text); {
		r, size := s.runeAt(s.pos)
		if s.pos > start && endsWord(r, s.text[s.pos:]) {
			break
		}
		if (r == '"' || r == '\'') && s.text[start:s.pos] == "*" { // as in 0.5*"a"
			break
		}
		if (r == '*' || r == '×' || r == '#') && maybeNumber { // 0.5*a has odds, but a*b and C# are words
			maybeNumber = isNumber(s.text[start:s.pos])
			if maybeNumber {
				break
			}
		}
		s.pos += size
	}
	return Narrow(s.text[start:s.pos])
}

func endsWord(r rune, rest string) bool {
	switch r {
	case '(', ')', '[', ']', '{', '}', ',', ':', '=', ';', '→':
		return true
	case '-', '/':
		return strings.HasPrefix(rest, "->") || strings.HasPrefix(rest, "//") || strings.HasPrefix(rest, "/*")
	}
	return isSpace(r)
}

// Narrow returns a label as [Read] takes it when it is not in quotes: with its
// full-width letters and digits, and any typeset minus, in their ASCII forms.
func Narrow(label string) string {
	return strings.Map(func(r rune) rune {
		if '０' <= r && r <= '９' || 'Ａ' <= r && r <= 'Ｚ' || 'ａ' <= r && r <= 'ｚ' || r == '−' {
			return source.Fold(r)
		}
		return r
	}, label)
}

// unexpected returns the fault with the given cause about the next token.
func (s *scanner) unexpected(code string) *halt {
	t := s.peek()
	if t == end || t == newline {
		return endsEarly(s.text[:s.pos])
	}
	ahead := *s
	ahead.skip()
	return faultAt(s.pos, code, s.text[s.pos:ahead.pos])
}

// endsEarly returns the fault for a text that needs more, placed just after its last token.
func endsEarly(text string) *halt {
	return faultAt(len(strings.TrimRight(text, " \t\r\n")), "notation.ends_early", "")
}

func isLetter(c byte) bool { return 'a' <= c|' ' && c|' ' <= 'z' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
