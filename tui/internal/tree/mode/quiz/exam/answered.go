package exam

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/problem"
	"boyi/tui/internal/tree/mode/watch"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// Answered is Watch, with the model answer written out at the last step.
type Answered struct {
	*watch.Model
	OnRequest bool // the answer waits behind its key, and the last step is as any other
	answer    narrate.Answer
	of        answerID
}

// An answerID tells whether the answer must be written again.
type answerID struct {
	search   *treeview.Search
	language string
}

func (a *Answered) current() narrate.Answer {
	s := a.Search()
	if id := (answerID{s, string(s.Words.Language)}); id != a.of {
		a.answer, a.of = s.Answer(problem.Problem{Tree: s.Tree}, s.Trace), id
	}
	return a.answer
}

// Keys adds the keys that open and copy the whole answer.
func (a *Answered) Keys() ui.KeyMap {
	inFull := ui.On("A", "exam.in_full", a.openInFull)
	shown := a.Done() && !a.OnRequest
	return slices.Concat(ui.KeyMap{inFull.When(shown), a.copyKey().When(shown)}, a.Model.Keys(), ui.KeyMap{inFull.Quiet()})
}

func (a *Answered) copyKey() ui.Key {
	return ui.On("c", "exam.copy", func() tea.Cmd {
		text, words := a.current().Text(), a.Search().Words
		return ui.Briefly(func() tea.Msg {
			if ui.UsersClipboard(text) {
				return ui.Notify(words.Text("exam.copied"))()
			}
			return ui.Notify(words.Text("exam.sent"))()
		})
	})
}

func (a *Answered) openInFull() tea.Cmd {
	title := a.Search().Words.Text("exam.answer_title")
	return ui.Page(ui.Pager{Title: title, Width: 78, Toggle: "A", Keys: ui.KeyMap{a.copyKey()}, Text: func(f ui.Frame) string {
		var lines []canvas.Line
		for _, line := range a.current().Working {
			lines = append(lines, canvas.Plain(line))
		}
		return f.Lines(canvas.Wrap(f.Width, append(lines, canvas.Styled(a.current().Result, theme.Good|theme.Bold))...)...)
	}})
}

// View puts the result and the cuts first, and under them the working, as far as it fits.
func (a *Answered) View() page.Content {
	content := a.Model.View()
	if !a.Done() || a.OnRequest {
		return content
	}
	words, answer := a.Search().Words, a.current()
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
	content.Cards = []page.Card{result, working}
	return content
}
