package board

import (
	"cmp"
	"image"

	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A bracket goes round a marked cell.
type bracket struct {
	mark        Mark
	open, close string
	style       theme.Style
}

// Where two cells share a column, the later of the brackets wins it.
var brackets = []bracket{
	{Last, ":", ":", theme.Text | theme.Bold},
	{Winning, "=", "=", theme.Good | theme.Bold},
	{Noted, "[", "]", notedStyle},
	{Cursor, "▶", "◀", theme.Accent | theme.Bold},
}

const notedStyle = theme.Warn | theme.Bold | theme.Solid

func (s *Skin) wears(cell Cell, b bracket) bool {
	return cell.is(b.mark) && (s != Heaps || b.mark != Last) // a stone that has gone leaves a dot
}

// write draws the grid in characters, without paint.
func (l layout) write(grid canvas.Area) {
	l.rule(grid, "╬", theme.Faint)
	taken := map[image.Point]bool{}
	put := func(x, y int, span canvas.Span) {
		for end := grid.Put(x, y, span.Text, span.Style); x < end; x++ {
			taken[image.Pt(x, y)] = true
		}
	}
	l.each(func(i int, at image.Point) {
		_, text := l.Skin.spell(l.Cells[i])
		if l.Skin == Points && l.Cells[i].isBare() {
			text.Text = ""
		}
		text.Text = cmp.Or(l.number(i), text.Text)
		at = l.origin(i, at)
		put(at.X, at.Y, text)
		taken[at] = true
	})
	l.each(func(i int, at image.Point) {
		letter, text := l.Skin.spell(l.Cells[i])
		for _, x := range []int{at.X - 1, at.X + canvas.Width(text.Text)} {
			if !taken[image.Pt(x, at.Y)] {
				put(x, at.Y, letter)
				break
			}
		}
	})
	for _, b := range brackets {
		l.each(func(i int, at image.Point) {
			if !l.Skin.wears(l.Cells[i], b) {
				return
			}
			at = l.origin(i, at)
			letter, text := l.Skin.spell(l.Cells[i])
			if x := at.X - 1 - canvas.Width(letter.Text); !taken[image.Pt(x, at.Y)] {
				grid.Put(x, at.Y, b.open, b.style)
			}
			if x := at.X + canvas.Width(text.Text); !taken[image.Pt(x, at.Y)] {
				grid.Put(x, at.Y, b.close, b.style)
			}
		})
	}
}

// origin returns where a cell's writing begins.
func (l layout) origin(cell int, centre image.Point) image.Point {
	if c := l.Cells[cell]; c.Text != "" && c.Label == "" {
		centre.X -= canvas.Width(c.Text) / 2
	}
	return centre
}

// spell returns what is written in the middle of a cell and, if that is a label, the letter that says whose piece it is on.
func (s *Skin) spell(cell Cell) (letter, text canvas.Span) {
	piece := s.character(cell)
	label := canvas.Span{Text: cell.Label, Style: letterStyles[cell.Piece]}
	switch {
	case cell.Label == "":
	case cell.Piece == Empty:
		piece, label = canvas.Span{Text: cell.Label, Style: theme.Good | theme.Bold}, canvas.Span{}
	case cell.is(Ghost):
		piece.Style = theme.Faint
	default:
		label.Style |= theme.Solid
	}
	if cell.is(Noted) {
		piece.Style = notedStyle
	}
	if label.Text == "" {
		return canvas.Span{}, piece
	}
	return piece, label
}

// each visits the cells that are shown, with where in the grid each has its middle.
func (l layout) each(visit func(cell int, at image.Point)) {
	for y := l.shown.Min.Y; y < l.shown.Max.Y; y++ {
		for x := l.shown.Min.X; x < l.shown.Max.X; x++ {
			visit(l.Index(image.Pt(x, y)), l.centre(image.Pt(x, y)))
		}
	}
}

// rule draws a board's lines: through its cells if stones stand on points, and else between them.
func (l layout) rule(grid canvas.Area, star string, style theme.Style) {
	switch {
	case l.Skin == Points:
		first, last := l.centre(image.Point{}), l.centre(image.Pt(l.Columns-1, l.Rows-1))
		lattice(grid, image.Rectangle{first, last}, l.scale, style)
		l.each(func(i int, at image.Point) {
			if l.isStar(l.Place(i)) {
				grid.Put(at.X, at.Y, star, style)
			}
		})
	case l.Skin != Heaps && l.down > 2 && (l.Skin != Ledger || l.Columns > 1):
		lattice(grid, image.Rect(0, 0, grid.Width()-1, grid.Height()-1), l.scale, style)
	}
}

// isStar reports whether a point is one of the five that guide the eye: the centre, and the fourth from each corner.
func (b *Board) isStar(place image.Point) bool {
	fromEdge := image.Pt(min(place.X, b.Columns-1-place.X), min(place.Y, b.Rows-1-place.Y))
	return fromEdge == image.Pt(3, 3) || place.Mul(2) == image.Pt(b.Columns-1, b.Rows-1)
}

var junctions = [3][3]string{{"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}}

// lattice rules lines from one corner of a box to the other, both included.
func lattice(grid canvas.Area, box image.Rectangle, s scale, style theme.Style) {
	side := func(at, least, most int) int { return min(at-least, 1) + max(at-most+1, 0) }
	for x := box.Min.X; x <= box.Max.X; x += s.across {
		grid.Sub(x, box.Min.Y, 1, box.Dy()).Fill("│", style)
	}
	for y := box.Min.Y; y <= box.Max.Y; y += s.down / 2 {
		grid.Sub(box.Min.X, y, box.Dx(), 1).Fill("─", style)
		for x := box.Min.X; x <= box.Max.X; x += s.across {
			grid.Put(x, y, junctions[side(y, box.Min.Y, box.Max.Y)][side(x, box.Min.X, box.Max.X)], style)
		}
	}
}

var letterStyles = [...]theme.Style{Empty: theme.Faint, First: theme.Max | theme.Bold, Second: theme.Min | theme.Bold, Stone: theme.Warn}

// character returns a cell as one character, or as its text.
func (s *Skin) character(cell Cell) canvas.Span {
	switch {
	case cell.Text != "" && cell.is(Legal):
		return canvas.Span{Text: cell.Text, Style: theme.Accent | theme.Bold}
	case cell.Text != "":
		return canvas.Span{Text: cell.Text, Style: theme.Text}
	case cell.is(Absent):
		return canvas.Span{Text: " "}
	case s == Heaps && cell.is(Ghost):
		return canvas.Span{Text: "○", Style: theme.Accent | theme.Bold}
	case s == Heaps && cell.is(Last):
		return canvas.Span{Text: "·", Style: theme.Muted}
	case cell.is(Ghost):
		return canvas.Span{Text: s.letters[cell.Piece], Style: theme.Accent | theme.Bold}
	case cell.Piece == Empty && cell.is(Legal) && s != Heaps:
		return canvas.Span{Text: "+", Style: theme.Accent}
	}
	return canvas.Span{Text: s.letters[cell.Piece], Style: letterStyles[cell.Piece]}
}
