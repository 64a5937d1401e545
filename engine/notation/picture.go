package notation

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"boyi/engine"
)

// A picture is a graph that was written to be drawn. DOT, Mermaid and forest
// each say how its nodes and arrows look; what the looks mean is settled here.
type picture struct {
	*graph
	looks  []look // by vertex
	arrows []arrowLook
	groups []group

	mergesArrows bool // one that is given twice is one move
}

// A look is how a node is drawn.
type look struct {
	at         int
	caption    string // lines of text
	hasCaption bool   // if an empty one; otherwise it shows its id
	notes      string // more lines, beside it
	drawnAs    engine.Kind

	verbatim  bool // its first line is only a name
	invisible bool
	inFields  bool // its caption is that of DOT's record shape
	shapeless bool // it has no outline
	isPoint   bool // nor does it show its text
	isNote    bool
	isAside   bool // the arrow to it is marked
	rank      int  // nodes that have the same one, if not 0, are drawn level
}

func (l *look) isBlank() bool { return l.hasCaption && strings.TrimSpace(l.caption+l.notes) == "" }

// An arrowLook is how an edge is drawn.
type arrowLook struct {
	from, to  int32
	at        int
	text      string
	invisible bool
	marked    bool // it is dashed, dotted or coloured
	noMove    bool // it points back, or has no part in the layout
}

// A group is a subgraph with a title.
type group struct {
	at      int
	title   string
	members []int32
}

// checkModestSize refuses a picture or a Gambit file that is far larger than
// anyone makes them. Those are held whole in memory before they become a tree.
func (p *parser) checkModestSize() {
	const limit = 16 // MiB
	if len(p.text) > limit<<20 {
		panic(faultAt(nowhere, "notation.picture_too_large", "").with("limit", strconv.Itoa(limit)))
	}
}

func newPicture(p *parser) *picture {
	p.checkModestSize()
	p.seen.informal = true
	g := newGraph(p, 0)
	g.numbered = true // an id is one node, whatever it looks like
	return &picture{graph: g, looks: make([]look, 1)}
}

// refuse stops at something in the picture that could change the game, and is not understood.
func (p *parser) refuse(at int, found string) {
	format := map[Notation]string{DOT: "DOT", Mermaid: "Mermaid", Forest: "forest", Gambit: "Gambit"}[p.notation]
	if strings.TrimSpace(found) == "" {
		panic(endsEarly(p.text[:at]))
	}
	panic(faultAt(at, "notation.not_read", found).with("format", format))
}

// node returns the vertex with an id, or a new one if the id is empty, and whether it is new.
func (pic *picture) node(id string, at int) (v int32, isNew bool) {
	v = pic.vertex(&head{at: at, label: id, hasLabel: id != ""})
	isNew = int(v) == len(pic.looks)
	if isNew {
		pic.looks = append(pic.looks, look{at: at})
	}
	return v, isNew
}

// connect adds an arrow like a from each parent to each child.
func (pic *picture) connect(parents, children []int32, a arrowLook) {
	const mostArrows = 1 << 21
	for _, from := range parents {
		for _, to := range children {
			a.from, a.to = from, to
			pic.p.admit(len(pic.arrows)*(engine.MaxNodes/mostArrows+1), a.at)
			pic.arrows = append(pic.arrows, a)
		}
	}
}

// walk works out what the looks mean, and hands the tree to the parser.
func (pic *picture) walk() {
	moves := pic.joinArrows()
	pic.checkLayout(moves)
	for _, g := range pic.groups {
		pic.settleGroup(g)
	}
	hasNumberIDs := false
	for v := int32(1); int(v) < len(pic.vertices); v++ {
		pic.settle(v, moves)
		hasNumberIDs = hasNumberIDs || pic.vertices[v].first != 0 && isNumber(pic.vertices[v].name)
	}
	pic.captioned = pic.captioned && hasNumberIDs
	pic.graph.walk()
}

// joinArrows makes the edges, and returns the arrow of each.
func (pic *picture) joinArrows() (moves []arrowLook) {
	moves = make([]arrowLook, 1, len(pic.arrows)+1)
	first := map[int32]arrowLook{} // into each vertex
	for _, a := range pic.arrows {
		other, isSecond := first[a.to]
		from, to := pic.looks[a.from], pic.looks[a.to]
		switch {
		case a.invisible: // it is there for the layout
			continue
		case from.invisible || to.invisible:
			fail(a.at, "notation.invisible", pic.nameOf(map[bool]int32{true: a.from, false: a.to}[from.invisible]))
		case pic.mergesArrows && pic.vertices[a.to].parent == a.from:
			continue
		case a.noMove, from.isNote, to.isNote, from.rank != 0 && from.rank == to.rank, isSecond && (a.marked || other.marked):
			fail(a.at, "notation.no_move", pic.nameOf(a.from)+" -> "+pic.nameOf(a.to))
		case !isSecond:
			first[a.to] = a
		}
		pic.join(a.from, a.to, &head{at: a.at})
		moves, pic.looks[a.to].isAside = append(moves, a), a.marked
	}
	return moves
}

