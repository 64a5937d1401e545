package notation

import (
	"iter"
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

// outlineLeaf adds a line with nothing indented below it. That may hold several
// leaves, as in "3 12 8" or "B: 3, 12, 8".
func (p *parser) outlineLeaf(h *head) error {
	name, values := valuesIn(h)
	if values == nil || p.seen.numbered > 0 || p.options.Game == LastMove {
		return p.leaf(h)
	}
	if name != "" {
		h.label = name
		if err := p.inner(h); err != nil {
			return err
		}
		defer p.build.Close()
	}
	for value := range values {
		if err := p.leaf(&head{at: h.at, label: value, hasLabel: true}); err != nil {
			return err
		}
	}
	return nil
}

// valuesIn takes a label in free text apart, if it is a row of numbers with or without a name.
func valuesIn(h *head) (name string, values iter.Seq[string]) {
	if !h.free || h.isMarked() {
		return "", nil
	}
	row := strings.Map(source.Fold, h.label)
	if i := strings.IndexAny(row, ":[("); i >= 0 {
		name, row = strings.TrimSpace(row[:i]), row[i:]
	}
	values = strings.FieldsFuncSeq(row, func(r rune) bool { return strings.ContainsRune(":[](), \t", r) })
	count := 0
	for value := range values {
		if count++; !isNumber(value) {
			return "", nil
		}
	}
	if count < 2 {
		return "", nil
	}
	return name, values
}

// descend adds the line before, now that the indentation of the one at an offset is known.
func (p *parser) descend(levels []int, indent int, last *head, at int) ([]int, error) {
	depth := len(levels) - 1
	switch {
	case depth < 0:
		return append(levels, indent), nil
	case indent > levels[depth]:
		if _, values := valuesIn(last); values != nil { // labels such as the heaps of Nim
			p.seen.numbered++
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

// outlineHead reads the rest of a line. A line that is not a head as the other
// notations have it is a label in free text, perhaps with a kind and a value.
func (p *parser) outlineHead(h *head) error {
	start := p.pos
	if p.head(h) == nil && !h.isBlank() && p.endsLine() {
		return nil
	}
	p.pos, *h = start, head{at: start}
	if err := p.oddsAndLabel(h); err != nil {
		return err
	}
	if h.hasOdds {
		start += strings.IndexAny(p.text[start:], "*＊×:：")
		_, size := p.runeAt(start)
		start += size
	}
	for passed := 0; ; passed++ {
		if err := p.admit(passed/2, start); err != nil { // each word may be a leaf, with a comma
			return err
		}
		stop := p.pos
		if over, err := p.lineMarks(h); over || err != nil {
			if passed > 0 {
				h.label, h.quoted, h.free = Narrow(strings.TrimSpace(p.text[start:stop])), false, true
			}
			return err
		}
		if err := p.skipInLabel(); err != nil {
			return err
		}
	}
}

// lineMarks reads the kind and value that end a line into h, and reports whether the line is over.
func (p *parser) lineMarks(h *head) (over bool, err error) {
	if p.endsLine() {
		return true, nil
	}
	start, marked, t := p.pos, *h, p.peek()
	if t != ':' && t != '=' {
		return false, nil
	}
	if err = p.marks(&marked); err == nil && p.endsLine() {
		*h = marked
		return true, nil
	}
	if err != nil && t == '=' {
		return false, err
	}
	p.pos = start
	return false, nil
}

// skipInLabel passes a token of free text. Its brackets must pair up, so that a
// broken list is never taken for a label.
func (p *parser) skipInLabel() error {
	switch t := p.peek(); {
	case closes(t):
		return p.unexpected("notation.unopened")
	case opens(t):
		p.push(t)
		if ahead := p.scanner; !ahead.skipToDepth(1) {
			return p.unclosed()
		}
		p.skipToDepth(1)
		p.brackets = p.brackets[:0]
	case t == quote: // an apostrophe
		p.skipMark()
	default:
		p.skip()
	}
	return nil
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
