package canvas

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/theme"
)

// A Span is text in one style.
type Span struct {
	Text  string
	Style theme.Style
}

// A Line is styled text. The zero Line is empty.
type Line []Span

// Styled returns a line of one span.
func Styled(text string, style theme.Style) Line { return Line{{text, style}} }

// Plain returns a line in the ordinary colour.
func Plain(text string) Line { return Styled(text, theme.Text) }

// Add returns l with more text at its end.
func (l Line) Add(text string, style theme.Style) Line {
	return append(slices.Clip(l), Span{text, style})
}

// With returns l with attributes, such as theme.Shade, added throughout.
func (l Line) With(attributes theme.Style) Line {
	l = slices.Clone(l)
	for i := range l {
		l[i].Style |= attributes
	}
	return l
}

// Pad returns l shortened or filled with spaces to exactly width.
func (l Line) Pad(width int) Line {
	l = l.Truncate(width)
	return l.Add(strings.Repeat(" ", max(width-l.Width(), 0)), theme.Text)
}

// Text returns l without its styles.
func (l Line) Text() string {
	var text strings.Builder
	for _, span := range l {
		text.WriteString(span.Text)
	}
	return text.String()
}

// Width returns the number of columns that l takes.
func (l Line) Width() int {
	width := 0
	for _, span := range l {
		width += Width(span.Text)
	}
	return width
}

// Truncate returns l shortened to width, with an ellipsis if anything was lost.
func (l Line) Truncate(width int) Line {
	if l.Width() <= width {
		return l
	}
	for i, span := range l {
		if w := Width(span.Text); w < width {
			width -= w
			continue
		}
		return l[:i].Add(Truncate(span.Text+"…", width), span.Style)
	}
	return l
}

// Width returns the number of columns that text takes.
func Width(text string) int {
	width := 0
	for _, w := range graphemes(text) {
		width += w
	}
	return width
}

// Truncate returns text shortened to width, with an ellipsis if anything was lost.
func Truncate(text string, width int) string {
	if width < 1 {
		return ""
	}
	var kept strings.Builder
	used := 0
	for grapheme, w := range graphemes(text) {
		used += w
		if used > width {
			return kept.String() + "…"
		}
		if used < width {
			kept.WriteString(grapheme)
		}
	}
	return text
}

// Pad returns text shortened or filled with spaces to exactly width.
func Pad(text string, width int) string {
	text = Truncate(text, width)
	return text + strings.Repeat(" ", max(width-Width(text), 0))
}

// graphemes yields what a reader sees as characters, made harmless, with their widths.
func graphemes(text string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for text != "" {
			grapheme, width := text[:1], 1
			size := 1
			if c := text[0]; c < ' ' || c > '~' || len(text) > 1 && text[1] >= utf8.RuneSelf {
				grapheme, width, size = firstGrapheme(text)
			}
			text = text[size:]
			if width > 0 && !yield(grapheme, width) {
				return
			}
		}
	}
}

// loneWidth knows the commonest characters, which never join their neighbours,
// and so spares a frame the full rules of Unicode. It returns 0 for the rest.
func loneWidth(r rune) int {
	switch {
	case ' ' <= r && r <= '~', '─' <= r && r <= '▟':
		return 1
	case '\u4e00' <= r && r <= '\u9fff':
		return 2
	}
	return 0
}

func firstGrapheme(text string) (grapheme string, width, size int) {
	first, size := utf8.DecodeRuneInString(text)
	next, _ := utf8.DecodeRuneInString(text[size:])
	width = loneWidth(first)
	if width > 0 && (size == len(text) || loneWidth(next) > 0) {
		return text[:size], width, size
	}
	if safe := say.Plain(text[:size]); safe != text[:size] {
		return safe, 1, size
	}
	grapheme, width = ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
	if say.Plain(grapheme) != grapheme {
		return text[:size], ansi.StringWidth(text[:size]), size
	}
	return grapheme, width, len(grapheme)
}
