package edit

import (
	"errors"
	"io/fs"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/document"
	"boyi/tui/internal/ui"
)

// A ReloadedMsg says that the file's tree has taken the place of the one on screen.
type ReloadedMsg struct{}

// A rereadMsg is what the document's file holds now, if that is something new.
type rereadMsg struct {
	reload *document.Reload
	effect effect
	err    error
}

// follow has the document reloaded whenever its file changes, until Close.
func (m *Model) follow() tea.Cmd {
	if m.Path == "" {
		return nil
	}
	return m.watcher.Follow(m.Words, m.Path)
}

// Close stops following the file.
func (m *Model) Close() { m.watcher.Stop() }

func (m *Model) reread() tea.Cmd {
	before := m.Snapshot()
	return ui.Work(m.Words.Fill("app.opening", say.Args{"name": m.Title()}), func(*ui.Progress) tea.Msg {
		reload, err := before.Reread()
		if reload == nil {
			return rereadMsg{err: err}
		}
		return rereadMsg{reload: reload, effect: compare(before.Narrator, reload.Change)}
	})
}

// reloaded takes in a changed file as one more edit, so that it can be undone and shows what flipped.
func (m *Model) reloaded(msg rereadMsg) tea.Cmd {
	m.SetOutdated(msg.reload != nil || msg.err != nil)
	name := say.Args{"name": m.Title()}
	switch {
	case errors.Is(msg.err, fs.ErrNotExist): // an editor may be halfway through saving
		return nil
	case msg.reload == nil:
		return ui.Alert(say.InFile(m.Title(), msg.err))
	case m.Unsaved():
		return ui.Refuse(m.Words.Fill("edit.changed_on_disk", name))
	}
	m.apply(changedMsg{msg.reload.Change, msg.effect, m.selected})
	m.Accept(msg.reload.Receipt)
	m.text = nil
	doubts := ui.Warn(m.Title(), m.Current().Doubts()...)
	return tea.Batch(ui.Alert(nil), doubts, ui.Notify(m.Words.Fill("edit.reloaded", name)), ui.Send(ReloadedMsg{}))
}
