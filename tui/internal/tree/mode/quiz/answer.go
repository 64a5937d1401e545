package quiz

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/problem"
	"boyi/tui/internal/ui"
)

func (m *Model) wantsNumber() bool { return m.isAsking() && m.problem.Choices(m.question()) == 0 }

// Takes is true of what can be part of a number, and leaves the other keys their
// meaning. It is so for a choice too, or the n of a stray "inf" would end the round.
func (m *Model) Takes(msg tea.KeyMsg) bool {
	switch {
	case m.onPaper:
		return m.paper.Takes(msg)
	case !m.isAsking() || msg.Paste || len(msg.Runes) > 1:
		return false
	case msg.Type != tea.KeyRunes || msg.Alt:
		return m.wantsNumber() && msg.Type != tea.KeySpace && msg.Type != tea.KeyF5 && !strings.HasPrefix(msg.String(), "shift+") && m.field.Takes(msg)
	}
	_, ok := problem.Extend(m.field.Text(), msg.Runes[0])
	return ok
}

func (m *Model) typeKey(msg tea.KeyMsg) tea.Cmd {
	if msg.Type == tea.KeyRunes {
		more, _ := problem.Extend(m.field.Text(), msg.Runes[0])
		msg.Runes = []rune(more)
	}
	cmd := m.field.Update(msg)
	if !m.wantsNumber() {
		return ui.Refuse(m.Words.Text("quiz.not_a_choice"))
	}
	return cmd
}

func (m *Model) submit() tea.Cmd {
	if !m.wantsNumber() {
		return m.give(answer(m.selected))
	}
	number, ok := problem.Number(m.field.Text())
	if !ok {
		return ui.Refuse(m.Words.Text("quiz.not_a_number"))
	}
	return m.give(number)
}

// give takes an answer. A miss is remembered at once, in case the round is never finished.
func (m *Model) give(given answer) tea.Cmd {
	if !m.isAsking() {
		return nil
	}
	m.answers[m.at] = given
	if m.isRight(m.at) {
		return nil
	}
	return m.progress.Miss(m.problem.Topic(m.question()).Word)
}

// next goes on. At the end, a topic that was all right at the first try is no longer owed.
func (m *Model) next() tea.Cmd {
	m.advance(m.at)
	m.resetInput()
	if !m.isOver() || m.repeated {
		return nil
	}
	var cmds []tea.Cmd
	for _, t := range m.owed() {
		if right, asked := m.scoreOn(t); asked > 0 && right == asked {
			cmds = append(cmds, m.progress.Master(t.Word))
		}
	}
	return ui.InOrder(cmds...)
}
