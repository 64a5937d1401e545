package notation

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"boyi/engine"
	"boyi/engine/source"
)

// A picture is a graph that was written to be drawn. What its nodes and edges
// mean has to be taken from the text and the shapes that they show.
type picture struct {
	*graph
	shown map[int32]*look

	// verbatim says that boyi drew it, so that a node's first line is its name and nothing more.
	verbatim bool

	mergesEdges bool // an edge that is given twice is one edge
}

// A look is how a node is drawn.
type look struct {
	at       int
	caption  string // lines of text
	set      bool   // it has a caption, if an empty one
	drawnAs  engine.Kind
	inFields bool // its caption is that of DOT's record shape
}

// checkModestSize refuses a picture or a Gambit file that is far larger than
// anyone makes them. Those are held whole in memory before they become a tree.
func (p *parser) checkModestSize() error {
	const limit = 16 // MiB
	if len(p.text) > limit<<20 {
		return &source.Error{Code: "notation.picture_too_large", Args: source.Args{"limit": strconv.Itoa(limit)}}
	}
	return nil
}

func newPicture(p *parser) (*picture, error) {
	if err := p.checkModestSize(); err != nil {
		return nil, err
	}
	return &picture{graph: newGraph(p, 0, true), shown: map[int32]*look{}}, nil
}

// node returns the vertex with an id, or a new one if the id is empty.
func (pic *picture) node(id string, at int) (int32, *look, error) {
	v, err := pic.vertex(&head{at: at, label: id, hasLabel: id != ""})
	if err != nil {
		return 0, nil, err
	}
	if pic.shown[v] == nil {
		pic.shown[v] = &look{at: at}
	}
	return v, pic.shown[v], nil
}

// arrow adds an edge. The text on it is a probability or the name of a move.
func (pic *picture) arrow(parent, child int32, at int, text string) error {
	h := head{at: at}
	for line := range strings.Lines(text) {
		if odds, ok := Number(strings.TrimPrefix(strings.ReplaceAll(strings.ToLower(line), " ", ""), "p=")); ok {
			h.odds, h.hasOdds = odds, true
		} else if !pic.verbatim {
			h.move = strings.TrimSpace(h.move + " " + line)
		}
	}
	if pic.vertices[child].parent == parent && pic.mergesEdges {
		return nil
	}
	return pic.join(parent, child, &h)
}

// arrows adds an edge from each parent to each child.
func (pic *picture) arrows(parents, children []int32, at int, text string) error {
	for _, parent := range parents {
		for _, child := range children {
			if err := pic.arrow(parent, child, at, text); err != nil {
				return err
			}
		}
	}
	return nil
}

// walk works out what each node's look means, and hands the tree to the parser.
func (pic *picture) walk() error {
	pic.numbered = false
	showsPlayers := false
	for v, l := range pic.shown {
		showsPlayers = showsPlayers || l.drawnAs != engine.Alternate
		pic.numbered = pic.numbered || pic.vertices[v].first != 0 && isNumber(pic.vertices[v].name)
	}
	for v := int32(1); int(v) < len(pic.vertices); v++ {
		if err := pic.settle(v, showsPlayers); err != nil {
			return err
		}
	}
	return pic.graph.walk()
}

// settle gives a vertex the label and the marks that its look stands for.
func (pic *picture) settle(v int32, showsPlayers bool) error {
	l, here := pic.shown[v], &pic.vertices[v]
	isLeaf := here.first == 0
	if isLeaf && here.parent == 0 && len(pic.edges) > 1 {
		pic.p.doubt(l.at, "notation.stray_node", cmp.Or(l.caption, here.name))
		here.parent = v // so that it is no root
		return nil
	}
	h, err := pic.meaning(l, isLeaf)
	if err != nil {
		return err
	}
	if pic.verbatim {
		// Boyi shows players where leaves have values, or where a search gave them to those it read.
		isValue := isLeaf && showsPlayers && !h.hasValue && h.isValue()
		h.quoted = !isValue
		if isLeaf && !isValue && !h.hasValue && showsPlayers {
			pic.p.options.Game = cmp.Or(pic.p.options.Game, LastMove)
		}
	} else if kind := kindCalled(h.label); kind != engine.Alternate && !isLeaf {
		h.hasLabel, h.drawnAs = here.name == "", kind // an id tells it from the others
	}
	pic.settleOdds(v, &h)
	return pic.relabel(v, &h)
}

