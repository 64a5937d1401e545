// Package watch is the mode that steps through a search.
package watch

import (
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

// A Mode is a place in a search of one tree.
type Mode struct {
	desk       *ui.Desk
	written    *narrate.Narrator
	preference *stage.Preference
	timeline   *ui.Timeline

	search *treeview.Search
	order  order
	reads  []int // leaves read in each order; nil until the children are first sorted
}

// New runs a search, which may be slow. It touches nothing on screen, so it can be called in the background.
func New(desk *ui.Desk, n *narrate.Narrator, preference *stage.Preference, algorithm search.Algorithm) *Mode {
	m := &Mode{desk: desk, written: n, preference: preference, timeline: ui.NewTimeline(desk)}
	m.show(treeview.NewSearch(n, algorithm), asWritten)
	return m
}

func (m *Mode) show(s *treeview.Search, o order) {
	m.search, m.order = s, o
	m.timeline.Reset(s.Trace.Len())
}

// Algorithm returns the algorithm on show.
func (m *Mode) Algorithm() search.Algorithm { return m.search.Trace.Algorithm() }

// Done reports whether the search has been followed to its end.
func (m *Mode) Done() bool { return m.timeline.AtEnd() }

// Pause stops autoplay.
func (m *Mode) Pause() { m.timeline.Seek(m.timeline.At()) }

// Actions returns the keys.
func (m *Mode) Actions() []ui.Action {
	over := func(direction int) { m.timeline.Seek(m.search.Trace.StepOver(m.timeline.At(), direction)) }
	return append(m.timeline.Actions(),
		m.preference.Action(m.desk, m.written, m.changeAlgorithm),
		ui.Pair(",", ".", "watch.cut", m.jumpToCut).When(m.Algorithm().Prunes()),
		ui.On("b", "watch.sort", m.sort),
		ui.Pair("up", "down", "watch.over", over),
	)
}

func (m *Mode) jumpToCut(direction int) {
	if step, found := m.search.Trace.NextCut(m.timeline.At(), direction); found {
		m.timeline.Seek(step)
	} else if direction > 0 {
		m.desk.Refuse(m.desk.Words.Text("watch.no_later_cut"))
	} else {
		m.desk.Refuse(m.desk.Words.Text("watch.no_earlier_cut"))
	}
}

func (m *Mode) changeAlgorithm() {
	algorithm := m.preference.For(m.written)
	m.desk.Work(m.desk.Words.Text("watch.searching"), func(*ui.Progress) func() {
		s := treeview.NewSearch(m.written, algorithm)
		return func() {
			m.reads = nil
			m.show(s, asWritten)
		}
	})
}

// sort goes to the end of alpha-beta in the next order. The first time, it counts the work in every order.
func (m *Mode) sort() {
	algorithm := m.Algorithm()
	if !algorithm.Prunes() {
		if algorithm = search.AlphaBeta; !m.preference.Try(m.desk, m.written, algorithm) {
			return
		}
	}
	next, reads := (m.order+1)%orders, m.reads
	m.desk.Work(m.desk.Words.Text("watch.sorting"), func(progress *ui.Progress) func() {
		s := treeview.NewSearch(m.arranged(next), algorithm)
		for o := order(len(reads)); o < orders && progress.Report(int(o)+1, int(orders)+1); o++ {
			other := s
			if o != next {
				other = treeview.NewSearch(m.arranged(o), algorithm)
			}
			read, _ := other.Trace.At(other.Trace.Len()).Leaves()
			reads = append(reads, read)
		}
		return func() {
			m.reads = reads
			m.show(s, next)
			m.timeline.Seek(s.Trace.Len())
		}
	})
}

func (m *Mode) arranged(o order) *narrate.Narrator {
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
