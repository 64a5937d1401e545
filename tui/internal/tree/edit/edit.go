// Package edit is the mode that changes a tree, and shows what each change does to its solution.
package edit

import (
	"strings"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/engine/source"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/document"
	"boyi/tui/internal/tree/reshape"
	"boyi/tui/internal/ui"
)

// A Mode edits one document.
type Mode struct {
	*document.Document
	desk     *ui.Desk
	watcher  ui.Watcher
	reloaded func()
	selected engine.Node
	effect   effect
	pane     *pane // nil unless the text is open
}

// New returns the mode, with the root selected. Text that is not yet a tree is open for mending.
// Whenever the file's tree takes the place of the one on screen, it calls reloaded.
func New(desk *ui.Desk, d *document.Document, reloaded func()) *Mode {
	m := &Mode{Document: d, desk: desk, reloaded: reloaded}
	if d.Current().Fault != nil {
		m.openText()
	}
	return m
}

// IsTyping reports whether keys go into the text.
func (m *Mode) IsTyping() bool { return m.pane != nil }

// Pause does nothing: nothing here goes on by itself.
func (*Mode) Pause() {}

// Actions returns the keys.
func (m *Mode) Actions() []ui.Action {
	if m.pane != nil {
		return []ui.Action{ui.On("esc", "edit.close_text", func() { m.pane = nil }), m.SaveAction()}
	}
	t, n := m.Tree, m.selected
	leaf, root := t.IsLeaf(n), n == engine.Root
	arrows := ui.Each([]string{"left", "right", "up", "down"}, "←↓↑→", "edit.select", m.moveSelection)
	return []ui.Action{
		arrows,
		ui.On("=", "edit.value", m.askForValue).When(leaf),
		ui.On("+", "edit.add", func() { m.add(n, t.Degree(n)) }),
		ui.On("u", "edit.undo", func() { m.step(-1) }).When(m.CanStep(-1)),
		m.SaveAction().When(m.Unsaved()),
		ui.On("e", "edit.text", m.openText),
		ui.On("-", "edit.delete", m.delete),
		ui.Each([]string{"delete", "backspace"}, "delete", "edit.delete", func(int) { m.delete() }).Quiet(),
		ui.On("enter", "edit.rename", m.askForLabel),
		ui.On("w", "edit.sibling", func() { m.add(t.Parent(n), t.Position(n)+1) }).When(!root),
		ui.Pair("<", ">", "edit.reorder", m.reorder).When(!root),
		ui.On("p", "edit.kind", m.offerKinds).When(!leaf),
		ui.On("%", "edit.odds", m.askForOdds).When(!leaf && t.Kind(n) == engine.Chance),
		ui.On("U", "edit.redo", func() { m.step(1) }).When(m.CanStep(1)),
	}
}

// moveSelection takes the index of left, right, up or down. Sideways it crosses to a cousin.
func (m *Mode) moveSelection(arrow int) {
	t, n := m.Tree, m.selected
	switch arrow {
	case 0, 1:
		m.selected = beside(t, n, 2*arrow-1)
	case 2:
		m.selected = max(t.Parent(n), engine.Root)
	default:
		if !t.IsLeaf(n) {
			m.selected++
		}
	}
}

// beside returns the nearest node to one side of n, at its depth if the branch there reaches it.
func beside(t *engine.Tree, n engine.Node, direction int) engine.Node {
	for above := n; above != engine.Root; above = t.Parent(above) {
		next := t.Child(t.Parent(above), t.Position(above)+direction)
		if next == engine.None {
			continue
		}
		for t.Depth(next) < t.Depth(n) && !t.IsLeaf(next) {
			next = t.Child(next, (t.Degree(next)-1)*(1-direction)/2)
		}
		return next
	}
	return n
}

// An operation returns a changed tree. It runs in the background.
type operation func(*engine.Solution) (reshape.Result, error)

// reshape carries out an operation, and then selects what a node has become; None stands for the new node.
func (m *Mode) reshape(follow engine.Node, change operation) {
	m.change(follow, func() (document.Change, error) {
		result, err := change(m.Solution)
		if err != nil {
			return document.Change{}, err
		}
		return m.Reshaped(result), nil
	})
}

// change works out a change in the background, shows it and keeps a draft of it.
func (m *Mode) change(follow engine.Node, prepare func() (document.Change, error)) {
	m.desk.Commit(m.Words.Text("edit.solving"), func() func() {
		change, err := prepare()
		if err != nil {
			return func() { m.desk.Refuse(m.Words.Cause(err)) }
		}
		effect := compare(m.Narrator, change)
		return func() {
			m.apply(follow, change, effect)
			m.keepDraft()
		}
	})
}

func (m *Mode) apply(follow engine.Node, change document.Change, e effect) {
	selected := change.Added()
	if follow != engine.None {
		became := change.Reverse(m.Tree).Origin
		for became[follow] == engine.None { // the root always remains
			follow = m.Tree.Parent(follow)
		}
		selected = became[follow]
	}
	m.selected, m.effect = selected, e
	m.Apply(change)
}

func (m *Mode) keepDraft() {
	keep := m.KeepDraft()
	m.desk.Commit(m.Words.Text("edit.keeping"), func() func() {
		err := keep()
		return func() {
			if err != nil {
				m.desk.Refuse(m.Words.Fill("edit.no_draft", say.Args{"cause": m.Words.Cause(err)}))
			}
		}
	})
}

