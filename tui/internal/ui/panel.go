package ui

import (
	"strings"

	"github.com/charmbracelet/lipgloss"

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
