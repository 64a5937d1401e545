// Package canvas is a grid of terminal cells for what Lip Gloss cannot lay
// out: trees, boards and the table of seats. It also measures and wraps styled
// text. No text that passes through it can steer the terminal.
package canvas

import (
	"image"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"boyi/tui/internal/ui/theme"
)

type cell struct {
	text    string // one grapheme, or "" for a blank
	style   theme.Style
	covered bool // by the wide character to its left
}

// A Canvas holds one drawing.
type Canvas struct {
	Outlined bool      // shapes get a border, since their fill would not show
	Hotspots []Hotspot // a later one lies over an earlier

	width, height int
	cells         []cell
}

// A Hotspot is a rectangle that answers a click, at a cell counted from its corner, or the wheel.
type Hotspot struct {
	Rect  image.Rectangle
	Click func(at image.Point) tea.Cmd
	Wheel func(dx, dy int) // a notch is ±1
}

// New returns a blank canvas.
func New(width, height int) *Canvas {
	width, height = max(width, 0), max(height, 0)
	return &Canvas{width: width, height: height, cells: make([]cell, width*height)}
}

// Area returns all of the canvas.
func (c *Canvas) Area() Area {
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

// Render returns the drawing, with one escape code for each run of a style and
// no blanks at the end of a row. With a nil theme it is plain text.
func (c *Canvas) Render(t *theme.Theme) string {
	var b strings.Builder
	b.Grow(2 * len(c.cells))
	for y := range c.height {
		if y > 0 {
			b.WriteByte('\n')
		}
		renderRow(&b, c.cells[y*c.width:(y+1)*c.width], t)
	}
	return b.String()
}

func renderRow(b *strings.Builder, row []cell, t *theme.Theme) {
	blank := func(c cell) bool { return c.text == "" && !c.covered && (t == nil || c.style == theme.Text) }
	for len(row) > 0 && blank(row[len(row)-1]) {
		row = row[:len(row)-1]
	}
	style, prefix := theme.Text, ""
	for x, cell := range row {
		if t != nil && (x == 0 || cell.style != style) {
			if prefix != "" {
				b.WriteString(ansi.ResetStyle)
			}
			style, prefix = cell.style, t.Prefix(cell.style)
			b.WriteString(prefix)
		}
		if cell.text != "" {
			b.WriteString(cell.text)
		} else if !cell.covered {
			b.WriteByte(' ')
		}
	}
	if prefix != "" {
		b.WriteString(ansi.ResetStyle)
	}
}
