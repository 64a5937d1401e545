// Package ask has the dialogs that settle what a text means: which of several
// trees, how a row of leaves branches, and the tree of a piece of homework.
package ask

import (
	"cmp"
	"errors"
	"image"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/engine/source"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A Reading is one game that a text may mean.
type Reading struct {
	*narrate.Narrator
	name, flags string
	view        treeview.View
}

// Readings returns the readings that an error offers, or nil if it is no question. It solves them, which may be slow.
func Readings(words *say.Printer, err error) (all []Reading) {
	question, ok := errors.AsType[*notation.Ambiguity](err)
	if !ok {
		return nil
	}
	for _, r := range question.Readings {
		all = append(all, Reading{Narrator: narrate.New(words, r.Tree), name: nameOf(r), flags: r.Flags})
	}
	return all
}

// nameOf returns the message for what sets a reading apart, which its last flag says.
func nameOf(r notation.Reading) string {
	for flag, name := range map[string]string{
		"--root max": "notation.max_starts", "--root min": "notation.min_starts", "--algo maxn": "notation.as_payoffs",
		"--algo mcts": "notation.as_tallies", "--game minimax": "notation.as_values", "--game last-move": "notation.as_names",
	} {
		if strings.HasSuffix(r.Flags, flag) {
			return name
		}
	}
	return NotationName(r.Notation)
}

// ReadingsSummary returns a line for each reading of a question: its flags, its name and its outcome.
func ReadingsSummary(words *say.Printer, question *notation.Ambiguity) (lines []string) {
	all, width := Readings(words, question), 0
	for _, r := range all {
		width = max(width, len(r.flags))
	}
	for _, r := range all {
		about := slices.DeleteFunc([]string{words.Text(r.name), r.outcome()}, func(part string) bool { return part == "" })
		lines = append(lines, canvas.Pad(r.flags, width+2)+strings.Join(about, words.Text("common.comma")))
	}
	return lines
}

// NotationName returns the message that names a notation.
func NotationName(n notation.Notation) string { return names[n] }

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
	case r.Tree.Unknowns() > 0 || r.name == "notation.as_tallies":
		return ""
	case r.Tree.HasValues():
		return r.Words.Fill("notation.worth", say.Args{"value": r.Value(engine.Root)})
	case r.Solution.Wins(engine.Root):
		return r.Words.Text("notation.first_loses")
	}
	return r.Words.Text("notation.first_wins")
}

// WhichReading opens the dialog for a question. It calls take with the flags of the reading that is chosen, or else back.
func WhichReading(question error, all []Reading, take func(flags string) tea.Cmd, back func() tea.Cmd) tea.Cmd {
	cause, _ := errors.AsType[*source.Error](question)
	return ui.Open(&readingsDialog{cause: cause, all: all, take: take, back: back, selected: ui.NoChoice})
}

type readingsDialog struct {
	cause    *source.Error
	all      []Reading
	take     func(flags string) tea.Cmd
	back     func() tea.Cmd
	selected int
}

func (*readingsDialog) Update(tea.Msg) tea.Cmd { return nil }

func (m *readingsDialog) Keys() ui.KeyMap {
	return ui.KeyMap{
		ui.Digits(len(m.all), "notation.take", m.pick),
		ui.Pair("left", "right", "ui.choose", ui.JustBy(m.move)),
		ui.On("enter", "ui.confirm", func() tea.Cmd { return m.pick(m.selected) }).When(m.selected != ui.NoChoice),
		ui.On("esc", "ui.back", func() tea.Cmd { return ui.InOrder(ui.Close(), m.back()) }).Quiet(),
	}
}

func (m *readingsDialog) move(direction int) {
	if m.selected == ui.NoChoice { // an arrow goes to the reading on its side
		m.selected = max(direction, 0) * (len(m.all) - 1)
		return
	}
	m.selected = ui.Cycle(m.selected, direction, len(m.all))
}

func (m *readingsDialog) pick(index int) tea.Cmd {
	return ui.InOrder(ui.Close(), m.take(m.all[index].flags))
}

// questions are what the screen asks, where a command names its flags.
var questions = map[string]string{
	"notation.who_starts": "notation.ask_who_starts", "notation.value_in_label": "notation.ask_value", "notation.numbered": "notation.ask_numbered",
	"notation.mixed_leaves": "notation.ask_mixed", "notation.number_on_edge": "notation.ask_edge", "notation.null_label": "notation.ask_null",
	"notation.several_trees": "notation.ask_several", "notation.unlabelled": "notation.ask_unlabelled", "notation.tallied": "notation.ask_tallied",
}

// widest is the width of a reading's panel in a window with room to spare.
const widest = 58

func (m *readingsDialog) View(f ui.Frame) string {
	inside := f.Inside()
	width := min(inside.Width/len(m.all), widest)
	inside = inside.Sized(width*len(m.all), inside.Height)
	question := inside.Sized(inside.Width, 2).Paragraphs(canvas.Plain(say.Plain(f.Words.Fill(cmp.Or(questions[m.cause.Code], "notation.ask_which"), m.cause.Args))))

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
func (m *readingsDialog) panelHeight(room ui.Frame) int {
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

func (m *readingsDialog) viewReading(f ui.Frame, index int) string {
	r := &m.all[index]
	panel := ui.Panel{
		Title: say.Int(index+1) + " " + f.Words.Text(r.name),
		Foot:  canvas.Styled(r.outcome(), theme.Bold),
		Aside: canvas.Styled(r.flags, theme.Muted),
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
