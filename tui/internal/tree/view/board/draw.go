package board

import (
	"image"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A scale is the room for a cell: in columns, and in pixels of half a row.
type scale struct {
	across, down int
	painted      bool
	flush        bool // with no row above the first line or below the last
}

// The scales of a board in characters, from the largest. The roomy ones need lines to hold them together.
var (
	roomy   = []scale{{across: 8, down: 8}, {across: 6, down: 4}}
	compact = []scale{{across: 4, down: 4}, {across: 3, down: 2}, {across: 2, down: 2}}
)

// stones are the scales at which a stone on a point is large enough to be round.
var stones = []scale{{across: 4, down: 4}, {across: 3, down: 4, flush: true}}

// A layout is a board at some scale, with as many of its cells as fit.
type layout struct {
	*Board
	scale
	shown image.Rectangle // of cells
}

// fit returns the layout at the largest scale that suits some room. If none
// does, it shows a part of the board at the least.
func (b *Board) fit(room image.Point, paint bool) layout {
	var scales []scale
	if paint {
		for _, pitch := range b.Skin.pitches {
			scales = append(scales, scale{across: pitch, down: pitch, painted: true})
		}
	}
	if b.Skin != Heaps && (!paint || b.Skin == Crosses || b.Skin == Ledger) {
		scales = append(scales, roomy...)
	}
	if b.Skin == Points && paint {
		scales = append(scales, stones...)
	}
	l := layout{Board: b, shown: b.bounds()}
	for _, candidate := range b.withRoomForText(append(scales, compact...)) {
		l.scale = candidate
		if size := l.size(); size.X <= room.X && size.Y <= room.Y {
			return l
		}
	}
	margins := l.size().Sub(image.Pt(b.Columns*l.across, b.Rows))
	l.shown = b.window(image.Pt((room.X-margins.X)/l.across, room.Y-margins.Y))
	return l
}

// withRoomForText widens the scales in characters that are too narrow for the board's text, and drops the painted ones.
func (b *Board) withRoomForText(scales []scale) (roomy []scale) {
	width := b.textWidth()
	if b.Skin == Ledger { // so that it holds still as a count goes from 9 to 10
		width = max(width, 2)
	}
	for _, s := range scales {
		if !s.painted && width > 1 {
			s.across = max(s.across, width+s.across/2)
		}
		if b.Skin == Ledger && b.Columns == 1 && b.Rows > 1 { // lines of text
			s.down = 2
		}
		if s.across > width {
			roomy = append(roomy, s)
		}
	}
	return roomy
}

// Size returns the size of the largest drawing that suits some room.
func (b *Board) Size(room image.Point, paint bool) image.Point { return b.fit(room, paint).size() }

// grid returns the size of the cells and their border, without the names of rows and columns.
func (l layout) grid() image.Point {
	rows := (l.shown.Dy()*l.down + 2) / 2
	if l.down == 2 { // no row is spent on lines
		rows--
	} else if l.flush {
		rows -= 2
	}
	return image.Pt(l.shown.Dx()*l.across+1, rows)
}

// gutter returns the columns at the left for the names of the rows.
func (l layout) gutter() int {
	switch {
	case l.RowNames == nil:
		return 0
	case l.Skin == Heaps:
		return len(say.Int(len(l.Cells))) + 1
	}
	return len(say.Int(l.Rows)) + 1
}

func (l layout) size() image.Point {
	size := l.grid().Add(image.Pt(l.gutter(), 0))
	if l.ColumnNames != nil {
		size.Y++
	}
	return size
}

// centre returns where in the grid the middle of a cell is.
func (l layout) centre(place image.Point) image.Point {
	place = place.Sub(l.shown.Min)
	if l.down == 2 || l.flush {
		return image.Pt(place.X*l.across+(l.across+1)/2, place.Y*l.down/2)
	}
	return image.Pt(place.X*l.across+(l.across+1)/2, (place.Y*l.down+(l.down+1)/2)/2)
}

// Draw shows the board in the middle of an area, as large as fits.
func (b *Board) Draw(area canvas.Area) {
	l := b.fit(image.Pt(area.Width(), area.Height()), area.TakesPaint())
	area = area.Centered(l.size().X, l.size().Y)
	grid := area.Sub(l.gutter(), 0, l.grid().X, l.grid().Y)
	switch {
	case l.painted:
		l.paint(grid)
	case area.TakesPaint() && b.Skin != Heaps:
		l.lay(grid)
	default:
		l.write(grid)
	}
	l.writeNames(area)
	l.pointToTheRest(area)
	if b.Click != nil {
		area.Sub(l.gutter(), 0, grid.Width(), area.Height()).OnPoint(l.click)
	}
}

// click finds the cell nearest to a click, so that the name of a column counts too.
func (l layout) click(at image.Point) tea.Cmd {
	place := image.Pt(max(at.X-1, 0)/l.across, 2*at.Y/l.down).Add(l.shown.Min)
	return l.Click(l.Index(image.Pt(min(place.X, l.shown.Max.X-1), min(place.Y, l.shown.Max.Y-1))))
}

// number returns the key that plays in a free cell of noughts and crosses, unless it could be taken for a label.
func (l layout) number(cell int) string {
	if l.Skin != Crosses || l.Cells[cell].Piece != Empty || slices.ContainsFunc(l.Cells, func(c Cell) bool { return c.Label != "" }) {
		return ""
	}
	return say.Int(cell + 1)
}

// writeNames labels the rows and the columns, and picks out the cursor's.
func (l layout) writeNames(area canvas.Area) {
	cursor := image.Pt(-1, -1)
	if cell := l.find(Cursor); cell >= 0 {
		cursor = l.Place(cell)
	}
	style := map[bool]theme.Style{false: theme.Muted, true: theme.Accent | theme.Bold}
	for x := l.shown.Min.X; x < l.shown.Max.X && l.ColumnNames != nil; x++ {
		area.Put(l.gutter()+l.centre(image.Pt(x, 0)).X, l.grid().Y, l.ColumnNames[x], style[x == cursor.X])
	}
	for y := l.shown.Min.Y; y < l.shown.Max.Y && l.RowNames != nil; y++ {
		area.Sub(0, 0, l.gutter()-1, area.Height()).Right(l.centre(image.Pt(0, y)).Y, canvas.Styled(l.RowNames[y], style[y == cursor.Y]))
	}
}

// pointToTheRest marks each side where the board goes on, lest the last line shown be taken for its edge.
func (l layout) pointToTheRest(area canvas.Area) {
	across := func(row int, before, after bool) {
		if before {
			area.Put(l.gutter(), row, "‹", theme.Text)
		}
		if after {
			area.Put(l.size().X-1, row, "›", theme.Text)
		}
	}
	before, after := l.shown.Min.X > 0, l.shown.Max.X < l.Columns
	if l.Skin == Heaps { // each heap has a length of its own
		for y := l.shown.Min.Y; y < l.shown.Max.Y; y++ {
			across(y-l.shown.Min.Y, before && l.At(image.Pt(0, y)).Piece == Stone, after && l.At(image.Pt(l.shown.Max.X, y)).Piece == Stone)
		}
	} else {
		across(l.grid().Y, before, after)
	}
	if l.shown.Min.Y > 0 {
		area.Put(l.gutter()-1, 0, "↑", theme.Text)
	}
	if l.shown.Max.Y < l.Rows {
		area.Put(l.gutter()-1, l.grid().Y-1, "↓", theme.Text)
	}
}
