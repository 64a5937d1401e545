// Package quiz is the mode that asks about a search: a question at a time, each
// checked at once, or all of it together in the exam's form.
package quiz

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/problem"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/generate"
	"boyi/tui/internal/tree/model/progress"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/ui"
)

// A Model is a run of rounds.
type Model struct {
	*round
	words    *say.Printer
	page     string          // of a lesson, which keeps to one tree, level or review
	tree     subject.Subject // the open one, or nil
	open     *round          // on that tree
	random   *round          // the latest on a random tree, or nil
	choice   *settings.Choice
	progress *progress.Tracker
	reminded bool // of any paper that is waiting
	reviewed bool // a review has been begun, so even a fixed quiz may go back to one

	field    *ui.Field
	selected int // of a question's choices
}

// A searchedMsg is a new round on the open tree.
type searchedMsg struct{ open *round }

// New makes a round on a subject's tree, which may be slow, so call it in a command.
// Without a subject it has only random rounds: begin one with Start or Review.
func New(words *say.Printer, s subject.Subject, choice *settings.Choice, tracker *progress.Tracker, lessonPage string) *Model {
	m := &Model{words: words, page: lessonPage, tree: s, choice: choice, progress: tracker, field: ui.NewField("")}
	if s != nil {
		m.open = openRound(s, *choice)
		m.show(m.open, false)
	}
	return m
}

func (m *Model) isFixed() bool { return m.page != "" }

// Init says so, once, if a paper is waiting other than the one on screen.
func (m *Model) Init() tea.Cmd {
	waits := func(p *progress.Paper) bool { return p.Page == "" && p != m.Unfinished() }
	if m.isFixed() || m.reminded {
		return nil
	}
	m.reminded = true
	if slices.ContainsFunc(m.progress.Papers(), waits) {
		return ui.Refuse(m.words.Text("exam.kept_waits"))
	}
	return nil
}

// Focus returns the round's tree and its search.
func (m *Model) Focus() page.Focus {
	return page.Focus{Subject: m.Subject, Choice: new(m.Plan.Choice()), Search: m.Search}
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
	return !m.IsRandom() && !m.isOnUnfinishedPaper() && m.madeFor != *m.choice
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

// show is enter for a round that is new, and so goes to any paper that has been begun on its tree.
func (m *Model) show(r *round, onPaper bool) {
	m.enter(r, onPaper || m.begunOn(r) != nil)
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

// Start begins a random round. Without a level it practises the open tree's algorithm.
func (m *Model) Start(assignment generate.Assignment) {
	if assignment.Level == 0 {
		assignment.Level = problem.LevelFor(m.Trace.Algorithm())
	}
	m.start(assignment, assignment.Level == problem.Exam || assignment.Copy > 0)
}

// StartAny is Start with a new seed, unless a paper of the level is waiting.
func (m *Model) StartAny(level problem.Level) {
	m.Start(generate.Assignment{Level: level, Seed: m.seedFor(level)})
}

func (m *Model) start(assignment generate.Assignment, onPaper bool) {
	m.random = randomRound(m.words, assignment, m.choice.Conventions())
	m.show(m.random, onPaper)
}

// SetForm shows the round in the exam's form, if it suits that, or else as questions.
func (m *Model) SetForm(onPaper bool) { m.enter(m.round, onPaper) }

// Review begins a round on the topic that has been owed longest. With none it only says so.
func (m *Model) Review() {
	m.reviewed = true
	owed := m.owed()
	if len(owed) == 0 {
		m.random = reviewRound(m.words, problem.WholePaper(), generate.NewSeed(), m.choice.Conventions())
		m.random.questions = nil
		m.enter(m.random, false)
		return
	}
	m.random = reviewRound(m.words, owed[0], m.seedFor(owed[0].Level), m.choice.Conventions())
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
