package page

import (
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// Sample returns an entry for a legend: a sample and what it means.
func Sample(sample string, style theme.Style, meaning string) canvas.Line {
	return canvas.Styled(sample, style).Add(" "+meaning, theme.Muted)
}

// Legend returns a legend with an entry for each key.
func Legend(keys []treeview.Key) (legend []canvas.Line) {
	for _, key := range keys {
		legend = append(legend, Sample(key.Sample, key.Style, key.Meaning))
	}
	return legend
}

// pack joins entries into rows without breaking any.
func pack(entries []canvas.Line, width int) []canvas.Line {
	const gap = "  "
	var rows []canvas.Line
	for _, entry := range entries {
		if last := len(rows) - 1; last >= 0 && rows[last].Width()+len(gap)+entry.Width() <= width {
			rows[last] = append(rows[last].Add(gap, theme.Text), entry...)
		} else {
			rows = append(rows, entry)
		}
	}
	return rows
}
