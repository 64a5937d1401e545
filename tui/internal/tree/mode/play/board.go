package play

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/ui"
)

// skin says which real game the tree is of, or is nil.
func (m *Model) skin() *board.Skin {
	if m.boards == nil {
		return nil
	}
	return m.boards(engine.Root).Skin
}

// board returns where the game stands, with what the selected move would change.
func (m *Model) board() *board.Board {
	if m.boards == nil {
		return nil
	}
	b := m.boards(m.game.At())
	if b != nil && m.game.Turn() == engine.Player {
		b.Preview(m.boards(m.cursor))
		b.Click = m.playCell
	}
	return b
}

// playCell makes the move that marks a cell, or that takes a stone and those to its right.
func (m *Model) playCell(cell int) tea.Cmd {
	before := m.boards(m.game.At())
	for child := range m.Tree.Children(m.game.At()) {
		if changes := board.Changes(before, m.boards(child)); len(changes) > 0 && changes[0] == cell {
			return m.play(child)
		}
	}
	if m.skin() == board.Heaps {
		return nil
	}
	return ui.Refuse(m.Words.Fill("game.cell_taken", say.Args{"cell": say.Int(cell + 1)}))
}
