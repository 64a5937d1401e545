package notation

func beginsTextbook(s scanner, _ Options) bool {
	s.accept('(')
	var h head
	if s.head(&h) != nil && h.hasLabel { // the grammar will say what is wrong with it
		s.skip()
	}
	if h.isBlank() || s.peek() != '(' {
		return false
	}
	return !s.startsLine() || !s.isEmptyList() // "()" on a line of its own is a node of an outline
}

// textbook reads the list of data structure textbooks. A place between commas
// may be empty, as for a binary tree's missing child.
//
//	tree = node | "(" node ")"
//	node = head ["(" node {"," node} ")"]
func (p *parser) textbook() error {
	p.reserve(",", "，", "(", "（")
	wrapped := p.peek() == '('
	if wrapped {
		p.push('(')
	}
	if err := p.bracketed(p.textbookNode); err != nil {
		return err
	}
	if wrapped {
		if p.nextSibling() {
			return p.errorAt(p.pos, "tree.second_root", nil)
		}
		if err := p.pop(); err != nil {
			return err
		}
	}
	return p.afterTree()
}

func (p *parser) textbookNode() (isInner bool, err error) {
	p.peek()
	h := head{at: p.pos}
	if err := p.head(&h); err != nil {
		return false, err
	}
	if h.isBlank() {
		return false, p.stuck("notation.expected_label")
	}
	if p.peek() != '(' {
		return false, p.leaf(&h)
	}
	return p.openList(&h)
}
