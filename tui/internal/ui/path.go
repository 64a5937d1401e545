package ui

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/disk"
	"boyi/tui/internal/say"
)

// A PathPrompt asks for the name of a file to write.
type PathPrompt struct {
	Title, Suggestion string

	Check func(path string) error // if set, may refuse the answer; it runs in a command
	Back  func() tea.Cmd          // if set, follows an esc
}

// AskForPath opens a [PathPrompt] that takes any name.
func AskForPath(words *say.Printer, title, suggestion string, then func(path string) tea.Cmd) tea.Cmd {
	return PathPrompt{Title: title, Suggestion: suggestion}.Ask(words, then)
}

// Ask opens the prompt.
func (p PathPrompt) Ask(words *say.Printer, then func(path string) tea.Cmd) tea.Cmd {
	prompt := Prompt{Title: p.Title, Hint: words.Fill("file.folder", say.Args{"folder": disk.Absolute(".")}), Text: p.Suggestion, Back: p.Back}
	prompt.Submit = func(answer string) (tea.Cmd, error) {
		path := disk.Typed(answer)
		if path == "" {
			return nil, say.Fail("file.needs_name", nil)
		}
		if p.Check == nil {
			return then(path), nil
		}
		return func() tea.Msg {
			again := prompt
			again.Text, again.Fault = answer, p.Check(path)
			if again.Fault != nil {
				return Ask(again)()
			}
			return then(path)()
		}, nil
	}
	return Ask(prompt)
}

// AskToReplace asks before a file is written over, with a message that says what would be lost.
// The harmless answer comes first.
func AskToReplace(words *say.Printer, why, path string, replace, rename func() tea.Cmd) tea.Cmd {
	return Offer(Menu{
		Title: words.Text("file.replace_title"), Text: words.Fill(why, say.Args{"path": path}),
		Items: []Item{
			{Key: "n", Label: words.Text("file.rename"), Do: rename},
			{Key: "y", Label: words.Text("file.replace"), Do: replace},
		},
	})
}
