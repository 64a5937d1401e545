// Package watch is the mode that steps through a search.
package watch

import (
	"cmp"
	"context"
	"math"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/course"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui"
)

// A Model is a place in a search.
type Model struct {
	words    *say.Printer
	subject  subject.Subject
	choice   *settings.Choice // nil for a search whose settings cannot be changed
	timeline *ui.Timeline

	searched
	above  []stop // the searches that this one was opened from
	hiding bool   // the leaves that have not been read
	turns  int    // how often the next feature of the estimate has been asked for

	stops   course.Stops
	opening int // the step at which a lesson's page begins

	Answer  Answering
	written writtenAnswer
}

// searched is a search and what goes with it.
type searched struct {
	search  *treeview.Search
	madeFor settings.Choice
	scale   scale
	reads   map[search.Order]int // leaves read in each order; nil until the children are sorted
	savings *savings             // nil unless techniques are being switched on in turn
}

// A stop is a search that was left for one of its totals.
type stop struct {
	searched
	step int
}

// A shownMsg is a search that is to take the place of the one on screen.
type shownMsg struct {
	to *Model
	searched
	atEnd  bool // it was made for the sake of its result
	inside bool // it goes in front, and esc leads back
}

// Search searches a subject with as much of a choice as suits it. It may be slow, so call it in a command.
func Search(ctx context.Context, s subject.Subject, choice settings.Choice) (*treeview.Search, error) {
	plan := choice.Fit(s)
	return treeview.Record(ctx, s.Arranged(plan), plan)
}

// New shows a search of a subject. With a choice, the settings can be changed.
func New(s subject.Subject, found *treeview.Search, choice *settings.Choice) *Model {
	m := &Model{words: found.Words, subject: s, choice: choice, timeline: ui.NewTimeline()}
	m.show(searchedOf(found, *cmp.Or(choice, new(settings.Choice))))
	return m
}

func searchedOf(found *treeview.Search, choice settings.Choice) searched {
	made := searched{search: found, madeFor: choice}
	if found.Trace != nil && found.Trace.HasWindows() || found.Unknown != nil { // only then is there a number line
		made.scale = scaleOf(found.Narrator)
	}
	return made
}

func (m *Model) show(s searched) {
	m.searched = s
	m.timeline.Reset(s.search.Steps())
}

// searchWith makes another search, which finish may add to before it is shown.
func (m *Model) searchWith(title string, choice settings.Choice, finish func(*shownMsg, *ui.Progress)) tea.Cmd {
	return ui.Work(m.words.Text(title), func(progress *ui.Progress) tea.Msg {
		found, err := Search(progress.Context(), m.subject, choice)
		if err != nil {
			return ui.Refusal(m.words.Cause(err))
		}
		msg := shownMsg{to: m, searched: searchedOf(found, choice)}
		finish(&msg, progress)
		return msg
	})
}

func (m *Model) searchAgain() tea.Cmd {
	return m.searchWith("watch.searching", *m.choice, func(*shownMsg, *ui.Progress) {})
}

// Init does nothing: autoplay waits for its key.
func (*Model) Init() tea.Cmd { return nil }

// Update takes in a new search, or the next step of autoplay.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	shown, ok := msg.(shownMsg)
	if !ok || shown.to != m {
		return m.timeline.Update(msg)
	}
	if shown.inside {
		m.above = append(m.above, stop{m.searched, m.Step()})
	} else {
		m.above = nil
	}
	m.show(shown.searched)
	if shown.atEnd {
		m.Seek(math.MaxInt)
	}
	return nil
}

// Focus returns the search on screen.
func (m *Model) Focus() page.Focus {
	f := page.Focus{Subject: m.search.Subject, Choice: cmp.Or(m.choice, new(m.search.Plan.Choice())), Search: m.search}
	if !m.Done() {
		f.Step = m.Step()
	}
	return f
}

// IsStale reports whether the search should be made again before it is next shown:
// other settings have been chosen, or it is of a game, which will have gone on.
func (m *Model) IsStale() bool {
	return m.search.Thought != nil || m.choice != nil && m.madeFor != *m.choice
}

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
	steps := m.timeline.Keys()
	switch {
	case m.search.Sampling != nil:
		return slices.Concat(steps[:1], ui.KeyMap{m.settingsKey()}, m.samplingKeys(), steps[1:])
	case m.search.Selection != nil:
		return m.withAnswerKeys(append(steps, m.settingsKey()))
	case m.search.Thought != nil:
		return slices.Concat(steps[:1], m.gameKeys(), ui.KeyMap{m.settingsKey()}, steps[1:], ui.KeyMap{m.cutKey(), m.overKey()})
	}
	hide, own := ui.Just(func() { m.hiding = !m.hiding }), m.choice != nil
	return m.withAnswerKeys(append(steps,
		ui.Pair("[", "]", "watch.slide", m.slide).Needs(m.search.Unknown != nil, "watch.nothing_to_slide"),
		m.settingsKey(),
		m.cutKey(),
		ui.On("v", "watch.hide", hide).When(!m.hiding).Needs(own, "watch.is_fixed").Needs(m.search.Tree.HasValues(), "watch.nothing_to_hide"),
		ui.On("v", "watch.reveal", hide).When(m.hiding),
		ui.On("b", "watch.sort", m.sort).Needs(own, "watch.is_fixed").Needs(m.search.Tree.Unknowns() < 2 && !m.search.Plan.BestCase, "watch.nothing_to_sort"),
		m.overKey(),
	))
}

func (m *Model) settingsKey() ui.Key {
	panel := page.SearchPanel(m.words, m.subject, m.choice, m.searchAgain)
	panel.Outcome = m.outcome
	return panel.Key().Needs(m.choice != nil, "watch.is_fixed")
}

func (m *Model) overKey() ui.Key {
	return ui.Pair("up", "down", "watch.over", ui.JustBy(func(direction int) { m.Seek(m.search.Trace.StepOver(m.Step(), direction)) }))
}

func (m *Model) cutKey() ui.Key {
	return ui.Pair(",", ".", "watch.cut", m.jumpToCut).Needs(m.search.Trace.HasWindows(), "watch.never_cuts")
}

func (m *Model) jumpToCut(direction int) tea.Cmd {
	step, found := m.search.Trace.NextCut(m.Step(), direction)
	switch {
	case found:
		m.Seek(step)
		return nil
	case direction > 0:
		return ui.Refuse(m.words.Text("watch.no_later_cut"))
	}
	return ui.Refuse(m.words.Text("watch.no_earlier_cut"))
}
