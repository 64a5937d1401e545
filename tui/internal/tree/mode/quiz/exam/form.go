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

// A button does by mouse what a key does.
type button struct {
	label  string
	chosen bool
	do     func() tea.Cmd
}

func (b button) line() canvas.Line {
	if b.chosen {
		return canvas.Styled("‹"+b.label+"›", theme.Accent|theme.Solid)
	}
	return canvas.Styled("["+b.label+"]", theme.Accent)
}

// buttonRows lays out a label and some buttons, in as many rows as they need.
func buttonRows(f ui.Frame, label string, buttons []button) (rows []string) {
	row, used := f.Line(canvas.Styled(label, theme.Bold)), canvas.Width(label)
	for _, b := range buttons {
		width := b.line().Width() + 1
		if used+width > f.Width+1 {
			rows, row, used = append(rows, row), "", 0
		}
		row, used = row+f.OnClick(f.Line(b.line()), b.do)+" ", used+width
	}
	return append(rows, row)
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

func (m *Model) valueButtons() (buttons []button) {
	n := m.cursor
	if m.Tree.HasChance() { // an average is no leaf's number, so it must be typed
		return nil
	}
	for _, value := range m.candidates(n) {
		buttons = append(buttons, button{value, m.paper.Values[n] == value, ui.Just(func() { m.paper.Values[n], m.typing = value, false })})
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

func (m *Model) cutButtons() []button {
	n := m.cursor
	c, crossed := m.paper.CutAt(n)
	buttons := []button{{m.Words.Text("exam.keep"), !crossed, ui.Just(func() { m.paper.ClearCut(n) })}}
	for _, kind := range []search.CutKind{search.AlphaCut, search.BetaCut} {
		buttons = append(buttons, button{m.CutName(kind), crossed && c.Kind == kind, ui.Just(func() { m.paper.SetCut(n, kind) })})
	}
	return buttons
}
