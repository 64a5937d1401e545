package stage

import (
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// Sample returns an entry for a legend: a sample and what it means.
func Sample(sample string, style theme.Style, meaning string) canvas.Line {
	return canvas.Styled(sample, style).Add(" "+meaning, theme.Muted)
}

// SearchLegend explains the notes that an algorithm leaves on a tree.
func SearchLegend(words *say.Printer, algorithm search.Algorithm) []canvas.Line {
	if algorithm == search.WinLose {
		return []canvas.Line{
			Sample(words.Text("explain.winning_mark"), theme.Good, words.Text("view.winning")),
			Sample(words.Text("explain.losing_mark"), theme.Bad, words.Text("view.losing")),
			Sample("1 2 3", theme.Text, words.Text("view.height")),
		}
	}
	legend := []canvas.Line{
		Sample("=", theme.Bold, words.Text("view.exact")),
		Sample(words.Symbols("≥ ≤"), theme.Bold, words.Text("view.bound")),
	}
	if algorithm.Prunes() {
		legend = append(legend, Sample("✗", theme.Bad, words.Text("view.cut")), Sample("( )", theme.Muted, words.Text("view.unread")))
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