func (m *Mode) step(direction int) {
	m.change(m.selected, func() (document.Change, error) { return m.Stepped(direction), nil })
}

func (m *Mode) add(parent engine.Node, position int) {
	m.reshape(engine.None, func(s *engine.Solution) (reshape.Result, error) { return reshape.Add(s, parent, position) })
}

func (m *Mode) delete() {
	t, n := m.Tree, m.selected
	next := t.Parent(n)
	if n == engine.Root {
		m.desk.Refuse(m.Words.Text("edit.needs_root"))
		return
	}
	for _, side := range []int{-1, 1} {
		if sibling := t.Child(t.Parent(n), t.Position(n)+side); sibling != engine.None {
			next = sibling
		}
	}
	m.reshape(next, func(s *engine.Solution) (reshape.Result, error) { return reshape.Delete(s, n) })
}

func (m *Mode) reorder(direction int) {
	n := m.selected
	if position := m.Tree.Position(n) + direction; m.Tree.Child(m.Tree.Parent(n), position) != engine.None {
		m.reshape(n, func(s *engine.Solution) (reshape.Result, error) { return reshape.Move(s, n, position) })
	}
}

// ask opens a prompt about the selected node, whose answer becomes an operation.
func (m *Mode) ask(message, text string, read func(n engine.Node, answer string) (operation, error)) {
	n := m.selected
	args := say.Args{"node": m.Name(n), "moves": m.Moves(n, 0)}
	m.desk.Ask(ui.Prompt{Title: m.Words.Fill(message+"_title", args), Hint: m.Words.Fill(message+"_hint", args), Text: text,
		Submit: func(answer string) error {
			change, err := read(n, answer)
			if err == nil {
				m.reshape(n, change)
			}
			return err
		}})
}

func (m *Mode) askForLabel() {
	if m.IsNumber(m.selected) { // its value is its name
		m.ask("edit.number", m.Value(m.selected), readValueOrLabel)
		return
	}
	m.ask("edit.rename", m.Tree.Label(m.selected), func(n engine.Node, label string) (operation, error) {
		if label == "" && !m.Tree.HasValues() {
			return nil, say.Fail("edit.needs_label", nil)
		}
		return rename(n, label), nil
	})
}

func rename(n engine.Node, label string) operation {
	return func(s *engine.Solution) (reshape.Result, error) { return reshape.Rename(s, n, label) }
}

func readValueOrLabel(n engine.Node, answer string) (operation, error) {
	if change, err := readValue(n, answer); err == nil {
		return change, nil
	}
	return rename(n, answer), nil
}

func (m *Mode) askForValue() {
	if m.Tree.HasValues() {
		m.ask("edit.value", m.Value(m.selected), readValue)
	} else {
		m.ask("edit.first_value", "", readValue)
	}
}

func readValue(n engine.Node, answer string) (operation, error) {
	value, ok := notation.Number(answer)
	if !ok {
		return nil, say.Fail("edit.not_a_number", say.Args{"found": answer})
	}
	return func(s *engine.Solution) (reshape.Result, error) { return reshape.SetValue(s, n, value) }, nil
}

func (m *Mode) askForOdds() {
	m.ask("edit.odds", "", func(n engine.Node, answer string) (operation, error) {
		var odds []float64
		for field := range strings.FieldsSeq(strings.ReplaceAll(strings.Map(source.Fold, answer), ",", " ")) {
			p, ok := notation.Number(field)
			if !ok {
				return nil, say.Fail("edit.not_a_number", say.Args{"found": field})
			}
			odds = append(odds, p)
		}
		if count := m.Tree.Degree(n); len(odds) != 0 && len(odds) != count {
			return nil, say.Fail("edit.odds_count", say.Args{"found": say.Int(len(odds)), "count": say.Int(count)})
		}
		return func(s *engine.Solution) (reshape.Result, error) { return reshape.SetOdds(s, n, odds) }, checkOdds(odds)
	})
}

// checkOdds tries them on a tree of their own, so that the prompt can stay open for a correction.
func checkOdds(odds []float64) error {
	var b engine.Builder
	b.SetKind(b.Open(""), engine.Chance)
	for _, p := range odds {
		outcome := b.Open("")
		b.SetValue(outcome, 0)
		b.SetOdds(outcome, p)
		b.Close()
	}
	if _, err := b.Tree(); len(odds) > 0 {
		return err
	}
	return nil
}

func (m *Mode) offerKinds() {
	n := m.selected
	menu := ui.Menu{Title: m.Words.Fill("edit.kind_title", say.Args{"node": m.Name(n)})}
	for i, kind := range []engine.Kind{engine.Max, engine.Min, engine.Chance, engine.Alternate} {
		label := m.Words.Text("edit.alternate")
		if kind != engine.Alternate {
			label = m.Player(kind)
		}
		if kind == m.Tree.Declared(n) {
			label, menu.Selected = label+" ✓", i
		}
		menu.Items = append(menu.Items, ui.Item{Key: say.Int(i + 1), Label: label, Do: func() {
			m.reshape(n, func(s *engine.Solution) (reshape.Result, error) { return reshape.SetKind(s, n, kind) })
		}})
	}
	m.desk.Offer(menu)
}
