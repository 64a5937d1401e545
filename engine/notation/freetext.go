package notation

import (
	"iter"
	"strings"
	"unicode/utf8"

	"boyi/engine"
	"boyi/engine/source"
)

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

// outlineLeaf adds a line with nothing indented below it. That may hold several
// leaves, as in "3 12 8" or "B: 3, 12, 8".
func (p *parser) outlineLeaf(h *head) error {
	if h.free && p.seen.numbered == 0 && p.options.Game != LastMove {
		if name, values := valuesIn(h); values != nil {
			return p.leavesUnder(name, h.at, values)
		}
		// "D 3" is a leaf and its value, but "option 3" is a label.
		name, value, _ := strings.Cut(strings.Map(source.Fold, h.label), " ")
		if v, ok := Number(value); ok && !h.isMarked() && utf8.RuneCountInString(strings.TrimRight(name, "0123456789")) == 1 {
			h.label, h.value, h.hasValue = name, v, true
		}
	}
	return p.leaf(h)
}

// leavesUnder adds leaves, below a node of their own if there is a name for it.
func (p *parser) leavesUnder(name string, at int, values iter.Seq[string]) error {
	if name != "" {
		if err := p.inner(&head{at: at, label: name}); err != nil {
			return err
		}
		defer p.build.Close()
	}
	for value := range values {
		if err := p.leaf(&head{at: at, label: value}); err != nil {
			return err
		}
	}
	return nil
}

// valuesIn takes a label in free text apart, if it is a row of numbers with or without a name.
func valuesIn(h *head) (name string, values iter.Seq[string]) {
	if h.isMarked() {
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

// noteFreeLabel takes the hints in the label of the inner node that comes next.
func (p *parser) noteFreeLabel(h *head) {
	if _, values := valuesIn(h); values != nil { // numbers are labels here, as the heaps of Nim are
		p.seen.numbered++
	}
	if h.kind == engine.Alternate {
		p.noteKind(kindIn(h.label))
	}
}

// kindIn returns the kind that a label such as "B (min)" or "MIN B" mentions.
func kindIn(label string) engine.Kind {
	label = strings.Map(source.Fold, label)
	for kind := engine.Max; kind <= engine.Chance; kind++ {
		shouted, lower := strings.ToUpper(kind.String()), strings.ToLower(label)
		if strings.HasPrefix(label, shouted+" ") || strings.HasSuffix(label, " "+shouted) ||
			strings.HasSuffix(lower, "("+kind.String()+")") || strings.HasSuffix(lower, "["+kind.String()+"]") {
			return kind
		}
	}
	return engine.Alternate
}
