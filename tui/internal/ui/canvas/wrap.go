package canvas

import (
	"strings"

	"boyi/tui/internal/ui/theme"
)

// In Chinese a row may break between any two characters, except before a
// closing mark or after an opening one.
const (
	closers = "，。、：；！？）】”’》…,.:;!?)"
	openers = "（【“‘《("
)

type glyph struct {
	text  string
	width int
	style theme.Style
}

// Wrap breaks lines into rows of at most width columns. An empty line stays an empty row.
func Wrap(width int, lines ...Line) []Line {
	var rows []Line
	for _, line := range lines {
		var rest []glyph
		for _, span := range line {
			for text, w := range graphemes(span.Text) {
				rest = append(rest, glyph{text, w, span.Style})
			}
		}
		for first := true; first || len(rest) > 0; first = false {
			n := rowLength(rest, width)
			row := rest[:n]
			for n < len(rest) && len(row) > 0 && row[len(row)-1].text == " " { // the space at a break is not shown
				row = row[:len(row)-1]
			}
			rows = append(rows, join(row))
			for rest = rest[n:]; len(rest) > 0 && rest[0].text == " "; {
				rest = rest[1:]
			}
		}
	}
	return rows
}

// WrapText is [Wrap] for text without styles.
func WrapText(width int, paragraphs ...string) (rows []string) {
	for _, paragraph := range paragraphs {
		for _, row := range Wrap(width, Plain(paragraph)) {
			rows = append(rows, row.Text())
		}
	}
	return rows
}

// rowLength returns how many glyphs go on the next row: at least one, if there are any.
func rowLength(glyphs []glyph, width int) int {
	lastBreak := 0
	for i, g := range glyphs {
		if i > 0 && mayBreak(glyphs[i-1], g) {
			lastBreak = i
		}
		width -= g.width
		if width < 0 {
			if lastBreak > 0 {
				return lastBreak
			}
			return max(i, 1)
		}
	}
	return len(glyphs)
}

func mayBreak(before, after glyph) bool {
	if strings.Contains(closers, after.text) || strings.Contains(openers, before.text) {
		return false
	}
	return before.text == " " || after.text == " " || before.width > 1 || after.width > 1
}

func join(glyphs []glyph) Line {
	var line Line
	var run strings.Builder
	for i, g := range glyphs {
		run.WriteString(g.text)
		if i+1 == len(glyphs) || glyphs[i+1].style != g.style {
			line = append(line, Span{run.String(), g.style})
			run.Reset()
		}
	}
	return line
}
