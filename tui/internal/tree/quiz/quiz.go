// Package quiz is the mode that asks about a search and checks each answer at once.
package quiz

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/search"
	"boyi/engine/source"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/recipe"
	"boyi/tui/internal/tree/stage"
	"boyi/tui/internal/tree/treeview"
	"boyi/tui/internal/ui"
)

// An Assignment names a random round, so that a whole class can be given the same one.
type Assignment struct {
	Level int // from 1; 0 for the open tree
	Seed  int64
}

// A round is a search with its questions, and the answers so far. A skipped question's answer is NaN.
type round struct {
	*treeview.Search
	assignment Assignment
	questions  []question
	answers    []answer
	at         int // the question on screen; past the last, the summary
}

func newRound(s *treeview.Search, assignment Assignment, r *rand.Rand) *round {
	return &round{Search: s, assignment: assignment, questions: pick(s, r)}
}

// A Model is a run of rounds.
type Model struct {
	*round
	Fixed bool // keep to the open tree, as a lesson does

	open       *round // on the open tree
	random     *round // the latest on a random tree, or nil
	preference *stage.Preference
	field      *ui.Field
	choice     int
}

// A searchedMsg is a new round on the open tree.
type searchedMsg struct{ open *round }

// New makes a round on the open tree, which may be slow, so call it in a command.
func New(n *narrate.Narrator, preference *stage.Preference, algorithm search.Algorithm) *Model {
	open := openRound(n, algorithm)
	return &Model{round: open, open: open, preference: preference, field: ui.NewField("")}
}

func openRound(n *narrate.Narrator, algorithm search.Algorithm) *round {
	return newRound(treeview.NewSearch(n, algorithm), Assignment{}, recipe.Source(0))
}

// Update takes in a new round, or what is typed.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case searchedMsg:
		m.open = msg.open
		m.enter(m.open)
		return nil
	case tea.KeyMsg:
		return m.typeKey(msg)
	}
	return m.field.Update(msg)
}

// Algorithm returns the algorithm that the round on screen is about.
func (m *Model) Algorithm() search.Algorithm { return m.Trace.Algorithm() }

// IsRandom reports whether the round is on a random tree rather than the open one.
func (m *Model) IsRandom() bool { return m.round != m.open }

// Done reports whether every question has been answered.
func (m *Model) Done() bool { return m.at == len(m.questions) }

// Pause does nothing: a quiz waits anyway.
func (*Model) Pause() {}

func (m *Model) isAsking() bool { return !m.Done() && m.at == len(m.answers) }

func (m *Model) wantsNumber() bool { return m.isAsking() && m.questions[m.at].choices(m.Tree) == 0 }

func (m *Model) enter(r *round) {
	m.round, m.choice = r, 0
	m.field.SetText("")
}

// Start begins a random round. Without a level it practises the open tree's algorithm.
func (m *Model) Start(assignment Assignment) {
	if assignment.Level == 0 {
		assignment.Level = levelFor(m.Algorithm())
	}
	r := recipe.Source(assignment.Seed)
	preferred, _ := m.preference.Algorithm()
	strict := preferred == search.AlphaBetaStrict
	m.random = newRound(levels[assignment.Level-1].draw(m.Words, r, strict), assignment, r)
	m.enter(m.random)
}

// Keys returns the keys.
func (m *Model) Keys() ui.KeyMap {
	asking, choices := m.isAsking(), 0
	if asking {
		choices = m.questions[m.at].choices(m.Tree)
	}
	choose := func(direction int) { m.choice = (m.choice + direction + choices) % choices }
	keys := ui.KeyMap{
		ui.Pair("left", "right", "game.choose", ui.JustBy(choose)).When(choices > 0),
		ui.On("enter", "quiz.answer", m.submit).When(asking),
		ui.On("enter", "quiz.next", ui.Just(func() { m.goTo(m.at + 1) })).When(!asking && !m.Done()),
		ui.On("v", "quiz.skip", ui.Just(func() { m.record(math.NaN()) })).When(asking),
	}
	again := ui.On("u", "quiz.again", ui.Just(m.restart)).When(m.Done() && m.at > 0)
	if m.Fixed {
		return append(keys, again)
	}
	return append(keys,
		ui.On("n", "quiz.new", m.nextAssignment),
		ui.Pair("[", "]", "quiz.level", m.changeLevel),
		again,
		m.preference.Key(m.open.Narrator, m.changeAlgorithm).When(!m.IsRandom()),
		ui.On("#", "quiz.seed", m.askForSeed),
		ui.On("esc", "quiz.open_tree", ui.Just(func() { m.enter(m.open) })).When(m.IsRandom()),
	)
}

func (m *Model) goTo(question int) {
	m.at = question
	m.enter(m.round)
}

func (m *Model) restart() {
	m.answers = nil
	m.goTo(0)
}

// nextAssignment goes back to an unfinished random round, or else counts on from its
// seed, so that a class stays together.
func (m *Model) nextAssignment() tea.Cmd {
	switch r := m.random; {
	case r == nil:
		m.Start(Assignment{Seed: rand.Int64N(recipe.Seeds)})
	case !m.IsRandom() && r.at < len(r.questions):
		m.enter(r)
	default:
		return m.replace(Assignment{r.assignment.Level, r.assignment.Seed + 1})
	}
	return nil
}

func (m *Model) changeLevel(direction int) tea.Cmd {
	if !m.IsRandom() {
		return m.nextAssignment()
	}
	level := m.assignment.Level + direction
	if level < 1 || level > Levels {
		return nil
	}
	return m.replace(Assignment{level, m.assignment.Seed})
}

// replace starts another random round, but asks before it drops answers.
func (m *Model) replace(assignment Assignment) tea.Cmd {
	start := ui.Just(func() { m.Start(assignment) })
	if len(m.answers) == 0 || m.Done() || !m.IsRandom() {
		return start()
	}
	return ui.Offer(ui.Menu{Title: m.Words.Text("quiz.leave_title"), Items: []ui.Item{
		{Key: "n", Label: m.Words.Text("quiz.stay"), Do: ui.Stay},
		{Key: "y", Label: m.Words.Text("quiz.leave"), Do: start},
	}})
}

func (m *Model) askForSeed() tea.Cmd {
	submit := func(text string) (tea.Cmd, error) {
		seed, err := strconv.ParseInt(strings.Map(source.Fold, text), 10, 64)
		if err != nil {
			return nil, say.Fail("games.not_a_count", say.Args{"found": text})
		}
		return m.replace(Assignment{m.assignment.Level, seed}), nil
	}
	return ui.Ask(ui.Prompt{Title: m.Words.Text("quiz.seed_title"), Hint: m.Words.Text("quiz.seed_hint"), Submit: submit})
}

func (m *Model) changeAlgorithm() tea.Cmd {
	n := m.open.Narrator
	algorithm := m.preference.For(n)
	return ui.Work(m.Words.Text("watch.searching"), func(*ui.Progress) tea.Msg { return searchedMsg{openRound(n, algorithm)} })
}
