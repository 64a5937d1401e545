package play

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/ui"
)

// A listCursor picks among the moves of a game that has no board.
type listCursor struct {
	*onBoard
	selected int
}

func (c *listCursor) keys() ui.KeyMap {
	choose := func(direction int) {
		c.selected, c.insight = ui.Cycle(c.selected, direction, len(c.At.Moves())), nil // so that the moves are on screen
	}
	enter := func() tea.Cmd { return c.move(c.At.Moves()[c.selected]) }
	return ui.KeyMap{
		ui.Pair("left", "right", "game.choose", ui.JustBy(choose)).When(!c.isAutomatic()),
		ui.On("enter", "game.move", enter).When(!c.isAutomatic()),
	}
}

func (c *listCursor) settle()                    { c.selected = 0 }
func (c *listCursor) aimAt(move engine.Move)     { c.selected = slices.Index(c.At.Moves(), move) }
func (c *listCursor) aimed() (engine.Move, bool) { return c.At.Moves()[c.selected], true }
func (*listCursor) mark(*board.Board)            {}
func (*listCursor) resume(bool) tea.Cmd          { return nil }
