package tui

import (
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/source"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/disk"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/lecture"
	"boyi/tui/internal/ui"
)

// An openedMsg is a file that has been read for a tab, or could not be.
type openedMsg struct {
	tab   int
	raise bool    // the tab comes to the front
	show  tea.Msg // puts it on screen
	err   error

	warning tea.Cmd
}

// A pickedMsg is an example that is to be shown now.
type pickedMsg struct{ item ui.Item }

// open reads some text and finds the tab that it is for.
func (r *root) open(file ui.File, load func() (source.Decoded, error), raise bool) tea.Cmd {
	return ui.Work(r.words.Fill("app.opening", say.Args{"name": file.Name}), func(progress *ui.Progress) tea.Msg {
		file := file // a copy, so that the command does not keep a large text alive
		decoded, err := load()
		file.Text, file.Guess = decoded.Text, decoded.Guess
		textless := isBlankLog(file, err) || disk.IsFolder(file.Path) // a folder is a season of logs
		if err != nil && !textless {
			return openedMsg{err: say.InFile(file.Name, err)}
		}
		msg, name := openedMsg{tab: treeTab, raise: raise}, file.Name
		if textless || gamelog.Recognize(file.Text) && !lecture.Is(file.Path, file.Text) {
			msg.tab, msg.warning = killTab, ui.Warn(name, file.Guess) // the tree tab has warnings of its own to add
		}
		msg.show, err = r.tabs[msg.tab].Read(file, progress)
		msg.err = say.InFile(name, err)
		return msg
	})
}

func (r *root) opened(msg openedMsg) tea.Cmd {
	if msg.raise {
		r.front = msg.tab
	}
	if msg.err != nil {
		return ui.Alert(msg.err)
	}
	show := r.tabs[msg.tab].Leave(tea.Batch(msg.warning, ui.Send(msg.show)))
	if !msg.raise { // the fault of another file on the command line must stay in view
		return show
	}
	return tea.Batch(ui.Alert(nil), show)
}

// openArguments opens the files that the command line names, of which "-" is stdin.
func (r *root) openArguments(paths []string, stdin io.Reader) tea.Cmd {
	var cmds []tea.Cmd
	for i, path := range paths {
		file, load := ui.File{Name: filepath.Base(path), Path: path}, r.loader(path)
		if path == "-" {
			file, load = ui.File{Name: disk.StdinName}, func() (source.Decoded, error) { return disk.LoadFrom(stdin, r.encoding) }
		}
		file.Argument = true
		cmds = append(cmds, r.open(file, load, i == 0))
	}
	return tea.Batch(cmds...)
}

// isBlankLog reports whether a file is a log that is still to be begun. Having
// no content to go by, it goes by the name.
func isBlankLog(file ui.File, err error) bool {
	return disk.HasExtension(file.Path, ".log") && strings.TrimSpace(file.Text) == "" &&
		disk.IsFolder(filepath.Dir(file.Path)) && (err == nil || errors.Is(err, fs.ErrNotExist))
}

func (r *root) openPath(path string) tea.Cmd {
	return r.open(ui.File{Name: filepath.Base(path), Path: path}, r.loader(path), true)
}

func (r *root) loader(path string) func() (source.Decoded, error) {
	return func() (source.Decoded, error) { return disk.Load(path, r.encoding) }
}

// openPaste opens pasted text, or the file or folder that was dragged into the terminal.
func (r *root) openPaste(text string) tea.Cmd {
	pasted := r.open(ui.File{Name: r.words.Text("app.pasted")}, func() (source.Decoded, error) { return source.Decoded{Text: text}, nil }, true)
	path := disk.Typed(text)
	dragged := r.openPath(path)
	return func() tea.Msg { // only the disk can tell which it is
		if disk.IsFile(path) || filepath.IsAbs(path) && disk.IsFolder(path) {
			return dragged()
		}
		return pasted()
	}
}
