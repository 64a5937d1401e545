package board

import (
	"cmp"
	"strings"

	"boyi/engine/games"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
)

// Plain draws a position for a report, in the X, O and dots that a program reads, with the names
// that moves go by: of its columns and rows, or else of its cells. With no grid, it is one line.
func Plain(p games.Position) (lines []string) {
	grid := p.Picture()
	if grid.Height == 0 {
		return []string{say.Plain(cmp.Or(grid.Text, p.String()))}
	}
	margin, width := 0, 1
	for _, name := range grid.Rows {
		margin = max(margin, canvas.Width(name)+1)
	}
	for _, text := range grid.Texts {
		width = max(width, canvas.Width(text))
	}
	aligned := func(words []string) (line string) {
		for _, word := range words {
			line += strings.Repeat(" ", max(width-canvas.Width(word), 0)+1) + word
		}
		return line[1:]
	}
	if grid.Columns != nil {
		lines = append(lines, strings.Repeat(" ", margin)+aligned(grid.Columns))
	}
	for y := range grid.Height {
		line := aligned(grid.Words(y))
		if grid.Rows != nil {
			line = strings.Repeat(" ", margin-1-canvas.Width(grid.Rows[y])) + grid.Rows[y] + " " + line
		} else if p.Game().Look == games.Marks {
			line += "    "
			for x := range grid.Width {
				line += " " + say.Int(y*grid.Width+x+1)
			}
		}
		lines = append(lines, line)
	}
	return lines
}
