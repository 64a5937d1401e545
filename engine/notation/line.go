package notation

import "strings"

// This file moves a scanner by lines.

// lineStart returns where the line that the scanner is in starts.
func (s *scanner) lineStart() int { return strings.LastIndexAny(s.text[:s.pos], "\r\n") + 1 }

// skipLine moves to the end of the line.
func (s *scanner) skipLine() { s.pos += len(firstLine(s.text[s.pos:])) }

// tabWidth is how Markdown counts a tab.
const tabWidth = 4

// A level is how far a line is indented. Bullets under a line without one are
// its children, so a bullet counts for half a column.
type level int

func (l level) hasBullet() bool { return l%2 == 1 }

// nextLine moves from the start or the end of a line to the first token of the
// next that has one, and returns its level. The scanner must go by line.
func (s *scanner) nextLine() level {
	indent := 0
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
				return level(2*indent) + s.skipBullet()
			}
			continue
		}
		s.pos += size
	}
	return 0
}

// skipBullet passes a Markdown bullet or item number, and returns what it adds to the level.
func (s *scanner) skipBullet() level {
	pos := s.pos
	for pos < len(s.text) && isDigit(s.text[pos]) {
		pos++
	}
	r, size := s.runeAt(pos)
	marks := "-*+>•·◦▪"
	if pos > s.pos {
		marks = ".)"
	}
	if next, _ := s.runeAt(pos + size); next != ' ' && next != '\t' || !strings.ContainsRune(marks, r) {
		return 0
	}
	after := scanner{text: s.text, pos: pos + size, byLine: true}
	if t := after.peek(); t == newline || t == end {
		return 0 // a label such as +
	}
	s.pos = after.pos
	return 1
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
	if t := s.peek(); t == ',' || t == ';' || t == ':' {
		s.skipMark()
	}
	if t := s.peek(); t == newline || t == end {
		return true
	}
	s.pos = start
	return false
}

func firstLine(text string) string {
	const block = 4 << 10 // or lines that end in CR alone would each be searched to the end of the text
	for start := 0; start < len(text); start += block {
		piece := text[start:min(len(text), start+block)]
		line, _, _ := strings.Cut(piece, "\n")
		line, _, _ = strings.Cut(line, "\r")
		if len(line) < len(piece) {
			return text[:start+len(line)]
		}
	}
	return text
}
