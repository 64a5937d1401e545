package notation

import (
	"cmp"
	"slices"
	"strings"

	"boyi/engine"
	"boyi/engine/source"
)

// This file reads the lines in which nodes name one another.

// adjacency reads entries that each give a node's children or its value, in any order.
//
//	entry    = label [":" kind] ((":" | "->" | "=") children | ("=" | ":") value)
//	children = "[" {head [","]} "]" | {head [","]} ["->" children]
func (p *parser) adjacency() {
	g, l := newGraph(p, p.count("\n", ",")), p.newLiteral(0)
	l.inLines, p.seen.mayBeRow = true, true
	for {
		p.byLine = false
		p.skipSeparators()
		if p.peek() == end {
			break
		}
		p.skipBullet()
		g.entry(l)
	}
	g.walk()
}

func (g *graph) entry(l *literal) {
	p := g.p
	h := head{at: p.pos}
	must(p.name(&h))
	p.byLine = true
	sign := p.sign(&h)
	if ahead := p.lookahead(); len(g.edges) == 1 && h.at > p.start && ahead.startsBrackets() && (sign == unsure || !opens(ahead.peek()) || !ahead.isFlat()) {
		fail(p.start, "notation.unread", p.text[p.start:]) // here is the tree, and those lines were no title
	} else if !h.hasLabel || sign == unsure {
		fail(h.at, "notation.expected_entry", p.text[h.at:])
	}
	p.forkAtTuple(p.scanner)
	switch t := p.peek(); {
	case sign == '=' && !opens(t), p.payoffs && p.startsTuple():
		must(p.value(&h))
		g.vertex(&h)
	case opens(t):
		l.starts, l.ends, l.shapes = l.starts[:0], l.ends[:0], l.shapes[:0]
		l.linkChildren(g, g.vertex(&h), l.parse(), nil)
	case sign == ':' && p.atLoneValue():
		number := head{at: p.pos}
		must(p.label(&number))
		g.loneNumber(&h, number)
	default:
		g.restOfLine(g.vertex(&h))
	}
}

// sign reads what follows an entry's label: its kind, into h, and the sign
// that it returns. It returns unsure if there is none.
func (s *scanner) sign(h *head) token {
	sign := s.peek()
	if sign != ':' && sign != '=' && sign != arrow {
		return unsure
	}
	s.skip()
	if ahead := *s; sign == ':' && h.kind == engine.Alternate {
		if kind := ahead.kind(); kind != engine.Alternate && ahead.peek() != ',' {
			*s, h.kind = ahead, kind
			return cmp.Or(s.sign(h), sign) // "A:min: [...]" has a second sign
		}
	}
	return sign
}

// atLoneValue reports whether a value is all that is left of the entry.
func (s scanner) atLoneValue() bool {
	return s.peek() == word && spellsValue(s.signedWord()) && (s.peek() == ';' || s.endsLine())
}

// restOfLine reads children. An arrow makes the last of them the parent of those that follow.
func (g *graph) restOfLine(parent int32) {
	p := g.p
	for children := 0; isText(p.peek()); children++ {
		child := p.namedHead()
		if child.form == bare && isNull(child.label) {
			continue
		}
		v := g.link(parent, &child)
		if p.peek() == arrow && children > 0 { // is it from the last of them, or from all?
			panic(p.unexpected("notation.expected_label"))
		} else if p.accept(arrow) {
			parent, children = v, -1
		}
		if ahead := p.lookahead(); !child.isNumber() && !child.isMarked() && ahead.peek() == word && isNumber(ahead.signedWord()) {
			fail(child.at, "notation.name_and_number", p.text[child.at:ahead.pos])
		}
		p.accept(',')
	}
	if t := p.peek(); t != newline && t != end && t != ';' {
		panic(p.unexpected("notation.expected_label"))
	}
}

// namedHead reads a head that must have a label.
func (p *parser) namedHead() head {
	p.peek()
	h := head{at: p.pos}
	must(p.head(&h))
	if !h.hasLabel {
		panic(p.unexpected("notation.expected_label"))
	}
	return h
}

// isEntry reports whether the line that starts here begins like an entry. Prose must be one to its end.
func (s scanner) isEntry(isProse bool) bool {
	var h head
	if s.name(&h) != nil || !h.hasLabel || s.sign(&h) == unsure {
		return false
	} else if !isProse {
		return true
	}
	children := 0
	for ; isText(s.peek()); children++ {
		s.skip()
		s.accept(',')
	}
	return (children > 0 || h.isMarked()) && s.endsLine()
}

// namesNextEntry reports whether the line that starts here is an entry, and names the one at below as a child.
func (s scanner) namesNextEntry(below scanner) bool {
	var h, next head
	if s.name(&h) != nil || s.sign(&h) == unsure || below.name(&next) != nil || !next.hasLabel {
		return false
	}
	for t := s.peek(); t != newline && t != end; t = s.peek() {
		start := s.pos
		s.skip()
		if strings.Trim(s.text[start:s.pos], `"'`) == next.label {
			return !isNumber(next.label) || below.isEntry(false)
		}
	}
	return false
}

// edgeLines reads a parent and its child on each line.
//
//	line = label [","] head | label "=" value
func (p *parser) edgeLines() {
	g := newGraph(p, p.count("\n"))
	p.byLine = true
	if isColumnHeading(firstLine(p.text[p.pos:])) {
		p.skipLine()
	}
	for p.nextLine(); p.peek() != end; p.nextLine() {
		p.skipSeparators()
		if p.endsLine() { // an empty row of a spreadsheet
			continue
		}
		parent := p.namedHead()
		v := g.vertex(&parent)
		if !parent.hasValue || !p.endsLine() {
			p.skipSeparators()
			child := p.namedHead()
			if isNumber(child.label) && parent.form == exact { // a spreadsheet may quote every cell
				child.form = bare
			}
			g.link(v, &child)
		}
		p.skipSeparators()
		if !p.endsLine() {
			panic(p.unexpected("notation.expected_pair"))
		}
	}
	g.walk()
}

func isColumnHeading(line string) bool {
	names := strings.FieldsFunc(strings.ToLower(line), func(r rune) bool { return strings.ContainsRune(" \t,;\"", source.Fold(r)) })
	return slices.Contains([]string{"parent child", "from to", "source target", "父节点 子节点", "父结点 子结点"}, strings.Join(names, " "))
}

// isPair reports whether the line that starts here is two names. A word and a
// number, as in "Homework 3", are a pair only if that word comes again.
func (s scanner) isPair() bool {
	var parent, child head
	if s.name(&parent) != nil || !parent.hasLabel {
		return false
	}
	s.skipSeparators()
	if s.head(&child) != nil || !child.hasLabel || !s.endsLine() {
		return false
	}
	return !isNumber(child.label) || !isWord(parent.label) || strings.Contains(s.upcoming(longestTitle), parent.label)
}
