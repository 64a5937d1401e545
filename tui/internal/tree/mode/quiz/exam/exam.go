// Package exam is the question as an exam puts it: a bare tree, on which the
// student fills in the values and marks the cuts, and which is marked as a whole.
package exam

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/problem"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/mode/watch"
	"boyi/tui/internal/tree/model/progress"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui"
)

// A Model is one paper, from blank to marked.
type Model struct {
	*treeview.Search
	onMarked func(isPerfect bool) tea.Cmd

	paper    *progress.Paper
	progress *progress.Tracker
	cursor   engine.Node
	typing   bool // a digit adds to the cursor's value, and does not replace it
	clicked  bool // the mouse put the cursor where it is

	result *problem.Marks // nil until the paper is handed in
	replay *watch.Model   // the search, while it is shown in place of the marked paper
}

// New shows a paper on the search of its problem, and keeps it as it is written. It calls onMarked whenever it is handed in.
func New(s *treeview.Search, paper *progress.Paper, tracker *progress.Tracker, onMarked func(isPerfect bool) tea.Cmd) *Model {
	m := &Model{Search: s, paper: paper, progress: tracker, onMarked: onMarked}
	if blanks := paper.Blanks(engine.Root); len(blanks) > 0 {
		m.cursor = blanks[0]
	}
	return m
}

func (m *Model) keep() tea.Cmd { return m.progress.Keep(m.paper) }

// writing fits a change of the paper to a key or a button.
func (m *Model) writing(change func()) func() tea.Cmd {
	return func() tea.Cmd {
		change()
		return m.keep()
	}
}

func (m *Model) problem() problem.Worked {
	return problem.Worked{Problem: m.Plan.Problem(m.Tree), Solution: m.Solution, Trace: m.Trace}
}

// Done reports whether the paper has been marked.
func (m *Model) Done() bool { return m.result != nil }

// IsPerfect reports whether it got full marks.
func (m *Model) IsPerfect() bool { return m.Done() && len(m.result.Mistakes) == 0 }

// IsCorrected reports whether it has been marked before, so that full marks prove little.
func (m *Model) IsCorrected() bool { return m.paper.Corrected }

// Paper returns what has been written.
func (m *Model) Paper() *progress.Paper { return m.paper }

// IsReplaying reports whether Watch stands in for the paper.
func (m *Model) IsReplaying() bool { return m.replay != nil }

// Pause stops the replay.
func (m *Model) Pause() {
	if m.replay != nil {
		m.replay.Pause()
	}
}

// Takes is true of what can be part of a number.
func (m *Model) Takes(msg tea.KeyMsg) bool {
	if m.Done() || msg.Type != tea.KeyRunes || msg.Alt || msg.Paste || len(msg.Runes) != 1 {
		return false
	}
	_, ok := problem.Extend(m.typed(), msg.Runes[0])
	return ok
}

func (m *Model) typed() string {
	if !m.typing {
		return ""
	}
	return m.paper.Values[m.cursor]
}

// Update writes in the selected node, or moves the replay on.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	const longest = 12
	key, isKey := msg.(tea.KeyMsg)
	switch {
	case m.replay != nil:
		return m.replay.Update(msg)
	case !isKey || len(m.typed()) >= longest:
		return nil
	case m.paper.IsGiven(m.cursor):
		return ui.Refuse(m.Words.Text("exam.is_given"))
	case m.paper.IsCutOff(m.cursor):
		return ui.Refuse(m.Words.Text("exam.is_cut_off"))
	}
	more, _ := problem.Extend(m.typed(), key.Runes[0])
	m.paper.Values[m.cursor], m.typing = m.typed()+more, true
	return m.keep()
}

// Keys returns the keys.
func (m *Model) Keys() ui.KeyMap {
	switch {
	case m.replay != nil:
		back := ui.On("esc", "exam.back", ui.Just(func() { m.replay = nil }))
		return slices.Insert(m.replay.Keys(), 0, back)
	case m.Done():
		return ui.KeyMap{
			ui.On("enter", "exam.first_mistake", ui.Just(m.showFirstMistake)).When(!m.IsPerfect()),
			ui.On("v", "exam.model_answer", ui.Just(func() { m.replayAt(m.Trace.Len()) })),
			ui.On("u", "exam.correct", m.writing(m.takeBack)).Needs(!m.IsPerfect(), "exam.nothing_to_correct"),
		}
	}
	return ui.KeyMap{
		ui.On(" ", "exam.cut", m.cycleCut).Needs(m.Trace.HasWindows(), "watch.never_cuts"),
		ui.On("s", "exam.hand_in", m.offerToHandIn),
		ui.On("enter", "exam.next", m.nextBlank),
		ui.Pair("left", "right", "exam.across", ui.JustBy(m.moveAcross)),
		ui.Pair("up", "down", "exam.up_down", ui.JustBy(m.moveUpOrDown)),
		ui.On("backspace", "exam.erase", m.writing(m.erase)).Or("delete").Or("ctrl+h").Quiet(),
	}
}

