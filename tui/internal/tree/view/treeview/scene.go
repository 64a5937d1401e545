// Package treeview draws a tree of any size. Only what is on screen is laid
// out: a small tree is drawn whole, and a large one folds around a focus.
package treeview

import (
	"cmp"
	"image"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A Scene is what a mode wants shown.
type Scene struct {
	*narrate.Narrator
	Focus engine.Node                                 // stays in view
	Look  func(engine.Node) Look                      // nil draws the plain tree
	Click func(engine.Node) (cmd tea.Cmd, acted bool) // if it does not act, the view goes to the node
	Move  func(engine.Node)                           // if set, the mode's focus goes wherever the user looks

	Boards    board.Source // if the tree is a real game's
	BoardSize image.Point  // of a board as a node; zero to draw names alone

	NoteWidth   int  // room kept for notes, so that nodes stay put as notes appear
	BareNotes   bool // have no sign, such as =, to part them from a name
	players     bool // show who moves, even in the last-move game
	numbered    bool // call the players 1, 2 and so on, even in a tree without payoffs
	Compact     bool // the tree is not the main thing, and no row says where in it the window is
	Limits      bool // keep a row for α and β
	HideVerdict func(fold engine.Node) bool

	deepest       int         // how deep the focus goes at any step; 0 for the tree's own depth
	rootNoteWidth int         // the widest that the root's note comes to be
	hasPasses     bool        // other steps have other trees
	lineEnd       engine.Node // of a line to show below the focus
}

// Everywhere is the HideVerdict of a scene in which no fold gives its solution away.
func Everywhere(engine.Node) bool { return true }

// A Mark is the pair of characters round a name, which tells a state apart without colour.
type Mark struct {
	Open, Close string
	under       string // stands for both where a leaf has no room at its sides
}

// The marks. Each has one meaning.
var (
	Selected = Mark{"▶", "◀", "↑"} // the selection, or the node in hand
	Legal    = Mark{"[", "]", "•"}
	Mine     = Mark{"|", "|", ""}  // the player moved here
	Theirs   = Mark{"«", "»", ""}  // the computer chose this move
	Rolled   = Mark{"{", "}", ""}  // the dice moved here
	Skipped  = Mark{"(", ")", "✗"} // a search never read this
	Recalled = Mark{"@", "", "@"}  // a search found this in its table
	Blunder  = Mark{"?", "?", "?"} // the player threw the game away here
	Missed   = Mark{" ", "✓", "✓"} // and should have moved here
	Changed  = Mark{"*", "*", "*"}
	lookedAt = Mark{"›", "‹", "↑"}
)

// Around puts the mark on both sides of a name; no mark leaves the same room.
// The mark itself is never filled in, or the selection would look like a bow tie.
func (m Mark) Around(name canvas.Line, style theme.Style) canvas.Line {
	style &^= theme.Solid
	return append(canvas.Styled(cmp.Or(m.Open, " "), style), name...).Add(cmp.Or(m.Close, " "), style)
}

// Token marks where a game stands.
const Token = "◆"

// foldSign is spelled out in ASCII, where as one character it would be the sign of an estimate.
const foldSign = "…"

// FoldSize says how many nodes a fold at n hides, with the number as write spells it.
func (s *Scene) FoldSize(n engine.Node, write func(int) string) string {
	return s.Words.Symbols(foldSign) + write(int(s.Tree.End(n)-n-1))
}

// A Weight is how much an edge stands out. Where edges share a line the greater wins.
type Weight uint8

// The weights.
const (
	Faded Weight = iota + 1
	Normal
	Lit
	Heavy
)

// A Look is how one node, and the edge down to it, appear.
type Look struct {
	Mark  Mark
	Style theme.Style // a node is a tint of its colour, unless this says Solid
	Name  string      // if set, stands in for the node's own

	Note      string // beside the name, or under it if no children are drawn
	NoteStyle theme.Style
	fullNote  string // if set, stands in for the note where there is room

	Alpha, Beta string // beside the node, or else at each side of the line below it
	Token       string // if set, a ◆ stands beside the node, with these words if there is room

	Edge      Weight // 0 is Normal
	EdgeStyle theme.Style
	Cut       bool   // a cross on the edge
	CutName   string // beside that cross, if there is room
}

// Fade returns the look of a node that no longer matters.
func (l Look) Fade() Look {
	l.Style, l.NoteStyle, l.Edge = theme.Faint, theme.Faint, Faded
	return l
}

// PlayerStyle returns the colour of MAX, MIN or chance.
func PlayerStyle(kind engine.Kind) theme.Style {
	return [...]theme.Style{engine.Max: theme.Max, engine.Min: theme.Min, engine.Chance: theme.Chance}[kind]
}

// PlainLook returns the look of a node with nothing going on: a named leaf shows its value, an inner node its estimate.
func PlainLook(n *narrate.Narrator, node engine.Node) Look {
	if n.Tree.HasValues() && n.Tree.IsLeaf(node) && !n.IsNumber(node) {
		return Look{Note: n.Value(node), NoteStyle: theme.Muted}
	}
	return Look{Note: n.Guess(node), NoteStyle: theme.Muted}
}

// Solved returns a look with the node's verdict as its note.
func (l Look) Solved(n *narrate.Narrator, node engine.Node) Look {
	switch {
	case n.Tree.HasValues() && n.Tree.IsLeaf(node):
	case n.Tree.HasValues():
		l.Note, l.NoteStyle = n.Verdict(node), theme.Good
	case node == engine.Root && !n.Tree.IsLeaf(node): // nobody moves onto it, and it is good news for one side only
		l.Note, l.NoteStyle = rootVerdict(n), theme.Bold
	case n.Solution.Wins(node):
		l.Note, l.NoteStyle, l.Style = n.Verdict(node), theme.Good, theme.Good
	default:
		l.Note, l.NoteStyle, l.Style = n.Verdict(node), theme.Bad, theme.Bad
	}
	return l
}

// rootVerdict says how the last-move game ends.
func rootVerdict(n *narrate.Narrator) string {
	if n.Solution.Wins(engine.Root) {
		return n.Words.Text("view.first_loses")
	}
	return n.Words.Text("view.first_wins")
}

// VerdictWidth returns the NoteWidth that holds a tree's verdicts. In a tree
// too large to draw whole, the first few decide.
func VerdictWidth(n *narrate.Narrator) int {
	width := 0
	for node := range engine.Node(min(n.Tree.Len(), mostWhole)) {
		width = max(width, canvas.Width(n.Verdict(node)))
	}
	return width
}

// LookAt returns the look of a node, with the defaults filled in.
func (s *Scene) LookAt(n engine.Node) Look {
	look := PlainLook(s.Narrator, n)
	if s.Look != nil {
		look = s.Look(n)
	}
	if look.Edge == 0 {
		look.Edge = Normal
	}
	if look.EdgeStyle == theme.Text {
		look.EdgeStyle = theme.Muted
		if look.Edge == Faded {
			look.EdgeStyle = theme.Faint
		}
	}
	return look
}

// ShowsPlayers reports whether nodes carry the sign of who moves there.
func (s *Scene) ShowsPlayers() bool { return s.players || s.Tree.HasValues() }

// longestName is in columns; the breadcrumb and the outline show more.
const longestName = 24

func (s *Scene) name(n engine.Node, look Look, width int) canvas.Line {
	return canvas.Styled(canvas.Truncate(cmp.Or(look.Name, s.MoveLabel(n)), width), look.Style)
}

// sign returns the sign of who moves at a node, if it has one, and a gap.
func (s *Scene) sign(n engine.Node, look Look, gap string) canvas.Line {
	if !s.ShowsPlayers() || s.Tree.IsLeaf(n) {
		return nil
	}
	who, style := s.mover(n), look.Style
	if style&theme.Solid == 0 && style != theme.Faint {
		style = who.style
	}
	return canvas.Styled(who.sign+gap, style)
}

// leavesChange reports whether a leaf's note may differ from step to step.
func (s *Scene) leavesChange() bool { return !s.Tree.HasValues() || s.IsOfGame() }

// foldNote returns what a fold says of the part that it hides.
func (s *Scene) foldNote(n engine.Node, look Look) canvas.Span {
	if look.Note == "" && (s.HideVerdict == nil || !s.HideVerdict(n)) {
		faded := look.Style == theme.Faint
		look = look.Solved(s.Narrator, n)
		if faded {
			look = look.Fade()
		}
	}
	return canvas.Span{Text: look.Note, Style: look.NoteStyle}
}

// OddsAt returns the probability to write on the edge down to n, or "".
func (s *Scene) OddsAt(n engine.Node) string {
	if n == engine.Root || !s.Tree.HasChance() || s.Tree.Kind(s.Tree.Parent(n)) != engine.Chance {
		return ""
	}
	return s.Odds(n)
}
