package notation

import (
	"cmp"
	"slices"
	"strings"
)

// The tree starts at the first line that is not prose, and that line's first
// tokens name the grammar. The prose above it is the title.
//
// A tree whose names are words can begin with lines that pass for prose, as
// "start: left right" does. So a grammar takes back the lines that look like its own.

// What a line may begin like, besides a notation.
const (
	brackets Notation = "(" // any that a literal can hold
	noTree   Notation = "?" // and no prose either
)

// A lookalike is a line of prose that could be the first of a tree.
type lookalike struct {
	at       int
	notation Notation
	comments int // how many come before it
}

// mostLookalikes is more than any title has.
const mostLookalikes = 50

// longestOpening is how many bytes are searched for what opens a tree, such as a header or a call.
const longestOpening = 200

// opening passes the title, and returns the grammar of what follows it.
func (p *parser) opening() (grammar func()) {
	if p.options.From == Forest || p.options.From == "" && forestStart(p.text, 0) >= 0 {
		p.notation = Forest
		return p.forest
	}
	found := p.findStart()
	p.notation = cmp.Or(p.options.From, found)
	body := p.lookahead()
	lead := body.leadIn()
	switch {
	case p.start == nowhere:
		fail(nowhere, "tree.empty", "")
	case p.notation == Row, p.options.From == "" && p.options.Branch > 0 && body.startsRow():
		p.notation = Row
		p.passLeadIn(body, lead)
		return p.row
	case p.notation == Adjacency && body.peek() != '{':
		return p.adjacency
	case p.notation == Edges && !body.startsBrackets():
		return p.edgeLines
	case p.notation == Outline:
		return p.outline
	case p.notation == DOT:
		return p.dot
	case p.notation == Mermaid:
		return p.mermaid
	case p.notation == Gambit:
		return p.gambit
	case p.notation == "":
		fail(p.start, "notation.unrecognised", p.text[p.start:])
	case p.notation == noTree:
		fail(p.start, "notation.unread", p.text[p.start:])
	case p.notation != brackets || !lead.isEntry || body.startsRow() && body.isWholeTree():
	case body.peek() == '(':
		p.fork(from(List), from(Adjacency))
	default:
		p.fork(from(Nested), from(Adjacency))
	}
	p.passLeadIn(body, lead)
	return func() { p.bracketed(lead) }
}

// findStart moves to the tree's first line, and returns what that begins like.
func (p *parser) findStart() (found Notation) {
	p.byLine, p.start = true, nowhere
	p.skipFrontMatter()
	var lookalikes []lookalike
	for len(lookalikes) < mostLookalikes {
		depth := p.nextLine()
		if p.peek() == end {
			break
		} else if isDirective := p.skipDirective(); isDirective {
			continue
		}
		looksLike, isTitle := p.lookahead().classify(depth)
		if !isTitle {
			found, p.start = cmp.Or(looksLike, noTree), p.pos
			if looksLike == brackets || looksLike == Outline && !depth.hasBullet() {
				lookalikes = nil
			}
			break
		} else if looksLike != "" {
			lookalikes = append(lookalikes, lookalike{p.pos, looksLike, len(p.comments.lines)})
		}
		if p.start == nowhere {
			p.start = p.pos
		}
		p.passTitle()
	}
	found = p.takeBack(lookalikes, found)
	p.pos, p.remarks.above = max(p.start, 0), len(p.comments.lines)
	return found
}

// takeBack starts the tree at the first lookalike of the notation that was found. If none was, they name it.
func (p *parser) takeBack(lookalikes []lookalike, found Notation) Notation {
	last := len(lookalikes) - 1
	switch {
	case p.options.From == Adjacency || p.options.From == Edges:
		found = p.options.From
	case found != "" || last < 0:
	case lookalikes[last].notation == brackets: // and "Homework (1)" may stand above it
		found, lookalikes = brackets, lookalikes[last:]
	case lookalikes[last].notation != Edges || last > 0: // any two words are a pair
		found = lookalikes[last].notation
	}
	if first := slices.IndexFunc(lookalikes, func(l lookalike) bool { return l.notation == found }); first >= 0 {
		p.start = lookalikes[first].at
		*p.comments = comments{lines: p.comments.lines[:lookalikes[first].comments], end: p.start}
	}
	return found
}