func (m *Model) moveTo(n engine.Node) { m.cursor, m.typing, m.clicked = n, false, false }

// moveAcross goes to the next node on the same level, whoever its parent is.
func (m *Model) moveAcross(direction int) {
	for n := m.cursor + engine.Node(direction); engine.Root < n && int(n) < m.Tree.Len(); n += engine.Node(direction) {
		if m.Tree.Depth(n) == m.Tree.Depth(m.cursor) {
			m.moveTo(n)
			return
		}
	}
}

func (m *Model) moveUpOrDown(direction int) {
	if direction < 0 && m.cursor != engine.Root {
		m.moveTo(m.Tree.Parent(m.cursor))
	} else if direction > 0 && !m.Tree.IsLeaf(m.cursor) {
		first := 0
		if m.Plan.Order == search.Reverse {
			first = m.Tree.Degree(m.cursor) - 1
		}
		m.moveTo(m.Tree.Child(m.cursor, first))
	}
}

func (m *Model) nextBlank() tea.Cmd {
	blanks := m.paper.Blanks(m.cursor)
	if len(blanks) == 0 {
		return m.confirm(m.Words.Text("exam.all_filled"))
	}
	m.moveTo(blanks[0])
	return nil
}

// canCut reports whether the branch down to the cursor is one that the paper could cut.
func (m *Model) canCut() bool {
	return m.Trace.HasWindows() && m.cursor != engine.Root && m.paper.WantsValue(m.Tree.Parent(m.cursor))
}

func (m *Model) cycleCut() tea.Cmd {
	if !m.canCut() {
		return ui.Refuse(m.Words.Text("exam.no_branch"))
	}
	m.paper.CycleCut(m.cursor)
	m.typing = false
	return m.keep()
}

// erase takes back a character of the cursor's value, or else its cut.
func (m *Model) erase() {
	value := []rune(m.paper.Values[m.cursor])
	if len(value) == 0 || !m.paper.WantsValue(m.cursor) {
		m.paper.ClearCut(m.cursor)
		return
	}
	m.paper.Values[m.cursor], m.typing = string(value[:len(value)-1]), true
	if len(value) == 1 {
		delete(m.paper.Values, m.cursor)
	}
}

// click selects a node. A second click cuts its branch, as the space bar does.
func (m *Model) click(n engine.Node) (cmd tea.Cmd, acted bool) {
	if n == m.cursor && m.clicked && m.canCut() {
		return m.cycleCut(), true
	}
	m.moveTo(n)
	m.clicked = true
	return nil, true
}

func (m *Model) offerToHandIn() tea.Cmd {
	if blanks := m.paper.Blanks(engine.Root); len(blanks) > 0 {
		return m.confirm(m.Words.Fill("exam.still_blank", say.Args{"nodes": m.Names(blanks)}))
	}
	return m.handIn()
}

func (m *Model) confirm(text string) tea.Cmd {
	return ui.Offer(ui.Menu{Title: m.Words.Text("exam.hand_in_title"), Text: text, Items: []ui.Item{
		{Key: "n", Label: m.Words.Text("exam.go_on"), Do: ui.Stay},
		{Key: "s", Label: m.Words.Text("exam.hand_in_now"), Do: m.handIn},
	}})
}

func (m *Model) handIn() tea.Cmd {
	m.result = new(m.problem().Mark(m.paper.Paper))
	m.paper.HandedIn = true
	return ui.InOrder(m.keep(), m.onMarked(m.IsPerfect()))
}

// takeBack returns the paper for correction, at its first mistake.
func (m *Model) takeBack() {
	m.moveTo(m.result.Mistakes[0].Node)
	m.result, m.paper.HandedIn, m.paper.Corrected = nil, false, true
}

func (m *Model) showFirstMistake() { m.replayAt(m.result.Mistakes[0].Step) }

func (m *Model) replayAt(step int) {
	m.replay = watch.New(m.Subject, m.Search, nil)
	m.replay.Answer = watch.AtTheEnd
	m.replay.Seek(step)
}

// View returns the page.
func (m *Model) View() page.Content {
	if m.replay != nil {
		return m.viewReplay()
	}
	return m.viewPaper()
}
