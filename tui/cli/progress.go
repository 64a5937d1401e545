package cli

import (
	"io"
	"strings"

	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
)

// A progressBar is a line on standard error that is written over. It needs no
// escape codes, which an old Windows console would print.
type progressBar struct {
	*app
	total int
	shown string
}

func (b *progressBar) show(passed int, shrinking bool) {
	if shrinking {
		b.draw(b.words.Text("check.shrinking"))
	} else if passed < 10 || passed%10 == 0 {
		b.draw(b.line(passed))
	}
}

func (b *progressBar) line(count int) string {
	const width = 20 // the whole line fits in 40 columns
	done, left := "█", "░"
	if b.words.ASCII {
		done, left = "#", "-"
	}
	filled := width * count / b.total
	return strings.Repeat(done, filled) + strings.Repeat(left, width-filled) + " " + say.Int(count) + "/" + say.Int(b.total)
}

func (b *progressBar) draw(line string) {
	if line != b.shown {
		_, _ = io.WriteString(b.stderr, "\r"+canvas.Pad(line, max(canvas.Width(line), canvas.Width(b.shown)))+"\r")
		b.shown = line
	}
}
