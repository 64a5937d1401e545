package subject_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"boyi/engine"
	"boyi/engine/eval"
	"boyi/engine/games"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/gamefile"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
)

func problem(t *testing.T, words string) (games.Position, settings.Plan) {
	t.Helper()
	c, err := settings.Parse(strings.Fields(words)...)
	if err != nil {
		t.Fatal(err)
	}
	p, err := c.Start(games.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	plan, err := c.Plan(settings.InGame(p))
	if err != nil {
		t.Fatal(err)
	}
	return p, plan
}

func think(ctx context.Context, p games.Position, plan settings.Plan, r subject.Request) (*eval.Thought, error) {
	found, err := subject.OfPosition(&say.Printer{}, p).Search(ctx, plan, r)
	return found.Thought, err
}

func TestReasons(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		words, move string
		want        eval.Reason
	}{
		{"game=connect4 position=121212 strength=1", "1", eval.Reason{Ground: eval.WinsNow}},
		{"game=connect4 position=12121 strength=2", "1", eval.Reason{Ground: eval.Blocks, Threat: "1", Forced: true}},
		{"game=connect4 position=4455 strength=3", "3", eval.Reason{Ground: eval.Forks, Threat: "2"}},
		{"game=gomoku position=h8g8i8a1j8a2k8 strength=2", "l8", eval.Reason{Ground: eval.Blocks, Threat: "l8", Forced: true}},
		{"game=tictactoe position=XOX/XOO/OX.", "X9", eval.Reason{Ground: eval.OnlyMove}},
		{"game=nim position=3,4,5", "1,4,5", eval.Reason{Ground: eval.Proves}},
		{"game=gomoku position=h8h9i8i7g8 strength=2", "j8", eval.Reason{Ground: eval.Tactic}},
		{"game=tictactoe position=.OO/XX./... playouts=1", "X6", eval.Reason{Ground: eval.WinsNow}},
		{"game=tictactoe lookahead=2", "X5", eval.Reason{Ground: eval.Estimates}},
		{"game=tictactoe playouts=3000", "X5", eval.Reason{Ground: eval.Samples}},
	} {
		p, plan := problem(t, c.words)
		thought, err := think(t.Context(), p, plan, subject.Request{Budget: 500})
		if err != nil || p.Name(thought.Best) != c.move || thought.Reason() != c.want || (thought.Trace == nil) == (thought.Sampling == nil) {
			t.Errorf("%s: %s because %+v, %v", c.words, p.Name(thought.Best), thought.Reason(), err)
		}
	}
}

func TestOutcome(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		words  string
		winner games.Side
		moves  int
		proven bool
	}{
		{"game=connect4 position=4455 lookahead=3", games.First, 3, true},
		{"game=connect4 position=44553", games.First, 2, true},
		{"game=connect4 position=14455 strength=5", games.Second, 3, true},
		{"game=connect4 position=4455 lookahead=2", games.Nobody, 0, false},
		{"game=gomoku position=h8a1i8a3j8a5 lookahead=3", games.First, 3, true},
		{"game=tictactoe position=X5O2", games.First, 5, true},
		{"game=tictactoe", games.Nobody, 0, true},
		{"game=grundy", games.Second, 0, true},
	} {
		p, plan := problem(t, c.words)
		thought, _ := think(t.Context(), p, plan, subject.Request{})
		if winner, moves, proven := thought.Outcome(); winner != c.winner || moves != c.moves || proven != c.proven {
			t.Errorf("%s: side %d in %d moves, proven %v", c.words, winner, moves, proven)
		}
	}
}

// Full strength is stopped after its second pass, which is less than any clock would leave it.
func TestFullStrengthOverlooksNothingInOneMove(t *testing.T) {
	t.Parallel()
	dice, tested := rand.New(rand.NewPCG(1, 1)), map[string]int{}
	for _, words := range []string{
		"connect4", "gomoku", "othello", "tictactoe", "nim", "nim misere", "take position=20:2,3,7",
		"take position=20:2,3,7 misere", "grundy position=15", "grundy position=15 misere",
	} {
		start, plan := problem(t, "strength=5 game="+words)
		for played := 0; tested[words] < 20; played++ {
			if played == 200 {
				t.Fatalf("%s: the end was never near", words)
			}
			for p := start; p.Moves() != nil; p = p.Play(p.Moves()[dice.IntN(len(p.Moves()))]) {
				if p.Game().Look == games.Stones && dice.IntN(8) > 0 {
					continue // its games are long, and looking for blunders is slow
				}
				tested[words] += checkMove(t, p, plan)
			}
		}
	}
}

