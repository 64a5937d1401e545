// Package edit is the mode that changes a tree, and shows what each change does to its solution.
package edit

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/tui/internal/history"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/store"
	"boyi/tui/internal/tree/model/document"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui"
)

// A Model edits one document.
type Model struct {
	*document.Document
	home     *store.Home // for drafts
	watcher  ui.Watcher
	selected engine.Node
	effect   effect
	text     *ui.TextArea // nil unless the text is open
}

// New returns the mode, with the root selected.
func New(d *document.Document, home *store.Home) *Model { return &Model{Document: d, home: home} }

// Init follows the document's file. Text that is not yet a tree is opened for mending.
func (m *Model) Init() tea.Cmd {
	if m.Current().Fault == nil {
		return m.follow()
	}
	return ui.InOrder(m.follow(), m.openText())
}

// Update takes in changes, saves and reloads, and what is typed in the text.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case changedMsg:
		m.apply(msg)
		return m.keepDraft()
	case lossMsg:
		return m.confirm(msg)
	case savedMsg:
		return m.saved(msg)
	case rereadMsg:
		return m.reloaded(msg)
	}
	if key, ok := msg.(tea.KeyMsg); ok && m.text != nil {
		return m.updateText(key)
	}
	return m.watcher.Update(msg)
}

// Pause does nothing: nothing here goes on by itself.
func (*Model) Pause() {}

// Keys returns the keys.
func (m *Model) Keys() ui.KeyMap {
	if m.text != nil {
		return ui.KeyMap{ui.On("esc", "edit.close_text", m.closeText), m.SaveKey()}
	}
	t, n := m.Tree, m.selected
	leaf, root := t.IsLeaf(n), n == engine.Root
	return ui.KeyMap{
		ui.Each([]string{"left", "right", "up", "down"}, "←↓↑→", "edit.select", ui.JustBy(m.moveSelection)),
		ui.On("=", "edit.value", m.askForValue).Needs(m.takesValue(n), "edit.takes_no_value"),
		ui.On("+", "edit.add", func() tea.Cmd { return m.add(n, t.Degree(n)) }),
		ui.On("u", "edit.undo", func() tea.Cmd { return m.step(history.Undo) }).Needs(m.CanStep(history.Undo), "ui.nothing_to_undo"),
		m.SaveKey().When(m.Unsaved()),
		ui.On("e", "edit.text", m.openText),
		ui.On("-", "edit.delete", m.delete).Or("delete").Or("backspace"),
		ui.On("enter", "edit.rename", m.askForLabel),
		ui.On("w", "edit.sibling", func() tea.Cmd { return m.add(t.Parent(n), t.Position(n)+1) }).Needs(!root, "edit.root_is_alone"),
		ui.Pair("<", ">", "edit.reorder", m.reorder).Needs(!root, "edit.root_is_alone"),
		ui.On(":", "edit.kind", m.offerKinds).Needs(!leaf, "edit.nobody_moves"),
		ui.On("%", "edit.odds", m.askForOdds).Needs(!leaf && t.Kind(n) == engine.Chance, "edit.needs_chance"),
		ui.On("U", "edit.redo", func() tea.Cmd { return m.step(history.Redo) }).Needs(m.CanStep(history.Redo), "ui.nothing_to_redo"),
	}
}

// moveSelection takes the index of left, right, up or down. Sideways it crosses to a cousin.
func (m *Model) moveSelection(arrow int) {
	t, n := m.Tree, m.selected
	switch arrow {
	case 0, 1:
		m.selected = treeview.Beside(t, n, 2*arrow-1)
	case 2:
		m.selected = max(t.Parent(n), engine.Root)
	default:
		if !t.IsLeaf(n) {
			m.selected++
		}
	}
}

// An operation returns a changed tree. It runs in a command.
type operation func(*engine.Solution) (engine.Edit, error)

// reshape carries out an operation, and then selects what a node has become; None stands for the new node.
func (m *Model) reshape(follow engine.Node, change operation) tea.Cmd {
	return m.change(follow, func() (document.Change, error) {
		result, err := change(m.Solution)
		if err != nil {
			return document.Change{}, err
		}
		return m.Reshaped(result), nil
	})
}

// A changedMsg is a change that has been worked out, with its effect.
type changedMsg struct {
	change document.Change
	effect effect
	follow engine.Node
}

// change works out a change, which is then shown and kept as a draft.
func (m *Model) change(follow engine.Node, prepare func() (document.Change, error)) tea.Cmd {
	return ui.Commit(m.Words.Text("edit.solving"), func() tea.Msg {
		change, err := prepare()
		if err != nil {
			return ui.Refusal(m.Words.Cause(err))
		}
		return changedMsg{change, compare(m.Narrator, change), follow}
	})
}

func (m *Model) apply(msg changedMsg) {
	selected, follow := msg.change.Added(), msg.follow
	if follow != engine.None {
		became := msg.change.Reverse(m.Tree).Origin
		for became[follow] == engine.None { // the root always remains
			follow = m.Tree.Parent(follow)
		}
		selected = became[follow]
	}
	m.selected, m.effect = selected, msg.effect
	m.Apply(msg.change)
}

func (m *Model) keepDraft() tea.Cmd {
	keep := m.KeepDraft(m.home)
	return ui.Commit(m.Words.Text("edit.keeping"), func() tea.Msg {
		if err := keep(); err != nil {
			return ui.Refusal(m.Words.Fill("edit.no_draft", say.Args{"cause": m.Words.Cause(err)}))
		}
		return nil
	})
}

func (m *Model) step(move history.Move) tea.Cmd {
	return m.change(m.selected, func() (document.Change, error) { return m.Stepped(move), nil })
}

func (m *Model) add(parent engine.Node, position int) tea.Cmd {
	return m.reshape(engine.None, func(s *engine.Solution) (engine.Edit, error) { return s.AddLeaf(parent, position) })
}

func (m *Model) delete() tea.Cmd {
	t, n := m.Tree, m.selected
	next := t.Parent(n)
	if n == engine.Root {
		return ui.Refuse(m.Words.Text("edit.needs_root"))
	}
	for _, side := range []int{-1, 1} {
		if sibling := t.Child(t.Parent(n), t.Position(n)+side); sibling != engine.None {
			next = sibling
		}
	}
	return m.reshape(next, func(s *engine.Solution) (engine.Edit, error) { return s.Delete(n) })
}

func (m *Model) reorder(direction int) tea.Cmd {
	n := m.selected
	if position := m.Tree.Position(n) + direction; m.Tree.Child(m.Tree.Parent(n), position) != engine.None {
		return m.reshape(n, func(s *engine.Solution) (engine.Edit, error) { return s.Reorder(n, position) })
	}
	return nil
}

// Focus returns the tree as it stands.
func (m *Model) Focus() page.Focus { return page.Focus{Subject: subject.OfTree(m.Narrator)} }
