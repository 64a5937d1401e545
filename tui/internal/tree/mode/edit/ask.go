package edit

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
)

// ask opens a prompt about the selected node, whose answer becomes an operation.
func (m *Model) ask(title, hint, text string, read func(n engine.Node, answer string) (operation, error)) tea.Cmd {
	n := m.selected
	args := say.Args{"node": m.Name(n), "moves": m.Moves(n)}
	submit := func(answer string) (tea.Cmd, error) {
		change, err := read(n, answer)
		return m.reshape(n, change), err
	}
	return ui.Ask(ui.Prompt{Title: m.Words.Fill(title, args), Hint: m.Words.Fill(hint, args), Text: text, Submit: submit})
}

func (m *Model) askForLabel() tea.Cmd {
	if m.IsNumber(m.selected) { // its value is its name
		return m.ask("edit.number_title", "edit.number_hint", m.Value(m.selected), m.readValueOrLabel)
	}
	return m.ask("edit.rename_title", "edit.rename_hint", m.Tree.Label(m.selected), func(n engine.Node, label string) (operation, error) {
		if label == "" && !m.Tree.HasValues() {
			return nil, say.Fail("edit.needs_label", nil)
		}
		return rename(n, label), nil
	})
}

func rename(n engine.Node, label string) operation {
	return func(s *engine.Solution) (engine.Edit, error) { return s.Rename(n, label) }
}

func (m *Model) askForOdds() tea.Cmd {
	return m.ask("edit.odds_title", "edit.odds_hint", "", func(n engine.Node, answer string) (operation, error) {
		odds, err := readNumbers(answer)
		if err != nil {
			return nil, err
		}
		if count := m.Tree.Degree(n); len(odds) != 0 && len(odds) != count {
			return nil, say.Fail("edit.odds_count", say.Args{"found": say.Int(len(odds)), "count": say.Int(count)})
		}
		return func(s *engine.Solution) (engine.Edit, error) { return s.SetOdds(n, odds) }, checkOdds(odds)
	})
}

// checkOdds tries them on a tree of their own, so that the prompt can stay open for a correction.
func checkOdds(odds []float64) error {
	if len(odds) == 0 {
		return nil
	}
	var b engine.Builder
	b.SetKind(b.Open(""), engine.Chance)
	for _, p := range odds {
		outcome := b.Open("")
		b.SetValue(outcome, 0)
		b.SetOdds(outcome, p)
		b.Close()
	}
	_, err := b.Tree()
	return err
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
			return m.reshape(n, func(s *engine.Solution) (engine.Edit, error) { return s.SetKind(n, kind) })
		}})
	}
	return ui.Offer(menu)
}
