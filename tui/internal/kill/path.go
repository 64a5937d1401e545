package kill

import (
	"cmp"
	"os"
	"path/filepath"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/disk"
	"boyi/tui/internal/kill/logbook"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
)

// saveAs asks for a new file, which takes the log's place once it holds the edited log.
func saveAs(words *say.Printer, shelf logbook.Shelf, offered string, w write) tea.Cmd {
	return pathPrompt{words: words, shelf: shelf, unused: true, use: func(path string) tea.Cmd {
		w.from, w.to.Path = cmp.Or(w.from, w.to.Path), path
		return ui.Send(w)
	}}.ask(offered, nil)
}

// A pathPrompt asks for a log's file, in a folder that exists.
type pathPrompt struct {
	words  *say.Printer
	shelf  logbook.Shelf
	unused bool // no file may have that name yet
	back   func() tea.Cmd
	use    func(path string) tea.Cmd // is called in a command
}

func (p pathPrompt) ask(offered string, fault error) tea.Cmd {
	return ui.Ask(ui.Prompt{
		Title: p.words.Text("record.file_title"), Hint: p.words.Text("record.file_hint"), Text: offered, Fault: fault, Back: p.back,
		Submit: func(answer string) (tea.Cmd, error) {
			return func() tea.Msg {
				path := disk.Absolute(disk.Typed(answer))
				if err := p.check(path); err != nil {
					return p.ask(answer, err)()
				}
				return p.use(path)()
			}, nil
		},
	})
}

func (p pathPrompt) check(path string) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return say.Fail("input.folder", nil)
	}
	if _, err := os.Lstat(path); err == nil && p.unused {
		return say.Fail("record.exists", nil)
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil && filepath.Dir(path) != string(p.shelf) {
		return err
	}
	return nil
}
