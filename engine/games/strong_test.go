package games_test

import (
	"context"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/search"
)

func deepening(p games.Position, lookahead int) games.Method {
	m := solver
	m.Deepen, m.Lookahead, m.Width, m.Symmetry = true, lookahead, p.Game().Width, false
	return m
}

// middleGames returns positions of each board game that no search of a few moves settles.
func middleGames(t *testing.T, dice *rand.Rand) (positions []games.Position) {
	for _, c := range [][2]string{{"connect4", ""}, {"othello", ""}, {"gomoku", "h8i9g9"}} {
		for found := 0; found < 4; {
			if p, ok := carefulGame(parse(t, c[0], c[1], false), 2+2*found, dice); ok {
				positions, found = append(positions, p), found+1
			}
		}
	}
	return positions
}

// endsWith checks that a trace shows the choice of its search, and each move once.
func endsWith(t *testing.T, trace *search.Trace, p games.Position) {
	t.Helper()
	end, found := trace.At(trace.Len()), trace.Result()
	if best := end.Best(engine.Root); end.Moves(best)[0] != found.Best || end.Estimate(best).Value != found.Value {
		t.Errorf("%s %s: the trace ends with %v, but the search with %+v", p.Game().Name, p, end.Moves(best), found)
	}
	for n := range engine.Node(end.Tree().Len()) {
		var labels []string
		for child := range end.Tree().Children(n) {
			if slices.Contains(labels, end.Tree().Label(child)) {
				t.Fatalf("%s %s: %v is there twice", p.Game().Name, p, end.Moves(child))
			}
			labels = append(labels, end.Tree().Label(child))
		}
	}
}

func TestWhatIsRecordedIsTheStrongSearchItself(t *testing.T) {
	t.Parallel()
	for _, p := range middleGames(t, rand.New(rand.NewPCG(7, 7))) {
		want := find(t, p, deepening(p, 6))
		for _, budget := range []int{20, 3000} {
			trace, err := p.Searcher(deepening(p, 6)).Explore(t.Context(), budget, nil)
			if err != nil || !reflect.DeepEqual(trace.Result(), want) {
				t.Fatalf("%s %s: recorded %+v (%v), but unrecorded %+v", p.Game().Name, p, trace.Result(), err, want)
			}
			endsWith(t, trace, p)
		}
	}
}

// A countdown is a context that ends once it has been asked so often.
type countdown struct {
	context.Context
	left *int
}

func (c countdown) Err() error {
	if *c.left--; *c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestAStoppedPassIsKeptOnlyForTheMoveThatItWouldHaveLedWith(t *testing.T) {
	t.Parallel()
	partial := 0
	for _, p := range middleGames(t, rand.New(rand.NewPCG(8, 8))) {
		for looks := 2; looks < 40; looks += 3 {
			trace, _ := p.Searcher(deepening(p, 0)).Explore(countdown{t.Context(), new(looks)}, 100, nil)
			if trace == nil || !trace.Result().IsPartial {
				continue
			}
			partial++
			endsWith(t, trace, p)
			found := trace.Result()
			whole := find(t, p, deepening(p, found.Lookahead))
			if !slices.Equal(found.Moves, whole.Moves[:len(found.Moves)]) || found.Best == find(t, p, deepening(p, found.Lookahead-1)).Best {
				t.Errorf("%s %s: stopped with %+v, but whole %+v", p.Game().Name, p, found, whole)
			}
		}
	}
	if partial == 0 {
		t.Error("no pass was stopped after it had changed its mind")
	}
}

func TestAStoppedSolverKnowsOnlyWhatIsTrue(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"44533455", "445334551"} {
		p := parse(t, "connect4", text, false)
		want, sign := find(t, p, solver).Value, games.SideOf(p.Turn()).Sign()
		for looks := 1; ; looks *= 2 {
			found, err := p.Searcher(solver).Search(countdown{t.Context(), new(looks)}, nil)
			if err == nil {
				break
			}
			so := found.SoFar
			if want < so.Known.Low || want > so.Known.High ||
				so.Best != search.NoMove && sign*find(t, p.Play(so.Best), solver).Value < min(sign*so.Known.Low, sign*so.Known.High) {
				t.Errorf("%s is worth %v, but got %+v", text, want, so)
			}
		}
	}
}

func TestMonteCarloOverlooksNoWinInOneAndNoBlock(t *testing.T) {
	t.Parallel()
	dice := rand.New(rand.NewPCG(9, 9))
	positions := []games.Position{parse(t, "gomoku", "h8g8i8a3j8a5k8a7", false), parse(t, "gomoku", "h8g8i8a3j8a5k8", false), parse(t, "nim", "1500", false)}
	for _, g := range games.BuiltIn().Listed {
		for range 6 {
			line := randomGame(parse(t, g.Name, "", false), dice)
			positions = append(positions, line[max(len(line)-3, 0):len(line)-1]...)
		}
	}
	for i, p := range positions {
		m := games.Method{Settings: settings{Algorithm: search.MonteCarlo, Playouts: 1000, Exploration: math.Sqrt2, Seed: int64(i), Width: p.Game().Width}}
		if i%2 == 1 && i > 2 {
			m.Playouts = 1
		}
		best, blunders := find(t, p, m).Best, p.Blunders()
		isBlunder := slices.ContainsFunc(blunders, func(b games.Blunder) bool { return b.Move == best })
		if p.Wins() != nil && !slices.Contains(p.Wins(), best) || isBlunder && len(blunders) < len(p.Moves()) {
			t.Errorf("%s %s: it plays %s", p.Game().Name, p, p.Name(best))
		}
	}
}

func TestATreesSizeIsEstimatedWithinAFactorOfTwo(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		game      string
		lookahead int
		want      float64
	}{{"tictactoe", 0, 549_946}, {"connect4", 4, 2_801}, {"othello", 6, 9_913}} {
		if got := parse(t, c.game, "", false).TreeSize(c.lookahead); got < c.want/2 || got > 2*c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
	for _, c := range [][2]string{{"nim", "2,3,3,5"}, {"take", "30:1,4"}, {"grundy", "16"}} {
		for _, mirrored := range []bool{false, true} {
			p := parse(t, c[0], c[1], false)
			want := float64(find(t, p, games.Method{Symmetry: mirrored, Settings: settings{Algorithm: search.Minimax, Table: true}}).Visited)
			if got := p.Positions(mirrored); got < want/2 || got > 2*want {
				t.Errorf("%v, mirrored %v: got %v positions, want about %v", c, mirrored, got, want)
			}
		}
	}
}
