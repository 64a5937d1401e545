package edit

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/document"
	"boyi/tui/internal/tree/view/ask"
	"boyi/tui/internal/ui"
)

// A ReloadedMsg says that the file's tree has taken the place of the one on screen.
type ReloadedMsg struct{}

// A rereadMsg is what the document's file holds now.
type rereadMsg struct {
	outdated bool             // it is no longer what was read or written last
	reload   *document.Reload // nil unless that is another tree
	effect   effect

	question error
	readings []ask.Reading // that it offers
}

// follow has the document reloaded whenever its file changes, until Close.
func (m *Model) follow() tea.Cmd {
	if m.Path == "" {
		return nil
	}
	return m.watcher.Follow(m.Words, m.Path, func() ui.Reader { return m.rereader("") })
}

// Close stops following the file.
func (m *Model) Close() { m.watcher.Stop() }

func (m *Model) rereader(answer string) ui.Reader {
	before := m.Snapshot()
	return func(*ui.Progress) (tea.Msg, error) {
		reload, err := before.Reread(answer)
		if offered := ask.Readings(before.Words, err); offered != nil {
			return rereadMsg{outdated: true, question: err, readings: offered}, nil
		} else if reload == nil {
			return rereadMsg{outdated: err != nil}, err
		}
		return rereadMsg{outdated: true, reload: reload, effect: compare(before.Narrator, reload.Change)}, nil
	}
}

// reloaded takes in a changed file as one more edit, so that it can be undone and shows what flipped.
func (m *Model) reloaded(msg rereadMsg) tea.Cmd {
	m.SetOutdated(msg.outdated)
	switch {
	case msg.reload == nil && msg.readings == nil:
		return nil
	case m.Unsaved():
		return ui.Refuse(m.Words.Fill("edit.changed_on_disk", say.Args{"name": m.Title()}))
	case msg.readings != nil:
		take := func(flags string) tea.Cmd { return ui.Load(m.Words, m.Title(), m.rereader(flags)) }
		return ask.WhichReading(msg.question, msg.readings, take, func() tea.Cmd { return ui.Alert(say.InFile(m.Title(), msg.question)) })
	}
	m.apply(changedMsg{msg.reload.Change, msg.effect, m.selected})
	m.Accept(msg.reload.Receipt)
	m.text = nil
	return ui.InOrder(ui.Reloaded(m.Words, m.Title()), ui.Send(ReloadedMsg{}))
}
