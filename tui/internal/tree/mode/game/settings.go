package game

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/eval"
	"boyi/engine/games"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/ui"
)

// describe says in a few words how the computer plays.
func describe(words *say.Printer, plan settings.Plan) string {
	if plan.Strength > 0 {
		row, _ := settings.Named("strength")
		return words.Fill("board.strength", say.Args{"number": say.Int(plan.Strength), "name": row.Option(row.In(plan)).Text(words)})
	}
	return describeSearch(words, plan)
}

// describeSearch names an algorithm and its limits.
func describeSearch(words *say.Printer, plan settings.Plan) string {
	parts := []string{words.Text(plan.Algorithm.Messages().Name)}
	if plan.Lookahead > 0 {
		parts = append(parts, words.Fill("board.looks_ahead", say.Args{"depth": say.Int(plan.Lookahead)}))
	} else if plan.Playouts > 0 {
		parts = append(parts, words.Fill("board.playouts", say.Args{"playouts": say.Count(plan.Playouts)}))
	}
	if plan.Time > 0 {
		parts = append(parts, plan.Time.String())
	}
	return strings.Join(parts, " · ")
}

// searchRows returns the panel's rows for how a position is searched.
func searchRows(words *say.Printer, choice settings.Choice, at games.Position) (rows []page.SettingRow) {
	plan := choice.FitGame(at)
	for _, s := range settings.GameTable {
		offers := choice.OffersGame(at, s)
		if len(offers) == 0 {
			continue
		}
		row := page.SettingRow{Setting: s, Offers: offers, Current: slices.Index(offers, s.In(plan))}
		if s.Name == "eval" {
			row = forFormulas(words, row, at, plan.Eval)
		}
		rows = append(rows, row)
	}
	return rows
}

// forFormulas gives the row of evaluations what a student needs to write one: the features, and a formula to start from.
func forFormulas(words *say.Printer, row page.SettingRow, at games.Position, formula string) page.SettingRow {
	row.Options = nil
	for _, e := range at.Game().Evaluations {
		row.Options = append(row.Options, settings.Option{Word: e.Name, About: e.About})
	}
	hint := []string{words.Text("board.formula_hint")}
	for _, feature := range at.Game().Features {
		hint = append(hint, feature.Name+"  "+words.Text(feature.About))
	}
	judged, _ := eval.Judge(at, formula) // a plan's formula has been checked
	row.Hint, row.Prefill = strings.Join(hint, "\n"), judged.Formula
	return row
}

var seatsRow = settings.Setting{Name: "players", Label: "board.players", Help: "board.players_help", Options: []settings.Option{
	{Word: string(personFirst), Label: "board.person_first"}, {Word: string(computerFirst), Label: "board.computer_first"},
	{Word: string(twoPeople), Label: "board.two_people"}, {Word: string(twoComputers), Label: "board.two_computers"},
}}

// startRows returns the rows for who plays and, in a heap game, on what.
func (m *Play) startRows() []page.SettingRow {
	rows := []page.SettingRow{{Setting: seatsRow, Offers: seatsRow.Words(), Current: slices.Index(allSeats, m.seats)}}
	if m.kind().Look != games.Heaps {
		return rows
	}
	position, _ := settings.Named("position")
	misere, _ := settings.Named("misere")
	return append(rows,
		page.SettingRow{Setting: position, Offers: []string{m.start.String()}, Prefill: m.start.String()},
		page.SettingRow{Setting: misere, Offers: misere.Words(), Current: max(slices.Index(misere.Words(), m.choice.Word("misere")), 0)},
	)
}

// settingsKey opens the panel. The computer waits until that closes, or it would move for a seat that was only passed through.
func (m *Play) settingsKey() ui.Key {
	return page.SettingsPanel{
		Words: m.words, Name: "board.settings", Title: "board.settings_title", Try: m.try, Changed: ui.Stay,
		Survey: func() func() []page.SettingRow {
			m.Pause()
			rows, choice, at := m.startRows(), *m.choice, m.unfinished()
			return func() []page.SettingRow { return append(rows, searchRows(m.words, choice, at)...) }
		},
		Closed: func() tea.Cmd { return ui.InOrder(m.save(), m.Init()) },
	}.Key()
}

func (m *Play) try(name, word string) error {
	switch name {
	case seatsRow.Name:
		m.seats, m.held, m.tally = seating(word), false, [3]int{}
		return nil
	case "position", "misere":
		return m.restart(name, word)
	}
	return tryAt(m.unfinished(), m.choice, name, word)
}

// tryAt gives a setting a word, if that suits a position.
func tryAt(at games.Position, choice *settings.Choice, name, word string) error {
	tried, err := choice.TryGame(at, name, word)
	if err == nil {
		*choice = tried
	}
	return err
}

// restart begins a game with one of its conditions changed.
func (m *Play) restart(name, word string) error {
	tried, err := m.choice.With(name, word)
	if err != nil {
		return err
	}
	start, err := tried.Start()
	if err != nil {
		return err
	}
	*m.choice, m.start, m.insight, m.tally = tried, start, nil, [3]int{}
	m.cursor = middleOf(start)
	m.moveTo(start)
	return nil
}
