package play

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/players"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/ui"
)

// skin says which real game the tree is of, or is nil.
func (t *onTree) skin() *board.Skin {
	if t.boards == nil {
		return nil
	}
	return t.boards(engine.Root).Skin
}

// board returns where the game stands, with what the selected move would change.
func (t *onTree) board() *board.Board {
	if t.boards == nil {
		return nil
	}
	b := t.boards(t.at())
	if b != nil && t.game.ToMove() == players.Person {
		b.Preview(t.boards(t.cursor))
		b.Click = t.playCell
	}
	return b
}

// playCell makes the move that marks a cell, or that takes a stone and those to its right.
func (t *onTree) playCell(cell int) tea.Cmd {
	before := t.boards(t.at())
	for child := range t.Tree.Children(t.at()) {
		if changes := board.Changes(before, t.boards(child)); len(changes) > 0 && changes[0] == cell {
			return t.play(child)
		}
	}
	if t.skin() == board.Heaps {
		return nil
	}
	return ui.Refuse(t.Words.Fill("game.cell_taken", say.Args{"cell": say.Int(cell + 1)}))
}
