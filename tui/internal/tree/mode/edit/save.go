package edit

import (
	"cmp"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/tree/model/document"
	"boyi/tui/internal/ui"
)

// A save is a request to write the document, and what is to follow it.
type save struct {
	path     string
	then     tea.Cmd
	accepted []document.Loss // what the user has agreed to lose
}

type (
	lossMsg struct {
		save
		loss document.Loss
	}
	savedMsg struct {
		save
		receipt document.Receipt
	}
)

// SaveKey returns the key that saves.
func (m *Model) SaveKey() ui.Key {
	return ui.On("ctrl+s", "edit.save", func() tea.Cmd { return m.save(save{path: m.Path}) }).General()
}

// SaveAs saves under another name.
func (m *Model) SaveAs() tea.Cmd { return m.askWhere(nil) }

func (m *Model) askWhere(then tea.Cmd) tea.Cmd {
	prompt := ui.PathPrompt{Title: m.Words.Text("edit.save_title"), Suggestion: cmp.Or(m.Path, "tree.txt")}
	return prompt.Ask(m.Words, func(path string) tea.Cmd { return m.save(save{path: path, then: then}) })
}

// save writes unless something would be lost. It looks again after a question, since the file may change while that waits.
func (m *Model) save(s save) tea.Cmd {
	switch {
	case m.Current().Fault != nil && m.canOpenText(): // or else only another editor can mend it
		return ui.Refuse(m.Words.Text("edit.mend_first"))
	case s.path == "":
		return m.askWhere(s.then)
	}
	return ui.Commit(m.Words.Text("file.saving"), func() tea.Msg {
		if loss := m.Loses(s.path, s.accepted...); loss == document.OwnBytes {
			s.accepted = append(s.accepted, loss)
			return ui.AskToRecode(m.Words, s.path, disk.LineAsRead(s.path, m.Encoding), m.save(s))()
		} else if loss != document.NoLoss {
			return lossMsg{s, loss}
		}
		receipt, err := m.Save(s.path)
		if err != nil {
			return ui.Failure(say.InFile(s.path, err))
		}
		return savedMsg{s, receipt}
	})
}

var lossMessages = map[document.Loss]string{
	document.OtherText: "file.replace_text", document.OwnLayout: "edit.rewrite_text",
}

func (m *Model) confirm(msg lossMsg) tea.Cmd {
	replace := func() tea.Cmd { return m.save(save{msg.path, msg.then, append(msg.accepted, msg.loss)}) }
	rename := func() tea.Cmd { return m.askWhere(msg.then) }
	return ui.AskToReplace(m.Words, lossMessages[msg.loss], msg.path, replace, rename)
}

func (m *Model) saved(msg savedMsg) tea.Cmd {
	m.Accept(msg.receipt)
	return ui.InOrder(ui.Saved(m.Words, msg.path), m.follow(), msg.then)
}

// Leave runs then once unsaved work, if there is any, has been saved or given up.
func (m *Model) Leave(then tea.Cmd) tea.Cmd {
	if !m.Unsaved() {
		return then
	}
	discard := func() tea.Cmd {
		m.DropDraft()
		return then
	}
	return ui.Offer(ui.Menu{
		Title: m.Words.Text("edit.leave_title"), Text: m.Words.Fill("edit.leave_text", say.Args{"name": m.Title()}),
		Items: []ui.Item{
			{Key: "s", Label: m.Words.Text("edit.leave_save"), Do: func() tea.Cmd { return m.save(save{path: m.Path, then: then}) }},
			{Key: "d", Label: m.Words.Text("edit.leave_discard"), Do: discard},
			{Key: "c", Label: m.Words.Text("edit.leave_cancel"), Do: ui.Stay},
		},
	})
}
