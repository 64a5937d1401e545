// Package canvas is a grid of terminal cells that knows wide characters.
// Everything on screen is drawn through it, so no frame can overflow its
// window and no text can steer the terminal.
package canvas

import (
	"image"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"boyi/tui/internal/ui/theme"
)

type cell struct {
	text    string // one grapheme, or "" for a blank
	style   theme.Style
	covered bool // by the wide character to its left
}

// A Canvas holds one frame, and what can be clicked in it.
type Canvas struct {
	ASCII bool // show lines and marks as ASCII

	width, height int
	cells         []cell
	hotspots      []hotspot
	caret         *image.Point
}

type hotspot struct {
	rect  image.Rectangle
	click func()
	wheel func(dx, dy int)
}

// Reset blanks the canvas at the given size and returns all of it.
func (c *Canvas) Reset(width, height int) Area {
	c.width, c.height = max(width, 0), max(height, 0)
	c.cells = slices.Grow(c.cells[:0], c.width*c.height)[:c.width*c.height]
	clear(c.cells)
	c.hotspots, c.caret = c.hotspots[:0], nil
	whole := image.Rect(0, 0, c.width, c.height)
	return Area{canvas: c, rect: whole, clip: whole}
}

func (c *Canvas) set(x, y int, text string, width int, style theme.Style) {
	row := c.cells[y*c.width : (y+1)*c.width]
	if row[x].covered { // half a wide character cannot stay
		row[x-1].text = ""
	}
	if after := x + width; after < len(row) && row[after].covered {
		row[after].covered = false
	}
	row[x] = cell{text: text, style: style}
	for i := 1; i < width; i++ {
		row[x+i] = cell{style: style, covered: true}
	}
}

// Click runs whatever was drawn last to be clicked at a cell.
func (c *Canvas) Click(x, y int) {
	for _, spot := range slices.Backward(c.hotspots) {
		if spot.click != nil && image.Pt(x, y).In(spot.rect) {
			spot.click()
			return
		}
	}
}

// Wheel runs whatever was drawn last to be scrolled at a cell.
func (c *Canvas) Wheel(x, y, dx, dy int) {
	for _, spot := range slices.Backward(c.hotspots) {
		if spot.wheel != nil && image.Pt(x, y).In(spot.rect) {
			spot.wheel(dx, dy)
			return
		}
	}
}

// Caret returns where text is being typed, or nil.
func (c *Canvas) Caret() *image.Point { return c.caret }

// Render returns the frame, one escape code for each run of a style.
// With a nil theme it is plain text.
func (c *Canvas) Render(t *theme.Theme) string {
	var b strings.Builder
	b.Grow(2 * len(c.cells))
	for y := range c.height {
		if y > 0 {
			b.WriteByte('\n')
		}
		c.renderRow(&b, c.cells[y*c.width:(y+1)*c.width], t)
	}
	return b.String()
}

// Rows returns the frame for a terminal: each row replaces all that was there before it.
func (c *Canvas) Rows(t *theme.Theme) []string {
	rows := make([]string, c.height)
	for y := range rows {
		var b strings.Builder
		b.Grow(2 * c.width)
		if c.renderRow(&b, c.cells[y*c.width:(y+1)*c.width], t) < c.width {
			b.WriteString(ansi.EraseLineRight) // after a full row it would erase the last cell
		}
		rows[y] = b.String()
	}
	return rows
}

// renderRow leaves out the blanks at the end, and returns the columns written.
func (c *Canvas) renderRow(b *strings.Builder, row []cell, t *theme.Theme) (columns int) {
	blank := func(c cell) bool { return c.text == "" && !c.covered && (t == nil || c.style == theme.Text) }
	for len(row) > 0 && blank(row[len(row)-1]) {
		row = row[:len(row)-1]
	}
	style, prefix := theme.Text, ""
	for _, cell := range row {
		if t != nil && cell.style != style {
			if prefix != "" {
				b.WriteString(ansi.ResetStyle)
			}
			style, prefix = cell.style, t.Prefix(cell.style)
			b.WriteString(prefix)
		}
		switch {
		case cell.covered:
		case cell.text == "":
			b.WriteByte(' ')
		case c.ASCII:
			b.WriteString(asciiFor(cell.text))
		default:
			b.WriteString(cell.text)
		}
	}
	if prefix != "" {
		b.WriteString(ansi.ResetStyle)
	}
	return len(row)
}
