// Package standings is the screen that adds up the games of an evening or a season.
package standings

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/scoring/season"
	"boyi/tui/internal/kill/model/club"
	"boyi/tui/internal/kill/report"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
)

// A Source is the games that the standings are made of.
type Source struct {
	Season  *season.Season
	Tonight string       // the evening of the game on screen
	Until   season.Place // if not zero, hidden roles keep this game and later ones out
	Rules   *club.Set    // if not nil, overrides what the logs name
}

// count has no tally if it is cancelled.
func (s Source) count(tonightOnly bool, progress *ui.Progress) count {
	sheet, scorer := &scoresheet{byHand: map[string]int{}}, club.Scorer(s.Rules)
	query := season.Query{Until: s.Until}
	if tonightOnly {
		query.Evening = s.Tonight
	}
	// Unlike Each, Rules is asked about every game, so the sheet can number them.
	query.Rules = func(f season.File, g *gamelog.Account) (*scoring.RuleSet, error) {
		sheet.turnTo(f)
		rules, err := scorer(f, g)
		if err == nil {
			sheet.add(g, rules)
		}
		return rules, err
	}
	return count{s, tonightOnly, addUp(s.Season, query, progress), sheet}
}

// Count adds up some of a season's games, by the chosen rules or else their own. It returns nil if it is cancelled.
func Count(logs *season.Season, query season.Query, chosen *club.Set, progress *ui.Progress) *season.Sum {
	query.Rules = club.Scorer(chosen)
	return addUp(logs, query, progress)
}

func addUp(logs *season.Season, query season.Query, progress *ui.Progress) *season.Sum {
	tally, done, total := new(season.Sum), 0, 0
	for _, f := range logs.Files {
		total += f.Log.Len()
	}
	query.Each = func(season.File, *gamelog.Account, *scoring.RuleSet) bool {
		done++
		return progress.Report(done, total)
	}
	if finished := logs.Count(tally, query); !finished {
		return nil
	}
	return tally
}

// A Model is the standings. It is closed until its first count has come.
type Model struct {
	words     *say.Printer
	clipboard ui.Clipboard
	open      bool
	order     season.Criterion
	selected  int
	count
	table   season.Ranking
	figures []column // of report.StandingCells, without the headings, which follow the language
	results results
}

// A count is the result of adding up a source.
type count struct {
	source      Source
	tonightOnly bool
	tally       *season.Sum
	sheet       *scoresheet
}

// New returns standings that are closed.
func New(words *say.Printer, clipboard ui.Clipboard) *Model {
	return &Model{words: words, clipboard: clipboard}
}

// IsOpen reports whether the standings are on screen.
func (m *Model) IsOpen() bool { return m.open }

// Rules names the rule sets behind the standings, which are open.
func (m *Model) Rules() []string { return m.table.Gaps.Rules }

// Close goes back to the game.
func (m *Model) Close() { m.open = false }

// Open counts a source, and then shows the standings.
func (m *Model) Open(source Source) tea.Cmd { return m.recount(source, m.tonightOnly) }

func (m *Model) recount(source Source, tonightOnly bool) tea.Cmd {
	return ui.Work(m.words.Text("kill.counting"), func(progress *ui.Progress) tea.Msg {
		return source.count(tonightOnly, progress)
	})
}

// Update shows a count.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	if counted, ok := msg.(count); ok && counted.tally != nil {
		m.count, m.open = counted, true
		m.rank(m.order)
	}
	return nil
}

func (m *Model) rank(order season.Criterion) {
	m.order, m.table = order, m.tally.Table(order)
	m.figures = columnsOf(m.table.Rows, func(p season.Row) []string { return report.StandingCells(p.Standing) })
	if len(m.table.Evenings) > 1 {
		m.results = resultsByEvening(m.table)
	} else {
		m.results = resultsByGame(m.table, m.sheet)
	}
	m.move(0)
}

func (m *Model) move(rows int) { m.selected = max(min(m.selected+rows, len(m.table.Rows)-1), 0) }

func (m *Model) hasOtherEvenings() bool {
	for _, f := range m.source.Season.Files {
		if season.Evening(f.Path) != m.source.Tonight {
			return true
		}
	}
	return false
}

// Keys returns the keys of the standings.
func (m *Model) Keys() ui.KeyMap {
	const page = 10
	several, ask := m.hasOtherEvenings(), m.question()
	switchScope := func() tea.Cmd { return m.recount(m.source, !m.tonightOnly) }
	return ui.KeyMap{
		ui.On("s", "kill.to_game", ui.Just(m.Close)),
		ui.On("esc", "kill.to_game", ui.Just(m.Close)).Quiet(),
		ui.On("x", "kill.share", func() tea.Cmd { return share(m.words, m.table, m.clipboard) }),
		ui.On("f", "kill.only_tonight", switchScope).Needs(several, "kill.only_evening").When(!m.tonightOnly || !several),
		ui.On("f", "kill.whole_season", switchScope).When(several && m.tonightOnly),
		ui.On("a", "kill.by_average", ui.Just(func() { m.rank(season.ByAverage) })).When(m.order == season.ByTotal),
		ui.On("a", "kill.by_total", ui.Just(func() { m.rank(season.ByTotal) })).When(m.order == season.ByAverage),
		ui.On("m", "kill.merge", m.offerMerge).Needs(len(m.table.Rows) > 1 && m.source.Until.Path == "", "kill.cannot_merge"),
		ui.On("enter", "kill.answer", ask).When(ask != nil).Quiet(),
		ui.On("w", "kill.warnings", m.showCauses).Needs(m.causes() != nil, "kill.all_counted").Quiet(),
		ui.Pair("up", "down", "kill.player", ui.JustBy(m.move)),
		ui.Pair("pgup", "pgdown", "ui.scroll", ui.JustBy(func(direction int) { m.move(page * direction) })).Quiet(),
		ui.Pair("home", "end", "ui.ends", ui.JustBy(func(direction int) { m.move(direction * len(m.table.Rows)) })).Quiet(),
	}
}

// View shows the standings under what they lack.
func (m *Model) View(f ui.Frame) string {
	gaps := m.viewGaps(f)
	if gaps != "" {
		f.Height--
	}
	return ui.Stack(gaps, m.viewRanking(f))
}
