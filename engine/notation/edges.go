package notation

import (
	"strings"

	"boyi/engine/source"
)

// beginsEdges takes pairs of numbers for edges only where they would be odd as
// values: in parentheses within a list, or many of them.
func beginsEdges(s scanner, o Options) bool {
	const many = 4
	switch t := s.peek(); {
	case o.From == Edges:
		return true
	case !opens(t):
		return s.isPairLine() && s.secondLineIsPair()
	default:
		pairs := s.pairs()
		return pairs.count > 1 && (pairs.named || t != '(' && (pairs.round || pairs.count >= many))
	}
}

// edges reads pairs of a parent and a child, as a list or one to a line.
//
//	text = "[" {"(" label "," head ")" ","} "]" {table}
//	     | {label [","] head newline | label "=" value newline}
func (p *parser) edges() error {
	first := p.scanner
	for opens(first.peek()) {
		first.skip()
	}
	var h head
	numbered := first.oddsAndLabel(&h) == nil && isNumber(h.label)
	g := newGraph(p, 0, numbered)
	read := g.pairLines
	if opens(p.peek()) {
		read = g.pairList
	}
	if err := read(); err != nil {
		return err
	}
	return g.walk()
}

func (g *graph) pairList() error {
	p := g.p
	p.push(p.peek())
	for opens(p.peek()) {
		p.push(p.peek())
		if err := g.pair(); err != nil {
			return err
		}
		p.accept(',')
		if err := p.pop(); err != nil {
			return err
		}
		p.accept(',')
	}
	if err := p.pop(); err != nil {
		return err
	}
	return g.tables()
}

func (g *graph) pairLines() error {
	p := g.p
	p.byLine = true
	if isColumnHeading(firstLine(p.text[p.pos:])) {
		p.skipLine()
	}
	for p.nextLine(); p.peek() != end; p.nextLine() {
		if err := g.pair(); err != nil {
			return err
		}
		if !p.endsLine() {
			return p.unexpected("notation.expected_line_end")
		}
	}
	return nil
}

func isColumnHeading(line string) bool {
	names := strings.FieldsFunc(strings.ToLower(line), func(r rune) bool { return strings.ContainsRune(" \t,;\"", source.Fold(r)) })
	heading := strings.Join(names, " ")
	return heading == "parent child" || heading == "from to" || heading == "source target"
}

// pair reads a parent and its child, or else one node and its value.
func (g *graph) pair() error {
	p := g.p
	parent, err := p.namedHead()
	if err != nil {
		return err
	}
	v, err := g.vertex(&parent)
	if err != nil || parent.hasValue && p.byLine && p.endsLine() {
		return err
	}
	p.skipSeparators()
	child, err := p.namedHead()
	if err != nil {
		return err
	}
	return g.link(v, &child)
}

// namedHead reads a head that must have a label.
func (p *parser) namedHead() (head, error) {
	if !isText(p.peek()) {
		return head{}, p.stuck("notation.expected_label")
	}
	h := head{at: p.pos}
	err := p.head(&h)
	return h, err
}

// A pairList describes a list in which every item is a pair.
type pairList struct {
	count int  // 0 for any other list
	round bool // the pairs are in parentheses
	named bool // one has no number in it
}

// pairs describes the list that comes next.
func (s scanner) pairs() pairList {
	const enough = 1000
	var list pairList
	s.skip()
	for t := s.peek(); opens(t); t = s.peek() {
		s.skip()
		named, ok := s.twoLabels()
		s.accept(',')
		if !ok || !s.accept(closerOf(t)) {
			return pairList{}
		}
		list = pairList{list.count + 1, t == '(', list.named || named}
		if list.count == enough {
			return list
		}
		s.accept(',')
	}
	if !closes(s.peek()) {
		return pairList{}
	}
	return list
}

// holdsNamedPairs reports whether a list of edges between names comes next.
func (s scanner) holdsNamedPairs() bool {
	pairs := s.pairs()
	return pairs.count > 1 && pairs.named
}

// twoLabels passes two labels, and reports whether neither is a number.
func (s *scanner) twoLabels() (named, ok bool) {
	var first, second head
	if s.oddsAndLabel(&first) != nil || !first.hasLabel {
		return false, false
	}
	s.skipSeparators()
	ok = s.oddsAndLabel(&second) == nil && second.hasLabel
	return !isNumber(first.label) && !isNumber(second.label) && !isUnknown(first.label) && !isUnknown(second.label), ok
}

// isPairLine reports whether the line that starts here is two names.
func (s scanner) isPairLine() bool {
	s.byLine = true
	named, ok := s.twoLabels()
	return ok && named && s.endsLine()
}

// secondLineIsPair reports whether the next line could be an edge, level with this one.
func (s scanner) secondLineIsPair() bool {
	s.byLine = true
	margin := s.pos - s.lineStart()
	s.skipLine()
	indent, _ := s.nextLine()
	_, ok := s.twoLabels()
	return ok && s.endsLine() && indent <= margin
}
