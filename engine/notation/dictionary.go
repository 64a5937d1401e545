package notation

import (
	"strings"

	"boyi/engine"
)

func beginsDictionary(s scanner, o Options) bool {
	key, ok := s.firstKey()
	return ok && fieldNamed(key) == "" || o.From == Adjacency && s.peek() == '{'
}

// dictionaries reads an adjacency list as Python writes it. The values or the
// kinds may have a table of their own, before it or after it.
//
//	text = ("{" {entry ","} "}" | table) {[leadIn] ("{" {entry ","} "}" | table)}
func (p *parser) dictionaries() error {
	return p.entryGraph(func(e *entries) error {
		for first := true; first || e.skipToDictionary(); first = false {
			var err error
			if e.isTable() && (!first || e.hasSecondDictionary()) {
				err = e.table(e.parent)
			} else {
				err = e.dictionary()
			}
			if err != nil {
				return err
			}
		}
		return e.afterTree()
	})
}

func (e *entries) dictionary() error {
	e.peek()
	e.push('{')
	if err := e.upTo('}'); err != nil {
		return err
	}
	return e.pop()
}

func (s scanner) hasSecondDictionary() bool {
	s.skipItem()
	return s.skipToDictionary()
}

// skipToDictionary moves to the dictionary that comes next, if it could say
// more about the same tree. One of names or probabilities could not.
func (s *scanner) skipToDictionary() bool {
	ahead := *s
	ahead.skipSeparators()
	start := ahead.pos
	body, _, ok := ahead.leadIn(Options{})
	if !ok || strings.Contains(strings.ToLower(s.text[start:body]), "prob") {
		return false
	}
	ahead.pos = body
	first, isDictionary := ahead.firstValue()
	if !isDictionary || !opens(first.peek()) && !first.acceptNull() && !ahead.isTable() {
		return false
	}
	*s = ahead
	return true
}

// firstValue returns a scanner at the first value of the dictionary that comes next, if one does.
func (s scanner) firstValue() (scanner, bool) {
	var key head
	ok := s.accept('{') && s.oddsAndLabel(&key) == nil && key.hasLabel && s.accept(':')
	return s, ok
}

// isTable reports whether the dictionary that comes next holds only values and kinds.
func (s scanner) isTable() bool {
	p := parser{scanner: s}
	return p.peek() == '{' && p.table(func(*head) error { return nil }) == nil
}

// table reads a dictionary of values and kinds, and calls visit for each.
//
//	table = "{" {label ":" (value | kind | null) ","} "}"
func (p *parser) table(visit func(*head) error) error {
	p.byLine = false
	p.push(p.peek())
	for isText(p.peek()) {
		h := head{at: p.pos}
		if err := p.oddsAndLabel(&h); err != nil {
			return err
		}
		if !p.accept(':') {
			return p.stuck("notation.expected_entry")
		}
		if err := p.tableValue(&h); err != nil {
			return err
		}
		if err := visit(&h); err != nil {
			return err
		}
		p.accept(',')
	}
	return p.pop()
}

func (p *parser) tableValue(h *head) error {
	if p.acceptNull() {
		return nil
	}
	var text head
	ahead := p.scanner
	if ahead.oddsAndLabel(&text) == nil && kindNamed(text.label) != engine.Alternate {
		p.scanner, h.kind = ahead, kindNamed(text.label)
		return nil
	}
	if p.peek() == '[' || opens(p.peek()) && !p.payoffs {
		return p.unexpected("notation.expected_number")
	}
	return p.value(h)
}

// tables adds to a graph the tables that follow its edges, and accounts for the rest of the text.
func (g *graph) tables() error {
	for ahead := g.p.scanner; ahead.skipToDictionary() && ahead.isTable(); ahead = g.p.scanner {
		g.p.scanner = ahead
		err := g.p.table(func(h *head) error {
			_, err := g.vertex(h)
			return err
		})
		if err != nil {
			return err
		}
	}
	return g.p.afterTree()
}
