package notation

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"boyi/engine"
	"boyi/engine/source"
)

// A parser reads a text once, in one notation. Each notation's grammar finds
// the heads, and hands them in preorder to inner and leaf.
type parser struct {
	scanner
	notation Notation
	start    int
	options  Options

	build       engine.Builder
	seen        census
	guess       Game          // what bare numbers have been taken for, once there has been one
	named       []kindedLabel // inner nodes with labels such as "min"
	rootHasKind bool

	brackets   []bracket     // those still open
	objects    []engine.Node // those whose children are being read
	spaced     bool          // spaces separate siblings
	labelled   bool          // the root of nested lists has a label
	lateLabels []string      // by node: labels that come after the node's children

	wanted   engine.Node // a node whose place is sought
	wantedAt int
}

type kindedLabel struct {
	node engine.Node
	kind engine.Kind
}

// A census counts what decides the game.
type census struct {
	marked   int // values, kinds and odds that are written as such
	numbered int // inner nodes labelled with a number
	numbers  int // leaves that are a finite number
	symbols  int // leaves such as inf, which could be words too
	words    int // other leaves without a value

	unvalued head // the first leaf that was given no value
	missing  bool // there is such a leaf
}

func (c *census) game() Game {
	if c.marked > 0 || c.numbered == 0 && (c.numbers > 0 || c.symbols > 0 && c.words == 0) {
		return Minimax
	}
	return LastMove
}

func newParser(text string, r reading, o Options) *parser {
	return &parser{
		scanner:  scanner{text: text, pos: r.start},
		notation: r.notation, start: r.start, options: o,
		wanted: engine.None, wantedAt: r.start,
	}
}

// again returns a fresh parser that knows what this one has found out.
func (p *parser) again() *parser {
	next := newParser(p.text, reading{notation: p.notation, start: p.start}, p.options)
	next.guess, next.lateLabels = p.game(), p.lateLabels
	return next
}

func (p *parser) game() Game { return cmp.Or(p.options.Game, p.seen.game()) }

func (p *parser) guessedWrong() bool { return p.guess != "" && p.guess != p.game() }

func (p *parser) run() error {
	if p.peek() == end {
		return &source.Error{Code: "tree.empty"}
	}
	switch p.notation {
	case List:
		return p.list()
	case SExpr:
		p.spaced, p.lisp = true, true
		return p.list()
	case Textbook:
		return p.textbook()
	case Nested:
		return p.nested()
	case Row:
		return p.row()
	case Adjacency:
		return p.adjacency()
	case Outline:
		return p.outline()
	}
	return p.unrecognised()
}

func (p *parser) unrecognised() error {
	return p.errorAt(p.start, "notation.unrecognised", source.Args{"found": brief(firstLine(p.text[p.start:]))})
}

// reserve makes room for a tree with about one node for each of the marks.
func (p *parser) reserve(marks ...string) {
	nodes := 1
	for _, mark := range marks {
		nodes += strings.Count(p.text, mark)
	}
	// Room that is never touched costs nothing, while growing would leave garbage.
	p.brackets = make([]bracket, 0, min(nodes, 2*engine.MaxNodes+2))
	nodes = min(nodes, engine.MaxNodes)
	p.build.Grow(nodes, min(len(p.text), 8*nodes))
}

// inner opens a node that has children.
func (p *parser) inner(h *head) error {
	if mayBeNumber(h.label) && h.isNumber() && !isSymbol(h.label) {
		p.seen.numbered++
	} else if len(h.label) >= len("max") && !h.quoted && h.kind == engine.Alternate {
		p.noteKind(kindNamed(h.label))
	}
	return p.open(h)
}

// noteKind keeps the kind that the next node's label suggests, should the tree have values.
func (p *parser) noteKind(kind engine.Kind) {
	if kind != engine.Alternate {
		p.named = append(p.named, kindedLabel{engine.Node(p.build.Len()), kind})
	}
}

// leaf adds a node that has none.
func (p *parser) leaf(h *head) error {
	if !h.hasValue && mayBeNumber(h.label) {
		if v, isValue := p.bareValue(h); isValue {
			return p.numberLeaf(h, v)
		}
	} else if !h.hasValue {
		p.seen.words++
	}
	if !h.hasValue && !p.seen.missing {
		p.seen.unvalued, p.seen.missing = *h, true
	}
	err := p.open(h)
	p.build.Close()
	return err
}

// numberLeaf adds a leaf whose label has turned out to be its value.
func (p *parser) numberLeaf(h *head, value float64) error {
	h.label = ""
	if err := p.open(h); err != nil {
		return err
	}
	p.build.SetValue(engine.Node(p.build.Len()-1), value)
	p.build.Close()
	return nil
}

// bareValue returns a leaf's label as its value, if it is a number and the tree
// so far looks like one with values.
func (p *parser) bareValue(h *head) (float64, bool) {
	v, ok := number(h.label)
	switch {
	case !ok:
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

// isSymbol reports whether a number is written in letters alone.
func isSymbol(number string) bool { return number[0]|' ' >= 'a' && number[0]|' ' <= 'z' }

// progressStep is how many nodes are read between calls of Options.Progress.
const progressStep = 1 << 15

func (p *parser) open(h *head) error {
	if err := p.admit(p.build.Len(), h.at); err != nil {
		return err
	}
	n := p.build.Open(h.label)
	if n == p.wanted {
		p.wantedAt = h.at
	}
	if h.isMarked() {
		p.mark(n, h)
	}
	return nil
}

// admit decides whether the node at an offset may follow count others.
func (p *parser) admit(count, at int) error {
	if count < engine.MaxNodes && count%progressStep != progressStep-1 {
		return nil
	}
	return p.checkpoint(count, at)
}

func (p *parser) checkpoint(count, at int) error {
	if count >= engine.MaxNodes {
		return p.errorAt(at, "tree.too_large", source.Args{"limit": strconv.Itoa(engine.MaxNodes)})
	}
	if report := p.options.Progress; report != nil && !report(p.pos, len(p.text)) {
		return &source.Error{Code: "notation.cancelled"}
	}
	return nil
}

// mark gives a node the value, kind and odds that its head has.
func (p *parser) mark(n engine.Node, h *head) {
	p.seen.marked++
	if p.options.Game == LastMove {
		return
	}
	if h.hasValue {
		p.build.SetValue(n, h.value)
	}
	if h.hasOdds {
		p.build.SetOdds(n, h.odds)
	}
	if h.kind != engine.Alternate {
		p.build.SetKind(n, h.kind)
		p.rootHasKind = p.rootHasKind || n == engine.Root
	}
}

// checkValues completes a tree with values, or points at the leaf that lacks one.
func (p *parser) checkValues() error {
	if p.game() != Minimax {
		return nil
	}
	for _, named := range p.named {
		p.build.SetKind(named.node, named.kind)
	}
	switch leaf := p.seen.unvalued; {
	case !p.seen.missing:
		return nil
	case isNumber(leaf.label):
		return p.errorAt(leaf.at, "notation.nan", nil)
	case leaf.label == "" || p.seen.marked > 0 || p.options.Game == Minimax:
		return p.errorAt(leaf.at, "tree.no_value", nil)
	default:
		return p.errorAt(leaf.at, "notation.mixed_leaves", source.Args{"found": brief(leaf.label)})
	}
}
