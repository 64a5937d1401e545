package notation

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"boyi/engine"
)

// This file takes the nodes that a grammar finds. game.go decides what they make.

// A census counts what decides the game.
type census struct {
	marked   int // values, kinds and odds that are written as such
	numbered int // inner nodes labelled with a number
	players  int // inner nodes whose label or shape implies a kind
	unnamed  int // inner nodes without a label

	numbers int // leaves that are a number
	shown   int // leaves that have a number in their text
	symbols int // leaves such as inf, which could be words too
	blanks  int // leaves that are "?"
	tallies int // nodes below the root that may be wins of visits
	words   int // other leaves without a value

	hasMoveTally bool // one has a name or children, so they are no mere list of fractions

	firstShown, firstWord, firstUnvalued head
	unvalued                             bool

	rootForm    form
	chanceAbove int   // how many of the open nodes, from the root, are left to chance
	informal    bool  // some of the tree is in free text, where odds may pass unnoticed
	mayBeRow    bool  // the text is one list, which may be the leaves of a deeper tree
	unread      *halt // about text that is harmless only if it is a name
}

// An impliedKind holds only if the tree has values. Alternate stands for whoever moves first.
type impliedKind struct {
	node engine.Node
	kind engine.Kind
}

// inner opens a node that has children.
func (p *parser) inner(h *head) {
	c, implied := &p.seen, h.impliedKind()
	switch {
	case h.label == "":
		c.unnamed++
	case h.form != exact && isNumber(h.label) && !isSymbol(h.label):
		c.numbered++
	}
	n := p.open(h, true)
	if implied != engine.Alternate {
		c.players, c.informal = c.players+1, c.informal || implied == engine.Chance
		p.kinds = append(p.kinds, impliedKind{n, implied})
	}
	if c.chanceAbove == p.depth {
		p.nearRoot(n, h, cmp.Or(h.kind, implied))
	}
	p.depth++
}

// nearRoot notes a node at which no player has moved yet.
func (p *parser) nearRoot(n engine.Node, h *head, kind engine.Kind) {
	switch kind {
	case engine.Chance:
		p.seen.chanceAbove++
	case engine.Alternate:
		p.kinds = append(p.kinds, impliedKind{n, engine.Alternate})
		if h.form != exact && mentionsMin(h.label) {
			p.remarks.others = append(p.remarks.others, h.label+" (MIN)")
		}
	}
}

// close ends the innermost open node.
func (p *parser) close() {
	p.build.Close()
	p.depth--
	p.seen.chanceAbove = min(p.seen.chanceAbove, p.depth)
}

// leaf adds a node that has no children.
func (p *parser) leaf(h *head) {
	marked := h.isMarked()
	if v, ok := wholeNumber(h.label); ok && p.guess == Minimax && !marked && h.form == bare { // as nearly all are
		h.label = h.move
		p.build.SetValue(p.open(h, false), v)
		p.build.Close()
		p.seen.numbers++
		return
	}
	if !h.hasValue && p.options.Game != LastMove {
		p.valueFromLabel(h)
	}
	p.open(h, false)
	if !marked && h.hasValue { // a bare number is no mark
		p.seen.marked--
	}
	p.build.Close()
}

// valueFromLabel takes a leaf's label for its value, if it can be one and the
// tree so far looks like one with values.
func (p *parser) valueFromLabel(h *head) {
	c, written := &p.seen, p.classify(h)
	if p.guess == "" {
		p.guess = LastMove
		if c.marked > 0 || h.isMarked() || c.numbered == 0 && h.isValue() {
			p.guess = Minimax
		}
	}
	switch {
	case p.guess == LastMove:
	case written == "" && !c.unvalued:
		c.firstUnvalued, c.unvalued = *h, true
	case written != "":
		must(h.setValue(h.at, written))
		if written == h.label {
			h.label = h.move
		}
	}
}

