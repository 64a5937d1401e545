package notation

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"boyi/engine"
	"boyi/engine/source"
)

// A parser reads a text once, by one grammar. The grammar finds the heads, and
// hands them in preorder to inner and leaf, or else to a graph.
type parser struct {
	scanner
	grammar  grammar
	notation Notation
	frame    frame
	start    int
	options  Options

	build       engine.Builder
	next        engine.Node // the number of nodes so far
	sizing      bool        // nodes are only counted
	seen        census
	guess       Game          // what bare numbers have been taken for, once there has been one
	named       []kindedLabel // inner nodes with labels such as "min"
	root        head
	rootHasKind bool

	doubted int // how many bytes are unread, or lie in labels that look like more
	notes   []note
	reached int // how far a grammar got before it went back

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

func newParser(g grammar, text string, f frame, o Options) *parser {
	start := g.start(f)
	return &parser{
		scanner: scanner{text: text, pos: start, payoffs: o.Payoffs},
		grammar: g, notation: g.notation, frame: f, start: start, options: o,
		wanted: engine.None, wantedAt: start,
	}
}

// again returns a fresh parser that knows what this one has found out.
func (p *parser) again() *parser {
	next := newParser(p.grammar, p.text, p.frame, p.options)
	next.guess, next.lateLabels = p.game(), p.lateLabels
	return next
}

func (p *parser) game() Game { return cmp.Or(p.options.Game, p.seen.game()) }

func (p *parser) guessedWrong() bool { return p.guess != "" && p.guess != p.game() }

func (p *parser) run() error {
	p.checkAbove()
	return p.grammar.parse(p)
}

func (p *parser) unrecognised() error {
	return p.errorAt(p.start, "notation.unrecognised", source.Args{"found": brief(p.text[p.start:])})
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

// progressStep is how many nodes are read between calls of Options.Progress.
const progressStep = 1 << 15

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
	if report := p.options.Progress; report != nil && !report(max(p.pos, at), len(p.text)) {
		return &source.Error{Code: "notation.cancelled"}
	}
	return nil
}

// finish returns the tree that the grammar has found, or points at what keeps it from being a game.
func (p *parser) finish() (*engine.Tree, error) {
	if p.game() == Minimax {
		if err := p.checkLeaves(); err != nil {
			return nil, err
		}
		p.setNamedKinds()
	}
	tree, err := p.build.Tree()
	if fault, ok := errors.AsType[*engine.NodeError](err); ok {
		return nil, p.errorAt(p.place(fault.Node), fault.Code, fault.Args)
	}
	if above := p.frame.above; tree.Len() == 1 && above != nil { // the lines above are more likely the rest of the tree
		p.doubtUnread(above[0].at, p.frame.line)
	}
	p.checkLeafLabels(tree)
	p.checkWhoStarts(tree)
	p.checkEvenOdds(tree)
	return tree, nil
}

// setNamedKinds takes labels such as "min" at their word, now that the tree is known to have values.
func (p *parser) setNamedKinds() {
	if p.frame.rootKind != engine.Alternate && !p.rootHasKind {
		p.build.SetKind(engine.Root, p.frame.rootKind)
	}
	for _, named := range p.named {
		p.build.SetKind(named.node, named.kind)
	}
}

// place finds a node in the text by reading it again, which spares every
// faultless tree an offset for each node.
func (p *parser) place(n engine.Node) int {
	finder := p.again()
	finder.wanted, finder.options.Progress = n, nil
	_ = finder.run() // it has succeeded once
	return finder.wantedAt
}
