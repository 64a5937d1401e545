package board

import (
	"cmp"
	"image"
	"strings"

	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// mostSmall is how many cells a small board shows. Of a larger one it shows those around the last move.
var mostSmall = image.Pt(9, 8)

// mostStones is fewer, since a stone is told from the next only if it has a character and a gap to itself.
var mostStones = image.Pt(7, 5)

// widestSmall is how many columns a small board of text may take.
const widestSmall = 24

// IsWritten reports whether the small board is text even where there is paint.
func (b *Board) IsWritten() bool { return b.Skin == Ledger || b.textWidth() > 1 }

// isSpaced reports whether the small board has room to write each cell, with a gap after it.
func (b *Board) isSpaced() bool {
	return b.Skin == Crosses || b.Skin == Tiles && b.Columns <= mostStones.X && b.Rows <= mostSmall.Y/2
}

// SmallSize returns the size of the board as a node of a tree. It is zero for
// heaps or text that are too large, since a part of those would mislead.
func (b *Board) SmallSize(paint bool) image.Point {
	cells := b.window(mostSmall).Size()
	switch {
	case b.IsWritten():
		if width := canvas.Width(b.Text()[0]) + 2; width <= widestSmall+2 && b.Rows <= mostSmall.Y/2 {
			return image.Pt(width, b.Rows)
		}
		return image.Point{}
	case b.isSpaced():
		return image.Pt(2*cells.X+1, cells.Y)
	case b.Skin == Heaps && (b.Columns > mostSmall.X || b.Rows > mostSmall.Y/2):
		return image.Point{}
	case b.Skin == Heaps:
		return cells.Add(image.Pt(2, 0))
	case paint && b.Skin == Points:
		cells = b.window(mostStones).Size()
		return image.Pt(2*cells.X-1, cells.Y)
	case paint:
		return image.Pt(cells.X, (cells.Y+1)/2)
	}
	return cells
}

// DrawSmall fills an area of [Board.SmallSize] or wider. A faded board is one that no longer matters, or does not yet.
func (b *Board) DrawSmall(area canvas.Area, faded bool) {
	if area.TakesPaint() && b.Skin == Points {
		b.laySmall(area, faded)
		return
	}
	shown := b.window(mostSmall)
	if b.IsWritten() {
		shown = b.bounds()
	}
	if !area.TakesPaint() || b.IsWritten() || b.isSpaced() || b.Skin == Heaps {
		b.writeSmall(area, shown, faded)
		return
	}
	area.Centered(shown.Dx(), area.Height()).Picture(func(pixel image.Point) theme.Paint {
		if place := pixel.Add(shown.Min); place.In(shown) {
			return b.Skin.speck(b.At(place), faded)
		}
		return theme.Clear
	})
}

// laySmall draws stones as discs on their lines, and the last as a whole tile.
func (b *Board) laySmall(area canvas.Area, faded bool) {
	l := layout{Board: b, scale: scale{across: 2, down: 2}, shown: b.window(mostStones)}
	ground, lines := b.Skin.ground, b.Skin.linePaint()
	if faded { // grey, on which both sides still show
		ground, lines = theme.Black.Mix(theme.White), theme.Black.Mix(theme.Wood)
	}
	grid := area.Centered(2*l.shown.Dx()-1, l.shown.Dy())
	grid.Fill(" ", lines.On(ground))
	grid = grid.Shift(image.Pt(-1, 0)) // it has no margin
	l.rule(grid, "┼", lines.On(ground))
	l.each(func(i int, at image.Point) {
		switch cell := b.Cells[i]; {
		case cell.is(Last) && !faded:
			grid.PutLine(at.X-1, at.Y, b.Skin.key(cell, true))
		case cell.Piece != Empty:
			grid.Put(at.X, at.Y, discs[First], b.Skin.pieces[cell.Piece].On(ground))
		}
	})
}

// speck returns a cell as one pixel.
func (s *Skin) speck(cell Cell, faded bool) theme.Paint {
	ground, piece := s.ground, s.pieces[cell.Piece]
	if s == Rack || faded {
		ground = theme.Slate
	}
	switch {
	case cell.is(Absent):
		return theme.Clear
	case cell.Text != "":
		return ground.Mix(theme.Coin)
	case cell.Piece == Empty:
		return ground
	case faded:
		return piece.Mix(ground)
	case !cell.is(Last):
		return piece
	case s == Rack:
		return piece.Mix(theme.White)
	}
	return piece.Mix(blueAndOrange[cell.Piece])
}

// columnWidths returns what each column's widest cell takes.
func (b *Board) columnWidths() []int {
	widths := make([]int, b.Columns)
	for i, cell := range b.Cells {
		widths[i%b.Columns] = max(widths[i%b.Columns], canvas.Width(cell.Text), 1)
	}
	return widths
}

func (b *Board) writeSmall(area canvas.Area, shown image.Rectangle, faded bool) {
	gap, widths := 0, b.columnWidths()
	if b.isSpaced() || b.IsWritten() {
		gap = 1
	}
	whole := -gap
	for _, width := range widths[shown.Min.X:shown.Max.X] {
		whole += width + gap
	}
	area.Fill(" ", theme.Shade)
	for y := range shown.Dy() {
		end := max(area.Width()-whole+1, 0)/2 - gap
		for x := range shown.Dx() {
			cell := b.At(shown.Min.Add(image.Pt(x, y)))
			letter := b.Skin.character(cell)
			end += gap + widths[shown.Min.X+x]
			switch {
			case faded:
				letter.Style = theme.Faint
			case cell.is(Last) && (cell.Piece != Empty || cell.Text != ""):
				letter.Style |= theme.Solid
			}
			area.Put(end-(widths[shown.Min.X+x]+canvas.Width(letter.Text))/2, y, letter.Text, letter.Style|theme.Shade)
		}
	}
	if whole > area.Width() || shown.Dy() > area.Height() { // it has outgrown the root's
		area.Put(area.Width()-1, area.Height()-1, "…", theme.Muted|theme.Shade)
	}
}

// Text returns the rows of the small board in plain characters, all of one width.
func (b *Board) Text() []string {
	shown := b.window(mostSmall)
	if b.Skin == Heaps || b.IsWritten() {
		shown = b.bounds()
	}
	var rows []string
	widths := b.columnWidths()
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		var letters []string
		for x := shown.Min.X; x < shown.Max.X; x++ {
			cell := b.At(image.Pt(x, y))
			letter := cmp.Or(cell.Text, b.Skin.letters[cell.Piece])
			if cell.is(Absent) {
				letter = " "
			}
			letters = append(letters, canvas.Pad(strings.Repeat(" ", (widths[x]-canvas.Width(letter)+1)/2)+letter, widths[x]))
		}
		rows = append(rows, strings.Join(letters, " "))
	}
	return rows
}

// IsLast reports whether the last move was made in the cell.
func (c Cell) IsLast() bool { return c.is(Last) }
