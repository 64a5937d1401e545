package ui

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

const dialogWidth = 64

// A Prompt is a dialog that asks for one line of text.
type Prompt struct {
	Title string
	Hint  string
	Text  string // offered as the answer; typing replaces it, and editing keys keep it
	Keeps bool   // typing adds to Text, which is the user's own
	Fault error  // what was wrong with that answer, if it has been tried

	// Check, if set, may refuse the answer before Submit has it. It runs as [Work].
	Check func(answer string) error

	// Submit acts on the answer. If it returns an error, the prompt stays and shows it.
	Submit func(answer string) (tea.Cmd, error)
	Back   func() tea.Cmd // if set, follows an esc
}

// Ask opens a prompt.
func Ask(p Prompt) tea.Cmd {
	return Open(&promptModel{Prompt: p, field: NewField(p.Text), untouched: !p.Keeps})
}

type promptModel struct {
	Prompt
	field     *Field
	untouched bool
}

// A checkedMsg is the result of a prompt's Check.
type checkedMsg struct{ fault error }

func (m *promptModel) Takes(msg tea.KeyMsg) bool { return m.field.Takes(msg) }

func (m *promptModel) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case checkedMsg:
		return m.submit(msg.fault)
	case tea.KeyMsg:
		if m.untouched && msg.Type == tea.KeyRunes && !msg.Alt {
			m.field.SetText("")
		}
		m.untouched = false
	}
	return m.field.Update(msg)
}

func (m *promptModel) Keys() KeyMap {
	return KeyMap{On("enter", "ui.confirm", m.check), back(m.Back).Quiet()}
}

func (m *promptModel) check() tea.Cmd {
	if m.Check == nil {
		return m.submit(nil)
	}
	answer := m.field.Text()
	return Work(m.Title, func(*Progress) tea.Msg { return checkedMsg{m.Check(answer)} })
}

// submit hands the answer over, unless a fault has been found in it already.
func (m *promptModel) submit(fault error) (cmd tea.Cmd) {
	if fault == nil {
		cmd, fault = m.Submit(m.field.Text())
	}
	m.Fault, m.untouched = fault, !m.Keeps && placeRows(fault, dialogWidth) == nil // one with a caret is to be mended, not retyped
	if fault != nil {
		return nil
	}
	return InOrder(Close(), cmd)
}

func (m *promptModel) View(f Frame) string {
	f = f.Sized(min(dialogWidth, f.Width), f.Height)
	below := f.Inside().Sized(f.Inside().Width, f.Height-3)
	return Panel{Title: m.Title, Style: theme.Accent}.Around(f, Stack(m.field.View(f.Inside(), ""), below.Paragraphs(m.notes(below)...)))
}

// notes returns what goes under the field: the hint, or what was wrong. A fault
// at some place in the answer gets a caret, and leaves the hint to help mend it.
func (m *promptModel) notes(f Frame) []canvas.Line {
	var hint []canvas.Line
	for line := range strings.SplitSeq(m.Hint, "\n") {
		hint = append(hint, canvas.Styled(line, theme.Muted))
	}
	if m.Fault == nil {
		return hint
	}
	place := placeRows(m.Fault, f.Width)
	if place == nil {
		return []canvas.Line{canvas.Styled("✗ "+f.Words.Error(m.Fault), theme.Bad)}
	}
	return append(append(place, canvas.Styled("✗ "+f.Words.Cause(m.Fault), theme.Bad)), hint...)
}
