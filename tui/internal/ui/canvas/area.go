package canvas

import (
	"image"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/ui/theme"
)

// An Area is a rectangle of a canvas with coordinates of its own. Whatever
// falls outside it is clipped, so any coordinates are safe.
type Area struct {
	canvas *Canvas
	rect   image.Rectangle
	clip   image.Rectangle // the part of rect inside every enclosing area
}

// Width returns the number of columns.
func (a Area) Width() int { return a.rect.Dx() }

// Height returns the number of rows.
func (a Area) Height() int { return a.rect.Dy() }

// Sub returns the part of a with the given corner and size.
func (a Area) Sub(x, y, width, height int) Area {
	rect := image.Rect(x, y, x+max(width, 0), y+max(height, 0)).Add(a.rect.Min)
	return Area{a.canvas, rect, rect.Intersect(a.clip)}
}

// Shift returns a with its coordinates moved, and still clipped where it was.
func (a Area) Shift(by image.Point) Area { return Area{a.canvas, a.rect.Add(by), a.clip} }

// Row returns row y.
func (a Area) Row(y int) Area { return a.Sub(0, y, a.Width(), 1) }

// Inset returns a without dx columns at each side and dy rows above and below.
func (a Area) Inset(dx, dy int) Area { return a.Sub(dx, dy, a.Width()-2*dx, a.Height()-2*dy) }

// Centered returns the middle of a, at most of the given size.
func (a Area) Centered(width, height int) Area {
	width, height = min(width, a.Width()), min(height, a.Height())
	return a.Sub((a.Width()-width)/2, (a.Height()-height)/2, width, height)
}

// SplitRows cuts a into its first rows and the rest.
func (a Area) SplitRows(rows int) (top, bottom Area) {
	rows = min(max(rows, 0), a.Height())
	return a.Sub(0, 0, a.Width(), rows), a.Sub(0, rows, a.Width(), a.Height()-rows)
}

// SplitColumns cuts a into its first columns and the rest.
func (a Area) SplitColumns(columns int) (left, right Area) {
	columns = min(max(columns, 0), a.Width())
	return a.Sub(0, 0, columns, a.Height()), a.Sub(columns, 0, a.Width()-columns, a.Height())
}

// Put draws text from a cell rightwards, and returns the column after it.
func (a Area) Put(x, y int, text string, style theme.Style) int {
	at := a.rect.Min.Add(image.Pt(x, y))
	visible := a.clip.Min.Y <= at.Y && at.Y < a.clip.Max.Y
	for grapheme, width := range graphemes(text) {
		if visible && a.clip.Min.X <= at.X && at.X+width <= a.clip.Max.X {
			a.canvas.set(at.X, at.Y, grapheme, width, style)
		}
		at.X += width
	}
	return at.X - a.rect.Min.X
}

// PutLine is Put for styled text.
func (a Area) PutLine(x, y int, line Line) int {
	for _, span := range line {
		x = a.Put(x, y, span.Text, span.Style)
	}
	return x
}

// Left draws a line at the start of row y, shortened if it does not fit.
func (a Area) Left(y int, line Line) { a.PutLine(0, y, line.Truncate(a.Width())) }

// Center draws a line in the middle of row y, shortened if it does not fit.
func (a Area) Center(y int, line Line) {
	line = line.Truncate(a.Width())
	a.PutLine((a.Width()-line.Width())/2, y, line)
}

// Right draws a line at the end of row y, shortened if it does not fit.
func (a Area) Right(y int, line Line) {
	line = line.Truncate(a.Width())
	a.PutLine(a.Width()-line.Width(), y, line)
}

// Fill covers a with a one-column character; " " blanks it.
func (a Area) Fill(text string, style theme.Style) {
	if text == " " {
		text = ""
	}
	for y := a.clip.Min.Y; y < a.clip.Max.Y; y++ {
		for x := a.clip.Min.X; x < a.clip.Max.X; x++ {
			a.canvas.set(x, y, text, 1, style)
		}
	}
}

// OnClick makes a clickable.
func (a Area) OnClick(click func() tea.Cmd) {
	a.OnPoint(func(image.Point) tea.Cmd { return click() })
}

// OnPoint is OnClick for an area in which it matters which cell was clicked.
func (a Area) OnPoint(click func(at image.Point) tea.Cmd) {
	hidden := a.clip.Min.Sub(a.rect.Min)
	spot := Hotspot{Rect: a.clip, Click: func(at image.Point) tea.Cmd { return click(at.Add(hidden)) }}
	a.canvas.Hotspots = append(a.canvas.Hotspots, spot)
}

// OnWheel makes a scrollable.
func (a Area) OnWheel(wheel func(dx, dy int)) {
	a.canvas.Hotspots = append(a.canvas.Hotspots, Hotspot{Rect: a.clip, Wheel: wheel})
}
