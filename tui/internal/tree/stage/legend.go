package stage

import (
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// Key returns an entry for a legend: a sample and what it means.
func Key(sample string, style theme.Style, meaning string) canvas.Line {
	return canvas.Styled(sample, style).Add(" "+meaning, theme.Muted)
}

// SearchLegend explains the notes that an algorithm leaves on a tree.
func SearchLegend(words *say.Printer, algorithm search.Algorithm) []canvas.Line {
	if algorithm == search.WinLose {
		return []canvas.Line{
			Key(words.Text("explain.winning_mark"), theme.Good, words.Text("view.winning")),
			Key(words.Text("explain.losing_mark"), theme.Bad, words.Text("view.losing")),
			Key("1 2 3", theme.Text, words.Text("view.height")),
		}
	}
	legend := []canvas.Line{
		Key("=", theme.Good|theme.Bold, words.Text("view.exact")),
		Key(words.Symbols("≥ ≤"), theme.Warn, words.Text("view.bound")),
	}
	if algorithm.Prunes() {
		legend = append(legend, Key("✗", theme.Bad, words.Text("view.cut")), Key("( )", theme.Faint, words.Text("view.unread")))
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
