package kill

import (
	"fmt"
	"strings"
	"testing"

	"github.com/muesli/termenv"

	"boyi/tui/internal/testkit/uitest"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/theme"
)

// BenchmarkLongLog opens a table log of 10,000 games, and records at its end.
func BenchmarkLongLog(b *testing.B) {
	text := "format 1\n" + strings.Repeat(examples[0].file().Log.Text(), 2_000) + roster
	b.Run("open", func(b *testing.B) {
		s := start(b)
		for path := s.write("long.log", text); b.Loop(); {
			s.Do(s.tab.openRecorded(path))
			s.Shows("game 10,001 of", "tonight")
		}
	})
	b.Run("record", func(b *testing.B) {
		s := start(b).open("long.log", text)
		for i := 0; b.Loop(); i++ {
			s.Press([]string{"2 3 3", "u"}[i%2])
			s.Shows([]string{"Last: Bo kills Cy", "Took back"}[i%2])
		}
	})
}

// BenchmarkSeasonToFrame moves through the standings of 41 players and 20 evenings in a 200x50 window.
func BenchmarkSeasonToFrame(b *testing.B) {
	s := start(b)
	for day := range 20 {
		s.write(fmt.Sprintf("2020-03-%02d.log", day+1), fmt.Sprintf("A%d lord\nB%d rebel\nCy spy\nB%[2]d kills A%[1]d\n", day, day))
	}
	s.read(ui.File{Path: s.folder}).Shows("season of 20 evenings")
	s.Width, s.Height, s.Theme = 200, 50, theme.New(termenv.TrueColor, true)
	for i := 0; b.Loop(); i++ {
		s.Send(uitest.Key([]string{"down", "up"}[i%2]))
		s.Frame()
	}
}

// BenchmarkKeyToFrame presses keys in a 200x50 window, deep in a log of 10,000 games.
func BenchmarkKeyToFrame(b *testing.B) {
	s := start(b).open("long.log", strings.Repeat(examples[0].file().Log.Text(), 2_000))
	s.Press("# 9990 enter s esc")
	s.Width, s.Height, s.Theme = 200, 50, theme.New(termenv.TrueColor, true)
	for _, c := range []struct{ name, before, keys string }{
		{"step", "", "right left"}, {"ends", "", "end home"}, {"game", "", "] ["}, {"standings", "s", "down up"},
	} {
		b.Run(c.name, func(b *testing.B) {
			s.Press(c.before)
			keys := strings.Fields(c.keys)
			for i := 0; b.Loop(); i++ {
				s.Send(uitest.Key(keys[i%len(keys)]))
				s.Frame()
			}
		})
	}
}
