package notation

import (
	"cmp"
	"math"

	"boyi/engine"
	"boyi/engine/source"
)

// A census counts what decides the game, and which rivals are worth trying.
type census struct {
	marked   int // values, kinds and odds that are written as such
	numbered int // inner nodes labelled with a number
	numbers  int // leaves that are a finite number
	symbols  int // leaves such as inf, which could be words too
	words    int // other leaves without a value

	estimates int  // inner nodes with a value
	bare      int  // leaves of a list that have no brackets of their own
	tuples    bool // some numbers are written like payoffs

	unnamedAt int // inside the first of nested lists that has no label

	unvalued head // the first leaf that was given no value
	missing  bool // there is such a leaf
}

func (c *census) game() Game {
	if c.marked > 0 || c.numbered == 0 && (c.numbers > 0 || c.symbols > 0 && c.words == 0) {
		return Minimax
	}
	return LastMove
}

// inner opens a node that has children.
func (p *parser) inner(h *head) error {
	if mayBeNumber(h.label) && h.isNumber() && !isSymbol(h.label) {
		p.seen.numbered++
	}
	if kind := h.suggestedKind(); kind != engine.Alternate && !p.sizing {
		p.named = append(p.named, kindedLabel{p.next, kind})
	}
	return p.open(h, true)
}

// suggestedKind returns the kind that a node has only if the tree has values.
func (h *head) suggestedKind() engine.Kind {
	switch {
	case h.kind != engine.Alternate:
		return engine.Alternate
	case h.free:
		return cmp.Or(kindIn(h.label), h.drawnAs)
	case len(h.label) >= len("max") && !h.quoted:
		return cmp.Or(kindNamed(h.label), h.drawnAs)
	}
	return h.drawnAs
}

// leaf adds a node that has none.
func (p *parser) leaf(h *head) error {
	if !h.hasValue && !p.sizing {
		v, isValue := p.bareValue(h)
		if isValue {
			return p.bareLeaf(h, v)
		}
		if !p.seen.missing {
			p.seen.unvalued, p.seen.missing = *h, true
		}
	}
	err := p.open(h, false)
	p.build.Close()
	return err
}

// bareValue returns a leaf's label as its value, if it is a number or "?" and
// the tree so far looks like one with values.
func (p *parser) bareValue(h *head) (v float64, isValue bool) {
	v, isNumber := number(h.label)
	switch {
	case isUnknown(h.label) && !h.quoted: // no sign of either game
	case !h.hasLabel && h.label == "":
		return 0, false
	case !isNumber:
		p.seen.words++
		return 0, false
	case h.quoted: // no sign of a game with values, but good for one
		p.seen.words++
	case isSymbol(h.label):
		p.seen.symbols++
	default:
		p.seen.numbers++
	}
	if p.guess == "" {
		p.guess = p.game()
	}
	return v, p.guess == Minimax && !math.IsNaN(v)
}

// bareLeaf adds a leaf whose label has turned out to be its value.
func (p *parser) bareLeaf(h *head, value float64) error {
	written, n := h.label, p.next
	h.label = h.move
	if err := p.open(h, false); err != nil {
		return err
	}
	if isUnknown(written) {
		p.build.SetUnknown(n)
	} else {
		p.build.SetValue(n, value)
	}
	if isRounded(written, value) {
		p.warn(h.at, "notation.rounded", written)
	}
	p.build.Close()
	return nil
}

func isUnknown(label string) bool { return label == "?" || label == "？" }

// isSymbol reports whether a number is written in letters alone.
func isSymbol(number string) bool { return isLetter(number[0]) }

func (p *parser) open(h *head, isInner bool) error {
	if err := p.admit(int(p.next), h.at); err != nil {
		return err
	}
	p.next++
	if p.sizing {
		return nil
	}
	n := p.build.Open(h.label)
	if n == p.wanted {
		p.wantedAt = h.at
	}
	if n == engine.Root {
		p.root = *h
	}
	if len(h.label) > 1 {
		p.checkLabel(h, isInner)
	}
	if h.isMarked() {
		p.mark(n, h, isInner)
	}
	return nil
}

// mark gives a node the value, kind and odds that its head has.
func (p *parser) mark(n engine.Node, h *head, isInner bool) {
	p.seen.marked++
	if p.options.Game == LastMove {
		return
	}
	if h.hasOdds {
		p.build.SetOdds(n, h.odds)
	}
	if h.kind != engine.Alternate {
		p.build.SetKind(n, h.kind)
		p.rootHasKind = p.rootHasKind || n == engine.Root
	}
	switch {
	case !h.hasValue:
	case h.unknown && isInner: // a blank on a worksheet
	case h.unknown:
		p.build.SetUnknown(n)
	case h.payoffs != nil:
		p.build.SetPayoffs(n, h.payoffs)
	case isInner:
		p.seen.estimates++
		p.build.SetEstimate(n, h.value)
	default:
		p.build.SetValue(n, h.value)
	}
	if h.rounded != "" {
		p.warn(h.at, "notation.rounded", h.rounded)
	}
}

// notePayoffs notes whether what comes next is written like payoffs, although it is not read as them.
func (p *parser) notePayoffs() {
	p.seen.tuples = p.seen.tuples || !p.payoffs && p.looksLikePayoffs()
}

// checkLeaves points at the first leaf that lacks a value.
func (p *parser) checkLeaves() error {
	leaf := p.seen.unvalued
	found := source.Args{"found": brief(leaf.label)}
	switch {
	case !p.seen.missing:
		return nil
	case isNumber(leaf.label):
		return p.errorAt(leaf.at, "notation.nan", nil)
	case leaf.label == "" || p.seen.marked > 0 || p.options.Game == Minimax:
		return p.errorAt(leaf.at, "tree.no_value", nil)
	case isNull(leaf.label) || standsForNumber(leaf.label) || leaf.free || p.notation == Nested && !p.labelled:
		return p.errorAt(leaf.at, "notation.expected_number", found) // as labels, the numbers would make no sense
	}
	return p.errorAt(leaf.at, "notation.mixed_leaves", found)
}
