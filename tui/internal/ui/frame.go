package ui

import (
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/mattn/go-runewidth"

	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// Bubbles measures text with runewidth, which under zh_CN would count ─ as two columns.
func init() { runewidth.DefaultCondition.EastAsianWidth = false }

// A Frame is the room that a view may fill, and the words and colours to fill it with.
type Frame struct {
	Width, Height int
	Words         *say.Printer
	Theme         *theme.Theme

	zones *zones
}

// Sized returns a frame of another size.
func (f Frame) Sized(width, height int) Frame {
	f.Width, f.Height = max(width, 0), max(height, 0)
	return f
}

// Inside returns the room within a [Panel] that fills f.
func (f Frame) Inside() Frame { return f.Sized(f.Width-4, f.Height-2) }

// Line renders a line, shortened to the frame's width. Users' text is safe in it.
func (f Frame) Line(line canvas.Line) string {
	var b strings.Builder
	for _, span := range line.Truncate(f.Width) {
		text := say.Plain(span.Text)
		if text != "" && f.Theme.Prefix(span.Style) != "" {
			text = f.Theme.Style(span.Style).Render(text)
		}
		b.WriteString(text)
	}
	return b.String()
}

// Lines renders a row for each line.
func (f Frame) Lines(lines ...canvas.Line) string {
	rows := make([]string, len(lines))
	for i, line := range lines {
		rows[i] = f.Line(line)
	}
	return strings.Join(rows, "\n")
}

// Paragraphs renders lines wrapped to the frame. An ellipsis shows where they did not fit.
func (f Frame) Paragraphs(lines ...canvas.Line) string {
	rows := canvas.Wrap(f.Width, lines...)
	if len(rows) > f.Height && f.Height > 0 {
		rows[f.Height-1] = rows[f.Height-1].Add("…", theme.Muted)
	}
	return f.Lines(rows[:min(len(rows), f.Height)]...)
}

// TakesPaint reports whether fills and pictures show.
func (f Frame) TakesPaint() bool { return !f.Words.ASCII && f.Theme.HasTints() }

// Draw renders what draw puts on a canvas of the frame's size.
func (f Frame) Draw(draw func(canvas.Area)) string {
	c := canvas.New(f.Width, f.Height)
	c.Outlined = !f.TakesPaint()
	draw(c.Area())
	slices.Reverse(c.Hotspots)
	return f.zones.mark(c.Hotspots...) + c.Render(f.Theme)
}

// Fit cuts or pads a view to exactly the frame's size.
func (f Frame) Fit(view string) string {
	rows := f.rows(view)
	for i, row := range rows {
		rows[i] = fit(row, f.Width)
	}
	return strings.Join(rows, "\n")
}

// rows returns as many rows of a view as the frame has.
func (f Frame) rows(view string) []string {
	rows := make([]string, f.Height)
	copy(rows, strings.Split(view, "\n"))
	return rows
}

func fit(row string, width int) string {
	spare := width - ansi.StringWidth(row)
	if spare < 0 {
		return fit(ansi.Truncate(row, width, ""), width) // a wide character may have left a gap
	}
	return row + strings.Repeat(" ", spare)
}

// Spread returns a row with one view at each end. The right one is cut short if they do not both fit.
func (f Frame) Spread(left, right string) string {
	room := max(f.Width-lipgloss.Width(left), 0)
	return left + lipgloss.PlaceHorizontal(room, lipgloss.Right, ansi.Truncate(right, room, "…"))
}

// Stack puts views one below the other, leaving out those that are empty.
func Stack(views ...string) string {
	return strings.Join(slices.DeleteFunc(views, func(view string) bool { return view == "" }), "\n")
}

// overlay lays a view over another, with its corner at a cell.
func overlay(under, over string, x, y int) string {
	rows, width := strings.Split(under, "\n"), lipgloss.Width(over)
	for i, row := range strings.Split(over, "\n") {
		if y+i < 0 || y+i >= len(rows) {
			continue
		}
		behind := rows[y+i]
		room := ansi.StringWidth(behind) - x - width
		right := ansi.TruncateLeft(behind, x+width, "")
		if ansi.StringWidth(right) > max(room, 0) { // a wide character lies half under the view
			right = " " + ansi.TruncateLeft(behind, x+width+1, "")
		}
		rows[y+i] = fit(behind, x) + fit(row, width) + right
	}
	return strings.Join(rows, "\n")
}
