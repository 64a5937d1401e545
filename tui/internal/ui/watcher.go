package ui

import (
	"errors"
	"io/fs"
	"path/filepath"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
)

// A Reader reads a file, in a command, and returns the message that puts it on screen.
type Reader func(*Progress) (tea.Msg, error)

// Load is the [Work] of reading a file. An error is shown under the file's name.
func Load(words *say.Printer, name string, read Reader) tea.Cmd {
	return Work(words.Fill("app.opening", say.Args{"name": name}), func(progress *Progress) tea.Msg {
		msg, err := read(progress)
		if err != nil {
			return Failure(say.InFile(name, err))
		}
		return msg
	})
}

// A Watcher reads a file again whenever it is written, replaced or removed, by
// anyone, though never behind a dialog. The zero value follows none.
type Watcher struct {
	words  *say.Printer
	name   string
	reader func() Reader
	watch  *disk.Watch
	failed bool // the last reading did, and that is on screen
}

type (
	changedMsg struct{ watch *disk.Watch }
	rereadMsg  struct {
		watcher *Watcher
		result  tea.Msg
		err     error
	}
)

// Follow watches the file at path, in place of the one before. At each change it
// asks for a reader, which can so take what it needs from the model as it is then.
// The reader's message is delivered even with an error.
func (w *Watcher) Follow(words *say.Printer, path string, reader func() Reader) tea.Cmd {
	w.Stop()
	watch, err := disk.NewWatch(path)
	if err != nil {
		return Refuse(words.Fill("ui.not_watching", say.Args{"cause": words.Cause(err)}))
	}
	*w = Watcher{words: words, name: filepath.Base(path), reader: reader, watch: watch}
	return w.wait()
}

// Stop forgets the file.
func (w *Watcher) Stop() {
	if w.watch != nil {
		w.watch.Close()
	}
	*w = Watcher{}
}

// Update reads the file when it has changed, and passes on what comes of that.
func (w *Watcher) Update(msg tea.Msg) tea.Cmd {
	if changed, ok := msg.(changedMsg); ok && changed.watch == w.watch {
		read := w.reader()
		return InOrder(w.wait(), Load(w.words, w.name, func(progress *Progress) (tea.Msg, error) {
			result, err := read(progress)
			return rereadMsg{w, result, err}, nil
		}))
	}
	if reread, ok := msg.(rereadMsg); ok && reread.watcher == w {
		return InOrder(w.report(reread.err), Send(reread.result))
	}
	return nil
}

// report shows an error until the file is mended. That it is gone is none: an editor may be halfway through saving.
func (w *Watcher) report(err error) tea.Cmd {
	if errors.Is(err, fs.ErrNotExist) || err == nil && !w.failed {
		return nil
	}
	w.failed = err != nil
	return InOrder(Send(noticeMsg(nil)), Alert(say.InFile(w.name, err))) // an earlier "reloaded" would read as this time's
}

func (w *Watcher) wait() tea.Cmd {
	watch := w.watch
	return func() tea.Msg {
		if !watch.Wait() {
			return nil
		}
		return changedMsg{watch}
	}
}

// Reloaded says that a file's new contents are on screen.
func Reloaded(words *say.Printer, name string) tea.Cmd {
	return InOrder(Alert(nil), Notify(words.Fill("file.reloaded", say.Args{"name": name})))
}
