package ui

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// Pointer returns the column before a row of a list, in which ▶ marks the current one.
func Pointer(isCurrent bool) canvas.Line {
	if isCurrent {
		return canvas.Styled("▶", theme.Accent)
	}
	return canvas.Plain(" ")
}

// Bar returns some solid cells, and after them some that are only hinted at with another sign.
func Bar(solid int, style theme.Style, rest int, sign string, restStyle theme.Style) canvas.Line {
	return canvas.Styled(strings.Repeat("■", solid), style).Add(strings.Repeat(sign, max(rest, 0)), restStyle)
}

// Cells returns the length of a bar for a count, if the most would fill some room. Only 0 gets none.
func Cells(count, most, room int) int { return (max(count, 0)*room + most - 1) / most }

// A Button is some text that can be clicked.
type Button struct {
	Label canvas.Line
	Do    func() tea.Cmd
}

// Buttons renders a row of them, with a gap between each two.
func (f Frame) Buttons(buttons []Button, gap string) string {
	views := make([]string, len(buttons))
	for i, b := range buttons {
		views[i] = f.OnClick(f.Line(b.Label), b.Do)
	}
	return strings.Join(views, gap)
}

// Around returns the run of buttons that holds one of them and fits a width, as far left as it can be.
func Around(buttons []Button, at, width, gap int) (from, to int) {
	room := func(i int) int { return buttons[i].Label.Width() + gap }
	from, to, width = at, at+1, width-buttons[at].Label.Width()
	for from > 0 && room(from-1) <= width {
		from, width = from-1, width-room(from-1)
	}
	for to < len(buttons) && room(to) <= width {
		to, width = to+1, width-room(to)
	}
	return from, to
}
