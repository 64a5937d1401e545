package scene

import (
	"io"
	"strings"

	"github.com/charmbracelet/bubbles/list"
	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// markWidth is the room before each row for the mark of the selected one.
const markWidth = 2

// A row is an item of a Bubbles list. Its table cannot colour one cell, so the scoreboard is a list too.
type row struct {
	line canvas.Line
	pick func() tea.Cmd
}

func (row) FilterValue() string { return "" }

type rowDelegate struct {
	frame   ui.Frame
	spacing int
}

func (rowDelegate) Height() int                         { return 1 }
func (d rowDelegate) Spacing() int                      { return d.spacing }
func (rowDelegate) Update(tea.Msg, *list.Model) tea.Cmd { return nil }

func (d rowDelegate) Render(w io.Writer, m list.Model, index int, item list.Item) {
	r, _ := item.(row)
	line := append(canvas.Plain("  "), r.line...).Pad(d.frame.Width)
	if index == m.Index() {
		line[0] = canvas.Span{Text: "▶ ", Style: theme.Accent}
		line = line.With(theme.Shade)
	}
	_, _ = io.WriteString(w, d.frame.OnClick(d.frame.Line(line), r.pick)) // the list writes to memory
}

// viewRows shows rows that all fit, with some blank ones between them.
func viewRows(f ui.Frame, rows []list.Item, selected, spacing int) string {
	if len(rows) == 0 {
		return ""
	}
	m := ui.NewList(rowDelegate{f, spacing})
	m.SetSize(f.Width, len(rows)*(1+spacing))
	m.SetItems(rows)
	m.Select(selected)
	return m.View()
}

// A column is a heading and the cells under it.
type column struct {
	cells   []canvas.Line
	figures bool // they are set flush right
	width   int
}

// newColumn returns a column for some seats, as wide as its widest cell.
func newColumn(heading canvas.Line, figures bool, seats []int, cell func(seat int) canvas.Line) *column {
	c := &column{cells: []canvas.Line{heading}, figures: figures, width: heading.Width()}
	for _, seat := range seats {
		line := cell(seat)
		c.cells, c.width = append(c.cells, line), max(c.width, line.Width())
	}
	return c
}

// widthOf counts a space after each column.
func widthOf(columns []*column) (width int) {
	for _, c := range columns {
		width += c.width + 1
	}
	return width
}

// across returns one row of some columns; row 0 is their headings.
func across(columns []*column, y int) (line canvas.Line) {
	for i, c := range columns {
		if i > 0 {
			line = line.Add(" ", theme.Text)
		}
		if c.figures {
			line = append(line, flushRight(c.cells[y], c.width)...)
		} else {
			line = append(line, c.cells[y].Pad(c.width)...)
		}
	}
	return line
}

func flushRight(line canvas.Line, width int) canvas.Line {
	return append(canvas.Plain(strings.Repeat(" ", max(width-line.Width(), 0))), line...)
}
