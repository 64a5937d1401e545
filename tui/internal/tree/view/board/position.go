package board

import (
	"image"
	"math"
	"slices"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
)

var (
	skins = map[games.Look]*Skin{
		games.Marks: Crosses, games.Drops: Rack, games.Discs: Squares, games.Stones: Points, games.Heaps: Heaps,
		games.Tiles: Tiles, games.Ledger: Ledger,
	}
	pieces = map[games.Side]Piece{games.First: First, games.Second: Second}
)

// Of returns the board of a game by rules, with the last move and any winning line marked.
func Of(p games.Position) *Board {
	picture := p.Picture()
	if p.Game().Look == games.Unseen {
		return ofText(picture.Text)
	}
	before, last, moved := p.Last()
	if p.Game().Look == games.Heaps {
		b := heapsOf(p)
		if moved && len(before.Picture().Heaps) == len(picture.Heaps) {
			b.Mark(Last, Changes(heapsOf(before), b)...)
		}
		return b
	}
	b := newBoard(skins[p.Game().Look], picture.Width, picture.Height)
	b.ColumnNames, b.RowNames = picture.Columns, picture.Rows
	for i, side := range picture.Cells {
		b.Cells[i].Piece = pieces[side]
	}
	for i, text := range picture.Texts {
		if text == "" {
			b.Mark(Absent, i)
		} else if text != "." && picture.Cells[i] == games.Nobody {
			b.Cells[i].Text = text
		}
	}
	b.Mark(Winning, picture.Line...)
	if moved && b.Has(before.Cell(last)) {
		b.Mark(Last, before.Cell(last))
	}
	return b
}

// ofText stands in for the board of a game that has none.
func ofText(text string) *Board {
	rows := canvas.WrapText(widestSmall, text)
	b := newBoard(Ledger, 1, max(len(rows), 1))
	for i, row := range rows {
		b.Cells[i].Text = row
	}
	return b
}

// Has reports whether there is a cell with some number. Someone's own board may have shrunk since a move was made.
func (b *Board) Has(cell int) bool { return 0 <= cell && cell < len(b.Cells) }

// heapsOf keeps room for the stones that the game began with, so that the rest stay put.
func heapsOf(p games.Position) *Board {
	start, _ := p.History()
	heaps, most := p.Picture().Heaps, slices.Max(append(start.Picture().Heaps, 1))
	b := ofHeaps(heaps, len(heaps), most)
	if columns := max(int(math.Sqrt(float64(2*most)))+1, 7); len(heaps) == 1 && most > columns && !splitsHeaps(start) {
		b.Wraps, b.Columns, b.Rows = true, columns, (most+columns-1)/columns
		b.Cells = append(b.Cells, make([]Cell, b.Columns*b.Rows-most)...)
		b.RowNames = append(b.RowNames, make([]string, b.Rows-1)...)
	}
	return b
}

// InSearch returns the boards of a tree that was grown from a position, given the moves to each node.
func InSearch(from games.Position, moves func(engine.Node) []engine.Move) Source {
	if splitsHeaps(from) { // its boards grow, and its names say as much
		return nil
	}
	return func(n engine.Node) *Board { return Of(from.After(moves(n)...)) }
}

func splitsHeaps(p games.Position) bool {
	moves := p.Moves()
	return p.Game().Look == games.Heaps && len(moves) > 0 && len(p.Play(moves[0]).Picture().Heaps) > len(p.Picture().Heaps)
}

// Targets returns the legal moves by the cell of [Of] that stands for each. In
// a heap that is the first stone to leave its row. A pass has no cell.
func Targets(p games.Position) map[int]engine.Move {
	targets, b := map[int]engine.Move{}, Of(p)
	for _, m := range p.Moves() {
		switch cell := p.Cell(m); {
		case b.Skin == Heaps:
			targets[b.Index(image.Pt(stonesKept(p, m), cell))] = m
		case cell >= 0:
			targets[cell] = m
		}
	}
	return targets
}

// stonesKept returns the largest part that a move leaves of its heap.
func stonesKept(p games.Position, m engine.Move) int {
	parts := slices.Clone(p.Play(m).Picture().Heaps)
	for heap, stones := range p.Picture().Heaps {
		if i := slices.Index(parts, stones); heap != p.Cell(m) && i >= 0 {
			parts = slices.Delete(parts, i, i+1)
		}
	}
	return slices.Max(append(parts, 0))
}

// Aim puts the cursor on a cell. If a move can be made there, it shows the piece that would come, or the stones that would go.
func (b *Board) Aim(cell int, piece Piece) {
	b.Mark(Cursor, cell)
	switch {
	case !b.Cells[cell].is(Legal), b.Cells[cell].Text != "":
	case b.Skin != Heaps:
		b.Cells[cell].Piece = piece
		b.Mark(Ghost, cell)
	default:
		end := cell - cell%b.Columns + b.Columns
		if b.Wraps {
			end = len(b.Cells)
		}
		for ; cell < end && b.Cells[cell].Piece == Stone; cell++ {
			b.Mark(Ghost, cell)
		}
	}
}

// Foresee shows the moves of a line of play from p as ghosts, numbered on from some number.
func (b *Board) Foresee(p games.Position, line []engine.Move, number int) {
	for i, m := range line {
		if cell := p.Cell(m); b.TakesLabels() && b.Has(cell) && b.Cells[cell].Label == "" {
			b.Cells[cell] = Cell{Piece: PieceOf(p.Turn()), Marks: b.Cells[cell].Marks | Ghost, Label: say.Int(number + i)}
		}
		p = p.Play(m)
	}
}

// Lift raises the last piece to a row above its own, as if it were still falling.
func (b *Board) Lift(row int) {
	if last := b.find(Last); last >= 0 && row < b.Place(last).Y {
		b.Cells[b.Index(image.Pt(b.Place(last).X, row))], b.Cells[last] = Cell{Piece: b.Cells[last].Piece}, Cell{}
	}
}