// checkMove returns 1 if a win or a loss was near.
func checkMove(t *testing.T, p games.Position, plan settings.Plan) int {
	wins, blunders := p.Wins(), p.Blunders()
	if endings(p) == 0 && blunders == nil {
		return 0
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	thought, _ := think(ctx, p, plan, subject.Request{Progress: func(so eval.Thought) {
		if so.Lookahead == 2 {
			stop()
		}
	}})
	after := p.Play(thought.Best)
	payoff, over := after.Payoff()
	switch {
	case wins != nil && !slices.Contains(wins, thought.Best):
		t.Errorf("%s %s: %s misses a win", p.Game().Name, p, p.Name(thought.Best))
	case wins == nil && !over && after.Wins() != nil && len(blunders)+endings(p) < len(p.Moves()) && p.Game().Look != games.Discs:
		t.Errorf("%s %s: %s loses to the next move", p.Game().Name, p, p.Name(thought.Best))
	case wins == nil && payoff != 0 && over && endings(p) < len(p.Moves()) && p.Game().Look != games.Discs:
		t.Errorf("%s %s: %s loses at once", p.Game().Name, p, p.Name(thought.Best))
	}
	return 1
}

// Here b2 would win by 22 discs, and g3 ends the game 21 ahead.
func TestOnlyAnExactSearchPlaysOnForMoreDiscs(t *testing.T) {
	t.Parallel()
	const position = "d3c5e6d2c6f6g6d6c3f3d7b7d1e3e2b3g4f4a8c7f5c1c4e8d8c8b6a7b1g7a2b5b8f2g8h3f1h7h6e1a5c2h4f7h2a4e7a6a3a1g2g1b4h1f8g5h8h5"
	for words, want := range map[string]string{"strength=5": "g3", "time=1s": "g3", "": "b2"} {
		p, plan := problem(t, "game=othello position="+position+" "+words)
		thought, err := think(t.Context(), p, plan, subject.Request{Budget: 100})
		if winner, _, _ := thought.Outcome(); err != nil || p.Name(thought.Best) != want || winner != games.First {
			t.Errorf("%q: %s, which side %d wins, %v", words, p.Name(thought.Best), winner, err)
		}
	}
}

func endings(p games.Position) (count int) {
	for _, m := range p.Moves() {
		if p.Play(m).Moves() == nil {
			count++
		}
	}
	return count
}

func TestAStoppedSearchStillHasASensibleMove(t *testing.T) {
	t.Parallel()
	ctx, stop := context.WithCancel(t.Context())
	stop()
	for _, words := range []string{"strength=5", "algo=minimax lookahead=9", "algo=mcts"} {
		p, plan := problem(t, "game=connect4 position=12121 "+words)
		thought, err := think(ctx, p, plan, subject.Request{Budget: 100})
		if !errors.Is(err, context.Canceled) || p.Name(thought.Best) != "1" || thought.Reason().Ground != eval.Guesses {
			t.Errorf("%s: %+v, %v", words, thought.Result, err)
		}
	}
}

func TestTimeThatRunsOutIsNoError(t *testing.T) {
	t.Parallel()
	for _, words := range []string{"game=othello", "game=gomoku algo=mcts", "game=connect4 position=1234567"} {
		p, plan := problem(t, "time=5ms "+words)
		thought, err := think(t.Context(), p, plan, subject.Request{})
		if err != nil || thought.Proven || !slices.Contains(p.Moves(), thought.Best) {
			t.Errorf("%s: %+v, %v", words, thought.Result, err)
		}
	}
}

func TestAnExcerptsLeavesAreTheEstimatesThatWatchWorksOut(t *testing.T) {
	t.Parallel()
	for _, g := range games.BuiltIn().Listed {
		start, err := g.Parse("", false)
		if err != nil {
			t.Fatal(err)
		}
		for _, formula := range []string{g.Evaluations[0].Name, "3*turn - 5"} {
			e, err := subject.OfPosition(nil, start).Excerpt(subject.Cutting{Depth: 2, Width: 2, Eval: formula})
			if err != nil {
				t.Fatal(err)
			}
			last := engine.Node(e.Tree.Len() - 1)
			_, line := e.Line(last)
			if want, _ := eval.Judge(start.After(line...), formula); e.Tree.Value(last) != want.Value {
				t.Errorf("%s by %s: %v, want %v", g.Name, formula, e.Tree.Value(last), want.Value)
			}
		}
	}
}

// BenchmarkStop measures how long a recorded search takes to report once it is told to stop.
func BenchmarkStop(b *testing.B) {
	for _, words := range [][]string{{"time=1h"}, {"algo=mcts", "time=1h"}} {
		for _, name := range []string{"connect4", "othello", "gomoku", "kalah"} {
			b.Run(name+" "+words[0], func(b *testing.B) {
				g, _ := new(gamefile.Library).Registry().Named(name)
				start, _ := g.Parse("", false)
				choice, err := settings.Parse(words...)
				if err != nil {
					b.Fatal(err)
				}
				var longest time.Duration
				for b.Loop() {
					ctx, cancel := context.WithTimeout(context.Background(), 200*time.Millisecond)
					_, _ = think(ctx, start, choice.Fit(settings.InGame(start)), subject.Request{Budget: subject.OnScreen})
					stopped, _ := ctx.Deadline()
					longest = max(longest, time.Since(stopped))
					cancel()
				}
				b.ReportMetric(longest.Seconds()*1000, "ms-to-stop")
			})
		}
	}
}
