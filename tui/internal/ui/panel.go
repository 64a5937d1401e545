package ui

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A Panel is a rounded box with words in its border.
type Panel struct {
	Title  string
	Style  theme.Style // colours the title and the border; by default the border is faint
	Corner canvas.Line // at the top right, if there is room
	Foot   canvas.Line // at the bottom left
	Aside  canvas.Line // at the bottom right, if there is room
}

// View fills the frame with the box, round a view made for [Frame.Inside].
func (p Panel) View(f Frame, inside string) string {
	if f.Width < 5 || f.Height < 3 {
		return f.Fit("")
	}
	colour := p.Style
	if colour == theme.Text {
		colour = theme.Faint
	}
	border := lipgloss.RoundedBorder()
	sides := f.Theme.Style(theme.Text).Padding(0, 1).
		Border(border, false, true).BorderForeground(f.Theme.Style(colour).GetForeground())
	// Lip Gloss cannot write in a border, so the top and the bottom are rows of their own.
	return Stack(
		f.Rule(border.TopLeft, canvas.Styled(p.Title, p.Style|theme.Bold), p.Corner, border.TopRight, colour),
		sides.Render(f.Inside().Fit(inside)),
		f.Rule(border.BottomLeft, p.Foot, p.Aside, border.BottomRight, colour),
	)
}

// Around is View for a box no higher than what is in it.
func (p Panel) Around(f Frame, inside string) string {
	return p.View(f.Sized(f.Width, min(lipgloss.Height(inside)+2, f.Height)), inside)
}

// Rule returns a line across the frame between two ends, with words at its
// left and, at its right, as many spans as there is room for.
func (f Frame) Rule(start string, left, right canvas.Line, end string, colour theme.Style) string {
	room := f.Width - 4
	left = spaced(left, room)
	for len(right) > 0 && left.Width()+right.Width()+2 >= room {
		right = right[:len(right)-1]
	}
	right = spaced(right, room)
	line := append(canvas.Styled(start+"─", colour), left...)
	line = line.Add(strings.Repeat("─", max(room-left.Width()-right.Width(), 0)), colour)
	return f.Line(append(line, right...).Add("─"+end, colour))
}

func spaced(line canvas.Line, width int) canvas.Line {
	if line.Width() == 0 {
		return nil
	}
	return append(canvas.Plain(" "), line.Truncate(width-2)...).Add(" ", theme.Text)
}

// Keyed styles a message that names keys in `backquotes`. The message must
// hold no text of the user's.
func Keyed(message string, style theme.Style) canvas.Line {
	var line canvas.Line
	for i, part := range strings.Split(message, "`") {
		if i%2 == 1 {
			line = line.Add(part, theme.Accent|theme.Bold)
		} else {
			line = line.Add(part, style)
		}
	}
	return line
}

// ErrorRows words an error for a panel of the given width, with its place shown under it.
func ErrorRows(words *say.Printer, err error, width int) []canvas.Line {
	return append(canvas.Wrap(width, canvas.Plain(words.Error(err))), placeRows(err, width)...)
}

// placeRows shows the text that an error is in, and a caret under its place. It is nil if there is none.
func placeRows(err error, width int) []canvas.Line {
	excerpt := say.Excerpt(err, width)
	if excerpt == nil {
		return nil
	}
	return []canvas.Line{canvas.Styled(excerpt[0], theme.Muted), canvas.Styled(excerpt[1], theme.Bad|theme.Bold)}
}

// FirstShown returns the first of total rows to show in a list of the given
// height, so that the selected row is near the middle.
func FirstShown(selected, total, height int) int {
	return max(min(selected-height/2, total-height), 0)
}

// Tabs is a row of names, one of which is in front. The zero value has none.
type Tabs struct {
	Names   []string
	Current int
	Pick    func(index int) tea.Cmd
}

// View shows all the names if they fit, and else the current one, on which a click picks the next.
func (t Tabs) View(f Frame, style theme.Style) string {
	var row strings.Builder
	current := ""
	for i, name := range t.Names {
		entry := f.Line(canvas.Styled(" "+name+" ", theme.Muted))
		if i == t.Current {
			current = f.Line(canvas.Styled("["+name+"]", style|theme.Bold))
			entry = current
		}
		row.WriteString(f.OnClick(entry, func() tea.Cmd { return t.Pick(i) }))
	}
	if lipgloss.Width(row.String()) <= f.Width {
		return row.String()
	}
	return f.OnClick(current, func() tea.Cmd { return t.Pick((t.Current + 1) % len(t.Names)) })
}
