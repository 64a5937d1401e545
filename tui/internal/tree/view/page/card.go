package page

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/viewport"

	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A Card is a panel of text beside or below the tree.
type Card struct {
	ui.Panel
	Rows   []Row
	Vital  bool // the mode cannot be used without all of it
	Filler bool // it says only what is always so
	Steady bool // it keeps room for the page's usual prose, so that the next card stays put
	Headed bool // its title is someone's own, and goes on inside the box if it is long
}

// A Row is a paragraph, a line that does not wrap, or a component.
type Row struct {
	Line  canvas.Line
	Wraps bool
	Lit   bool // kept in view; a line is also shaded

	Component func(ui.Frame) string
	Height    int // that the component would like; it gives up rows first, down to two
	Spare     int // how many of those it can give up without leaving anything out
}

// NewCard returns a card with nothing in it yet.
func NewCard(title string, style theme.Style) Card {
	return Card{Panel: ui.Panel{Title: title, Style: style}}
}

// Listing returns a card with a row for each line of a message that names keys in `backquotes`.
func Listing(title, message string) Card {
	card := NewCard(title, theme.Text)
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

func (r Row) isGap() bool { return r.Line == nil && r.Component == nil }

// tight returns the card without its gaps, and with its components at their least.
func (c Card) tight() Card {
	c.Rows = slices.DeleteFunc(slices.Clone(c.Rows), Row.isGap)
	for i, row := range c.Rows {
		c.Rows[i].Height = min(row.Height, 2)
	}
	return c
}

func (c Card) titleRows(width int) []string {
	if !c.Headed {
		return []string{c.Title}
	}
	return canvas.WrapText(min(width, mostProse)-2, c.Title)
}

// View is the panel's, with as much of the title as fits its border.
func (c Card) View(f ui.Frame, inside string) string {
	c.Title = c.titleRows(f.Inside().Width)[0]
	return c.Panel.View(f, inside)
}

// wrapped returns the card's rows with a row for each line of a paragraph.
func (c Card) wrapped(width int) []Row {
	var rows []Row
	for _, line := range c.titleRows(width)[1:] {
		rows = append(rows, Row{Line: canvas.Styled(" "+line, c.Style|theme.Bold)})
	}
	for _, row := range c.Rows {
		if !row.Wraps {
			rows = append(rows, row)
			continue
		}
		for _, line := range canvas.Wrap(width, row.Line) {
			row.Line = line
			rows = append(rows, row)
		}
	}
	return rows
}

func (c Card) height(width int) int { return heightOf(c.wrapped(width)) }

func heightOf(rows []Row) (height int) {
	for _, row := range rows {
		height += max(row.Height, 1)
	}
	return height
}

// view shows as much of the card as fits, and reports whether some did not.
func (c Card) view(f ui.Frame) (view string, clipped bool) {
	rows := c.wrapped(f.Width)
	for i := len(rows) - 1; i >= 0 && heightOf(rows) > f.Height; i-- {
		if rows[i].isGap() {
			rows = slices.Delete(rows, i, i+1)
		}
	}
	spare := 0
	for _, row := range rows {
		spare += row.Spare
	}
	clipped = heightOf(rows)-spare > f.Height
	if last := f.Height - 1; clipped && 0 <= last && last < len(rows)-1 && rows[last].Wraps && rows[last+1].Wraps {
		rows[last].Line = rows[last].Line.Add("…", theme.Muted)
	}
	views, lit := make([]string, len(rows)), 0
	for i := range rows {
		rows[i].Height = max(rows[i].Height-max(heightOf(rows)-f.Height, 0), min(rows[i].Height, 2))
		if rows[i].Lit {
			lit = heightOf(rows[:i])
		}
		views[i] = rows[i].view(f)
	}
	view = strings.Join(views, "\n")
	if heightOf(rows) <= f.Height {
		return view, clipped
	}
	window := viewport.New(f.Width, f.Height)
	window.SetContent(view)
	window.SetYOffset(min(lit+2-f.Height, lit))
	return window.View(), clipped
}

func (r Row) view(f ui.Frame) string {
	switch {
	case r.Component != nil:
		return r.Component(f.Sized(f.Width, max(r.Height, 1)))
	case r.Lit:
		return f.Line(r.Line.Pad(f.Width).With(theme.Shade))
	}
	return f.Line(r.Line)
}

// inFull returns the card's title and all that it says, without what takes input.
func (c Card) inFull(f ui.Frame) string {
	c.Rows = slices.DeleteFunc(slices.Clone(c.Rows), func(r Row) bool { return r.Component != nil && r.Lit })
	c.Headed = false
	text, _ := c.view(f.Sized(f.Width, c.height(f.Width)))
	return ui.Stack(f.Paragraphs(canvas.Styled(c.Title, theme.Warn|theme.Bold)), text)
}

// Point adds a line of a list. The current one has a ▶, and is kept in view.
func (c *Card) Point(isCurrent bool, line canvas.Line) {
	c.Rows = append(c.Rows, Row{Line: append(ui.Pointer(isCurrent), line...), Lit: isCurrent})
}

// Emphasis returns the styles for the text and the bar in a row of a list.
func Emphasis(isCurrent bool) (text, bar theme.Style) {
	if isCurrent {
		return theme.Bold, theme.Accent
	}
	return theme.Text, theme.Muted
}
