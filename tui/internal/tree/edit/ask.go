package edit

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/engine/source"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/reshape"
	"boyi/tui/internal/ui"
)

// ask opens a prompt about the selected node, whose answer becomes an operation.
func (m *Model) ask(message, text string, read func(n engine.Node, answer string) (operation, error)) tea.Cmd {
	n := m.selected
	args := say.Args{"node": m.Name(n), "moves": m.Moves(n, 0)}
	submit := func(answer string) (tea.Cmd, error) {
		change, err := read(n, answer)
		return m.reshape(n, change), err
	}
	return ui.Ask(ui.Prompt{Title: m.Words.Fill(message+"_title", args), Hint: m.Words.Fill(message+"_hint", args), Text: text, Submit: submit})
}

func (m *Model) askForLabel() tea.Cmd {
	if m.IsNumber(m.selected) { // its value is its name
		return m.ask("edit.number", m.Value(m.selected), readValueOrLabel)
	}
	return m.ask("edit.rename", m.Tree.Label(m.selected), func(n engine.Node, label string) (operation, error) {
		if label == "" && !m.Tree.HasValues() {
			return nil, say.Fail("edit.needs_label", nil)
		}
		return rename(n, label), nil
	})
}

func rename(n engine.Node, label string) operation {
	return func(s *engine.Solution) (reshape.Result, error) { return reshape.Rename(s, n, label) }
}

func readValueOrLabel(n engine.Node, answer string) (operation, error) {
	if change, err := readValue(n, answer); err == nil {
		return change, nil
	}
	return rename(n, answer), nil
}

func (m *Model) askForValue() tea.Cmd {
	if m.Tree.HasValues() {
		return m.ask("edit.value", m.Value(m.selected), readValue)
	}
	return m.ask("edit.first_value", "", readValue)
}

func readValue(n engine.Node, answer string) (operation, error) {
	value, ok := notation.Number(answer)
	if !ok {
		return nil, say.Fail("edit.not_a_number", say.Args{"found": answer})
	}
	return func(s *engine.Solution) (reshape.Result, error) { return reshape.SetValue(s, n, value) }, nil
}

func (m *Model) askForOdds() tea.Cmd {
	return m.ask("edit.odds", "", func(n engine.Node, answer string) (operation, error) {
		var odds []float64
		for field := range strings.FieldsSeq(strings.ReplaceAll(strings.Map(source.Fold, answer), ",", " ")) {
			p, ok := notation.Number(field)
			if !ok {
				return nil, say.Fail("edit.not_a_number", say.Args{"found": field})
			}
			odds = append(odds, p)
		}
		if count := m.Tree.Degree(n); len(odds) != 0 && len(odds) != count {
			return nil, say.Fail("edit.odds_count", say.Args{"found": say.Int(len(odds)), "count": say.Int(count)})
		}
		return func(s *engine.Solution) (reshape.Result, error) { return reshape.SetOdds(s, n, odds) }, checkOdds(odds)
	})
}

// checkOdds tries them on a tree of their own, so that the prompt can stay open for a correction.
func checkOdds(odds []float64) error {
	var b engine.Builder
	b.SetKind(b.Open(""), engine.Chance)
	for _, p := range odds {
		outcome := b.Open("")
		b.SetValue(outcome, 0)
		b.SetOdds(outcome, p)
		b.Close()
	}
	if _, err := b.Tree(); len(odds) > 0 {
		return err
	}
	return nil
}

func (m *Model) offerKinds() tea.Cmd {
	n := m.selected
	menu := ui.Menu{Title: m.Words.Fill("edit.kind_title", say.Args{"node": m.Name(n)})}
	for i, kind := range []engine.Kind{engine.Max, engine.Min, engine.Chance, engine.Alternate} {
		label := m.Words.Text("edit.alternate")
		if kind != engine.Alternate {
			label = m.Player(kind)
		}
		if kind == m.Tree.Declared(n) {
			label, menu.Selected = label+" ✓", i
		}
		menu.Items = append(menu.Items, ui.Item{Key: say.Int(i + 1), Label: label, Do: func() tea.Cmd {
			return m.reshape(n, func(s *engine.Solution) (reshape.Result, error) { return reshape.SetKind(s, n, kind) })
		}})
	}
	return ui.Offer(menu)
}
