package edit

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/engine/source"
	"boyi/tui/internal/say"
)

// takesValue reports whether a node can be given a number: a leaf its value, or an inner node its estimate.
func (m *Model) takesValue(n engine.Node) bool {
	return m.Tree.IsLeaf(n) || m.Tree.HasValues() && !m.Tree.HasPayoffs()
}

func (m *Model) askForValue() tea.Cmd {
	switch n := m.selected; {
	case !m.Tree.IsLeaf(n):
		return m.ask("edit.estimate_title", "edit.estimate_hint", strings.TrimPrefix(m.Guess(n), "~"), readEstimate)
	case m.Tree.HasPayoffs():
		return m.ask("edit.payoffs_title", "edit.payoffs_hint", m.Value(n), m.readValue)
	case m.Tree.HasValues():
		return m.ask("edit.value_title", "edit.value_hint", m.Value(n), m.readValue)
	}
	return m.ask("edit.first_value_title", "edit.first_value_hint", "", m.readValue)
}

func (m *Model) readValueOrLabel(n engine.Node, answer string) (operation, error) {
	if change, err := m.readValue(n, answer); err == nil {
		return change, nil
	}
	return rename(n, answer), nil
}

// readValue takes a number or "?", or in a tree of payoffs a number for each player.
func (m *Model) readValue(leaf engine.Node, answer string) (operation, error) {
	switch {
	case m.Tree.HasPayoffs():
		payoffs, err := readNumbers(answer)
		if players := len(m.Tree.Payoffs(leaf)); err == nil && len(payoffs) != players {
			err = say.Fail("edit.payoffs_count", say.Args{"found": say.Int(len(payoffs)), "count": say.Int(players)})
		}
		return func(s *engine.Solution) (engine.Edit, error) { return s.SetPayoffs(leaf, payoffs) }, err
	case strings.Map(source.Fold, answer) == "?":
		return func(s *engine.Solution) (engine.Edit, error) { return s.SetUnknown(leaf) }, nil
	}
	return readNumber(leaf, answer)
}

// readEstimate takes a number, or nothing for no estimate.
func readEstimate(n engine.Node, answer string) (operation, error) {
	if answer == "" {
		return func(s *engine.Solution) (engine.Edit, error) { return s.DropEstimate(n) }, nil
	}
	return readNumber(n, answer)
}

func readNumber(n engine.Node, answer string) (operation, error) {
	value, ok := notation.Number(answer)
	if !ok {
		return nil, say.Fail("edit.not_a_number", say.Args{"found": answer})
	}
	return func(s *engine.Solution) (engine.Edit, error) { return s.SetValue(n, value) }, nil
}

// readNumbers reads numbers with spaces or commas between them, and perhaps brackets round them.
func readNumbers(answer string) (numbers []float64, err error) {
	isSeparator := func(r rune) bool { return strings.ContainsRune(" \t,()[]", source.Fold(r)) }
	for field := range strings.FieldsFuncSeq(answer, isSeparator) {
		number, ok := notation.Number(field)
		if !ok {
			return nil, say.Fail("edit.not_a_number", say.Args{"found": field})
		}
		numbers = append(numbers, number)
	}
	return numbers, nil
}
