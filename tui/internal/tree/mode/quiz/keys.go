package quiz

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/problem"
	"boyi/engine/source"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/generate"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/ui"
)

// Keys returns the keys.
func (m *Model) Keys() ui.KeyMap {
	switch {
	case m.IsReplaying():
		return m.paper.Keys()
	case m.onPaper:
		return slices.Concat(m.paper.Keys(), m.roundKeys())
	}
	return slices.Concat(m.questionKeys(), m.roundKeys())
}

func (m *Model) questionKeys() ui.KeyMap {
	asking, choices := m.isAsking(), 0
	if asking {
		choices = m.problem.Choices(m.question())
	}
	choose := func(direction int) { m.selected = ui.Cycle(m.selected, direction, choices) }
	return ui.KeyMap{
		ui.Pair("left", "right", "game.choose", ui.JustBy(choose)).When(choices > 0),
		ui.On("enter", "quiz.answer", m.submit).When(asking),
		ui.On("enter", "quiz.next", m.next).When(!asking && !m.isOver()),
		ui.On("v", "quiz.skip", func() tea.Cmd { return m.give(math.NaN()) }).Needs(asking, "quiz.not_asking"),
		ui.On("u", "quiz.again", ui.Just(m.repeat)).Needs(m.reviews == nil, "quiz.new_each_time").Needs(m.isOver() && m.at > 0, "quiz.not_over"),
	}
}

// roundKeys change the round. A lesson's page has only those that stay with its subject.
func (m *Model) roundKeys() ui.KeyMap {
	review := func() tea.Cmd { return m.replace(m.Review) }
	owes, reviewing := len(m.owed()) > 0, m.reviews != nil
	keys := ui.KeyMap{
		ui.On("enter", "quiz.review_on", review).When(reviewing && m.Done() && owes && (!m.onPaper || m.paper.IsPerfect())),
		ui.On("r", "quiz.review", review).Needs(m.reviewed || !m.isFixed(), "quiz.is_fixed").Needs(owes, "quiz.owes_nothing").Needs(m.Done(), "quiz.not_over"),
		ui.On("e", "quiz.as_exam", m.toExam).Needs(!m.isFixed(), "quiz.is_fixed").When(!m.onPaper || m.isFixed()),
		ui.On("n", "quiz.new", m.nextAssignment).Needs(!m.isFixed() || m.IsRandom() && (!reviewing || !owes), "quiz.is_fixed"),
	}
	if m.isFixed() {
		return keys
	}
	return append(keys,
		ui.On("e", "quiz.as_questions", ui.Just(func() { m.SetForm(false) })).When(m.onPaper),
		ui.Pair("[", "]", "quiz.level", m.changeLevel),
		ui.On("r", "quiz.review", review).When(owes),
		page.SearchPanel(m.words, m.tree, m.choice, m.searchAgain).Key().Needs(!m.IsRandom(), "quiz.level_decides").Needs(!m.isOnUnfinishedPaper(), "quiz.paper_begun"),
		ui.On("#", "quiz.seed", m.askForSeed),
		ui.On("esc", "quiz.open_tree", ui.Just(func() { m.enter(m.open, m.open.onPaper) })).When(m.IsRandom() && m.open != nil),
	)
}

func (m *Model) isOnUnfinishedPaper() bool { return m.Unfinished() != nil }

// toExam turns to the exam's form: on this tree if it suits, and else on a random one.
func (m *Model) toExam() tea.Cmd {
	m.SetForm(true)
	if m.onPaper {
		return nil
	}
	why := ui.Refuse(m.Words.Text("quiz.not_on_paper"))
	if r := m.random; r != nil && r.assignment.Level == problem.Exam {
		m.enter(r, true)
		return why
	}
	return ui.InOrder(why, m.replace(func() { m.StartAny(problem.Exam) }))
}

// nextAssignment goes back to an unfinished random round, or else counts on from its
// seed, so that a class stays together.
func (m *Model) nextAssignment() tea.Cmd {
	r := m.random
	switch {
	case r == nil && m.onPaper:
		m.Start(generate.Assignment{Level: problem.Exam, Seed: generate.NewSeed()})
	case r == nil:
		m.Start(generate.Assignment{Seed: generate.NewSeed()})
	case !m.IsRandom() && !r.isOver() && (r.paper == nil || !r.paper.Done()):
		m.enter(r, r.onPaper)
	default:
		onPaper := r.onPaper || len(r.questions) == 0
		return m.replace(func() {
			m.start(generate.Assignment{Level: cmp.Or(r.assignment.Level, problem.Exam), Seed: r.assignment.Seed + 1}, onPaper)
		})
	}
	return nil
}

func (m *Model) changeLevel(direction int) tea.Cmd {
	if !m.IsRandom() {
		return m.nextAssignment()
	}
	next := generate.Assignment{Level: m.assignment.Level + problem.Level(direction), Seed: m.assignment.Seed}
	if next.Level < 1 || next.Level > problem.LastLevel {
		return nil
	}
	byChoice := m.onPaper && m.assignment.Level != problem.Exam
	return m.replace(func() { m.start(next, byChoice || next.Level == problem.Exam) })
}

// replace starts another random round, but asks before it drops answers.
func (m *Model) replace(start func()) tea.Cmd {
	if m.random == nil || !m.random.isUnfinished() {
		start()
		return nil
	}
	return ui.Offer(ui.Menu{Title: m.Words.Text("quiz.leave_title"), Items: []ui.Item{
		{Key: "n", Label: m.Words.Text("quiz.stay"), Do: ui.Just(func() { m.enter(m.random, m.random.onPaper) })},
		{Key: "y", Label: m.Words.Text("quiz.leave"), Do: ui.Just(start)},
	}})
}

func (m *Model) askForSeed() tea.Cmd {
	submit := func(text string) (tea.Cmd, error) {
		seed, err := strconv.ParseInt(strings.Map(source.Fold, text), 10, 64)
		if err != nil {
			return nil, say.Fail("games.not_a_count", say.Args{"found": text})
		}
		onPaper := m.onPaper
		return m.replace(func() {
			m.Start(generate.Assignment{Level: m.assignment.Level, Seed: seed})
			m.SetForm(onPaper)
		}), nil
	}
	return ui.Ask(ui.Prompt{Title: m.Words.Text("quiz.seed_title"), Hint: m.Words.Text("quiz.seed_hint"), Submit: submit})
}

func (m *Model) searchAgain() tea.Cmd {
	choice := *m.choice
	return ui.Work(m.Words.Text("watch.searching"), func(*ui.Progress) tea.Msg { return searchedMsg{openRound(m.tree, choice)} })
}
