package play

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/games"
	"boyi/tui/internal/tree/model/players"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/ui"
)

var seatsRow = &settings.Setting{Name: "players", Label: "board.players", Help: "board.players_help", Options: []settings.Option{
	{Word: string(players.PersonFirst), Label: "board.person_first"}, {Word: string(players.ComputerFirst), Label: "board.computer_first"},
	{Word: string(players.TwoPeople), Label: "board.two_people"}, {Word: string(players.TwoComputers), Label: "board.two_computers"},
}}

var searchRow = &settings.Setting{Name: "search", Label: "search.settings_title", Help: "board.search_help", Options: []settings.Option{
	{Word: settings.Off, Label: "board.by_strength"}, {Word: settings.On, Label: "board.in_detail"},
}}

// folded keeps of a search's rows only the strength, unless more are wanted or the strength does not say all.
func folded(rows []settings.Row, choice settings.Choice, isWanted bool) []settings.Row {
	hasStrength := len(rows) > 0 && rows[0].Setting == settings.Strength
	if !hasStrength || choice != choice.Only(append([]*settings.Setting{settings.Strength}, settings.Naming...)...) {
		return rows
	} else if !isWanted {
		return []settings.Row{rows[0], searchRow.Row(searchRow.Words(), settings.Off)}
	}
	return slices.Insert(rows, 1, searchRow.Row(searchRow.Words(), settings.On))
}

// startRows returns the rows for who plays and, in a heap game, on what.
func (b *onBoard) startRows() []settings.Row {
	rows := []settings.Row{seatsRow.Row(seatsRow.Words(), string(b.NextSeats()))}
	if b.kind().Look != games.Heaps {
		return rows
	}
	heaps := positionOf(b.Start).String()
	position := settings.Position.Row([]string{heaps}, heaps)
	position.Prefill = heaps
	return append(rows, position, settings.Misere.Row(settings.Misere.Words(), b.Choice.Word(settings.Misere)))
}

// settingsKey opens the panel. The computer waits until that closes, or it would move for a seat that was only passed through.
func (b *onBoard) settingsKey() ui.Key {
	return page.SettingsPanel{
		Words: b.words, Name: "board.settings", Title: "board.settings_title", Try: b.try, Changed: ui.Stay,
		Survey: func() func() []settings.Row {
			b.Pause()
			rows, choice, at, isWanted := b.startRows(), *b.Choice, b.unfinished(), b.showsSearch
			return func() []settings.Row { return append(rows, folded(choice.Rows(b.words, at), choice, isWanted)...) }
		},
		Outcome: b.guestNote,
		Closed:  func() tea.Cmd { return ui.InOrder(b.save(), b.Init()) },
	}.Key()
}

func (b *onBoard) try(setting *settings.Setting, word string) error {
	switch setting {
	case seatsRow:
		b.Seat(players.Seating(word))
		b.held = false
		return nil
	case searchRow:
		b.showsSearch = word == settings.On
		return nil
	case settings.Position, settings.Misere:
		return b.restart(setting, word)
	}
	return page.Try(b.unfinished(), b.Choice, setting, word)
}

// restart begins a game with one of its conditions changed.
func (b *onBoard) restart(setting *settings.Setting, word string) error {
	tried, err := b.Choice.Read(setting, word)
	if err != nil {
		return err
	}
	start, err := subject.Named(b.words, b.games, tried)
	if err != nil {
		return err
	}
	*b.Choice = tried
	b.Restart(start)
	b.retry = nil
	b.insight, b.cells.place = nil, middleOf(start.Position)
	b.Model.settle()
	return nil
}
