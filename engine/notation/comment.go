package notation

import "strings"

// skipComment passes the comment or Markdown fence that starts here with r, if one does.
func (s *scanner) skipComment(r rune, size int) bool {
	rest := s.text[s.pos:]
	next, _ := s.runeAt(s.pos + size)
	switch {
	case r == '#' && next != ',' && next != ')', r == ';' && (s.lisp || s.startsLine()), strings.HasPrefix(rest, "//"):
		line := firstLine(rest)
		s.keep(strings.TrimLeft(line, rest[:size]), len(line))
	case strings.HasPrefix(rest, "/*"):
		body, _, closed := strings.Cut(rest[2:], "*/")
		if !closed {
			s.keep(body, len(rest))
			break
		}
		s.keep(body, len(body)+4)
	case strings.HasPrefix(rest, "```"):
		s.pos += len(firstLine(rest))
	default:
		return false
	}
	return true
}

// maxComments bounds the memory that a file of nothing but comments can take.
const maxComments = 1 << 20

// keep notes the text of a comment, and passes its size.
func (s *scanner) keep(comment string, size int) {
	if s.pos >= s.commentsEnd && comment != "" && len(s.comments) < maxComments {
		for line := range strings.FieldsFuncSeq(comment, func(r rune) bool { return r == '\n' || r == '\r' }) {
			line = strings.TrimSpace(line)
			if line != "" && len(s.comments) < maxComments {
				s.comments = append(s.comments, strings.Clone(line))
			}
		}
		s.commentsEnd = s.pos + size
	}
	s.pos += size
}
