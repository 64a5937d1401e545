package figure

import (
	"slices"
	"strings"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui/theme"
)

// A part is one node of a drawing, with its text ready but not yet escaped.
type part struct {
	node     engine.Node // None for a stub, which stands for moves that are not drawn
	children []*part

	name    string
	board   *board.Board // nil unless the tree is a real game's
	given   string       // what the tree says of it: a leaf's value, or an estimate
	found   string       // what the search says: a value, a bound or a verdict
	limits  string       // α and β
	hidden  string       // for a node at the depth limit, how much lies below it
	odds    string
	chance  float64 // the odds, as a number
	cutName string
	kind    engine.Kind // Alternate where no player is shown

	twins    int         // mirror images that it stands for, besides itself
	ofGame   bool        // by rules
	foundIn  theme.Style // the screen's colour for what the search says
	noteRows int         // that its card has room for, under the board

	verbatim bool // its name, or what a search has found there, could be taken for more

	best, current, pruned, cut bool // best is the line of best play, or the way to the current node
}

const foldSign = "…"

// parts returns the drawing as a tree, which the limits keep small enough to recurse over.
func (d *drawing) parts(n engine.Node, depth int) *part {
	look := d.LookAt(n)
	p := &part{
		node: n, name: say.Plain(d.MoveLabel(n)), odds: d.OddsAt(n), cutName: look.CutName,
		limits: strings.TrimSpace(look.Alpha + " " + look.Beta),
		best:   look.Edge == treeview.Heavy, current: look.Mark == treeview.Selected,
		pruned: look.Mark.Open == treeview.Skipped.Open, cut: look.Cut,
		ofGame: d.growth != nil, foundIn: look.NoteStyle,
	}
	if p.odds != "" {
		p.chance, _ = d.Tree.Odds(n)
	}
	d.sortNotes(p, look)
	if d.Boards != nil {
		p.board = d.Boards(n)
	}
	p.verbatim = !d.IsNumber(n) && (p.board != nil || notation.NeedsVerbatim(p.name) || !d.Tree.HasValues() && d.ShowsPlayers())
	if d.Tree.IsLeaf(n) {
		if d.search != nil && d.state.Reached(n) == search.Summarize {
			p.hidden = foldSign
		}
		return p
	}
	if d.ShowsPlayers() {
		p.kind = d.Tree.Kind(n)
	}
	if d.Tree.HasPayoffs() && p.kind != engine.Chance { // there is no MAX or MIN to point up or down
		p.kind, p.limits = engine.Alternate, "["+d.Mover(n)+"]"
	}
	if depth < d.depth {
		d.addChildren(p, depth+1)
	}
	if len(p.children) == 0 && p.ofGame { // how much a search kept of what lies below says nothing
		p.hidden = foldSign
	} else if len(p.children) == 0 {
		p.hidden = d.FoldSize(n, say.Count)
	}
	return p
}

// addChildren adds those that are shown and, if any are, a stub for the other moves and one for those that were cut.
func (d *drawing) addChildren(p *part, depth int) {
	moves, twins := d.movesFrom(p.node)
	var others, cut []engine.Node
	for _, n := range moves {
		switch {
		case d.shown == nil || d.shown[n]:
			child := d.parts(n, depth)
			child.twins = twins[n]
			child.name = strings.TrimSuffix(child.name+" "+child.times(), " ")
			p.children = append(p.children, child)
		case d.LookAt(n).Cut:
			cut = append(cut, n)
		default:
			others = append(others, n)
		}
	}
	if len(p.children) == 0 {
		return
	}
	if others != nil {
		stub := d.stub(others, "figure.more")
		uncut := slices.IndexFunc(append(p.children, &part{cut: true}), func(child *part) bool { return child.cut })
		p.children = slices.Insert(p.children, uncut, stub)
	}
	if cut != nil {
		stub := d.stub(cut, "figure.more_cut")
		stub.pruned, stub.cut = true, true
		p.children = append(p.children, stub)
	}
	if last := p.children[len(p.children)-1]; p.ofGame && last.cut { // the move that had the name may not be drawn
		for _, child := range p.children {
			child.cutName = ""
		}
		step, _ := d.state.CutOf(moves[len(moves)-1])
		last.cutName = d.CutName(step.Cause().Kind)
	}
}

func (d *drawing) stub(moves []engine.Node, message string) *part {
	p := &part{node: engine.None, name: foldSign + " " + say.Count(len(moves)), hidden: d.Words.Text(message), ofGame: true, verbatim: true}
	if d.OddsAt(moves[0]) != "" {
		for _, n := range moves {
			odds, _ := d.Tree.Odds(n)
			p.chance += odds
		}
		p.odds = d.Words.Odds(p.chance)
	}
	return p
}

func (p *part) isStub() bool { return p.node == engine.None }

// times says how many mirror images the part stands for, as in ×4, or is "".
func (p *part) times() string {
	if p.twins == 0 {
		return ""
	}
	return "×" + say.Int(p.twins+1)
}

// all returns the part and those below it, parents first.
func (p *part) all() []*part {
	parts := []*part{p}
	for _, child := range p.children {
		parts = append(parts, child.all()...)
	}
	return parts
}

// sortNotes keeps what the tree says apart from what the search has found,
// which starts with a sign, so that a picture reads back as the tree that it shows.
func (d *drawing) sortNotes(p *part, look treeview.Look) {
	// The tree that a search grows has a number at every leaf, but only a finished game's is given.
	if look.Note != "" && (!p.ofGame || d.search != nil && d.state.Reached(p.node) == search.Read) {
		p.given = treeview.PlainLook(d.Narrator, p.node).Note
	}
	if look.Note != p.given {
		p.found = look.Note
	}
	if strings.HasSuffix(p.found, "?") {
		p.found = "=" + p.found
	}
	if recalled := "[" + d.Words.Text("watch.key_recalled") + "]"; look.Mark == treeview.Recalled && p.ofGame {
		p.limits = recalled // it has none, and a card is narrow
	} else if look.Mark == treeview.Recalled {
		p.found = strings.TrimSpace(p.found + " " + recalled)
	}
	if d.Tree.IsUnknown(p.node) {
		unknown := &p.given
		if d.IsNumber(p.node) {
			unknown = &p.name
		}
		if strings.HasPrefix(*unknown, "?=") {
			*unknown, p.found = "?", "["+*unknown+"]"
		}
	}
}

// isLeaf reports whether the game ends at the part, and not just the picture.
func (p *part) isLeaf() bool { return len(p.children) == 0 && p.hidden == "" }

// withoutBlanks returns the lines that are not empty.
func withoutBlanks(lines ...string) []string {
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}

// notes returns the lines that go with a node's name.
func (p *part) notes() []string {
	return withoutBlanks(p.given, p.found, p.limits, p.hidden)
}

// placedNotes returns the notes that go in a game's card, and those that go beside or below a node.
func (p *part) placedNotes() (inside, outside []string) {
	if !p.ofGame || p.board == nil {
		return nil, p.notes()
	}
	return withoutBlanks(p.given, p.found, p.limits), withoutBlanks(p.hidden)
}
