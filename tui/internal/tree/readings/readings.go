// Package readings is the dialog that draws the games that one text may mean
// side by side, and asks which was meant.
package readings

import (
	"image"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/treeview"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A Reading is one game that a text may mean.
type Reading struct {
	*narrate.Narrator
	options notation.Options // with which the text gives it

	name, flag string
	view       treeview.View
}

// Of returns the reading that stands, followed by its rivals. It solves those, which may be slow.
func Of(taken *narrate.Narrator, n notation.Notation, o notation.Options, rivals []notation.Rival) []Reading {
	all := []Reading{{Narrator: taken, options: o, name: Name(n)}}
	for _, rival := range rivals {
		r := Reading{Narrator: narrate.New(taken.Words, rival.Tree), options: rival.Options}
		switch other := rival.Options; {
		case other.From != o.From:
			r.name, r.flag = Name(other.From), "--from "+string(other.From)
		case other.Branch != o.Branch:
			r.name, r.flag = Name(notation.Row), "--branch "+say.Int(other.Branch)
		case other.Payoffs != o.Payoffs:
			r.name, r.flag = "notation.as_payoffs", "--algo maxn"
		default:
			r.name, r.flag = "notation.as_values", "--game "+string(other.Game)
		}
		all = append(all, r)
	}
	return all
}

// Name returns the message that names a notation.
func Name(n notation.Notation) string { return names[n] }

var names = map[notation.Notation]string{
	notation.List: "notation.name_list", notation.Textbook: "notation.name_textbook", notation.Nested: "notation.name_json",
	notation.Row: "notation.name_row", notation.SExpr: "notation.name_sexpr", notation.Tuples: "notation.name_tuples",
	notation.Outline: "notation.name_outline", notation.Adjacency: "notation.name_adjacency", notation.Edges: "notation.name_edges",
	notation.Records: "notation.name_records", notation.DOT: "notation.name_dot", notation.Mermaid: "notation.name_mermaid",
	notation.Forest: "notation.name_forest", notation.Gambit: "notation.name_efg",
}

// outcome says how the reading's game ends under best play.
func (r *Reading) outcome() string {
	switch {
	case r.Tree.Unknown() != engine.None:
		return ""
	case r.Tree.HasValues():
		return r.Words.Fill("notation.worth", say.Args{"value": r.Value(engine.Root)})
	case r.Solution.Wins(engine.Root):
		return r.Words.Text("notation.first_loses")
	}
	return r.Words.Text("notation.first_wins")
}

// Ask opens the dialog about a file. The first reading is on screen already,
// and stays if the user goes back; take is called for any other.
func Ask(file string, all []Reading, take func(notation.Options) tea.Cmd) tea.Cmd {
	return ui.Open(&model{file: file, all: all, take: take})
}

type model struct {
	file     string
	all      []Reading
	take     func(notation.Options) tea.Cmd
	selected int
}

func (*model) Update(tea.Msg) tea.Cmd { return nil }

func (m *model) Keys() ui.KeyMap {
	return ui.KeyMap{
		ui.Pair("left", "right", "ui.choose", ui.JustBy(m.move)),
		ui.On("enter", "ui.confirm", func() tea.Cmd { return m.pick(m.selected) }),
		ui.Digits(len(m.all), "ui.confirm", m.pick).Quiet(),
	}
}

func (m *model) move(direction int) { m.selected = ui.Cycle(m.selected, direction, len(m.all)) }

func (m *model) pick(index int) tea.Cmd {
	if index == 0 {
		return ui.Close
	}
	return tea.Batch(ui.Close, m.take(m.all[index].options))
}

// widest is the width of a reading's panel in a window with room to spare.
const widest = 58

func (m *model) View(f ui.Frame) string {
	inside := f.Inside()
	width := min(inside.Width/len(m.all), widest)
	inside = inside.Sized(width*len(m.all), inside.Height)
	question := inside.Sized(inside.Width, 2).Paragraphs(canvas.Plain(f.Words.Fill("notation.which_text", say.Args{"name": m.file})))

	room := inside.Sized(width, inside.Height-lipgloss.Height(question))
	room.Height = m.panelHeight(room)
	panels := make([]string, len(m.all))
	for i := range panels {
		panels[i] = room.OnClick(m.viewReading(room, i), func() tea.Cmd { return m.pick(i) })
	}
	dialog := ui.Panel{Title: f.Words.Text("notation.which_title"), Style: theme.Accent}
	return dialog.Around(f.Sized(inside.Width+4, f.Height), ui.Stack(question, lipgloss.JoinHorizontal(lipgloss.Top, panels...)))
}

// panelHeight returns the least height at which each tree is as large as the room allows.
func (m *model) panelHeight(room ui.Frame) int {
	inside, tallest := room.Inside(), 0
	for i := range m.all {
		r := &m.all[i]
		_, rows := r.view.Fit(r.scene(), image.Pt(inside.Width, inside.Height))
		if rows == 0 { // it will be folded
			return room.Height
		}
		tallest = max(tallest, rows)
	}
	return tallest + room.Height - inside.Height
}

func (m *model) viewReading(f ui.Frame, index int) string {
	r := &m.all[index]
	panel := ui.Panel{
		Title: say.Int(index+1) + " " + f.Words.Text(r.name),
		Foot:  canvas.Styled(r.outcome(), theme.Bold),
		Aside: canvas.Styled(r.flag, theme.Muted),
	}
	if index == m.selected {
		panel.Title, panel.Style = "▶ "+panel.Title, theme.Accent
	}
	scene := r.scene()
	scene.Click = func(engine.Node) (tea.Cmd, bool) { return m.pick(index), true }
	return panel.View(f, f.Inside().Draw(func(area canvas.Area) { r.view.Draw(area, scene) }))
}

func (r *Reading) scene() treeview.Scene {
	return treeview.Scene{Narrator: r.Narrator, HideVerdict: treeview.Everywhere}
}