// lookahead returns a scanner that collects no comments.
func (p *parser) lookahead() scanner {
	s := p.scanner
	s.comments = nil
	return s
}

// classify returns what the line that starts here begins like, if anything, and whether it can be a title.
func (s scanner) classify(depth level) (looksLike Notation, isTitle bool) {
	if signed := s.signature(); signed != "" {
		return signed, false
	}
	isTitle = isProse(firstLine(s.upcoming(longestTitle + 1)))
	body := s
	lead := body.leadIn()
	switch {
	case s.startsLink():
		return Mermaid, false
	case s.isRoot(depth, isTitle), depth.hasBullet() && strings.HasPrefix(s.text[s.pos:], noLabel):
		return Outline, false
	case lead.isEntry && lead.sign == ':' && body.peek() != '(':
		return Adjacency, isTitle
	case body.startsBrackets() && (!isTitle || body.isAllOfLine()):
		return brackets, isTitle
	case body.startsRow() && !isTitle:
		return Row, false
	case s.isEntry(isTitle):
		return Adjacency, isTitle
	case s.isPair():
		return Edges, isTitle
	case depth.hasBullet():
		return Outline, isTitle
	}
	return "", isTitle
}

// signature returns the format that the line says it is in, if it does.
func (s scanner) signature() Notation {
	switch {
	case s.startsDOT():
		return DOT
	case s.startsFlowchart():
		return Mermaid
	case strings.HasPrefix(s.text[s.pos:], "EFG 2 "):
		return Gambit
	}
	return ""
}

// isRoot reports whether the line that starts here has children indented below it, as the root of an outline.
func (s scanner) isRoot(depth level, isProse bool) bool {
	below := s
	below.skipLine()
	if strings.HasPrefix(strings.TrimSpace(below.text[below.pos:]), "```") {
		return false
	}
	next := below.nextLine()
	switch {
	case next <= depth || below.peek() == end, s.namesNextEntry(below):
		return false
	case !isProse:
		return !s.goesOnBelow(below) && (!s.isMostlyNumbers() || next-depth >= 2*2) // or else a row is aligned
	case next == depth+1 && next.hasBullet():
		return below.areBulletsChildren(next)
	}
	tree := below
	isLeaf := tree.leadIn().sign != unsure && tree.isOneList() // as p=(1,2) is
	return below.signature() == "" && (isLeaf || !tree.isWholeTree())
}

// goesOnBelow reports whether the line that starts here begins a tree in brackets, or gives an edge.
func (s scanner) goesOnBelow(below scanner) bool {
	body := s
	lead := body.leadIn()
	if body.pos >= below.pos || body.startsBrackets() && (lead.sign == '=' || !body.isOneList()) {
		return true
	}
	for t := s.peek(); t != newline && t != end; t = s.peek() {
		if closed := s.skipItem(); !closed && opens(t) || t == arrow && !s.startsValue() {
			return true
		}
	}
	return false
}

// areBulletsChildren reports whether the bullets that start here, below a line
// without one, are that line's children. One that has children of its own is the root.
func (s scanner) areBulletsChildren(depth level) bool {
	if s.isEntry(false) && !s.isEntry(true) || s.startsBrackets() {
		return false
	}
	siblings, lines := 0, 0
	for next := depth; s.peek() != end; next = s.nextLine() {
		if next < depth {
			return false
		} else if next == depth {
			siblings++
		}
		lines++
		s.skipLine()
	}
	return siblings > 1 || lines == 1
}
