package scene

import (
	"regexp"
	"slices"
	"strings"

	"boyi/tui/internal/ui/canvas"
)

// measure matches a number with its Chinese unit, and the word that it counts.
var measure = regexp.MustCompile(`(\p{Han}{1,4} )?\d+ \p{Han}`)

// wrap is canvas.Wrap, except that a name or a measure moves whole to the next row.
func wrap(width int, paragraphs []canvas.Line, names []string) (rows []canvas.Line) {
	for _, line := range paragraphs {
		for line.Width() > width {
			text, first := plainText(line), plainText(canvas.Wrap(width, line)[0])
			if first == "" || !strings.HasPrefix(text, first) {
				break
			}
			end := breakAt(text, len(first), names)
			rows = append(rows, part(line, 0, len(strings.TrimRight(text[:end], " "))))
			line = part(line, len(text)-len(strings.TrimLeft(text[end:], " ")), len(text))
		}
		rows = append(rows, line)
	}
	return rows
}

// breakAt moves the end of a row back to the start of whatever it would split.
func breakAt(text string, end int, names []string) int {
	wholes := measure.FindAllStringIndex(text, -1)
	for _, name := range names {
		from := max(end-len(name)+1, 0)
		if at := strings.Index(text[from:], name); at >= 0 {
			wholes = append(wholes, []int{from + at, from + at + len(name)})
		}
	}
	if at := slices.IndexFunc(wholes, func(whole []int) bool { return 0 < whole[0] && whole[0] < end && end < whole[1] }); at >= 0 {
		return wholes[at][0]
	}
	return end
}

// part returns the bytes of a line between two offsets, in their styles.
func part(line canvas.Line, from, to int) (out canvas.Line) {
	for _, span := range line {
		if start, end := max(from, 0), min(to, len(span.Text)); start < end {
			out = out.Add(span.Text[start:end], span.Style)
		}
		from, to = from-len(span.Text), to-len(span.Text)
	}
	return out
}
