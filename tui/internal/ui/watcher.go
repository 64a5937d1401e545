package ui

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/disk"
	"boyi/tui/internal/say"
)

// A Watcher follows one file on disk. The zero value follows none.
type Watcher struct{ watch *disk.Watch }

type changedMsg struct{ watch *disk.Watch }

// Follow watches the file at path, in place of the one before.
func (w *Watcher) Follow(words *say.Printer, path string) tea.Cmd {
	w.Stop()
	watch, err := disk.NewWatch(path)
	if err != nil {
		return Refuse(words.Fill("ui.not_watching", say.Args{"cause": words.Cause(err)}))
	}
	w.watch = watch
	return w.Next()
}

// Stop forgets the file.
func (w *Watcher) Stop() {
	if w.watch != nil {
		w.watch.Close()
	}
	w.watch = nil
}

// Changed reports whether msg says that the file was written, replaced or
// removed, by anyone. It never comes while a dialog is open. Answer it with Next.
func (w *Watcher) Changed(msg tea.Msg) bool {
	changed, ok := msg.(changedMsg)
	return ok && changed.watch == w.watch
}

// Next waits for the next change.
func (w *Watcher) Next() tea.Cmd {
	watch := w.watch
	return Background(func() tea.Msg {
		if !watch.Wait() {
			return nil
		}
		return changedMsg{watch}
	})
}
