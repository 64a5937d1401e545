package notation

import (
	"slices"
	"strings"
	"unicode/utf8"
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
			comment := firstLine(rest)
			s.keep(strings.TrimLeft(comment, "%"), len(comment)-1)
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

// texArgument reads a command's argument: a group without its braces, or else one command or character.
func (s *scanner) texArgument() string {
	s.pos = len(s.text) - len(strings.TrimLeft(s.text[s.pos:], " \t\r\n"))
	start := s.pos
	if strings.HasPrefix(s.text[start:], "{") {
		s.pos++
		group := s.texUpTo("}")
		s.pos = min(s.pos+1, len(s.text))
		return group
	}
	_, size := utf8.DecodeRuneInString(s.text[start:])
	for s.pos += size; s.pos < len(s.text) && s.text[start] == '\\' && isLetter(s.text[s.pos]); {
		s.pos++
	}
	return s.text[start:s.pos]
}

func unbraced(text string) string {
	s := scanner{text: strings.TrimSpace(text)}
	if inside := s.texArgument(); strings.HasPrefix(s.text, "{") && s.pos == len(s.text) {
		return inside
	}
	return s.text
}

// skipTeXOptions passes what is in square brackets, if those come next.
func (s *scanner) skipTeXOptions() {
	if strings.HasPrefix(strings.TrimSpace(s.text[s.pos:]), "[") {
		s.texUpTo("]")
		s.pos = min(s.pos+1, len(s.text))
	}
}

// labelText returns the text of TikZ's "[options]place:text".
func labelText(label string) string {
	s := scanner{text: label}
	s.skipTeXOptions()
	whole := s.text[s.pos:]
	s.texUpTo(":")
	if s.pos == len(s.text) {
		return whole
	}
	return s.text[s.pos+1:]
}

// tikzTexts returns the text of each "node[options]{text}" in some TikZ code, a line each.
func tikzTexts(code string) string {
	var texts []string
	for s := (scanner{text: code}); strings.Contains(code[s.pos:], "node"); {
		s.pos += strings.Index(code[s.pos:], "node") + len("node")
		for s.texUpTo("[{"); strings.HasPrefix(code[s.pos:], "["); s.texUpTo("[{") {
			s.skipTeXOptions()
		}
		texts = append(texts, s.texArgument())
	}
	return strings.Join(texts, `\\`)
}

// texSigns are the commands that stand for text.
var texSigns = map[string]string{
	"infty": "∞", "leq": "≤", "le": "≤", "geq": "≥", "ge": "≥", "alpha": "α", "beta": "β", "gamma": "γ", "delta": "δ",
	"dots": "…", "ldots": "…", "cdots": "…", "vdots": "…", "times": "×", "sim": "~", "approx": "≈", "to": "→", "star": "★",
	"textbackslash": `\`, "textasciicircum": "^", "textasciitilde": "~", "textless": "<", "textgreater": ">",
	"textbar": "|", "textquotedbl": `"`, "textasciigrave": "`", "textquotesingle": "'", "textminus": "-",
	"triangle": "△", "bigtriangleup": "△", "blacktriangle": "▲", "triangledown": "▽", "bigtriangledown": "▽", "blacktriangledown": "▼",
	"vartriangle": "△", "nabla": "▽", "bigcirc": "○", "circ": "○", "bullet": "•", "max": "max", "min": "min", "prime": "'",
	"quad": " ", "qquad": " ", "newline": "\n",
	`\`: "\n", ",": " ", ";": " ", ":": " ", "(": " ", ")": " ", "!": "", "/": "",
}

// texFonts are the commands that only change how the text after them looks.
var texFonts = strings.Fields(`textbf textit texttt textsf textrm textsc textsl textnormal text emph underline uline
	mathbf mathit mathrm mathsf mathtt mathcal boldsymbol bm bf it rm sf tt sc em bfseries itshape rmfamily sffamily ttfamily
	scshape tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge displaystyle textstyle scriptstyle
	boxed fbox mbox ensuremath strut left right cancel xcancel sout shortstack`)

// texText returns what a little LaTeX shows. It refuses any command that it does not know.
func (p *parser) texText(tex string, at int) string {
	var text strings.Builder
	afterDigit := func() bool {
		shown := strings.TrimRight(text.String(), " ")
		return shown != "" && isDigit(shown[len(shown)-1])
	}
	for s := (scanner{text: strings.ReplaceAll(tex, "--", "–")}); s.pos < len(s.text); {
		c := s.text[s.pos]
		if c == '\\' && s.pos+1 < len(s.text) {
			text.WriteString(p.texCommand(&s, at, afterDigit))
			continue
		} else if (c == '^' || c == '_') && isNumber(strings.TrimSpace(text.String()[max(text.Len()-32, 0):])) {
			p.refuse(at, tex)
		}
		if c == '\n' || c == '\r' || c == '\t' || c == '~' {
			text.WriteByte(' ')
		} else if c != '{' && c != '}' && c != '$' {
			text.WriteByte(c)
		}
		s.pos++
	}
	return strings.TrimSpace(text.String())
}

// texCommand reads the command that comes next, and returns what it shows.
func (p *parser) texCommand(s *scanner, at int, afterDigit func() bool) string {
	name := s.texArgument()[1:]
	if name == "" {
		_, size := utf8.DecodeRuneInString(s.text[s.pos:])
		name = s.text[s.pos : s.pos+size]
		s.pos += size
	}
	sign, isSign := texSigns[name]
	switch {
	case isSign:
		return sign
	case !isLetter(name[0]) && strings.ContainsAny(name, `%&#_${} `):
		return name
	case name == "color" || name == "textcolor" || name == "colorbox" || name == "hspace" || name == "scalebox":
		s.skipTeXOptions()
		s.texArgument()
	case slices.Contains([]string{"frac", "dfrac", "tfrac", "nicefrac", "sfrac"}, name) && !afterDigit():
		above := s.texArgument()
		if fraction := above + "/" + s.texArgument(); isNumber(strings.ReplaceAll(fraction, " ", "")) {
			return strings.ReplaceAll(fraction, " ", "")
		}
		fallthrough
	case !slices.Contains(texFonts, name):
		p.refuse(at, `\`+name)
	}
	return ""
}
