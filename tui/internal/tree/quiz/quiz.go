// Package quiz is the mode that asks about a search and checks each answer at once.
package quiz

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/notation"
	"boyi/engine/search"
	"boyi/engine/source"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/recipe"
	"boyi/tui/internal/tree/stage"
	"boyi/tui/internal/tree/treeview"
	"boyi/tui/internal/ui"
)

// A Paper names a random round, so that a whole class can be given the same one.
type Paper struct {
	Level int // from 1; 0 for the open tree
	Seed  int64
}

// A round is a search with its questions, and the answers so far. A skipped question's answer is NaN.
type round struct {
	*treeview.Search
	paper     Paper
	questions []question
	answers   []answer
	at        int // the question on screen; past the last, the summary
}

func newRound(s *treeview.Search, paper Paper, r *rand.Rand) *round {
	return &round{Search: s, paper: paper, questions: pick(s, r)}
}

// A Mode is a run of rounds.
type Mode struct {
	*round
	Fixed bool // keep to the open tree, as a lesson does

	desk       *ui.Desk
	open       *round // on the open tree
	random     *round // the latest on a random tree, or nil
	preference *stage.Preference
	field      *ui.Field
	choice     int
}

// New makes a round on the open tree, which may be slow. It touches nothing on
// screen, so it can be called in the background.
func New(desk *ui.Desk, n *narrate.Narrator, preference *stage.Preference, algorithm search.Algorithm) *Mode {
	open := newRound(treeview.NewSearch(n, algorithm), Paper{}, recipe.Source(0))
	return &Mode{round: open, open: open, desk: desk, preference: preference, field: ui.NewField("")}
}

// Algorithm returns the algorithm that the round on screen is about.
func (m *Mode) Algorithm() search.Algorithm { return m.Trace.Algorithm() }

// IsRandom reports whether the round is on a random tree rather than the open one.
func (m *Mode) IsRandom() bool { return m.round != m.open }

// Done reports whether every question has been answered.
func (m *Mode) Done() bool { return m.at == len(m.questions) }

// Pause does nothing: a quiz waits anyway.
func (*Mode) Pause() {}

func (m *Mode) isAsking() bool { return !m.Done() && m.at == len(m.answers) }

func (m *Mode) wantsNumber() bool { return m.isAsking() && m.questions[m.at].choices(m.Tree) == 0 }

func (m *Mode) enter(r *round) {
	m.round, m.choice = r, 0
	m.field.SetText("")
}

// Start begins a random round. Without a level it practises the open tree's algorithm.
func (m *Mode) Start(paper Paper) {
	if paper.Level == 0 {
		paper.Level = levelFor(m.Algorithm())
	}
	r := recipe.Source(paper.Seed)
	strict := m.preference.Given && m.preference.Algorithm == search.AlphaBetaStrict
	m.random = newRound(levels[paper.Level-1].draw(m.Words, r, strict), paper, r)
	m.enter(m.random)
}

// Actions returns the keys.
func (m *Mode) Actions() []ui.Action {
	asking, choices := m.isAsking(), 0
	if asking {
		choices = m.questions[m.at].choices(m.Tree)
	}
	actions := []ui.Action{
		ui.Pair("left", "right", "game.choose", func(d int) { m.choice = (m.choice + d + choices) % choices }).When(choices > 0),
		ui.On("enter", "quiz.answer", m.submit).When(asking),
		ui.On("enter", "quiz.next", func() { m.at++; m.enter(m.round) }).When(!asking && !m.Done()),
		ui.On("v", "quiz.skip", func() { m.record(math.NaN()) }).When(asking),
	}
	again := ui.On("u", "quiz.again", func() { m.answers, m.at = nil, 0; m.enter(m.round) }).When(m.Done() && m.at > 0)
	if m.Fixed {
		return append(actions, again)
	}
	return append(actions,
		ui.On("n", "quiz.new", m.nextPaper),
		ui.Pair("[", "]", "quiz.level", m.changeLevel),
		again,
		m.preference.Action(m.desk, m.open.Narrator, m.changeAlgorithm).When(!m.IsRandom()),
		ui.On("#", "quiz.seed", m.askForSeed),
		ui.On("esc", "quiz.open_tree", func() { m.enter(m.open) }).When(m.IsRandom()),
	)
}

