package tui

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/games"
	"boyi/engine/source"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/tree/model/course"
	"boyi/tui/internal/ui"
)

// An openedMsg is a file that has been read for a tab, or could not be.
type openedMsg struct {
	tab   int
	raise bool    // the tab comes to the front
	show  tea.Msg // puts it on screen
	err   error
}

// A pickedMsg is an example that is to be shown now.
type pickedMsg struct{ item ui.Item }

// open reads some text and finds the tab that it is for. If a file is not UTF-8, it asks what it is.
func (r *root) open(file ui.File, load func(ui.File) (string, error), raise bool) tea.Cmd {
	return ui.Work(r.words.Fill("app.opening", say.Args{"name": file.Name}), func(progress *ui.Progress) tea.Msg {
		file := file // a copy, so that the command does not keep a large text alive
		if names := recordsIn(file.Path); names != nil {
			return r.offerRecords(file, names)()
		}
		text, err := load(file)
		if source.IsEncodingError(err) && file.Path != "" && !games.IsFile(file.Path) { // which is read again by its name alone
			return ui.AskEncoding(r.words, file.Path, say.InFile(file.Name, err), func(named source.Encoding) tea.Cmd {
				file.Encoding = named
				return r.open(file, load, raise)
			})
		}
		file.Text = text
		textless := isBlankLog(file, err) || disk.IsFolder(file.Path) // a folder is a season of logs
		if err != nil && !textless {
			return openedMsg{err: say.InFile(file.Name, err)}
		}
		msg, name := openedMsg{tab: treeTab, raise: raise}, file.Name
		if textless || gamelog.Recognize(file.Text) && !course.Is(file.Path, file.Text) && !games.IsRecord(file.Text) && !games.IsFile(file.Path) {
			msg.tab = killTab
		}
		msg.show, err = r.tabs[msg.tab].Read(file, progress)
		msg.err = say.InFile(name, err)
		return msg
	})
}

// recordsIn returns the names in a folder that holds nothing but records, as a match leaves it.
func recordsIn(folder string) (names []string) {
	entries, _ := os.ReadDir(folder) // a file, or a fault, is left to the usual way of opening
	for _, entry := range entries {
		if name := entry.Name(); disk.HasExtension(name, ".pgn") {
			names = append(names, name)
		} else if !strings.HasPrefix(name, ".") {
			return nil
		}
	}
	return names
}

func (r *root) offerRecords(folder ui.File, names []string) tea.Cmd {
	menu := ui.Menu{Title: r.words.Fill("review.which_game", say.Args{"name": folder.Name}), Selected: ui.NoChoice}
	for _, name := range names {
		menu.Items = append(menu.Items, ui.Item{Label: say.Plain(name), Do: func() tea.Cmd { return r.openPath(filepath.Join(folder.Path, name)) }})
	}
	return ui.Offer(menu)
}

func (r *root) opened(msg openedMsg) tea.Cmd {
	if msg.raise {
		r.front = msg.tab
	}
	if msg.err != nil {
		return ui.Alert(msg.err)
	}
	show := r.tabs[msg.tab].Leave(ui.Send(msg.show))
	if !msg.raise { // the fault of another file on the command line must stay in view
		return show
	}
	return ui.InOrder(ui.Alert(nil), show)
}

// openArguments opens the files that the command line names, of which "-" is stdin.
func (r *root) openArguments(config Config) tea.Cmd {
	var cmds []tea.Cmd
	for i, path := range config.Files {
		file, load := ui.File{Name: filepath.Base(path), Path: path}, loadFile
		if path == "-" {
			file, load = ui.File{Name: disk.StdinName}, func(ui.File) (string, error) { return disk.LoadFrom(config.Stdin, config.Encoding) }
		}
		file.Argument, file.Encoding = true, config.Encoding
		cmds = append(cmds, r.open(file, load, i == 0))
	}
	return ui.InOrder(cmds...)
}

// isBlankLog reports whether a file is a log that is still to be begun. Having
// no content to go by, it goes by the name.
func isBlankLog(file ui.File, err error) bool {
	return disk.HasExtension(file.Path, ".log") && strings.TrimSpace(file.Text) == "" &&
		disk.IsFolder(filepath.Dir(file.Path)) && (err == nil || errors.Is(err, fs.ErrNotExist))
}

func (r *root) openPath(path string) tea.Cmd {
	return r.open(ui.File{Name: filepath.Base(path), Path: path}, loadFile, true)
}

func loadFile(file ui.File) (string, error) { return disk.Load(file.Path, file.Encoding) }

// openPaste opens pasted text, or the file or folder that was dragged into the terminal.
func (r *root) openPaste(text string) tea.Cmd {
	pasted := r.open(ui.File{Name: r.words.Text("app.pasted")}, func(ui.File) (string, error) { return text, nil }, true)
	path := disk.Typed(text)
	dragged := r.openPath(path)
	return ui.Briefly(func() tea.Msg { // only the disk can tell which it is
		if disk.IsFile(path) || filepath.IsAbs(path) && disk.IsFolder(path) {
			return dragged()
		}
		return pasted()
	})
}
