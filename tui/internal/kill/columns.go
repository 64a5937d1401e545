package kill

import (
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A column is a heading over the cells of the rows in view.
type column struct {
	heading  canvas.Line
	cells    []canvas.Line
	numbers  bool // aligned right
	elastic  bool // may be shortened
	optional bool // may be left out, with all that follow it
	x, width int  // set by fit; a width given beforehand is the least
}

func heading(text string) canvas.Line { return canvas.Styled(text, theme.Muted) }

// natural returns the width that cuts nothing.
func (c *column) natural() int {
	width := max(c.width, c.heading.Width())
	for _, cell := range c.cells {
		width = max(width, cell.Width())
	}
	return width
}

func fitsWhole(columns []*column, width int) bool {
	for _, c := range columns {
		width -= c.natural() + 1
	}
	return width > 0
}

// fit places columns in a width, after room for the selection's mark, and
// returns those that stay. Spare room goes into the gaps.
func fit(columns []*column, width int) []*column {
	const margin, widestGap, shortest, longest = 2, 7, 4, 20
	need := margin - 1
	for i, c := range columns {
		if c.width = c.natural(); c.elastic {
			c.width = min(c.width, longest)
		}
		if c.optional && need+c.width+1 > width {
			columns = columns[:i]
			break
		}
		need += c.width + 1
	}
	gaps := len(columns) - 1
	spare, x := min(max(width-need, 0), gaps*(widestGap-1)), margin
	for i, c := range columns {
		if c.elastic && need > width {
			c.width = max(c.width-(need-width), shortest)
		}
		c.x, x = x+spare*i/gaps, x+c.width+1
	}
	return columns
}

func (c *column) put(row canvas.Area, line canvas.Line) {
	if cell := row.Sub(c.x, 0, c.width, 1); c.numbers {
		cell.Right(0, line)
	} else {
		cell.Left(0, line)
	}
}

// drawColumns draws the headings and the cells under them, and then calls each with every row.
func drawColumns(area canvas.Area, columns []*column, each func(y int, row canvas.Area)) {
	pitch := 1
	if area.Height() > 2*len(columns[0].cells) {
		pitch = 2
	}
	for _, c := range columns {
		c.put(area.Row(0), c.heading)
		for y, cell := range c.cells {
			c.put(area.Row(pitch*(y+1)), cell)
		}
	}
	for y := range columns[0].cells {
		each(y, area.Row(pitch*(y+1)))
	}
}

// drawCaption writes over some columns, on a line that spans them.
func drawCaption(row canvas.Area, columns []*column, text string) {
	last := columns[len(columns)-1]
	span := row.Sub(columns[0].x, 0, last.x+last.width-columns[0].x, 1)
	span.Fill("─", theme.Faint)
	span.Center(0, heading(" "+text+" "))
}

func markSelected(row canvas.Area) {
	row.Put(0, 0, "▶", theme.Accent)
	row.Emphasize(theme.Shade)
}

// rowsOf widens a panel's inside by its left column of air, for the selection's mark.
func rowsOf(panel canvas.Area) canvas.Area { return panel.Sub(1, 1, panel.Width()-3, panel.Height()-2) }
