package notation

import "boyi/engine"

// list reads the exercise's list, or an S-expression, which has spaces for commas.
//
//	node = head | [number "*"] "(" head {"," node} ")"
func (p *parser) list() error {
	if p.peek() != '(' {
		return p.unexpected("notation.expected_list")
	}
	if p.spaced {
		p.reserve(" ", "\n")
	} else {
		p.reserve(",", "，")
	}
	if err := p.bracketed(p.listNode); err != nil {
		return err
	}
	return p.afterTree()
}

func (p *parser) listNode() (isInner bool, err error) {
	h := head{at: p.pos}
	if p.glance() != '(' {
		if isLeaf, err := p.beforeBracket(&h); isLeaf || err != nil {
			return false, err
		}
	}
	p.push('(')
	if !p.plainHead(&h) {
		if err := p.head(&h); err != nil {
			return false, err
		} else if h.isBlank() {
			return false, p.noLabel()
		}
	}
	if p.glance() != ')' && p.nextSibling() {
		return true, p.inner(&h)
	}
	if err := p.leaf(&h); err != nil {
		return false, err
	}
	return false, p.pop()
}

// beforeBracket reads the odds that may come before a node's bracket, or else adds a leaf that has no bracket.
func (p *parser) beforeBracket(h *head) (isLeaf bool, err error) {
	p.peek()
	h.at = p.pos
	if err := p.head(h); err != nil {
		return false, err
	}
	if !h.isBlank() {
		return true, p.leaf(h)
	}
	if p.peek() != '(' {
		return false, p.noLabel()
	}
	return false, nil
}

func (p *parser) noLabel() error {
	if opens(p.peek()) && p.notation != Textbook {
		return p.unexpected("notation.unlabelled")
	}
	return p.stuck("notation.expected_label")
}

func (w *writer) list() {
	for n, down := range w.tree.Tour(engine.Root) {
		bare := n != engine.Root && w.tree.IsLeaf(n) && w.tree.HasValues()
		switch {
		case down && n != engine.Root:
			w.text(",")
			fallthrough
		case down:
			w.odds(n)
			if !bare {
				w.text("(")
			}
			w.head(n)
		case !bare:
			w.text(")")
		}
	}
	w.text("\n")
}
