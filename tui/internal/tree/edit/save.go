package edit

import (
	"cmp"
	"errors"
	"io/fs"

	"boyi/tui/internal/disk"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/document"
	"boyi/tui/internal/ui"
)

// SaveAction returns the key that saves.
func (m *Mode) SaveAction() ui.Action {
	return ui.On("ctrl+s", "edit.save", func() { m.save(func() {}) })
}

// SaveAsAction returns the key that saves under another name.
func (m *Mode) SaveAsAction() ui.Action {
	return ui.On("S", "edit.save_as", func() { m.askWhere(func() {}) })
}

func (m *Mode) save(then func()) {
	if m.Path == "" {
		m.askWhere(then)
	} else {
		m.saveTo(m.Path, then)
	}
}

func (m *Mode) askWhere(then func()) {
	m.desk.AskForPath(m.Words.Text("edit.save_title"), cmp.Or(m.Path, "tree.txt"), func(path string) { m.saveTo(path, then) })
}

func (m *Mode) saveTo(path string, then func()) {
	write := func() {
		m.desk.Commit(m.Words.Text("edit.saving"), func() func() {
			receipt, err := m.Save(path)
			return func() {
				if err != nil {
					m.desk.Alert(say.InFile(path, err))
					return
				}
				m.Accept(receipt)
				m.desk.Alert(nil)
				m.desk.Notify(m.Words.Fill("edit.saved", say.Args{"path": disk.Absolute(path)}))
				m.Follow()
				then()
			}
		})
	}
	if m.Current().Fault != nil {
		m.desk.Refuse(m.Words.Text("edit.mend_first"))
		return
	}
	rename := func() { m.askWhere(then) }
	m.desk.Commit(m.Words.Text("edit.saving"), func() func() {
		switch m.Loses(path) {
		case document.OtherText:
			return func() { m.desk.AskToReplace("file.replace_text", path, write, rename) }
		case document.OwnLayout:
			return func() { m.desk.AskToReplace("edit.rewrite_text", path, write, rename) }
		}
		return write
	})
}

// Leave calls then once unsaved work, if there is any, has been saved or given up.
func (m *Mode) Leave(then func()) {
	if !m.Unsaved() {
		then()
		return
	}
	m.desk.Offer(ui.Menu{
		Title: m.Words.Text("edit.leave_title"), Text: m.Words.Fill("edit.leave_text", say.Args{"name": m.Title()}),
		Items: []ui.Item{
			{Key: "s", Label: m.Words.Text("edit.leave_save"), Do: func() { m.save(then) }},
			{Key: "d", Label: m.Words.Text("edit.leave_discard"), Do: func() { m.DropDraft(); then() }},
			{Key: "c", Label: m.Words.Text("edit.leave_cancel"), Do: func() {}},
		},
	})
}

// Follow reloads the document whenever its file changes, until Close.
func (m *Mode) Follow() {
	if err := m.watcher.Follow(m.desk, m.Path, m.reload); err != nil {
		m.desk.Refuse(m.Words.Fill("edit.not_watching", say.Args{"cause": m.Words.Cause(err)}))
	}
}

// Close stops following the file.
func (m *Mode) Close() { _ = m.watcher.Follow(m.desk, "", nil) } // following nothing cannot fail

// reload takes in a changed file as one more edit, so that it can be undone and shows what flipped.
func (m *Mode) reload() {
	if m.watcher.Postpone(m.desk, m.reload) { // work or a dialog may hold a node of the tree as it is now
		return
	}
	before := m.Snapshot()
	m.desk.Work(m.Words.Fill("app.opening", say.Args{"name": m.Title()}), func(*ui.Progress) func() {
		reload, err := before.Reread()
		var e effect
		if reload != nil {
			e = compare(before.Narrator, reload.Change)
		}
		return func() {
			switch {
			case errors.Is(err, fs.ErrNotExist): // an editor is halfway through saving
			case err != nil:
				m.desk.Alert(say.InFile(m.Title(), err))
			case reload == nil:
				m.desk.Alert(nil)
			case m.Unsaved():
				m.desk.Refuse(m.Words.Fill("edit.changed_on_disk", say.Args{"name": m.Title()}))
			default:
				m.apply(m.selected, reload.Change, e)
				m.Accept(reload.Receipt)
				m.pane = nil
				m.desk.Alert(nil)
				m.desk.Notify(m.Words.Fill("edit.reloaded", say.Args{"name": m.Title()}))
				m.reloaded()
			}
		}
	})
}
