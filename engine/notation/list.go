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
	t := p.glance()
	if t == unsure {
		t = p.peek()
	}
	h := head{at: p.pos}
	if t != '(' {
		if err := p.head(&h); err != nil {
			return false, err
		}
		if !h.isBlank() {
			return false, p.leaf(&h)
		}
		if t = p.peek(); t != '(' {
			return false, p.noLabel()
		}
	}
	p.push(t)
	if err := p.head(&h); err != nil {
		return false, err
	}
	if h.isBlank() {
		return false, p.noLabel()
	}
	isInner = p.nextSibling()
	return isInner, p.afterHead(&h, isInner)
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
