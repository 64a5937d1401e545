package game

import (
	"context"
	"testing"
	"time"

	"boyi/engine/games"
	"boyi/tui/internal/tree/model/settings"
)

// BenchmarkStop measures how long a recorded search takes to report once it is told to stop.
func BenchmarkStop(b *testing.B) {
	for _, words := range [][]string{{"time=1h"}, {"algo=mcts", "time=1h"}} {
		for _, name := range []string{"connect4", "othello", "gomoku"} {
			b.Run(name+" "+words[0], func(b *testing.B) {
				g, _ := games.BuiltIn().Named(name)
				start, _ := g.Parse("", false)
				choice, err := settings.Parse(words...)
				if err != nil {
					b.Fatal(err)
				}
				var longest time.Duration
				for b.Loop() {
					ctx, cancel := context.WithTimeout(context.Background(), 200*time.Millisecond)
					find(ctx, start, choice.FitGame(start), forMove, nil)
					stopped, _ := ctx.Deadline()
					longest = max(longest, time.Since(stopped))
					cancel()
				}
				b.ReportMetric(longest.Seconds()*1000, "ms-to-stop")
			})
		}
	}
}
