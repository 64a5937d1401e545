package quiz

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/notation"
	"boyi/engine/source"
	"boyi/tui/internal/ui"
)

// spellings turn what a Chinese input method sends into a number's own characters.
var spellings = strings.NewReplacer("。", ".", "负", "-", "正", "+", "无", "∞", "穷", "", "大", "")

func spelling(msg tea.KeyMsg) string { return spellings.Replace(string(source.Fold(msg.Runes[0]))) }

// Takes is true of what can be part of a number, and leaves the other keys their
// meaning. It is so for a choice too, or the n of a stray "inf" would end the round.
func (m *Model) Takes(msg tea.KeyMsg) bool {
	switch {
	case !m.isAsking() || msg.Paste || len(msg.Runes) > 1:
		return false
	case msg.Type != tea.KeyRunes || msg.Alt:
		return m.wantsNumber() && msg.Type != tea.KeySpace && msg.Type != tea.KeyF5 && !strings.HasPrefix(msg.String(), "shift+") && m.field.Takes(msg)
	}
	text := spelling(msg)
	return strings.Trim(text, "0123456789+-./∞") == "" || beginsInfinity(strings.TrimLeft(m.field.Text(), "+-")+text)
}

func (m *Model) typeKey(msg tea.KeyMsg) tea.Cmd {
	if msg.Type == tea.KeyRunes {
		msg.Runes = []rune(spelling(msg))
	}
	cmd := m.field.Update(msg)
	if !m.wantsNumber() {
		return ui.Refuse(m.Words.Text("quiz.not_a_choice"))
	}
	return cmd
}

func beginsInfinity(text string) bool {
	const word = "infinity"
	return len(text) <= len(word) && text == word[:len(text)]
}

func (m *Model) submit() tea.Cmd {
	if !m.wantsNumber() {
		m.record(answer(m.choice))
		return nil
	}
	text := m.field.Text()
	if sign, rest, found := strings.Cut(text, "i"); found && beginsInfinity("i"+rest) {
		text = sign + "inf"
	}
	number, ok := notation.Number(text)
	if !ok {
		return ui.Refuse(m.Words.Text("quiz.not_a_number"))
	}
	m.record(number)
	return nil
}

func (m *Model) record(given answer) {
	if m.isAsking() {
		m.answers = append(m.answers, given)
	}
}
