package notation

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"boyi/engine/source"
)

// quoted reads the quoted text that peek has found, with the escapes of JSON and Python.
func (s *scanner) quoted() (string, *halt) {
	at := s.pos
	text, closed := s.skipQuoted()
	if !closed {
		return "", faultAt(at, "notation.unclosed_quote", "")
	}
	if strings.IndexByte(text, '\\') >= 0 {
		text = unescape(text)
	}
	return text, nil
}

// skipQuoted passes quoted text, or else the rest of its line, and returns what
// is inside the quotes. A typeset quote is closed by any of its kind.
func (s *scanner) skipQuoted() (inside string, closed bool) {
	mark, markSize := s.runeAt(s.pos)
	start := s.pos + markSize
	for s.pos = start; s.pos < len(s.text); {
		if c := s.text[s.pos]; c > '\'' && c < utf8.RuneSelf && c != '\\' && rune(c) != mark { // as nearly all are
			s.pos++
			continue
		}
		r, size := s.runeAt(s.pos)
		switch next := s.pos + 1; {
		case r == '\n' || r == '\r':
			return "", false
		case r == mark && (size == 1 || markSize > 1):
			inside = s.text[start:s.pos]
			s.pos += size
			return inside, true
		case s.text[s.pos] == '\\' && next < len(s.text) && strings.IndexByte(`\"'`, s.text[next]) >= 0:
			size++
		}
		s.pos += size
	}
	return "", false
}

// stringLength returns the length of the string in double quotes that text starts with, which may span lines.
func stringLength(text string) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return i + 1
		}
	}
	return len(text)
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

// unescape leaves a backslash that starts no escape as it is, as Python does.
func unescape(text string) string {
	var b strings.Builder
	for {
		before, after, found := strings.Cut(text, `\`)
		b.WriteString(before)
		if !found {
			return b.String()
		}
		r, size := escape(after)
		if low, ok := strings.CutPrefix(after[size:], `\`); ok && utf16.IsSurrogate(r) {
			second, more := escape(low)
			if pair := utf16.DecodeRune(r, second); pair != unicode.ReplacementChar {
				r, size = pair, size+1+more
			}
		}
		b.WriteRune(r)
		text = after[size:]
	}
}

// escape returns the character meant by a backslash before text, and how much of text that takes.
func escape(text string) (rune, int) {
	if text == "" {
		return '\\', 0
	}
	if i := strings.IndexByte(`"'\/bfnrt`, text[0]); i >= 0 {
		return rune("\"'\\/\b\f\n\r\t"[i]), 1
	}
	if i := strings.IndexByte("xuU", text[0]); i >= 0 && len(text) > 2<<i {
		size := 1 + 2<<i // 2, 4 or 8 digits
		if code, err := strconv.ParseUint(text[1:size], 16, 31); err == nil {
			return rune(code), size
		}
	}
	return '\\', 0
}

// appendQuoted appends text as a JSON string in which nothing can steer a terminal.
func appendQuoted(b []byte, text string) []byte {
	b = append(b, '"')
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			b = append(b, '\\', byte(r))
		case r == '\n':
			b = append(b, `\n`...)
		case isHidden(r):
			b = fmt.Appendf(b, `\u%04x`, r)
		default:
			b = utf8.AppendRune(b, r)
		}
	}
	return append(b, '"')
}

// isHidden reports whether r must be written as an escape to be seen and read back.
func isHidden(r rune) bool {
	if r < utf8.RuneSelf {
		return unicode.IsControl(r)
	}
	return r == unicode.ReplacementChar || r == '\uFEFF' || unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}
