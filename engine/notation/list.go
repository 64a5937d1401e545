package notation

// beginsList takes any parentheses but those in which only spaces separate things.
func beginsList(s scanner, o Options) bool {
	inside := s
	inside.lisp = true
	if !inside.accept('(') {
		return false
	}
	_ = inside.head(&head{}) // a fault is met again by the grammar
	return o.From == List || inside.peek() == ',' || inside.peek() == ')' || s.hasCommas()
}

// list reads the exercise's list.
//
//	node = head | [number "*"] "(" head {"," node} ")"
func (p *parser) list() error {
	p.reserve(",", "，")
	return p.parenthesised()
}

func (p *parser) parenthesised() error {
	if p.peek() != '(' {
		return p.unexpected("notation.expected_list")
	}
	if err := p.bracketed(p.listNode); err != nil {
		return err
	}
	return p.afterTree()
}

func (p *parser) listNode() (isInner bool, err error) {
	h := head{at: p.pos}
	if p.glance() != '(' || p.payoffs {
		isLeaf, err := p.beforeBracket(&h)
		if isLeaf || err != nil {
			return false, err
		}
	}
	p.push('(')
	if !p.plainHead(&h) {
		if p.peek() == '(' {
			return false, p.stuck("notation.expected_label")
		}
		if err := p.head(&h); err != nil {
			return false, err
		}
		if h.isBlank() {
			return false, p.stuck("notation.expected_label")
		}
		p.dottedValue(&h)
	}
	if p.glance() != ')' && p.nextSibling() {
		if isUnknown(h.label) && !h.quoted {
			p.seen.estimates++ // it may be a value, as an estimate may
		}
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
		p.seen.bare++
		return true, p.leaf(h)
	}
	if p.peek() != '(' {
		return false, p.stuck("notation.expected_label")
	}
	return false, nil
}
