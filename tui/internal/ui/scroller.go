package ui

import (
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A Scroller is the box of a dialog whose rows may not all fit. The zero value is at the top.
type Scroller struct {
	first     int
	overflows bool // in the last frame
}

// Scroll moves down by some rows, or up if that is negative.
func (s *Scroller) Scroll(rows int) { s.first += rows }

// Draw shows rows in a box of the given width in the middle of area.
func (s *Scroller) Draw(area canvas.Area, title string, width int, rows []canvas.Line) {
	box := area.Centered(width, len(rows)+2)
	inside := Panel{Title: title, Style: theme.Accent}.Draw(box)
	s.overflows = len(rows) > inside.Height()
	s.first = max(min(s.first, len(rows)-inside.Height()), 0)
	for y, row := range rows {
		inside.Left(y-s.first, row)
	}
	Scrollbar(box, s.first, inside.Height(), len(rows))
	box.OnWheel(func(_, dy int) { s.Scroll(dy) })
}
