package notation

import "strings"

// comments collects those of a text, a line each.
type comments struct {
	lines []string
	end   int // going back does not collect one twice
}

// maxComments bounds the memory that a file of nothing but comments can take.
const maxComments = 1 << 20

// skipComment passes the comment or Markdown fence that starts here with r, if one does.
func (s *scanner) skipComment(r rune, size int) bool {
	rest := s.text[s.pos:]
	next, _ := s.runeAt(s.pos + size)
	switch {
	case r == '#' && next != ',' && next != ')', r == ';' && (s.lisp || s.startsLine()), strings.HasPrefix(rest, "//"):
		line := firstLine(rest)
		s.keep(strings.TrimLeft(line, rest[:size]), len(line))
	case strings.HasPrefix(rest, "/*"):
		body, after, _ := strings.Cut(rest[2:], "*/")
		s.keep(body, len(rest)-len(after))
	case strings.HasPrefix(rest, "```"):
		s.skipLine()
	default:
		return false
	}
	return true
}

// keep notes the text of a comment, and passes its size.
func (s *scanner) keep(comment string, size int) {
	if c := s.comments; c != nil && s.pos >= c.end && len(c.lines) < maxComments {
		c.add(comment)
		c.end = s.pos + size
	}
	s.pos += size
}

func (c *comments) add(comment string) {
	for line := range strings.FieldsFuncSeq(comment, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if line := strings.TrimSpace(line); line != "" && len(c.lines) < maxComments {
			c.lines = append(c.lines, strings.Clone(line)) // or it would keep the whole text alive
		}
	}
}
