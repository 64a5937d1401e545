// Package watch is the mode that steps through a search.
package watch

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui"
)

// A Model is a place in a search.
type Model struct {
	written    *narrate.Narrator
	preference *page.Preference // nil for a search that was made elsewhere
	timeline   *ui.Timeline

	searched
	hiding bool // the leaves that have not been read
}

// searched is a search and what goes with it. As a message it replaces the one on screen.
type searched struct {
	search *treeview.Search
	choice settings.Choice // that it was made for
	scale  scale
	reads  map[search.Order]int // leaves read in each order; nil until the children are sorted
	atEnd  bool                 // it was made for the sake of its result
}

// New runs a search with the settings that suit a tree. It may be slow, so call it in a command.
func New(n *narrate.Narrator, preference *page.Preference) *Model {
	m := &Model{written: n, preference: preference, timeline: ui.NewTimeline()}
	m.Update(run(n, preference.Choice))
	return m
}

// Showing shows a search that has been made elsewhere, and offers no settings.
func Showing(s *treeview.Search) *Model {
	m := &Model{written: s.Narrator, timeline: ui.NewTimeline()}
	m.Update(searched{search: s, scale: scaleOf(s.Narrator)})
	return m
}

func run(n *narrate.Narrator, choice settings.Choice) searched {
	plan := choice.Fit(n.Tree)
	s, _ := treeview.Record(context.Background(), arranged(n, plan), plan) // the plan fits
	made := searched{search: s, choice: choice}
	if s.Trace.HasWindows() || s.Unknown != nil { // only then is there a number line
		made.scale = scaleOf(s.Narrator)
	}
	return made
}

// arranged returns the tree as it is best seen under a plan: with tuples as
// payoffs for max^n, and sorted if the best or the worst move goes first.
func arranged(n *narrate.Narrator, plan settings.Plan) *narrate.Narrator {
	if plan.Algorithm == search.MaxN && n.Tree.HasTuples() {
		if folded, err := n.Solution.FoldTuples(); err == nil {
			n = n.Rearranged(folded.Tree, folded.Origin)
		}
	}
	if (plan.Order == search.BestFirst || plan.Order == search.WorstFirst) && n.Tree.Unknown() == engine.None {
		sorted := n.Solution.Sort(plan.Order == search.BestFirst)
		n = n.Rearranged(sorted.Tree, sorted.Origin)
	}
	return n
}

// Update takes in a new search, or the next step of autoplay.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	if msg, ok := msg.(searched); ok {
		m.searched = msg
		m.timeline.Reset(m.search.Trace.Len())
		if m.atEnd {
			m.timeline.Seek(m.search.Trace.Len())
		}
	}
	return m.timeline.Update(msg)
}

// Search returns the search on screen.
func (m *Model) Search() *treeview.Search { return m.search }

// Plan returns the settings of the search on screen.
func (m *Model) Plan() settings.Plan { return m.search.Plan }

// IsStale reports whether other settings have been chosen since the search was made.
func (m *Model) IsStale() bool { return m.preference != nil && !m.choice.Equal(m.preference.Choice) }

// Step returns the step on screen.
func (m *Model) Step() int { return m.timeline.At() }

// Seek goes to a step, or to the nearer end.
func (m *Model) Seek(step int) { m.timeline.Seek(step) }

// Done reports whether the search has been followed to its end.
func (m *Model) Done() bool { return m.timeline.AtEnd() }

// Pause stops autoplay.
func (m *Model) Pause() { m.timeline.Pause() }

// Keys returns the keys.
func (m *Model) Keys() ui.KeyMap {
	over := func(direction int) { m.Seek(m.search.Trace.StepOver(m.Step(), direction)) }
	hide, own := ui.Just(func() { m.hiding = !m.hiding }), m.preference != nil
	return append(m.timeline.Keys(),
		ui.Pair("[", "]", "watch.slide", m.slide).When(m.search.Unknown != nil),
		m.preference.PanelKey(m.written, m.searchAgain, m.outcome).When(own),
		ui.Pair(",", ".", "watch.cut", m.jumpToCut).When(m.search.Trace.HasWindows()),
		ui.On("v", "watch.hide", hide).When(own && m.written.Tree.HasValues() && !m.hiding),
		ui.On("v", "watch.reveal", hide).When(m.hiding),
		ui.On("b", "watch.sort", m.sort).When(own),
		ui.Pair("up", "down", "watch.over", ui.JustBy(over)),
	)
}

func (m *Model) jumpToCut(direction int) tea.Cmd {
	step, found := m.search.Trace.NextCut(m.Step(), direction)
	switch {
	case found:
		m.Seek(step)
		return nil
	case direction > 0:
		return ui.Refuse(m.written.Words.Text("watch.no_later_cut"))
	}
	return ui.Refuse(m.written.Words.Text("watch.no_earlier_cut"))
}

func (m *Model) searchAgain() tea.Cmd {
	choice := m.preference.Choice
	return ui.Work(m.written.Words.Text("watch.searching"), func(*ui.Progress) tea.Msg { return run(m.written, choice) })
}
