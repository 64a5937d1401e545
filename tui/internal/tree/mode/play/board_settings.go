package play

import (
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
			rows, choice, at := b.startRows(), *b.Choice, b.unfinished()
			return func() []settings.Row { return append(rows, choice.Rows(b.words, at)...) }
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
