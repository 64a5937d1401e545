package board

import (
	"cmp"
	"image"

	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A tile is a cell in characters and paint: text on a core, and half blocks round that.
type tile struct {
	text           string
	ink, core, rim theme.Paint // the rim is Clear for none
}

// notedSign helps where a rim of gold alone would be lost on wood.
const notedSign = "♦"

// tile returns a cell as it is drawn in one row.
func (s *Skin) tile(cell Cell) tile {
	t := s.bareTile(cell)
	switch {
	case cell.is(Cursor) && cell.is(Ghost) && cell.Label == "" && s == Points:
		t = tile{discs[First], s.pieces[cell.Piece], theme.Pointer, theme.Pointer}
	case cell.is(Cursor):
		t.rim = theme.Pointer
	case cell.is(Noted) && s == Points && cell.Piece == Empty && cell.Label == "":
		t = tile{notedSign, theme.Black, notedPaint, notedPaint}
	case cell.is(Noted) && s == Points && cell.Label == "":
		t = tile{notedSign, s.inkOn(t.core), t.core, notedPaint}
	case cell.is(Noted):
		t.rim = notedPaint
	case cell.is(Winning):
		t.rim = theme.Glow
	}
	return t
}

// bareTile is a tile without the marks that may fall on any cell.
func (s *Skin) bareTile(cell Cell) tile {
	body, letter := s.body(cell), s.letters[cell.Piece]
	if s.letters == discs && cell.Piece != Empty { // in paint a hollow disc would look like a hole
		letter = discs[First]
	}
	switch {
	case cell.Label != "":
		return tile{cell.Label, s.inkOn(body), body, body}
	case cell.Text != "" && cell.is(Cursor):
		return tile{cell.Text, theme.Black, theme.Pointer, theme.Pointer}
	case cell.Text != "" && cell.is(Legal):
		return tile{cell.Text, theme.Pointer, s.behindText(cell), s.behindText(cell)}
	case cell.Text != "":
		return tile{cell.Text, theme.Clear, s.behindText(cell), s.behindText(cell)}
	case cell.is(Absent):
		return tile{" ", theme.Clear, s.ground, theme.Clear}
	case cell.Piece == Empty && s.spot(cell) != theme.Clear:
		return tile{"•", s.spot(cell), s.ground, theme.Clear}
	case cell.Piece == Empty:
		return tile{letter, s.linePaint(), s.ground, theme.Clear}
	case cell.is(Last) && s != Crosses:
		return tile{letter, s.lastPaint(cell.Piece), body, body}
	case s == Points: // a ring tells a stone from the next
		return tile{discs[Second], theme.Black.Mix(theme.White), body, body}
	case cell.is(Last):
		return tile{letter, s.inkOn(body), body, body}
	}
	return tile{letter, body, s.ground, theme.Clear}
}

func (t tile) style() theme.Style { return t.ink.On(t.core) | theme.Bold }

// lay draws the grid in characters on the board's own ground.
func (l layout) lay(grid canvas.Area) {
	lines := l.Skin.linePaint().On(l.Skin.ground)
	grid.Fill(" ", lines)
	l.rule(grid, "•", lines)
	large, rims := l.Skin == Points && l.down > 2, rims{}
	tiles := map[image.Point]tile{}
	l.each(func(i int, at image.Point) {
		cell := l.Cells[i]
		if l.Skin == Points && cell.isBare() {
			return
		}
		t := l.Skin.tile(cell)
		t.text = cmp.Or(l.number(i), t.text)
		if large {
			t = t.enlarged(cell, l.across-1)
			at.X--
			rims.cap(at, canvas.Width(t.text), t.rim)
		}
		at = l.origin(i, at)
		if t.rim == l.Skin.ground {
			t.rim = theme.Clear
		}
		rims.flank(at, canvas.Width(t.text), t.rim)
		tiles[at] = t
	})
	rims.draw(grid, l.Skin.ground)
	for at, t := range tiles {
		grid.Put(at.X, at.Y, t.text, t.style())
	}
}

// enlarged returns the tile with a core of two columns or three. So large a stone needs no ring.
func (t tile) enlarged(cell Cell, width int) tile {
	if cell.Label == "" && !cell.is(Last|Cursor|Noted) {
		t.text = ""
	}
	if canvas.Width(t.text) < width {
		t.text = " " + t.text
	}
	t.text = canvas.Pad(t.text, width)
	return t
}

// rims holds the characters that lie between tiles, of which each neighbour may paint a half.
type rims map[image.Point]halves

type halves struct {
	stacked bool           // one above the other, rather than side by side
	paints  [2]theme.Paint // the upper or the left one first
}

func (r rims) set(at image.Point, stacked bool, half int, paint theme.Paint) {
	if paint != theme.Clear {
		paints := r[at].paints
		paints[half] = paint
		r[at] = halves{stacked, paints}
	}
}

// flank paints half a column at each side of a core.
func (r rims) flank(core image.Point, width int, paint theme.Paint) {
	r.set(core.Add(image.Pt(-1, 0)), false, 1, paint)
	r.set(core.Add(image.Pt(width, 0)), false, 0, paint)
}

// cap paints half a row above a core and below it. The corners stay bare, which rounds the stone.
func (r rims) cap(core image.Point, width int, paint theme.Paint) {
	for x := range width {
		r.set(core.Add(image.Pt(x, -1)), true, 1, paint)
		r.set(core.Add(image.Pt(x, 1)), true, 0, paint)
	}
}

// draw leaves a seam of the ground where two halves of one paint would merge.
func (r rims) draw(grid canvas.Area, ground theme.Paint) {
	for at, h := range r {
		block, seam := "▌", "┃"
		if h.stacked {
			block, seam = "▀", "━"
		}
		if first, second := h.paints[0], h.paints[1]; first == second {
			grid.Put(at.X, at.Y, seam, ground.On(first))
		} else {
			grid.Put(at.X, at.Y, block, cmp.Or(first, ground).On(cmp.Or(second, ground)))
		}
	}
}
