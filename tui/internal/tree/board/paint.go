package board

import (
	"image"

	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// paint draws the grid in pixels.
func (l layout) paint(grid canvas.Area) {
	pitch := l.across
	grid.Picture(func(at image.Point) theme.Paint {
		p := pixel{Point: image.Pt(at.X%pitch, at.Y%pitch), pitch: pitch, place: at.Div(pitch)}
		switch {
		case at.Y > l.Rows*pitch: // the lower half of the last row
			return theme.Clear
		case p.place.X == l.Columns || p.place.Y == l.Rows:
			return l.Skin.under(p)
		}
		return l.Skin.paintOf(l.At(p.place), p)
	})
	for i, cell := range l.Cells {
		if l.Skin == Crosses && cell.Piece == Empty {
			at := l.centre(l.Place(i))
			grid.Put(at.X, at.Y, say.Int(i+1), theme.Pointer.Mix(theme.Slate).On(backdrop(cell, theme.Slate)))
		}
	}
}

// paintOf returns the paint of one pixel of a cell.
func (s *Skin) paintOf(cell Cell, p pixel) theme.Paint {
	under := s.under(p)
	switch {
	case p.isBorder():
	case cell.is(Cursor) && s != Crosses && s != Heaps && disc(p, Empty) < 1: // the corners of its cell
		return theme.Pointer
	case !cell.is(Cursor) || s == Crosses:
		under = backdrop(cell, under)
	}
	if cell.Piece == Empty {
		return s.paintOfEmpty(cell, p, under)
	}
	piece := s.pieces[cell.Piece]
	switch {
	case cell.is(Ghost) && s == Heaps:
		piece = theme.Pointer
	case cell.is(Ghost) && s != Crosses:
		piece = piece.Mix(s.under(pixel{Point: image.Pt(p.pitch/2, p.pitch/2), pitch: p.pitch}))
	case cell.is(Last) && s == Crosses && !cell.is(Winning):
		under = over(under, s.pieces[cell.Piece], p.edge())
	case s != Crosses && s != Heaps && cell.is(Last|Winning) && p.isCentre():
		return dot(cell)
	}
	return over(under, piece, s.covers(p, cell.Piece))
}

func (s *Skin) paintOfEmpty(cell Cell, p pixel, under theme.Paint) theme.Paint {
	switch {
	case s == Heaps && cell.is(Last):
		return over(under, theme.Slate, s.covers(p, Stone))
	case s != Crosses && s != Points && cell.is(Legal) && p.isCentre():
		return theme.Pointer.Mix(under)
	}
	return under
}

// backdrop tints what lies behind a marked piece.
func backdrop(cell Cell, under theme.Paint) theme.Paint {
	switch {
	case under == theme.Clear:
		return under
	case cell.is(Cursor):
		return theme.Pointer.Mix(under)
	case cell.is(Winning):
		return theme.Glow.Mix(under)
	case cell.is(Counted):
		return theme.Coin.Mix(under)
	}
	return under
}

// dot returns the paint of the spot in the middle of a marked piece.
func dot(cell Cell) theme.Paint {
	if cell.is(Winning) {
		return theme.Glow.Mix(theme.Black)
	}
	return theme.MinPiece.Mix(theme.Black)
}