// meaning returns the head that a node's look stands for.
func (pic *picture) meaning(l *look, isLeaf bool) (head, error) {
	if !l.set {
		return head{at: l.at, drawnAs: l.drawnAs}, nil
	}
	first, more, _ := strings.Cut(strings.TrimSpace(l.caption), "\n")
	h := head{label: first}
	if !pic.verbatim {
		h = captionHead(strings.TrimSpace(first), isLeaf)
	} else if isLeaf && strings.HasPrefix(first, "(") {
		h.takeValue(first)
	}
	if h.payoffs != nil && h.label == first {
		h.label = ""
	}
	h.at, h.hasLabel, h.drawnAs = l.at, true, l.drawnAs
	for line := range strings.Lines(more) {
		line = strings.TrimSpace(line)
		switch {
		case strings.HasPrefix(line, "…") || strings.HasPrefix(line, "...") || strings.Contains(line, " …"):
			return h, pic.p.errorAt(l.at, "notation.cut_short", source.Args{"found": brief(first)})
		case !isLeaf && isFinding(line), isVerdict(line), line == "":
		case h.takeValue(line):
		case kindCalled(line) != engine.Alternate:
			h.drawnAs = kindCalled(line)
		case !pic.verbatim:
			h.setFreeLabel(h.label + " " + line)
		}
	}
	return h, nil
}

// captionHead reads the first line of a node's text as it would an outline's line.
func captionHead(line string, isLeaf bool) head {
	var h head
	p := parser{scanner: scanner{text: line, byLine: true, payoffs: true}}
	_, err := p.lineHead(&h)
	if err != nil || p.pos < len(line) {
		h = head{}
		h.setFreeLabel(line)
	}
	p.pos = 0
	if t, ok := p.findTail(); ok && h.free && isLeaf && t.isOwnValue() {
		return t.ownValue()
	}
	if isLeaf {
		h.takeLastNumber()
	}
	return h
}

// takeValue gives h the value that a line such as "4", "~4" or "v = 4" holds, if it holds one.
func (h *head) takeValue(line string) bool {
	line = strings.ReplaceAll(line, "≈", "~")
	if sign := strings.IndexAny(line, "=:~"); sign >= 0 {
		line = line[sign+1:]
	}
	s, valued := scanner{text: line}, *h
	if h.hasValue || s.value(&valued) != nil || s.peek() != end {
		return false
	}
	*h = valued
	return true
}

// isFinding reports whether a line is what a search found at an inner node, as in an answer key.
func isFinding(line string) bool {
	for _, start := range []string{"=", "≤", "≥", "<=", ">=", "α", "β", "alpha", "beta", "["} {
		if strings.HasPrefix(line, start) {
			return true
		}
	}
	return false
}

// isVerdict reports whether a line marks a node as won or lost, as in W2.
func isVerdict(line string) bool {
	height := strings.TrimLeft(line, "WL胜负")
	return height != line && isDigits(height)
}

// settleOdds decides what the numbers on the edges below a vertex are. They are
// odds if it is a chance node, and they make it one if they sum to 1.
func (pic *picture) settleOdds(v int32, h *head) {
	var numbered []edge
	sum, largest := 0.0, 0.0
	for e := pic.vertices[v].first; e != 0; e = pic.edges[e].next {
		if m := pic.marks[pic.edges[e].marks]; m.hasOdds {
			numbered, sum, largest = append(numbered, pic.edges[e]), sum+m.odds, max(largest, m.odds)
		}
	}
	kind := cmp.Or(h.kind, h.suggestedKind())
	if kind == engine.Alternate && isWhole(sum) && largest < 1 { // 0 and 1 are more likely the names of moves
		kind, h.drawnAs = engine.Chance, engine.Chance
	}
	for _, e := range numbered {
		switch m := &pic.marks[e.marks]; {
		case kind != engine.Chance:
			m.hasOdds = false
			pic.p.doubt(int(e.at), "notation.number_on_edge", string(appendDecimal(nil, m.odds)))
		case isWhole(sum) && math.Abs(sum-1) > 1e-9: // a picture rounds them
			m.odds /= sum
		}
	}
}
