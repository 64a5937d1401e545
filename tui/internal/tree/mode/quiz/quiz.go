// Package quiz is the mode that asks about a search: a question at a time, each
// checked at once, or all of it together in the exam's form.
package quiz

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/problem"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/mode/quiz/exam"
	"boyi/tui/internal/tree/model/generate"
	"boyi/tui/internal/tree/model/progress"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/ui"
)

// A Model is a run of rounds.
type Model struct {
	*round
	Fixed bool // keep to one tree, level or review, as a lesson's page does

	words      *say.Printer
	written    *narrate.Narrator
	open       *round // on that tree
	random     *round // the latest on a random tree, or nil
	preference *page.Preference
	progress   *progress.Store
	reviewed   bool // a review has been begun, so even a fixed quiz may go back to one

	field    *ui.Field
	selected int // of a question's choices
}

// A searchedMsg is a new round on the open tree.
type searchedMsg struct{ open *round }

// New makes a round on the open tree, which may be slow, so call it in a command.
func New(n *narrate.Narrator, preference *page.Preference, store *progress.Store) *Model {
	open := openRound(n, preference.Choice)
	return &Model{round: open, words: n.Words, written: n, open: open, preference: preference, progress: store, field: ui.NewField("")}
}

// Treeless makes a fixed quiz that has only random rounds. Begin one with Start or Review.
func Treeless(words *say.Printer, store *progress.Store) *Model {
	return &Model{Fixed: true, words: words, preference: &page.Preference{}, progress: store, field: ui.NewField("")}
}

// Update takes in a new round, or what is typed.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	if msg, ok := msg.(searchedMsg); ok {
		m.open = msg.open
		m.enter(m.open, m.onPaper)
		return nil
	}
	if m.onPaper {
		return m.paper.Update(msg)
	}
	if key, ok := msg.(tea.KeyMsg); ok {
		return m.typeKey(key)
	}
	return m.field.Update(msg)
}

// IsRandom reports whether the round is on a random tree rather than the open one.
func (m *Model) IsRandom() bool { return m.round != m.open }

// IsStale reports whether the round on screen was made for other settings than are now chosen.
// A paper that has been begun keeps its own.
func (m *Model) IsStale() bool {
	return !m.IsRandom() && !m.isOnUnfinishedPaper() && !m.choice.Equal(m.preference.Choice)
}

// IsReplaying reports whether Watch is on screen, to explain a marked paper.
func (m *Model) IsReplaying() bool { return m.onPaper && m.paper.IsReplaying() }

// IsIdleReview reports whether the round is a review with nothing to ask.
func (m *Model) IsIdleReview() bool { return m.reviews != nil && len(m.questions) == 0 }

// Done reports whether every question has been answered, or the paper handed in.
func (m *Model) Done() bool {
	if m.onPaper {
		return m.paper.Done()
	}
	return m.isOver()
}

// Erred reports whether anything is still wrong. In a review, that is anything still owed.
// A random paper must be right at the first try, since another is always to be had.
func (m *Model) Erred() bool {
	switch {
	case m.reviews != nil:
		return len(m.owed()) > 0
	case m.onPaper:
		return !m.paper.IsPerfect() || m.IsRandom() && m.paper.IsCorrected()
	}
	return !m.isAllRight()
}

// Pause stops the replay of a paper.
func (m *Model) Pause() {
	if m.paper != nil {
		m.paper.Pause()
	}
}

// enter puts a round on screen, in the exam's form if that is wanted and suits it.
func (m *Model) enter(r *round, onPaper bool) {
	m.round = r
	m.resetInput()
	if onPaper && r.paper == nil {
		r.paper = m.newPaper(r)
	}
	r.onPaper = onPaper && r.paper != nil
}

func (m *Model) resetInput() {
	m.selected = 0
	m.field.SetText("")
}

// newPaper returns nil for a round that cannot be put in the exam's form.
func (m *Model) newPaper(r *round) *exam.Model {
	plan := r.Plan
	if r == m.open {
		plan = r.choice.ForExam(r.Tree).Fit(r.Tree)
	}
	if r.problem.Sums != nil || !(problem.Problem{Tree: r.Tree, Settings: plan.Settings}).SuitsExam() {
		return nil
	}
	return exam.New(record(r.Narrator, plan), func(isPerfect bool) tea.Cmd {
		switch {
		case !isPerfect:
			return m.progress.Miss(problem.WholePaper().Word)
		case !r.paper.IsCorrected() && r.assignment.Level == problem.Exam:
			return m.progress.Master(problem.WholePaper().Word)
		}
		return nil
	})
}

// Start begins a random round. Without a level it practises the open tree's algorithm.
func (m *Model) Start(assignment Assignment) {
	if assignment.Level == 0 {
		assignment.Level = problem.LevelFor(m.Trace.Algorithm())
	}
	m.start(assignment, assignment.Level == problem.Exam)
}

func (m *Model) start(assignment Assignment, onPaper bool) {
	preferred, _ := m.preference.Algorithm()
	m.random = randomRound(m.words, assignment, preferred == search.AlphaBetaStrict)
	m.enter(m.random, onPaper)
}

// SetForm shows the round in the exam's form, if it suits that, or else as questions.
func (m *Model) SetForm(onPaper bool) { m.enter(m.round, onPaper) }

// Review begins a round on the topic that has been owed longest. With none it only says so.
func (m *Model) Review() {
	m.reviewed = true
	owed := m.owed()
	if len(owed) == 0 {
		m.random = reviewRound(m.words, problem.WholePaper(), generate.NewSeed())
		m.random.questions = nil
		m.enter(m.random, false)
		return
	}
	m.random = reviewRound(m.words, owed[0], generate.NewSeed())
	m.enter(m.random, owed[0] == problem.WholePaper())
}

// owed returns the topics that have been missed and not made up for, the longest owed first.
func (m *Model) owed() (owed []problem.Topic) {
	topics := problem.Topics()
	for _, word := range m.progress.Missed {
		if i := slices.IndexFunc(topics, func(t problem.Topic) bool { return t.Word == word }); i >= 0 {
			owed = append(owed, topics[i])
		}
	}
	return owed
}
