package notation

import (
	"boyi/engine"
	"boyi/engine/source"
)

// adjacency reads entries that each give a node's children or its value, in
// any order, on lines of their own or as a Python dictionary.
//
//	entry    = label [":" kind] ((":" | "->" | "=") children | ("=" | ":") number)
//	children = "[" {head [","]} "]" | {head [","]}
func (p *parser) adjacency() error {
	// A first pass finds the size, so that too large a tree is refused before it takes memory.
	var parents, children int
	numbered := false
	err := p.entries(func(h *head) error {
		parents++
		numbered = numbered || isNumber(h.label) && !isSymbol(h.label)
		return p.admit(parents-1, h.at)
	}, func(h *head) error {
		children++
		return p.admit(children, h.at)
	})
	if err != nil {
		return err
	}
	if parents == 0 {
		return p.errorAt(p.start, "tree.empty", nil)
	}
	g := newGraph(p, parents, children, numbered)
	p.pos = p.start
	if err := p.entries(g.enter, g.link); err != nil {
		return err
	}
	return g.walk()
}

// entries calls parent for each entry, and then child for each of its children.
// One dictionary may follow another, as when the values have their own.
func (p *parser) entries(parent, child func(*head) error) error {
	if p.byLine = false; p.peek() != '{' {
		return p.entriesUpTo(end, parent, child)
	}
	for more := true; more; more = p.skipToDictionary() {
		p.push('{')
		if err := p.entriesUpTo('}', parent, child); err != nil {
			return err
		}
		if err := p.pop(); err != nil {
			return err
		}
		p.accept(';')
	}
	return p.afterTree()
}

func (p *parser) entriesUpTo(last token, parent, child func(*head) error) error {
	var h head
	for {
		p.byLine = false
		p.skipSeparators()
		if t := p.peek(); t == end || t == last {
			return nil
		}
		p.skipBullet()
		if err := p.entry(&h, parent, child); err != nil {
			return err
		}
	}
}

func (p *parser) entry(h *head, parent, child func(*head) error) error {
	if !isText(p.peek()) {
		return p.stuck("notation.expected_label")
	}
	*h = head{at: p.pos}
	if err := p.oddsAndLabel(h); err != nil {
		return err
	}
	p.byLine = true
	sign := p.link(h)
	if sign == unsure {
		return p.errorAt(h.at, "notation.expected_entry", source.Args{"found": brief(firstLine(p.text[h.at:]))})
	}
	if ahead := p.scanner; ahead.accept(newline) {
		if ahead.byLine = false; opens(ahead.peek()) {
			p.byLine = false
		}
	}
	if t := p.peek(); sign == '=' && !opens(t) || sign == ':' && !isNumber(h.label) && p.atLoneNumber() {
		if err := p.value(h); err != nil {
			return err
		}
		return parent(h)
	}
	if err := parent(h); err != nil {
		return err
	}
	return p.children(h, child)
}

// link reads what follows an entry's label: its kind, into h, and the sign
// that it returns. It returns unsure if there is none.
func (s *scanner) link(h *head) token {
	sign := s.peek()
	if sign != ':' && sign != '=' && sign != arrow {
		return unsure
	}
	s.skip()
	if ahead := *s; sign == ':' && h.kind == engine.Alternate {
		if kind := ahead.kind(); kind != engine.Alternate && ahead.peek() != ',' {
			*s, h.kind = ahead, kind
			if second := s.link(h); second != unsure {
				return second
			}
		}
	}
	return sign
}

// atLoneNumber reports whether a number is all that is left of the entry.
func (p *parser) atLoneNumber() bool {
	ahead := p.scanner
	if ahead.peek() != word || !isNumber(ahead.signedWord()) {
		return false
	}
	t := ahead.peek()
	return t == ',' && len(p.brackets) > 0 || t == ';' || closes(t) || ahead.endsLine()
}

// children reads a list in brackets, or else up to the end of the line. It reuses h.
func (p *parser) children(h *head, child func(*head) error) error {
	if p.acceptNull() {
		return nil
	}
	t := p.peek()
	bracketed, braced := opens(t), len(p.brackets) > 0
	if bracketed {
		p.push(t)
		p.byLine = false
	}
	for isText(p.peek()) {
		*h = head{at: p.pos}
		if ahead := p.scanner; bracketed && p.startsLine() && ahead.startsEntry() {
			return p.unclosed()
		}
		if err := p.head(h); err != nil {
			return err
		}
		if h.isBlank() {
			return p.stuck("notation.expected_label")
		}
		if err := child(h); err != nil {
			return err
		}
		if p.accept(',') && braced && !bracketed {
			return nil
		}
	}
	if bracketed {
		return p.pop()
	}
	if t := p.peek(); t != newline && t != end && t != ';' && !closes(t) {
		return p.unexpected("notation.expected_label")
	}
	return nil
}

// startsEntry reports whether a label and a list of children come next.
func (s *scanner) startsEntry() bool {
	var h head
	return s.oddsAndLabel(&h) == nil && s.link(&h) != unsure && opens(s.peek())
}
