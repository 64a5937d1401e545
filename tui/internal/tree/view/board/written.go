package board

import (
	"slices"

	"boyi/engine"
	"boyi/engine/games"
)

// A Source gives the board at each node of a tree, with the last move marked.
// That is nil at a node where an edit has left the game behind.
type Source func(engine.Node) *Board

// InTree returns the boards of a game that has been written out as a tree, or nil if t is no such tree.
func InTree(t *engine.Tree) Source {
	if _, ok := games.BoardAt(t, engine.Root); ok {
		return withLastMove(t, func(n engine.Node) *Board { return crossesAt(t, n) })
	}
	if start, ok := games.HeapsAt(t, engine.Root); ok {
		return withLastMove(t, func(n engine.Node) *Board {
			if heaps, ok := games.HeapsAt(t, n); ok {
				return ofHeaps(heaps, len(start), slices.Max(start))
			}
			return nil
		})
	}
	return nil
}

func crossesAt(t *engine.Tree, n engine.Node) *Board {
	position, ok := games.BoardAt(t, n)
	if !ok {
		return nil
	}
	b := newBoard(Crosses, 3, 3)
	for i, mark := range position {
		b.Cells[i].Piece = map[byte]Piece{'X': First, 'O': Second}[mark]
	}
	b.Mark(Winning, position.Line()...)
	return b
}

func withLastMove(t *engine.Tree, at Source) Source {
	return func(n engine.Node) *Board {
		b := at(n)
		if b != nil && n != engine.Root {
			b.Mark(Last, Changes(at(t.Parent(n)), b)...)
		}
		return b
	}
}

// Changes returns the cells whose pieces differ between two boards of one game.
func Changes(before, after *Board) (cells []int) {
	if before == nil || after == nil {
		return nil
	}
	for i, cell := range after.Cells {
		if cell.Piece != before.Cells[i].Piece {
			cells = append(cells, i)
		}
	}
	return cells
}

// Preview shows what a move would change, with the cursor on the first such cell.
func (b *Board) Preview(after *Board) {
	for i, cell := range Changes(b, after) {
		b.Cells[cell] = Cell{Piece: max(b.Cells[cell].Piece, after.Cells[cell].Piece), Marks: Ghost}
		if i == 0 {
			b.Mark(Cursor, cell)
		}
	}
}
