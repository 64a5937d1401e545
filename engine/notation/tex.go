package notation

import (
	"cmp"
	"strings"
)

// This file reads the little LaTeX that a forest holds.

// texUpTo reads up to one of the stops outside braces, or to the end of the environment. It leaves out comments.
func (s *scanner) texUpTo(stops string) string {
	var text strings.Builder
	for depth := 0; s.pos < len(s.text); s.pos++ {
		rest := s.text[s.pos:]
		switch c := rest[0]; {
		case depth == 0 && strings.IndexByte(stops, c) >= 0, strings.HasPrefix(rest, forestEnd):
			return text.String()
		case c == '%':
			s.pos += len(firstLine(rest)) - 1
			continue
		case c == '\\' && len(rest) > 1:
			text.WriteByte(c)
			s.pos++
		case c == '{':
			depth++
		case c == '}':
			depth = max(depth-1, 0)
		}
		text.WriteByte(s.text[s.pos])
	}
	return text.String()
}

func unbraced(text string) string {
	text = strings.TrimSpace(text)
	if strings.HasPrefix(text, "{") && strings.HasSuffix(text, "}") {
		return text[1 : len(text)-1]
	}
	return text
}

// labelText returns the text of TikZ's "[options]place:text".
func labelText(label string) string {
	s := scanner{text: unbraced(label)}
	if strings.HasPrefix(s.text, "[") {
		s.texUpTo("]")
		s.pos = min(s.pos+1, len(s.text))
	}
	whole := s.text[s.pos:]
	s.texUpTo(":")
	if s.pos == len(s.text) {
		return whole
	}
	return s.text[s.pos+1:]
}

// lastGroup returns the text of TikZ's "node[options]{text}".
func lastGroup(node string) string {
	s := scanner{text: node}
	s.texUpTo("]")
	if s.pos == len(node) {
		s.pos = 0
	}
	s.texUpTo("{")
	return node[s.pos:]
}

// texSigns are the commands that stand for text. Any other only changes how text looks.
var texSigns = map[string]string{
	"infty": "∞", "leq": "≤", "le": "≤", "geq": "≥", "ge": "≥", "alpha": "α", "beta": "β", "dots": "…", "times": "×", "sim": "~", "approx": "≈",
	"textbackslash": `\`, "textasciicircum": "^", "textasciitilde": "~", "textless": "<", "textgreater": ">",
	"textbar": "|", "textquotedbl": `"`, "textasciigrave": "`", "textquotesingle": "'", "textminus": "-",
	"triangle": "△", "bigtriangleup": "△", "blacktriangle": "▲", "triangledown": "▽", "bigtriangledown": "▽", "blacktriangledown": "▼",
}

// texText returns what a little LaTeX shows.
func texText(tex string) string {
	var text strings.Builder
	inFraction := false
	for i := 0; i < len(tex); i++ {
		switch c := tex[i]; {
		case c == '\\' && i+1 < len(tex) && isLetter(tex[i+1]):
			start := i + 1
			for i+1 < len(tex) && isLetter(tex[i+1]) {
				i++
			}
			text.WriteString(texSigns[tex[start:i+1]])
			inFraction = inFraction || strings.HasSuffix(tex[start:i+1], "frac")
		case c == '\\' && i+1 < len(tex):
			i++
			text.WriteString(cmp.Or(texEscapes[tex[i]], tex[i:i+1]))
		case c == '}' && inFraction:
			text.WriteByte('/')
			inFraction = false
		case c == '\n' || c == '\r' || c == '\t' || c == '~':
			text.WriteByte(' ')
		case c != '{' && c != '}' && c != '$':
			text.WriteByte(c)
		}
	}
	return strings.TrimSpace(text.String())
}

var texEscapes = map[byte]string{'\\': "\n", ',': " ", ';': " ", '(': " ", ')': " "}
