package notation

import (
	"strconv"
	"strings"

	"boyi/engine"
	"boyi/engine/source"
)

// outline reads a head a line, each indented further than its parent. Markdown
// bullets and the lines that the tree command draws count as indentation.
func (p *parser) outline() error {
	p.byLine = true
	p.reserve("\n")
	p.pos = strings.LastIndexAny(p.text[:p.start], "\r\n") + 1
	p.commentsEnd = p.start
	var (
		last   head  // the line before, not yet known to have children
		levels []int // the indentation of last and its ancestors
	)
	for {
		indent, bullet := p.nextLine()
		if p.peek() == end {
			break
		}
		// Bullets under a line without one are its children.
		if indent *= 2; bullet {
			indent++
		}
		h := head{at: p.pos}
		if err := p.outlineHead(&h); err != nil {
			return err
		}
		var err error
		if levels, err = p.descend(levels, indent, &last, h.at); err != nil {
			return err
		}
		last = h
	}
	if len(levels) == 0 || p.build.Len() == 0 && levels[0]%2 == 0 && p.options.From != Outline { // a word alone
		return p.unrecognised()
	}
	return p.outlineLeaf(&last)
}

// descend adds the line before, now that the indentation of the one at an offset is known.
func (p *parser) descend(levels []int, indent int, last *head, at int) ([]int, error) {
	depth := len(levels) - 1
	switch {
	case depth < 0:
		return append(levels, indent), nil
	case indent > levels[depth]:
		if last.free {
			p.noteFreeLabel(last)
		}
		return append(levels, indent), p.inner(last)
	}
	if err := p.outlineLeaf(last); err != nil {
		return nil, err
	}
	for ; depth > 0 && indent < levels[depth]; depth-- {
		p.build.Close()
	}
	switch {
	case indent > levels[depth]:
		return nil, p.errorAt(at, "notation.indentation", nil)
	case depth == 0:
		return nil, p.errorAt(at, "notation.outline_root", nil)
	}
	return levels[:depth+1], nil
}

// tabWidth is how Markdown counts a tab.
const tabWidth = 4

// nextLine moves from the start or the end of a line to the first token of the
// next that has one, and returns its indentation. The scanner must go by line.
func (s *scanner) nextLine() (indent int, bullet bool) {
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
				bullet = s.skipBullet()
				s.peek()
				return indent, bullet
			}
			continue
		}
		s.pos += size
	}
	return 0, false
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
	_ = s.accept(',') || s.accept(';') || s.accept(':')
	if t := s.peek(); t == newline || t == end {
		return true
	}
	s.pos = start
	return false
}

func (w *writer) outline() error {
	const step = "  "
	t, depth, size := w.tree, 0, 0
	for n, down := range t.Tour(engine.Root) {
		if !down {
			depth--
			continue
		}
		if size += depth*len(step) + len(t.Label(n)) + 1; size > source.MaxBytes {
			return &source.Error{Code: "notation.outline_too_large", Args: source.Args{"limit": strconv.Itoa(source.MaxBytes >> 20)}}
		}
		depth++
	}
	if t.Len() == 1 {
		w.text("- ") // a word alone is not taken for a tree
	}
	var indent []byte
	for n, down := range t.Tour(engine.Root) {
		if !down {
			indent = indent[:len(indent)-len(step)]
			continue
		}
		w.bytes(indent)
		w.odds(n)
		w.head(n)
		w.text("\n")
		indent = append(indent, step...)
	}
	return nil
}
