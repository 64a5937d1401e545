package board

import (
	"cmp"
	"image"

	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// paint draws the grid in pixels.
func (l layout) paint(grid canvas.Area) {
	pitch, won := l.across, l.find(Winning) >= 0
	paintAt := func(at image.Point) theme.Paint {
		p, place := pixel{image.Pt(at.X%pitch, at.Y%pitch), pitch}, at.Div(pitch)
		switch {
		case at.Y > l.Rows*pitch: // the lower half of the last row
			return theme.Clear
		case p.isBorder() && l.bordersNoted(place, p):
			return notedPaint
		case p.isBorder():
			return l.Skin.under(p)
		case l.At(place).is(Absent):
			return theme.Clear
		case l.At(place).Text != "" && l.At(place).Label == "":
			return l.Skin.behindText(l.At(place))
		case l.Skin == Crosses:
			return paintCross(l.At(place), p)
		case l.Skin == Heaps:
			return paintStone(l.At(place), p)
		}
		return l.Skin.paintDisc(l.At(place), p, won)
	}
	grid.Picture(paintAt)
	l.each(func(i int, at image.Point) {
		if label := l.Cells[i].Label; label != "" {
			back := paintAt(l.Place(i).Mul(pitch).Add(image.Pt(pitch/2, pitch/2)))
			at.X -= (canvas.Width(label) - 1) * (pitch % 2) // an odd pitch has two middle columns
			grid.Put(at.X, at.Y, label, l.Skin.inkOn(back).On(back)|theme.Bold)
		} else if cell := l.Cells[i]; cell.Text != "" {
			t := l.Skin.tile(cell)
			grid.Put(l.origin(i, at).X, at.Y, t.text, t.style())
		} else {
			grid.Put(at.X, at.Y, l.number(i), theme.Pointer.On(theme.Slate))
		}
	})
}

// bordersNoted reports whether a pixel of a border is part of the frame round a noted cell.
func (l layout) bordersNoted(place image.Point, p pixel) bool {
	for y := place.Y - 1 + min(p.Y, 1); y <= place.Y; y++ {
		for x := place.X - 1 + min(p.X, 1); x <= place.X; x++ {
			if near := image.Pt(x, y); near.In(l.shown) && l.At(near).is(Noted) {
				return true
			}
		}
	}
	return false
}

// paintDisc returns one pixel of a cell that may hold a disc. Once the game is won, the discs that nothing speaks of fade.
func (s *Skin) paintDisc(cell Cell, p pixel, won bool) theme.Paint {
	inside, spot := p.isInDisc(), s.spot(cell)
	switch {
	case cell.Label != "" && inside && (!cell.is(Cursor) || p.pitch > 4 || p.X > 1 && p.Y > 1):
		return s.body(cell)
	case cell.is(Cursor) && p.pitch <= 4 && p.isCentre(): // so small a disc has no corners to light
		return cmp.Or(s.pieces[cell.Piece], s.ground)
	case cell.is(Cursor) && (!inside || p.pitch <= 4):
		return theme.Pointer
	case !inside && cell.is(Winning):
		return theme.Glow
	case spot != theme.Clear && p.isCentre():
		return spot
	case !inside || cell.Piece == Empty:
		return s.under(p)
	case won && !cell.is(Winning|Noted):
		return s.fade(cell.Piece)
	}
	return s.body(cell)
}

// spot returns the paint of the dot in the middle of a cell, or Clear for none.
func (s *Skin) spot(cell Cell) theme.Paint {
	switch {
	case cell.is(Cursor) && (s == Rack || s == Tiles): // its corners are enough
		return theme.Clear
	case cell.is(Cursor):
		return theme.Pointer
	case cell.is(Last):
		return s.lastPaint(cell.Piece)
	case cell.is(Legal) && s == Squares:
		return theme.Coin.Mix(theme.White)
	case cell.is(Legal) && (s == Rack || s == Tiles): // among points, every free one is
		return theme.Pointer.Mix(theme.Hole)
	}
	return theme.Clear
}

// behindText returns the paint of a cell that holds text.
func (s *Skin) behindText(cell Cell) theme.Paint {
	switch {
	case cell.is(Cursor):
		return theme.Pointer
	case cell.is(Last):
		return theme.Coin.Mix(s.ground)
	case s == Tiles: // what is written there most often blocks the square
		return theme.Hole
	}
	return s.ground
}

// paintCross returns one pixel of a cell of noughts and crosses, whose marks are frames.
func paintCross(cell Cell, p pixel) theme.Paint {
	piece, frame := Crosses.pieces[cell.Piece], theme.Clear
	switch {
	case cell.is(Cursor):
		frame = theme.Pointer
	case cell.is(Winning):
		frame = theme.Glow
	case cell.is(Last):
		frame = piece.Mix(theme.Slate)
	}
	switch {
	case cell.Piece != Empty && crossOrRing(p, cell.Piece):
		return Crosses.body(cell)
	case cell.Label != "" && cell.Piece != Second && p.distance() < 1.5+float64(p.pitch/12): // a ring has room for its label
		return Crosses.body(cell)
	case p.isEdge():
		return cmp.Or(frame, theme.Slate)
	}
	return theme.Slate
}

// paintStone returns one pixel of a place in a heap. A stone that has just gone leaves its shadow.
func paintStone(cell Cell, p pixel) theme.Paint {
	switch {
	case !p.isInDisc():
		return theme.Clear
	case cell.is(Ghost):
		return theme.Pointer
	case cell.is(Legal) && p.isCentre():
		return theme.Coin.Mix(theme.Black)
	case cell.Piece == Stone:
		return theme.Coin
	case cell.is(Last):
		return theme.Slate
	}
	return theme.Clear
}
