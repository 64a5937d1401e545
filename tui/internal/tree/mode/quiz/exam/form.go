package exam

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// button does by mouse what a key does.
func button(label string, isChosen bool, do func() tea.Cmd) ui.Button {
	if isChosen {
		return ui.Button{Label: canvas.Styled("‹"+label+"›", theme.Accent|theme.Solid), Do: do}
	}
	return ui.Button{Label: canvas.Styled("["+label+"]", theme.Accent), Do: do}
}

// buttonRows lays out a label and some buttons, in as many rows as they need.
func buttonRows(f ui.Frame, label string, buttons []ui.Button) (rows []string) {
	row, room := f.Line(canvas.Styled(label, theme.Bold)), f.Width-canvas.Width(label)
	if len(buttons) == 0 || buttons[0].Label.Width() > room {
		rows, row, room = append(rows, row), "", f.Width
	}
	for len(buttons) > 0 {
		_, count := ui.Around(buttons, 0, room, 1)
		rows, buttons = append(rows, row+f.Buttons(buttons[:count], " ")), buttons[count:]
		row, room = "", f.Width
	}
	return rows
}

// formCard says how to write on the selected node, and offers the same to the mouse.
func (m *Model) formCard() page.Card {
	const buttonHeight = 3
	card := page.NewCard(m.Words.Text("exam.form"), theme.Accent)
	card.Vital = true
	card.Corner = canvas.Styled(m.Words.Fill("exam.blanks", say.Args{"count": say.Int(len(m.paper.Blanks(engine.Root)))}), theme.Muted)
	how := "exam.how_values"
	if m.Trace.HasWindows() {
		how = "exam.how_cuts"
	}
	card.Add(ui.Keyed(m.Words.Text(how), theme.Text))
	card.Rows = append(card.Rows, page.Row{Component: m.viewButtons, Height: buttonHeight, Lit: true})
	return card
}

func (m *Model) viewButtons(f ui.Frame) string {
	var values, cuts []string
	if m.canCut() {
		cuts = buttonRows(f, m.Words.Text("exam.branch"), m.cutButtons())
	}
	if m.paper.WantsValue(m.cursor) {
		values = buttonRows(f, m.Words.Fill("exam.value_of", say.Args{"node": m.Name(m.cursor)}), m.valueButtons())
	}
	values = values[:min(len(values), max(f.Height-len(cuts), 1))]
	return f.Fit(strings.Join(slices.Concat(values, cuts), "\n"))
}

func (m *Model) valueButtons() (buttons []ui.Button) {
	n := m.cursor
	if m.Tree.HasChance() { // an average is no leaf's number, so it must be typed
		return nil
	}
	for _, value := range m.candidates(n) {
		buttons = append(buttons, button(value, m.paper.Values[n] == value, m.writing(func() { m.paper.Values[n], m.typing = value, false })))
	}
	return buttons
}

// candidates returns the given numbers that could be backed up to a node, from the least.
func (m *Model) candidates(top engine.Node) (texts []string) {
	if m.Plan.FailHard {
		top = engine.Root
	}
	var values []float64
	for n := top; n < m.Tree.End(top); n++ {
		estimate, hasEstimate := m.Tree.Estimate(n)
		if hasEstimate && m.paper.IsGiven(n) {
			values = append(values, estimate)
		} else if m.Tree.IsLeaf(n) {
			values = append(values, m.Tree.Value(n))
		}
	}
	slices.Sort(values)
	for _, value := range slices.Compact(values) {
		texts = append(texts, m.Words.Number(value))
	}
	return texts
}

func (m *Model) cutButtons() []ui.Button {
	n := m.cursor
	c, crossed := m.paper.CutAt(n)
	buttons := []ui.Button{button(m.Words.Text("exam.keep"), !crossed, m.writing(func() { m.paper.ClearCut(n) }))}
	for _, kind := range []search.CutKind{search.AlphaCut, search.BetaCut} {
		buttons = append(buttons, button(m.CutName(kind), crossed && c.Kind == kind, m.writing(func() { m.paper.SetCut(n, kind) })))
	}
	return buttons
}
