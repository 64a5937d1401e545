// Package board draws the position that a node of a real game stands for.
package board

import (
	"image"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/tui/internal/ui/canvas"
)

// A Position says what to show: the game at one node, with the moves that lead
// on to another picked out.
type Position struct {
	Before, After engine.Node
	Play          func(move engine.Node) tea.Cmd // if set, a click makes a move from Before
}

// A Game can draw its positions.
type Game interface {
	Name() string // of a message

	// Size returns the size of the largest drawing that suits the room. The smallest may exceed it.
	Size(width, height int) image.Point
	Draw(canvas.Area, Position)
}

// Of returns the game that t is the tree of, or nil.
func Of(t *engine.Tree) Game {
	if _, ok := games.BoardAt(t, engine.Root); ok {
		return ticTacToe{t}
	}
	if heaps, ok := games.HeapsAt(t, engine.Root); ok {
		return nim{t, heaps}
	}
	return nil
}
