package notation

// beginsKeyed tells {"A": {"B": 3}}, whose keys are labels, from an object with
// fields and from an adjacency list.
func beginsKeyed(s scanner, _ Options) bool {
	if key, ok := s.firstKey(); !ok || fieldNamed(key) != "" {
		return false
	}
	s.accept('{')
	for t := s.peek(); t != end && t != '}'; t = s.peek() {
		if t == '{' && s.startsObject() {
			return true
		}
		s.skipItem()
	}
	return false
}

// keyed reads dictionaries within dictionaries. If the outermost has several
// keys, they are the moves from a root without a label.
//
//	node = head | label ":" (number | "{" node {"," node} "}" | "[" node {"," node} "]")
func (p *parser) keyed() error {
	p.reserve(",", "，", "{")
	p.peek()
	at := p.pos
	p.push('{')
	if !p.sizing && p.hasSecondKey() {
		if err := p.inner(&head{at: at}); err != nil {
			return err
		}
	}
	for more := true; more; more = p.nextSibling() {
		if err := p.bracketed(p.keyedNode); err != nil {
			return err
		}
	}
	if err := p.pop(); err != nil {
		return err
	}
	return p.afterTree()
}

func (s scanner) hasSecondKey() bool {
	for t := s.peek(); t != end && !closes(t); t = s.peek() {
		s.skipItem()
		if t == ',' {
			return !closes(s.peek())
		}
	}
	return false
}

func (p *parser) keyedNode() (isInner bool, err error) {
	p.peek()
	h := head{at: p.pos}
	if err := p.oddsAndLabel(&h); err != nil {
		return false, err
	}
	if p.options.From == "" && (h.label == "children" || h.label == "value") {
		p.doubt(h.at, "notation.field_as_label", h.label)
	}
	switch {
	case !h.hasLabel:
		return false, p.stuck("notation.expected_label")
	case !p.accept(':') || p.acceptNull():
		return false, p.leaf(&h)
	case opens(p.peek()) && !p.startsValue():
		p.notePayoffs()
		return p.openList(&h)
	}
	if err := p.value(&h); err != nil {
		return false, err
	}
	return false, p.leaf(&h)
}
