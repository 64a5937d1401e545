package ui

import (
	"io/fs"
	"path/filepath"
	"syscall"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
)

// A PathPrompt asks for the name of a file to write.
type PathPrompt struct {
	Title, Suggestion string

	Check func(path string) error // if set, decides which answers will do; it runs in a command
	Back  func() tea.Cmd          // if set, follows an esc
}

// Ask opens the prompt.
func (p PathPrompt) Ask(words *say.Printer, then func(path string) tea.Cmd) tea.Cmd {
	return Ask(Prompt{
		Title: p.Title, Hint: words.Fill("file.folder", say.Args{"folder": disk.Absolute(".")}), Text: p.Suggestion, Back: p.Back,
		Check:  func(answer string) error { return p.check(disk.Typed(answer)) },
		Submit: func(answer string) (tea.Cmd, error) { return then(disk.Typed(answer)), nil },
	})
}

func (p PathPrompt) check(path string) error {
	if err := disk.CheckTextName(path); err != nil {
		return err
	}
	switch {
	case path == "":
		return say.Fail("file.needs_name", nil)
	case p.Check != nil:
		return p.Check(path)
	case disk.IsFolder(path):
		return syscall.EISDIR
	case !disk.IsFolder(filepath.Dir(path)):
		return say.InFile(filepath.Dir(path), fs.ErrNotExist)
	}
	return nil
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

// Saved says where a file has been written.
func Saved(words *say.Printer, path string) tea.Cmd {
	return InOrder(Alert(nil), Notify(words.Fill("file.saved", say.Args{"path": disk.Absolute(path)})))
}
