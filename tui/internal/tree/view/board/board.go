// Package board draws the position of a game, from a board that fills the
// window down to one that is a node of a tree.
//
// Every game is a grid of cells, the heap games too, with a heap in each row.
// A board is painted in pixels where there is room and colour, laid in tiles of
// painted characters where there is only colour, and otherwise written. Stones
// on points are always tiles, since a line a pixel wide would drown them.
package board

import (
	"image"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
)

// A Piece is what stands in a cell.
type Piece uint8

// The pieces.
const (
	Empty Piece = iota
	First       // MAX's
	Second
	Stone // in a heap, and nobody's
)

// PieceOf returns the piece of MAX or of MIN.
func PieceOf(player engine.Kind) Piece {
	if player == engine.Min {
		return Second
	}
	return First
}

// A Mark is a set of things that are true of a cell.
type Mark uint8

// The marks.
const (
	Legal   Mark = 1 << iota // the side to move can play here
	Cursor                   // and is about to
	Ghost                    // the piece is not there yet, or is about to go
	Last                     // the last move was here
	Winning                  // part of the line that won
	Noted                    // the text speaks of it: a threat, a corner, or what an estimate counts
	Absent                   // there is no such cell
)

// A Cell is one place on a board.
type Cell struct {
	Piece Piece
	Marks Mark
	Text  string // what stands there, if that is no piece
	Label string // one or two columns, written on the piece: its number in a line of play, or ??
}

func (c Cell) is(mark Mark) bool { return c.Marks&mark != 0 }

// isBare reports whether the cell has nothing to show, save that it may be legal.
func (c Cell) isBare() bool {
	return c.Piece == Empty && c.Text == "" && c.Label == "" && c.Marks&^Legal == 0
}

// A Board is a position as it is to be shown.
type Board struct {
	Skin          *Skin
	Columns, Rows int
	Cells         []Cell // row by row, from the top

	Wraps                 bool     // its rows are all one heap
	ColumnNames, RowNames []string // nil for none

	Click func(cell int) tea.Cmd // nil if the board is only shown
}

// newBoard returns an empty board.
func newBoard(skin *Skin, columns, rows int) *Board {
	return &Board{Skin: skin, Columns: columns, Rows: rows, Cells: make([]Cell, columns*rows)}
}

// Mark adds a mark to some cells.
func (b *Board) Mark(mark Mark, cells ...int) {
	for _, cell := range cells {
		b.Cells[cell].Marks |= mark
	}
}

// Place returns a cell's column and row.
func (b *Board) Place(cell int) image.Point { return image.Pt(cell%b.Columns, cell/b.Columns) }

// Index returns the number of the cell in a column and a row.
func (b *Board) Index(place image.Point) int { return place.Y*b.Columns + place.X }

// At returns the cell in a column and a row.
func (b *Board) At(place image.Point) Cell { return b.Cells[b.Index(place)] }

// find returns the first cell with a mark, or -1.
func (b *Board) find(mark Mark) int {
	return slices.IndexFunc(b.Cells, func(c Cell) bool { return c.is(mark) })
}

// window returns at most so many columns and rows: around the pieces, and moved
// no further than holds what is marked. If that is too much, it gives up the
// last move, then noted cells, then labelled ones, and never the cursor.
func (b *Board) window(most image.Point) image.Rectangle {
	size := image.Pt(max(min(most.X, b.Columns), 1), max(min(most.Y, b.Rows), 1))
	var pieces image.Rectangle
	var noted, labelled []int
	for i, cell := range b.Cells {
		if cell.Piece != Empty && !cell.is(Last|Ghost) {
			pieces = pieces.Union(b.square(i))
		}
		if cell.Label != "" {
			labelled = append(labelled, i)
		} else if cell.is(Noted) {
			noted = append(noted, i)
		}
	}
	if pieces.Empty() {
		pieces = b.bounds()
	}
	corner := pieces.Min.Add(pieces.Max).Sub(size).Div(2)
	hold := func(place image.Point) { corner = clamp(corner, place.Sub(size).Add(image.Pt(1, 1)), place) }
	if last := b.find(Last); last >= 0 { // a move means little without the pieces near it
		if near := b.square(last).Inset(-2).Intersect(pieces); !near.Empty() {
			hold(near.Min)
			hold(near.Max.Sub(image.Pt(1, 1)))
		}
	}
	for _, cell := range slices.Concat([]int{b.find(Last)}, noted, labelled, []int{b.find(Cursor)}) {
		if cell >= 0 {
			hold(b.Place(cell))
		}
	}
	corner = clamp(corner, image.Point{}, b.bounds().Max.Sub(size))
	return image.Rectangle{corner, corner.Add(size)}
}

func (b *Board) bounds() image.Rectangle { return image.Rect(0, 0, b.Columns, b.Rows) }

func (b *Board) square(cell int) image.Rectangle {
	return image.Rectangle{b.Place(cell), b.Place(cell).Add(image.Pt(1, 1))}
}

func clamp(p, least, most image.Point) image.Point {
	return image.Pt(min(max(p.X, least.X), most.X), min(max(p.Y, least.Y), most.Y))
}

// ofHeaps returns a board with a heap in each row, and room for as many heaps and stones as are given.
func ofHeaps(heaps []int, rows, stones int) *Board {
	b := newBoard(Heaps, max(stones, 1), max(rows, 1))
	b.RowNames = make([]string, b.Rows)
	for row, heap := range heaps {
		b.RowNames[row] = say.Int(heap)
		for stone := range min(heap, b.Columns) {
			b.Cells[b.Index(image.Pt(stone, row))].Piece = Stone
		}
	}
	return b
}

// textWidth returns the columns that the longest text in a cell takes, which is 0 if there is none.
func (b *Board) textWidth() (width int) {
	for _, cell := range b.Cells {
		if cell.Text != "" {
			width = max(width, canvas.Width(cell.Text))
		}
	}
	return width
}

// TakesLabels is false if a label would have no place, or would hide what the board has to say.
func (b *Board) TakesLabels() bool { return b.Skin != Heaps && b.Skin != Ledger }

// Count returns how many cells hold a piece.
func (b *Board) Count(piece Piece) (count int) {
	for _, cell := range b.Cells {
		if cell.Piece == piece {
			count++
		}
	}
	return count
}
