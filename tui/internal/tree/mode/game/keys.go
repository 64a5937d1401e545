package game

import (
	"image"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/games"
	"boyi/engine/source"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/ui"
)

// A WatchMsg asks for Watch, on the search that Play has on screen.
type WatchMsg struct{}

// Keys returns the keys.
func (m *Play) Keys() ui.KeyMap {
	moved, playing := m.HasBegun(), !m.Done() && m.seats != twoComputers
	mine := playing && !m.isComputersTurn()
	watch := ui.On("w", "board.watch", func() tea.Cmd { return ui.Send(WatchMsg{}) }).When(m.path != "")
	newGame := ui.On("n", "game.new", m.newGame)

	keys := ui.KeyMap{
		ui.On(" ", "board.go_on", m.toggleHold).When(m.held && m.isComputersTurn()),
		ui.On(" ", "ui.pause", m.toggleHold).When(m.seats == twoComputers && !m.Done() && !m.held),
		ui.On(" ", "board.hurry", m.hurry).Or("esc").When(m.thinker.isBusy()),
		newGame.When(m.Done()),
	}
	if m.Done() {
		keys = append(keys, m.reviewKeys()...)
	} else if playing {
		keys = append(keys, m.boardKeys()...)
	}
	return append(keys,
		watch.When(m.shown() != nil),
		ui.On("c", "game.let_start", m.handOver).When(mine && !moved),
		ui.On("u", "game.undo", m.undo).When(m.lastDecision() >= 0),
		m.settingsKey(),
		ui.On("i", "game.hint", m.hint).When(mine),
		ui.On("/", "board.type", m.askForMove).When(mine),
		ui.On("c", "game.swap", m.handOver).When(mine && moved),
		newGame.When(moved && !m.Done()), watch.Quiet(),
	)
}

// boardKeys returns those that choose a move and make it.
func (m *Play) boardKeys() ui.KeyMap {
	b := board.Of(m.position)
	enter := func() tea.Cmd { return m.playAt(m.cursor) }
	digits := func(count int, message string) ui.Key {
		return ui.Digits(count, message, func(cell int) tea.Cmd { return m.playAt(b.Place(cell)) })
	}
	across := ui.Pair("left", "right", "board.aim", ui.JustBy(func(dx int) { m.moveCursor(image.Pt(dx, 0)) }))
	down := ui.Pair("up", "down", "board.aim_rows", ui.JustBy(func(dy int) { m.moveCursor(image.Pt(0, dy)) })).Quiet()
	if m.HasBegun() { // the footer has more to offer by then
		across = across.Quiet()
	}
	switch {
	case mustPass(m.position):
		return ui.KeyMap{ui.On("enter", "board.pass", enter)}
	case m.kind().Look == games.Drops:
		return ui.KeyMap{across, ui.On("enter", "board.drop", enter).Or("down"), digits(b.Columns, "board.drop_in").Quiet()}
	case m.kind().Look == games.Marks:
		return ui.KeyMap{digits(len(b.Cells), "game.cell"), across.Quiet(), down, ui.On("enter", "game.move", enter).Quiet()}
	}
	return ui.KeyMap{across, down, ui.On("enter", "game.move", enter)}
}

// reviewKeys returns those that go through a finished game.
func (m *Play) reviewKeys() ui.KeyMap {
	r := m.review
	turn, found := r.turningPoint()
	return ui.KeyMap{
		ui.On("enter", "board.to_mistake", ui.Just(func() { r.seek(turn) })).When(found && r.atEnd()),
		ui.On("enter", "board.play_from", func() tea.Cmd { return m.goBack(r.at) }).When(!r.atEnd()),
		ui.Pair("left", "right", "board.review", ui.JustBy(func(direction int) { r.seek(r.at + direction) })),
	}
}

func (m *Play) hurry() tea.Cmd {
	m.thinker.hurry()
	m.beat.Stop()
	return nil
}

func (m *Play) toggleHold() tea.Cmd {
	m.Pause()
	m.held = !m.held
	return m.Init()
}

// hint thinks for the person, and as well as it can, however weakly it plays against them.
func (m *Play) hint() tea.Cmd {
	return m.thinker.start(m.position, strongest(m.position, "600ms"), forHint)
}

// strongest returns the plan of the best search that takes no longer than some time.
func strongest(p games.Position, limit string) settings.Plan {
	return settings.Choice{}.WithKnown("time", limit).FitGame(p)
}

func (m *Play) askForMove() tea.Cmd {
	const mostListed = 12
	var names []string
	for _, move := range m.position.Moves() {
		names = append(names, m.position.Name(move))
	}
	if len(names) > mostListed {
		names = append(names[:mostListed], m.words.Symbols("…"))
	}
	hint := m.words.Fill("board.legal_moves", say.Args{"moves": strings.Join(names, "  ")})
	return ui.Ask(ui.Prompt{Title: m.words.Text("game.type_title"), Hint: hint, Submit: func(name string) (tea.Cmd, error) {
		move, legal := m.position.Move(strings.TrimSpace(strings.Map(source.Fold, name)))
		switch {
		case legal:
			return m.play(move), nil
		case name == "":
			return nil, nil
		}
		return nil, say.Fail("game.illegal", say.Args{"label": say.Plain(name)})
	}})
}