// spellings turn what a Chinese input method sends into a number's own characters.
var spellings = strings.NewReplacer("。", ".", "负", "-", "正", "+", "无", "∞", "穷", "", "大", "")

// Type takes what can be part of a number, and leaves the other keys their
// meaning. It does so for a choice too, or the n of a stray "inf" would end the round.
func (m *Mode) Type(msg tea.KeyMsg) bool {
	if !m.isAsking() || msg.Paste {
		return false
	}
	if msg.Type != tea.KeyRunes {
		return m.wantsNumber() && msg.Type != tea.KeySpace && !strings.HasPrefix(msg.String(), "shift+") && m.field.Type(msg)
	}
	text := spellings.Replace(string(source.Fold(msg.Runes[0])))
	if strings.Trim(text, "0123456789+-./∞") != "" && !beginsInfinity(strings.TrimLeft(m.field.Text(), "+-")+text) {
		return false
	}
	if !m.wantsNumber() {
		m.desk.Refuse(m.Words.Text("quiz.not_a_choice"))
	}
	msg.Runes = []rune(text)
	return m.field.Type(msg)
}

func beginsInfinity(text string) bool {
	const word = "infinity"
	return len(text) <= len(word) && text == word[:len(text)]
}

func (m *Mode) submit() {
	if !m.wantsNumber() {
		m.record(answer(m.choice))
		return
	}
	text := m.field.Text()
	if sign, rest, found := strings.Cut(text, "i"); found && beginsInfinity("i"+rest) {
		text = sign + "inf"
	}
	if number, ok := notation.Number(text); ok {
		m.record(number)
	} else {
		m.desk.Refuse(m.Words.Text("quiz.not_a_number"))
	}
}

func (m *Mode) record(given answer) {
	if m.isAsking() {
		m.answers = append(m.answers, given)
	}
}

// nextPaper goes back to an unfinished random round, or else counts on from its
// seed, so that a class stays together.
func (m *Mode) nextPaper() {
	switch r := m.random; {
	case r == nil:
		m.Start(Paper{Seed: rand.Int64N(recipe.Seeds)})
	case !m.IsRandom() && r.at < len(r.questions):
		m.enter(r)
	default:
		m.replace(Paper{r.paper.Level, r.paper.Seed + 1})
	}
}

func (m *Mode) changeLevel(direction int) {
	if !m.IsRandom() {
		m.nextPaper()
	} else if level := m.paper.Level + direction; 1 <= level && level <= Levels {
		m.replace(Paper{level, m.paper.Seed})
	}
}

// replace starts another random round, but asks before it drops answers.
func (m *Mode) replace(paper Paper) {
	if len(m.answers) == 0 || m.Done() || !m.IsRandom() {
		m.Start(paper)
		return
	}
	m.desk.Offer(ui.Menu{Title: m.Words.Text("quiz.leave_title"), Items: []ui.Item{
		{Key: "n", Label: m.Words.Text("quiz.stay"), Do: func() {}},
		{Key: "y", Label: m.Words.Text("quiz.leave"), Do: func() { m.Start(paper) }},
	}})
}

func (m *Mode) askForSeed() {
	m.desk.Ask(ui.Prompt{Title: m.Words.Text("quiz.seed_title"), Hint: m.Words.Text("quiz.seed_hint"),
		Submit: func(text string) error {
			seed, err := strconv.ParseInt(strings.Map(source.Fold, text), 10, 64)
			if err != nil {
				return say.Fail("games.not_a_count", say.Args{"found": text})
			}
			m.replace(Paper{m.paper.Level, seed})
			return nil
		}})
}

func (m *Mode) changeAlgorithm() {
	n := m.open.Narrator
	algorithm := m.preference.For(n)
	m.desk.Work(m.Words.Text("watch.searching"), func(*ui.Progress) func() {
		open := New(m.desk, n, m.preference, algorithm).open
		return func() {
			m.open = open
			m.enter(open)
		}
	})
}