// classify counts a leaf that was given no value, and returns the value that its label may stand for, or "".
func (p *parser) classify(h *head) (written string) {
	c := &p.seen
	v, isNumber := number(h.label)
	switch {
	case isUnknown(h.label) && h.form != exact: // no sign of either game, unless all are
		c.blanks++
		return h.label
	case math.IsNaN(v):
		isNumber = false
	case isNumber && h.form == bare && isSymbol(h.label):
		c.symbols++
		return h.label
	case isNumber && h.form == bare:
		c.numbers++
		return h.label
	case h.form != exact && (h.form != bare || h.label != "" && !isLetter(h.label[0])):
		if shown := numbersIn(h.label); shown != nil {
			return p.noteShown(h, shown)
		}
	case h.form == bare && isNull(h.label):
		p.noteUnread(h.at, "notation.null_label", h.label)
	}
	if c.words == 0 {
		c.firstWord = *h
	}
	c.words++
	if isNumber { // in quotes it is no sign of a game with values, but good for one
		return h.label
	}
	return ""
}

// noteShown counts a leaf such as "Leaf 7", whose number is its value only if the user says so.
func (p *parser) noteShown(h *head, numbers []string) (written string) {
	if p.seen.shown == 0 {
		p.seen.firstShown = *h
	}
	p.seen.shown++
	if len(numbers) == 1 && (p.options.Game == Minimax || isNumber(h.label)) {
		return numbers[0]
	}
	return ""
}

func (p *parser) open(h *head, isInner bool) engine.Node {
	p.admit(p.build.Len(), h.at)
	if p.options.Tallies && strings.Contains(h.written, "/") {
		h.label = strings.TrimSpace(h.label + " " + h.written)
	}
	n := p.build.Open(h.label)
	if n == p.wanted {
		fail(h.at, "", "")
	}
	p.noteTally(h, n, isInner)
	if n == engine.Root {
		p.seen.rootForm = h.form
	} else if len(h.label) > 2 {
		p.noteLoaded(h, isInner)
	}
	p.seen.informal = p.seen.informal || h.form == free
	if h.isMarked() && p.options.Game != LastMove {
		p.mark(n, h, isInner)
	}
	return n
}

func (p *parser) noteTally(h *head, n engine.Node, isInner bool) {
	if !h.mayBeTally() {
		return
	}
	if n != engine.Root {
		p.seen.tallies++
	}
	p.seen.hasMoveTally = p.seen.hasMoveTally || isInner || h.label != "" && h.written != ""
}

// mark gives a node the value, kind and odds that its head has.
func (p *parser) mark(n engine.Node, h *head, isInner bool) {
	p.seen.marked++
	if h.hasOdds {
		p.build.SetOdds(n, h.odds)
	}
	p.build.SetKind(n, h.kind)
	switch {
	case !h.hasValue:
	case h.written == untried:
		fail(h.at, "notation.expected_number", h.written)
	case h.unknown && isInner: // a blank on a worksheet
	case h.unknown:
		p.build.SetUnknown(n)
	case h.payoffs != nil:
		p.build.SetPayoffs(n, h.payoffs)
	case isInner:
		p.build.SetEstimate(n, h.value)
	default:
		p.build.SetValue(n, h.value)
	}
}

// repeat adds again the position that has the given first node and size.
func (p *parser) repeat(first, size engine.Node, h *head) {
	n := p.build.Repeat(first)
	if n <= p.wanted && p.wanted < n+size {
		fail(h.at, "", "")
	}
	if h.hasOdds && p.options.Game != LastMove {
		p.seen.marked++
		p.build.SetOdds(n, h.odds)
	}
	from, _ := slices.BinarySearchFunc(p.kinds, first, func(k impliedKind, n engine.Node) int { return cmp.Compare(k.node, n) })
	for _, implied := range p.kinds[from:] {
		if implied.node >= first+size {
			break
		}
		p.kinds = append(p.kinds, impliedKind{implied.node - first + n, implied.kind})
	}
}
