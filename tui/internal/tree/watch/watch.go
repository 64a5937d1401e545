// Package watch is the mode that steps through a search.
package watch

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/reshape"
	"boyi/tui/internal/tree/stage"
	"boyi/tui/internal/tree/treeview"
	"boyi/tui/internal/ui"
)

// An order is how each node's children are arranged.
type order int

const (
	asWritten order = iota
	bestFirst
	worstFirst
	orders
)

// A Model is a place in a search of one tree.
type Model struct {
	written    *narrate.Narrator
	preference *stage.Preference
	timeline   *ui.Timeline

	search *treeview.Search
	order  order
	reads  []int // leaves read in each order; nil until the children are first sorted
	scale  scale
	hiding bool // the leaves that have not been read
}

// A searchedMsg is a new search of the written tree, in some order.
type searchedMsg struct {
	search *treeview.Search
	order  order
	reads  []int
}

// New runs a search, which may be slow, so call it in a command.
func New(n *narrate.Narrator, preference *stage.Preference, algorithm search.Algorithm) *Model {
	m := &Model{written: n, preference: preference, timeline: ui.NewTimeline(), scale: scaleOf(n.Tree)}
	m.Update(searchedMsg{search: treeview.NewSearch(n, algorithm)})
	return m
}

// Update takes in a new search, or the next step of autoplay.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	if msg, ok := msg.(searchedMsg); ok {
		m.search, m.order, m.reads = msg.search, msg.order, msg.reads
		m.timeline.Reset(m.search.Trace.Len())
		if m.reads != nil { // the point of sorting is the count at the end
			m.timeline.Seek(m.search.Trace.Len())
		}
	}
	return m.timeline.Update(msg)
}

// Algorithm returns the algorithm on page.
func (m *Model) Algorithm() search.Algorithm { return m.search.Trace.Algorithm() }

// Done reports whether the search has been followed to its end.
func (m *Model) Done() bool { return m.timeline.AtEnd() }

// Pause stops autoplay.
func (m *Model) Pause() { m.timeline.Pause() }

// Keys returns the keys.
func (m *Model) Keys() ui.KeyMap {
	over := func(direction int) { m.timeline.Seek(m.search.Trace.StepOver(m.timeline.At(), direction)) }
	hide := ui.Just(func() { m.hiding = !m.hiding })
	return append(m.timeline.Keys(),
		ui.Pair(",", ".", "watch.cut", m.jumpToCut).When(m.Algorithm().Prunes()),
		m.preference.Key(m.written, m.changeAlgorithm),
		ui.On("v", "watch.hide", hide).When(m.written.Tree.HasValues() && !m.hiding),
		ui.On("v", "watch.reveal", hide).When(m.hiding),
		ui.On("b", "watch.sort", m.sort),
		ui.Pair("up", "down", "watch.over", ui.JustBy(over)),
	)
}

func (m *Model) jumpToCut(direction int) tea.Cmd {
	step, found := m.search.Trace.NextCut(m.timeline.At(), direction)
	switch {
	case found:
		m.timeline.Seek(step)
		return nil
	case direction > 0:
		return ui.Refuse(m.written.Words.Text("watch.no_later_cut"))
	}
	return ui.Refuse(m.written.Words.Text("watch.no_earlier_cut"))
}

func (m *Model) changeAlgorithm() tea.Cmd {
	algorithm := m.preference.For(m.written)
	return ui.Work(m.written.Words.Text("watch.searching"), func(*ui.Progress) tea.Msg {
		return searchedMsg{search: treeview.NewSearch(m.written, algorithm)}
	})
}

// sort goes to the end of alpha-beta in the next order. The first time, it counts the work in every order.
func (m *Model) sort() tea.Cmd {
	algorithm := m.Algorithm()
	if !algorithm.Prunes() {
		algorithm = search.AlphaBeta
	}
	next, reads := (m.order+1)%orders, m.reads
	work := ui.Work(m.written.Words.Text("watch.sorting"), func(progress *ui.Progress) tea.Msg {
		s := treeview.NewSearch(m.arranged(next), algorithm)
		for o := order(len(reads)); o < orders && progress.Report(int(o)+1, int(orders)+1); o++ {
			other := s
			if o != next {
				other = treeview.NewSearch(m.arranged(o), algorithm)
			}
			read, _ := other.Trace.At(other.Trace.Len()).Leaves()
			reads = append(reads, read)
		}
		return searchedMsg{s, next, reads}
	})
	return m.preference.Try(m.written, algorithm, func() tea.Cmd { return work })
}

func (m *Model) arranged(o order) *narrate.Narrator {
	if o == asWritten {
		return m.written
	}
	sorted := reshape.Sort(m.written.Solution, o == bestFirst)
	return m.written.Rearranged(sorted.Tree, sorted.Origin)
}

// kindInCode returns whose version of the pseudocode a step runs.
func kindInCode(t *engine.Tree, s search.State) engine.Kind {
	if t.IsLeaf(s.Node) && s.Node != engine.Root {
		return t.Kind(t.Parent(s.Node))
	}
	return t.Kind(s.Node)
}
