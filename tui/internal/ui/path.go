package ui

import (
	"boyi/tui/internal/disk"
	"boyi/tui/internal/say"
)

// AskForPath opens a prompt for the name of a file to write.
func (d *Desk) AskForPath(title, suggestion string, then func(path string)) {
	d.Ask(Prompt{
		Title: title, Hint: d.Words.Fill("file.folder", say.Args{"folder": disk.Absolute(".")}), Text: suggestion,
		Submit: func(answer string) error {
			if disk.Typed(answer) == "" {
				return say.Fail("file.needs_name", nil)
			}
			then(disk.Typed(answer))
			return nil
		},
	})
}

// AskToReplace asks before a file is written over, with a message that says what would be lost.
// The harmless answer comes first.
func (d *Desk) AskToReplace(why, path string, replace, rename func()) {
	d.Offer(Menu{
		Title: d.Words.Text("file.replace_title"), Text: d.Words.Fill(why, say.Args{"path": path}),
		Items: []Item{
			{Key: "n", Label: d.Words.Text("file.rename"), Do: rename},
			{Key: "y", Label: d.Words.Text("file.replace"), Do: replace},
		},
	})
}
