package ui

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/disk"
	"boyi/tui/internal/say"
)

// AskForPath opens a prompt for the name of a file to write.
func AskForPath(words *say.Printer, title, suggestion string, then func(path string) tea.Cmd) tea.Cmd {
	return Ask(Prompt{
		Title: title, Hint: words.Fill("file.folder", say.Args{"folder": disk.Absolute(".")}), Text: suggestion,
		Submit: func(answer string) (tea.Cmd, error) {
			if disk.Typed(answer) == "" {
				return nil, say.Fail("file.needs_name", nil)
			}
			return then(disk.Typed(answer)), nil
		},
	})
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
