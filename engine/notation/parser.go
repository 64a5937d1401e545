package notation

import (
	"cmp"
	"errors"
	"maps"
	"strconv"
	"strings"

	"boyi/engine"
)

// A parser reads a text once. The grammar finds the heads, and hands them in
// preorder to inner, leaf and close, or else to a graph.
type parser struct {
	scanner
	options  Options
	notation Notation
	start    int // of the tree
	remarks  remarks
	rootName *head // if the text names its root apart from the tree

	build *engine.Builder
	depth int // how many nodes are open
	seen  census
	guess Meaning // what bare numbers are being taken for, once there has been one
	kinds []impliedKind

	wanted engine.Node // a node whose place is sought
}

func newParser(text string, o Options) *parser {
	p := &parser{scanner: scanner{text: text, payoffs: o.Payoffs}, options: o, build: new(engine.Builder), guess: o.Game, wanted: engine.None}
	p.comments = &p.remarks.comments
	return p
}

// run returns the reading, or the halt that has ended it.
func (p *parser) run() (r Reading, stop *halt) {
	stop = catch(func() { r = p.read() })
	if stop != nil && stop.ways == nil && !isFinal(stop.code) && p.wanted == engine.None && !p.notation.isSigned() {
		stop = cmp.Or(p.foreign(), p.foreignCode(), stop)
	}
	return r, stop
}

func (p *parser) read() Reading {
	if isDone := p.quickList(); !isDone {
		grammar := p.opening()
		grammar()
	}
	if game := p.game(); p.guess != game && p.guess != "" {
		again := newParser(p.text, p.options)
		again.guess, again.wanted = game, p.wanted
		return again.read()
	}
	o := p.options
	o.Progress = nil
	return Reading{Tree: p.finish(), Notation: p.notation, Comments: p.comments.lines, Options: o, text: p.text, end: p.pos}
}

// tree returns the nodes so far, or points at what keeps them from being a game.
func (p *parser) tree() *engine.Tree {
	tree, err := p.build.Tree()
	if fault, ok := errors.AsType[*engine.NodeError](err); ok {
		stop := faultAt(p.place(fault.Node), fault.Code, "")
		maps.Copy(stop.args, fault.Args)
		panic(stop)
	}
	return tree
}

// place finds a node in the text by reading it again, as far as that node.
func (p *parser) place(n engine.Node) int {
	if n == engine.None {
		return p.start
	}
	finder := newParser(p.text, p.options)
	finder.wanted, finder.options.Progress = n, nil
	for _, stop := finder.run(); stop != nil; _, stop = finder.run() {
		if stop.ways == nil {
			return stop.at
		}
		finder = newParser(p.text, stop.ways[0])
		finder.wanted = n
	}
	return p.start
}

// count estimates how many there are of something that has one of the marks.
// Room that is never touched costs nothing, while growing would leave garbage.
func (p *parser) count(marks ...string) int {
	count := 1
	for _, mark := range marks {
		count += strings.Count(p.text[p.pos:], mark)
	}
	return count
}

// progressStep is how many nodes are read between calls of Options.Progress.
const progressStep = 1 << 15

// admit decides whether the node at an offset may follow count others.
func (p *parser) admit(count, at int) {
	if count >= engine.MaxNodes || count%progressStep == progressStep-1 {
		p.checkpoint(count, at)
	}
}

func (p *parser) checkpoint(count, at int) {
	if count >= engine.MaxNodes {
		panic(faultAt(at, "tree.too_large", "").with("limit", strconv.Itoa(engine.MaxNodes)))
	}
	if report := p.options.Progress; report != nil && !report(at, len(p.text)) {
		fail(nowhere, "notation.cancelled", "")
	}
}

// expectEnd refuses whatever follows the tree, but for comments.
func (p *parser) expectEnd() {
	p.byLine = false
	if p.peek() != end {
		fail(p.pos, "notation.unread", p.text[p.pos:])
	}
}
