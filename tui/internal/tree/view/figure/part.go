package figure

import (
	"slices"
	"strings"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/tree/view/treeview"
)

// A part is one node of a drawing, with its text ready but not yet escaped.
type part struct {
	node     engine.Node
	children []*part

	name    string
	board   *board.Board // nil unless the tree is a real game's
	given   string       // what the tree says of it: a leaf's value, or an estimate
	found   string       // what the search says: a value, a bound or a verdict
	limits  string       // α and β
	hidden  string       // for a node at the depth limit, how much lies below it
	odds    string
	cutName string
	kind    engine.Kind // Alternate where no player is shown

	verbatim bool // its name, or what a search has found there, could be taken for more

	best, current, pruned, cut bool // best is the line of best play, or the way to the current node
}

// parts returns the drawing as a tree, which the limits keep small enough to recurse over.
func (d drawing) parts(n engine.Node, depth int) *part {
	look := d.LookAt(n)
	p := &part{
		node: n, name: say.Plain(d.FullName(n)), odds: d.OddsAt(n), cutName: look.CutName,
		limits: strings.TrimSpace(look.Alpha + " " + look.Beta),
		best:   look.Edge == treeview.Heavy, current: look.Mark == treeview.Selected,
		pruned: look.Mark.Open == treeview.Skipped.Open, cut: look.Cut,
	}
	d.sortNotes(p, look)
	if d.Boards != nil {
		p.board = d.Boards(n)
	}
	p.verbatim = !d.IsNumber(n) && (p.board != nil || notation.NeedsVerbatim(p.name) || !d.Tree.HasValues() && d.ShowsPlayers())
	if d.Tree.IsLeaf(n) {
		return p
	}
	if d.ShowsPlayers() {
		p.kind = d.Tree.Kind(n)
	}
	if d.Tree.HasPayoffs() && p.kind != engine.Chance { // there is no MAX or MIN to point up or down
		p.kind, p.limits = engine.Alternate, "["+d.Mover(n)+"]"
	}
	if depth == d.depth {
		p.hidden = d.FoldSize(n, say.Count)
		return p
	}
	for child := range d.Tree.Children(n) {
		p.children = append(p.children, d.parts(child, depth+1))
	}
	return p
}

// sortNotes keeps what the tree says apart from what the search has found,
// which starts with a sign, so that a picture reads back as the tree that it shows.
func (d drawing) sortNotes(p *part, look treeview.Look) {
	if look.Note != "" {
		p.given = treeview.PlainLook(d.Narrator, p.node).Note
	}
	if look.Note != p.given {
		p.found = look.Note
	}
	if strings.HasSuffix(p.found, "?") {
		p.found = "=" + p.found
	}
	if look.Mark == treeview.Recalled {
		p.found = strings.TrimSpace(p.found + " [" + d.Words.Text("watch.key_recalled") + "]")
	}
	if d.Tree.Original(p.node) == d.Tree.Unknown() {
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
