package stage

import (
	"strings"

	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A Card is a titled panel of text beside or below the tree.
type Card struct {
	Title  string
	Style  theme.Style
	Corner canvas.Line
	Foot   canvas.Line
	Rows   []Row
	Vital  bool // the mode cannot be used without all of it
	Filler bool // it says only what is always so
	Least  int  // rows to keep however little it says, so that the next card stays put
}

// A Row is a paragraph, a row of a table, or a widget one row high.
type Row struct {
	Line   canvas.Line
	Wraps  bool
	Lit    bool // shaded, and kept in view
	Spare  bool // dropped when room is short
	Widget func(canvas.Area)
}

// Listing returns a card with a row for each line of a message that names keys in `backquotes`.
func Listing(title, message string) Card {
	card := Card{Title: title}
	for line := range strings.Lines(message) {
		card.Add(ui.Keyed(strings.TrimSuffix(line, "\n"), theme.Muted))
	}
	return card
}

// Say adds a paragraph.
func (c *Card) Say(text string, style theme.Style) { c.Add(canvas.Styled(text, style)) }

// Add adds a paragraph of styled text.
func (c *Card) Add(line canvas.Line) { c.Rows = append(c.Rows, Row{Line: line, Wraps: true}) }

// Gap adds an empty row, which is the first to go when room is short.
func (c *Card) Gap() { c.Rows = append(c.Rows, Row{}) }

func (r Row) isGap() bool { return r.Line == nil && r.Widget == nil }

// shed drops rows of some kind, from the last, until no more than height are left.
func shed(rows []Row, height int, drop func(Row) bool) []Row {
	for i := len(rows) - 1; i >= 0 && len(rows) > height; i-- {
		if drop(rows[i]) {
			rows = append(rows[:i:i], rows[i+1:]...)
		}
	}
	return rows
}

// wrapped returns the card's rows at a width, each one row high.
func (c *Card) wrapped(width int) []Row {
	var rows []Row
	for _, row := range c.Rows {
		if !row.Wraps {
			rows = append(rows, row)
			continue
		}
		for _, row.Line = range canvas.Wrap(width, row.Line) {
			rows = append(rows, row)
		}
	}
	return rows
}

func (c *Card) panel() ui.Panel {
	return ui.Panel{Title: c.Title, Style: c.Style, Corner: c.Corner, Foot: c.Foot}
}

// drawRows shows as many rows as fit, and reports whether some did not.
func drawRows(area canvas.Area, rows []Row) (clipped bool) {
	rows = shed(rows, area.Height(), Row.isGap)
	clipped = len(rows) > area.Height()
	rows = shed(rows, area.Height(), func(r Row) bool { return r.Spare })
	first := 0
	for i, row := range rows {
		if row.Lit || row.Widget != nil {
			first = max(min(i+2, len(rows))-area.Height(), 0)
			first = min(first, i)
		}
	}
	for y, row := range rows[first:min(first+area.Height(), len(rows))] {
		if y == area.Height()-1 && first+y < len(rows)-1 && row.Wraps {
			row.Line = row.Line.Add("…", theme.Muted)
		}
		row.draw(area.Row(y))
	}
	return clipped
}

func (r Row) draw(area canvas.Area) {
	area.Left(0, r.Line)
	if r.Lit {
		area.Emphasize(theme.Shade)
	}
	if r.Widget != nil {
		r.Widget(area)
	}
}
