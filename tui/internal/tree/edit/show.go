package edit

import (
	"boyi/engine"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/document"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/stage"
	"boyi/tui/internal/tree/treeview"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// An effect is what the last change did to the solution. The zero value is no change yet.
type effect struct {
	before *narrate.Narrator
	origin []engine.Node
	first  []engine.Node // the first few nodes that flipped
	count  int
}

func compare(before *narrate.Narrator, c document.Change) effect {
	const mostListed = 8
	e := effect{before: before, origin: c.Origin}
	for n := range engine.Node(c.Tree.Len()) {
		if e.flipped(c.Solved, n) || e.newMove(c.Solved, n) {
			if e.count++; len(e.first) < mostListed {
				e.first = append(e.first, n)
			}
		}
	}
	return e
}

// flipped reports whether a node's value changed, or whether it wins.
func (e effect) flipped(now *narrate.Narrator, n engine.Node) bool {
	if e.before == nil || e.origin[n] == engine.None {
		return false
	}
	if !e.before.Tree.HasValues() && !now.Tree.HasValues() {
		return e.before.Solution.Wins(e.origin[n]) != now.Solution.Wins(n)
	}
	was, is := e.before.Solution.Value(e.origin[n]), now.Solution.Value(n)
	return now.Tree.Prefers(engine.Max, was, is) || now.Tree.Prefers(engine.Min, was, is) // rounding is no change
}

// newMove reports whether the computer would now move elsewhere from a node.
func (e effect) newMove(now *narrate.Narrator, n engine.Node) bool {
	if e.origin[n] == engine.None {
		return false
	}
	was, is := e.before.Solution.Best(e.origin[n]), now.Solution.Best(n)
	return was != engine.None && is != engine.None && e.origin[is] != was
}

// Show returns the screen.
func (m *Mode) Show() stage.Show {
	shown := m.Narrator
	show := stage.Show{
		Panel: ui.Panel{Title: m.Words.Text("edit.title")},
		Scene: treeview.Scene{
			Narrator: m.Narrator, Focus: m.selected, Look: m.look, NoteWidth: treeview.VerdictWidth(m.Narrator),
			Move: func(n engine.Node) {
				if m.Narrator == shown { // keys can arrive between an edit and its frame
					m.selected = n
				}
			},
		},
		Legend: []canvas.Line{
			stage.Key("━━", theme.Good, m.Words.Text("edit.best_move")),
			stage.Key("* *", theme.Warn|theme.Bold, m.Words.Text("edit.flipped")),
		},
		Board: stage.LastMove(m.Tree, m.selected),
		Cards: []stage.Card{m.nodeCard(), stage.Listing(m.Words.Text("ui.keys"), m.Words.Text("edit.keys"))},
	}
	if m.effect.before != nil {
		show.Cards = append([]stage.Card{m.effectCard()}, show.Cards...)
	}
	if m.Unsaved() {
		show.Panel.Corner = canvas.Styled("● "+m.Words.Text("edit.unsaved"), theme.Warn)
	}
	if m.pane != nil {
		show.Pane = m.drawText
	}
	return show
}

func (m *Mode) look(n engine.Node) treeview.Look {
	look := treeview.PlainLook(m.Narrator, n).Solved(m.Narrator, n)
	if parent := m.Tree.Parent(n); parent != engine.None && m.Solution.Best(parent) == n && m.Tree.Degree(parent) > 1 {
		look.Edge, look.EdgeStyle = treeview.Heavy, theme.Good
	}
	if m.effect.flipped(m.Narrator, n) {
		look.Mark, look.Style, look.NoteStyle = treeview.Changed, theme.Warn|theme.Bold, theme.Warn|theme.Bold
	}
	if n == m.selected && m.pane == nil {
		look.Mark, look.Style = treeview.Selected, theme.Accent|theme.Reverse|theme.Bold
	}
	return look
}

func (m *Mode) nodeCard() stage.Card {
	card := stage.Card{Title: m.Words.Fill("edit.node", say.Args{"node": m.Name(m.selected)}), Style: theme.Accent, Least: 3}
	if m.IsNumber(m.selected) {
		card.Title = m.Words.Text("watch.read")
	}
	card.Say(m.Worth(m.selected), theme.Text)
	return card
}

func (m *Mode) effectCard() stage.Card {
	e := m.effect
	card := stage.Card{Title: m.Words.Text("edit.effect"), Style: theme.Warn}
	if e.count == 0 {
		card.Say(m.Words.Text("edit.no_effect"), theme.Muted)
	}
	for _, n := range e.first {
		old := e.origin[n]
		args := say.Args{"node": m.Name(n), "old": e.before.Value(old), "new": m.Value(n)}
		switch {
		case !e.flipped(m.Narrator, n):
		case m.IsNumber(n):
			card.Say(m.Words.Fill("edit.leaf_changed", args), theme.Text)
		case m.Tree.HasValues() || e.before.Tree.HasValues():
			card.Say(m.Words.Fill("edit.value_changed", args), theme.Text)
		case m.Solution.Wins(n):
			card.Say(m.Words.Fill("edit.now_wins", args), theme.Text)
		default:
			card.Say(m.Words.Fill("edit.now_loses", args), theme.Text)
		}
		if e.newMove(m.Narrator, n) {
			args["new"] = m.Name(m.Solution.Best(n))
			card.Say(m.Words.Fill("edit.move_changed", args), theme.Bold)
		}
	}
	if more := e.count - len(e.first); more > 0 {
		card.Say(m.Words.Fill("game.more", say.Args{"count": say.Count(more)}), theme.Muted)
	}
	return card
}
