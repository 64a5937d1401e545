package settings_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"boyi/engine/games"
	"boyi/tui/internal/tree/model/settings"
)

func TestSplit(t *testing.T) {
	t.Parallel()
	for text, want := range map[string][]string{
		"algo=mcts  playouts=2000": {"algo=mcts", "playouts=2000"},
		"random":                   {"algo=random"},
		"--lookahead=2 table":      {"lookahead=2", "table"},
		"eval=3*x2 + x1 - o1 lookahead=2 symmetry": {"eval=3*x2 + x1 - o1", "lookahead=2", "symmetry"},
		`eval="1 + (turn==1 ? 1 : 0)" table`:       {"eval=1 + (turn==1 ? 1 : 0)", "table"},
	} {
		if got := settings.Split(text); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

// Whatever is picked in the panel, in any order, it takes effect and gives a search that can be run.
func TestThePanelOffersOnlyWhatWorksInAGame(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		p, _ := rapid.SampledFrom(games.BuiltIn().Listed).Draw(t, "game").Parse("", false)
		var c settings.Choice
		for range 8 {
			row := settings.ForGames[rapid.IntRange(0, len(settings.ForGames)-1).Draw(t, "row")]
			words := c.Offers(settings.InGame(p), row)
			if words == nil {
				continue
			}
			word := rapid.SampledFrom(words).Draw(t, row.Name)
			changed, err := c.Try(settings.InGame(p), row, word)
			if err != nil {
				t.Fatalf("%v offers %s=%s: %v", c.Words(), row.Name, word, err)
			}
			plan := changed.Fit(settings.InGame(p))
			if row.In(plan) != word {
				t.Fatalf("%v with %s=%s has %s", c.Words(), row.Name, word, row.In(plan))
			}
			if err := p.Searcher(games.Method{Settings: plan.Settings}).Check(); err != nil {
				t.Fatalf("%v: %v", changed.Words(), err)
			}
			c, _ = settings.Parse(changed.Words()...)
		}
	})
}

func TestAnEvaluationBringsBackAHorizon(t *testing.T) {
	t.Parallel()
	g, _ := games.BuiltIn().Named("connect4")
	p, _ := g.Parse("", false)
	for _, words := range [][]string{{"lookahead=off", "time=off"}, {"strength=5", "time=off"}} {
		c, _ := settings.Parse(words...)
		changed, err := c.Try(settings.InGame(p), settings.Eval, "lines")
		if plan := changed.Fit(settings.InGame(p)); err != nil || plan.Eval != "lines" || plan.Lookahead != 2 {
			t.Errorf("%v: got eval=%s lookahead=%d, %v; want lines and 2", words, plan.Eval, plan.Lookahead, err)
		}
	}
}

func TestThePanelOffersNoSearchToTheEndThatItWouldCutShort(t *testing.T) {
	t.Parallel()
	c, _ := settings.Parse("algo=minimax")
	row := settings.Lookahead
	for name, want := range map[string]bool{"tictactoe": true, "connect4": false} {
		g, _ := games.BuiltIn().Named(name)
		p, _ := g.Parse("", false)
		if words := c.Offers(settings.InGame(p), row); slices.Contains(words, settings.Off) != want {
			t.Errorf("%s offers %q", name, words)
		}
	}
}
