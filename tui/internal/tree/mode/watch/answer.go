package watch

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/problem"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// Answering says when the model answer to a written tree is shown.
type Answering uint8

// The ways of answering.
const (
	Never     Answering = iota
	OnRequest           // behind its key
	AtTheEnd            // and also at the last step
)

// A writtenAnswer is kept until the search or the language changes.
type writtenAnswer struct {
	narrate.Answer
	search   *treeview.Search
	language say.Language
}

func (m *Model) answer() narrate.Answer {
	if s := m.search; m.written.search != s || m.written.language != m.words.Language {
		m.written = writtenAnswer{s.ModelAnswer(problem.Problem{Tree: s.Tree}), s, m.words.Language}
	}
	return m.written.Answer
}

// withAnswerKeys adds the keys that open and copy the whole answer.
func (m *Model) withAnswerKeys(keys ui.KeyMap) ui.KeyMap {
	if m.Answer == Never {
		return keys
	}
	inFull, shown := ui.On("i", "exam.in_full", m.openInFull), m.Done() && m.Answer == AtTheEnd
	return slices.Concat(ui.KeyMap{inFull.When(shown), m.copyKey().Needs(shown, "exam.copy_needs")}, keys, ui.KeyMap{inFull.Quiet()})
}

func (m *Model) copyKey() ui.Key {
	return ui.On("c", "exam.copy", func() tea.Cmd {
		text, words := m.answer().Text(), m.words
		return ui.Briefly(func() tea.Msg {
			if ui.UsersClipboard(text) {
				return ui.Notify(words.Text("exam.copied"))()
			}
			return ui.Notify(words.Text("exam.sent"))()
		})
	})
}

func (m *Model) openInFull() tea.Cmd {
	title := m.words.Text("exam.answer_title")
	return ui.Page(ui.Pager{Title: title, Width: 78, Toggle: "i", Keys: ui.KeyMap{m.copyKey()}, Text: func(f ui.Frame) string {
		var lines []canvas.Line
		for _, line := range m.answer().Working {
			lines = append(lines, canvas.Plain(line))
		}
		return f.Lines(canvas.Wrap(f.Width, append(lines, canvas.Styled(m.answer().Result, theme.Good|theme.Bold))...)...)
	}})
}

// answerCards put the result and the cuts first, and under them the working.
func (m *Model) answerCards() []page.Card {
	words, answer := m.words, m.answer()
	result := page.NewCard(words.Text("exam.answer_title"), theme.Good)
	result.Corner = ui.Keyed(words.Text("exam.in_full_hint"), theme.Muted)
	result.Say(answer.Result, theme.Bold)
	for _, cut := range answer.Cuts {
		result.Add(canvas.Styled("✗ ", theme.Bad).Add(cut, theme.Text))
	}
	working := page.NewCard(words.Text("sheet.working"), theme.Text)
	for _, line := range answer.Working {
		working.Say(line, theme.Text)
	}
	return []page.Card{result, working}
}
