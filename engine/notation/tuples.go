package notation

import (
	"strings"

	"boyi/engine"
)

// beginsTuples looks for what sets tuples apart from lists: a slot that holds
// None, or the children in a list of their own.
func beginsTuples(s scanner, o Options) bool {
	opener := s.peek()
	if opener != '(' && opener != '[' || o.From == Tuples {
		return o.From == Tuples
	}
	rest := s.text[s.pos:]
	s.skip()
	var h head
	if s.oddsAndLabel(&h) != nil || !h.hasLabel || isNull(h.label) || !s.accept(',') || opener == '[' && h.isNumber() {
		return false
	}
	return opener == '(' && strings.Contains(rest, "[") || strings.Contains(rest, "None") || strings.Contains(rest, "null")
}

// tuples reads nodes as programs keep them: a label, a value or None, and the
// children, among which None is a missing one.
//
//	node     = head | "(" (label | odds) ["," (value | null)] ["," children] ")"
//	children = (node | null) {"," (node | null)} | "[" {node ","} "]"
func (p *parser) tuples() error {
	p.reserve(",", "，")
	opener := p.peek()
	if !opens(opener) {
		return p.unexpected("notation.expected_list")
	}
	for {
		isInner, err := p.tupleNode(opener)
		if err != nil {
			return err
		}
		for !isInner {
			if len(p.brackets) == 0 {
				return p.afterTree()
			}
			isInner = p.nextChild()
			if !isInner {
				err = p.closeTuple(opener)
				p.build.Close()
			}
			if err != nil {
				return err
			}
		}
	}
}

// tupleNode reads a leaf whole, or else a node up to its first child.
func (p *parser) tupleNode(opener token) (isInner bool, err error) {
	inTuple := p.peek() == opener
	if inTuple {
		p.push(opener)
	}
	h, err := p.namedHead()
	if err != nil {
		return false, err
	}
	if !inTuple {
		return false, p.leaf(&h)
	}
	h.quoted = h.quoted && kindNamed(h.label) == engine.Alternate
	if odds, ok := Number(h.label); ok && !h.quoted && !h.hasOdds && isProper(odds) {
		h.label, h.odds, h.hasOdds = "", odds, true
	}
	if err := p.valueSlot(&h); err != nil {
		return false, err
	}
	isInner = p.nextChild()
	if isInner && opener == '(' && p.peek() == '[' {
		p.push('[')
		isInner = !closes(p.peek())
	}
	if isInner {
		return true, p.inner(&h)
	}
	if err := p.leaf(&h); err != nil {
		return false, err
	}
	return false, p.closeTuple(opener)
}

// valueSlot reads the value after a label, unless that is the first of several leaves.
func (p *parser) valueSlot(h *head) error {
	ahead := p.scanner
	if !ahead.accept(',') || !ahead.startsValue() {
		return nil
	}
	withValue := *h
	if err := ahead.value(&withValue); err != nil {
		return err
	}
	if next := ahead; !next.accept(',') || !next.startsValue() {
		p.scanner, *h = ahead, withValue
	}
	return nil
}

// nextChild passes a comma and any missing children, and reports whether a child follows.
func (p *parser) nextChild() bool {
	for p.accept(',') {
		if !p.acceptNull() {
			return !closes(p.peek())
		}
	}
	return false
}

// closeTuple passes the end of a node, and before that the end of its list of children, if it has one.
func (p *parser) closeTuple(opener token) error {
	if p.brackets[len(p.brackets)-1].closer != closerOf(opener) {
		if err := p.pop(); err != nil {
			return err
		}
		p.accept(',')
	}
	return p.pop()
}