// checkLayout refuses an invisible arrow that draws two moves in another order than they were given.
func (pic *picture) checkLayout(moves []arrowLook) {
	given := map[int32]int{}
	for i, a := range moves {
		given[a.to] = i
	}
	for _, a := range pic.arrows {
		if parent := pic.vertices[a.from].parent; a.invisible && parent != 0 && parent == pic.vertices[a.to].parent && given[a.from] > given[a.to] {
			fail(a.at, "notation.no_move", pic.nameOf(a.from)+" -> "+pic.nameOf(a.to))
		}
	}
}

func (pic *picture) nameOf(v int32) string {
	return cmp.Or(pic.vertices[v].name, strings.TrimSpace(pic.looks[v].caption), "[ ]")
}

// settleGroup gives a kind to a layer of nodes whose title names one. Any other title is a remark.
func (pic *picture) settleGroup(g group) {
	kinds, isLayer := kindsIn(g.title), true
	inside := map[int32]bool{}
	for _, v := range g.members {
		inside[v] = pic.vertices[v].first != 0
	}
	for v, isInner := range inside {
		if isInner && inside[pic.vertices[v].parent] {
			isLayer = false
		}
	}
	switch {
	case len(kinds) == 1 && isLayer:
		for v := range inside {
			pic.looks[v].drawnAs = cmp.Or(pic.looks[v].drawnAs, kinds[0])
		}
	case kindCalled(g.title) != engine.Alternate:
		pic.p.refuse(g.at, g.title)
	default:
		pic.p.remarks.others = append(pic.p.remarks.others, g.title)
	}
}

// settle gives a vertex the label and the marks that its look stands for.
func (pic *picture) settle(v int32, moves []arrowLook) {
	l, here := &pic.looks[v], &pic.vertices[v]
	isLeaf, isRoot := here.first == 0, here.parent == 0
	switch {
	case isLeaf && isRoot && l.invisible:
		here.parent = v // so that it is no root
		return
	case isLeaf && isRoot && len(moves) > 1:
		fail(l.at, "notation.stray_node", pic.nameOf(v))
	case isRoot && !isLeaf && here.first == here.last && (l.isPoint || l.shapeless && (l.isBlank() || strings.EqualFold(here.name, "start"))):
		fail(l.at, "notation.invisible", pic.nameOf(v)) // its arrow only points at the root
	}
	h := pic.p.caption(l, here.name, isLeaf)
	if kind := kindCalled(cmp.Or(h.label, here.name)); kind != engine.Alternate && !isLeaf && !l.verbatim && (h.hasLabel || h.drawnAs == engine.Alternate) {
		h.hasLabel, h.drawnAs = here.name == "", kind // an id tells it from the others
	}
	if isLeaf && l.isAside && h.hasValue && h.form != exact && isWord(h.label) && strings.ContainsAny(firstLine(l.caption), "=:：") { // as "alpha = 1" beside a node is
		pic.p.noteUnread(l.at, "notation.no_move_name", h.label)
	}
	pic.settleArrows(v, &h, moves)
	pic.relabel(v, &h)
}

// settleArrows decides what the text on the arrows below a vertex is. Fractions
// there are odds if it is a chance node, and make it one if they sum to 1.
func (pic *picture) settleArrows(v int32, h *head, moves []arrowLook) {
	var texts []edgeText
	sum, largest := 0.0, 0.0
	for e := pic.vertices[v].first; e != 0; e = pic.edges[e].next {
		text := readEdgeText(moves[e].text)
		texts, sum, largest = append(texts, text), sum+text.odds, max(largest, text.odds)
	}
	if texts == nil {
		return
	}
	kind := cmp.Or(h.kind, h.impliedKind())
	if kind == engine.Alternate && isCertain(sum) && largest < 1 { // 0 and 1 are more likely the names of moves
		kind, h.drawnAs = engine.Chance, engine.Chance
	}
	for e := pic.vertices[v].first; e != 0; e, texts = pic.edges[e].next, texts[1:] {
		onEdge, text := head{move: texts[0].move}, texts[0]
		switch {
		case text.hasOdds && kind == engine.Chance && !text.hasMore:
			onEdge.odds, onEdge.hasOdds = text.odds, true
			if isCertain(sum) && math.Abs(sum-1) > 1e-9 { // a picture rounds them
				onEdge.odds /= sum
			}
		case kind == engine.Chance && text.hasMore:
			pic.p.refuse(moves[e].at, text.whole)
		case text.hasOdds || text.hasMore:
			onEdge.move = text.whole
			pic.p.noteUnread(moves[e].at, "notation.number_on_edge", text.whole)
		}
		pic.edges[e].marks = pic.newMarks(onEdge)
	}
}
