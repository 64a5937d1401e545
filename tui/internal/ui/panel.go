package ui

import (
	"strings"

	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A Panel is a rounded box with words in its border.
type Panel struct {
	Title  string
	Style  theme.Style // colours the title and the border; by default the border is faint
	Corner canvas.Line // at the top right, if there is room
	Foot   canvas.Line // at the bottom left
}

// Draw blanks the area, draws the box and returns its inside, with a column of air at each side.
func (p Panel) Draw(area canvas.Area) canvas.Area {
	w, h := area.Width(), area.Height()
	if w < 4 || h < 2 {
		return area.Sub(0, 0, 0, 0)
	}
	border := p.Style
	if border == theme.Text {
		border = theme.Faint
	}
	area.Fill(" ", theme.Text)
	area.Sub(0, 0, 1, h).Fill("│", border)
	area.Sub(w-1, 0, 1, h).Fill("│", border)
	area.Row(0).Fill("─", border)
	area.Row(h-1).Fill("─", border)
	area.Put(0, 0, "╭", border)
	area.Put(w-1, 0, "╮", border)
	area.Put(0, h-1, "╰", border)
	area.Put(w-1, h-1, "╯", border)

	edges := area.Inset(2, 0)
	title := spaced(canvas.Styled(p.Title, p.Style|theme.Bold), edges.Width())
	edges.Left(0, title)
	if corner := spaced(p.Corner, w); title.Width()+corner.Width() < edges.Width() {
		edges.Right(0, corner)
	}
	edges.Left(h-1, spaced(p.Foot, edges.Width()))
	return area.Inset(2, 1)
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

// FirstShown returns the first of total rows to show in a list of the given
// height, so that the selected row is near the middle.
func FirstShown(selected, total, height int) int {
	return max(min(selected-height/2, total-height), 0)
}

// Scrollbar marks, on the border beside a panel's inside, which of total rows are shown.
func Scrollbar(panel canvas.Area, first, shown, total int) {
	track := panel.Sub(panel.Width()-1, 1, 1, panel.Height()-2)
	if shown < total {
		length := max(track.Height()*shown/total, 1)
		track.Sub(0, (track.Height()-length)*first/(total-shown), 1, length).Fill("┃", theme.Muted)
	}
}

// Tabs draws a row of names with the current one picked out, and returns the column after them.
func Tabs(area canvas.Area, x int, names []string, current int, style theme.Style, pick func(int)) int {
	for i, name := range names {
		entry := canvas.Styled(" "+name+" ", theme.Muted)
		if i == current {
			entry = canvas.Styled("["+name+"]", style|theme.Bold)
		}
		area.Sub(x, 0, entry.Width(), 1).OnClick(func() { pick(i) })
		x = area.PutLine(x, 0, entry) + 1
	}
	return x
}
