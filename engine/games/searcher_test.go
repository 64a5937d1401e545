package games_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/search"
)

type settings = search.Settings

var (
	minimax = games.Method{Settings: settings{Algorithm: search.Minimax}}
	solver  = games.Method{Symmetry: true, Settings: settings{
		Algorithm: search.AlphaBeta, Order: search.GuessFirst, Table: true, Bounds: true, Strong: true,
	}}
)

func find(t testing.TB, p games.Position, m games.Method) search.Result {
	t.Helper()
	found, err := p.Searcher(m).Search(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestTicTacToesCounts(t *testing.T) {
	t.Parallel()
	for want, m := range map[int]games.Method{
		549_946: minimax,
		5_478:   {Settings: settings{Algorithm: search.Minimax, Table: true}},
		765:     {Settings: settings{Algorithm: search.Minimax, Table: true}, Symmetry: true},
		20_866:  {Settings: settings{Algorithm: search.AlphaBeta}},
	} {
		if found := find(t, parse(t, "tictactoe", "", false), m); found.Visited != want || found.Value != 0 || !found.Proven {
			t.Errorf("%+v: %+v, want a draw after %d positions", m, found, want)
		}
	}
}

func TestNilssonsTwoMovesOfTicTacToe(t *testing.T) {
	t.Parallel()
	var values []float64
	found := find(t, parse(t, "tictactoe", "", false), games.Method{Settings: settings{Algorithm: search.Minimax, Lookahead: 2}})
	for _, option := range found.Moves {
		values = append(values, option.Value)
	}
	if want := []float64{-1, -2, -1, -2, 1, -2, -1, -2, -1}; !slices.Equal(values, want) || found.Proven {
		t.Errorf("got %+v, want the estimates %v", found, want)
	}
}

// The counts are OEIS A212693.
func TestConnectFoursPositions(t *testing.T) {
	t.Parallel()
	want := 1
	for i, more := range []int{7, 49, 238, 1120, 4263, 16422, 54859, 184275} {
		want += more
		m := games.Method{Settings: settings{Algorithm: search.Minimax, Table: true, Lookahead: i + 1}}
		if got := find(t, parse(t, "connect4", "", false), m).Visited; got != want {
			t.Errorf("%d positions within %d moves, want %d", got, i+1, want)
		}
	}
}

func TestHeapGamesWinners(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		game, text string
		misere     bool
		want       float64
	}{
		{"grundy", "7", false, -1},
		{"grundy", "50", false, -1}, // OEIS A002188 has its zeros at 0, 1, 2, 4, 7, 10, 20, 23, 26 and 50
		{"grundy", "51", false, 1},
		{"take", "9:1,2,3", true, -1},
		{"take", "9:1,2,3", false, 1},
		{"nim", "1,3,5,7", false, -1},
		{"nim", "1,3,5,7", true, -1},
		{"nim", "1,1,1", true, -1},
		{"nim", "100,200,300,400", false, 1},
	} {
		if got := find(t, parse(t, c.game, c.text, c.misere), solver); got.Value != c.want || !got.Proven {
			t.Errorf("%+v: got %v", c, got.Value)
		}
	}
}

// plainValue is minimax as a plain model, by the rules alone.
func plainValue(p games.Position, known map[string]float64) float64 {
	if payoff, over := p.Payoff(); over {
		return payoff
	}
	key := fmt.Sprint(p.Turn(), p.Picture())
	if value, ok := known[key]; ok {
		return value
	}
	var values []float64
	for _, m := range p.Moves() {
		values = append(values, plainValue(p.Play(m), known))
	}
	known[key] = slices.Min(values)
	if p.Turn() == engine.Max {
		known[key] = slices.Max(values)
	}
	return known[key]
}

// techniques returns a method for each way of combining them.
func techniques(lookahead int) (methods []games.Method) {
	for set := range 1 << 5 {
		on := func(bit int) bool { return set>>bit&1 == 1 }
		m := games.Method{Symmetry: on(0), Settings: settings{Algorithm: search.AlphaBeta, Lookahead: lookahead, Table: on(1), Deepen: on(2)}}
		if on(3) {
			m.Order = search.GuessFirst
		}
		m.FailHard, m.Bounds = on(4) && lookahead > 0, on(4) && lookahead == 0
		methods = append(methods, m)
	}
	return methods
}

// nearTheEnd returns positions that the plain model can solve.
func nearTheEnd(t *testing.T, dice *rand.Rand) (positions []games.Position) {
	for _, misere := range []bool{false, true} {
		for _, c := range [][2]string{{"nim", "1,2,4"}, {"nim", "3,3,1,1"}, {"take", "14:2,5"}, {"take", "11:1,3,4"}, {"grundy", "12"}, {"grundy", "5,6"}} {
			positions = append(positions, randomGame(parse(t, c[0], c[1], misere), dice)...)
		}
	}
	for game, played := range map[string]int{"tictactoe": 3, "connect4": 32, "othello": 54} {
		dice := rand.New(rand.NewPCG(uint64(played), 0))
		for found := 0; found < 12; {
			if line := randomGame(parse(t, game, "", false), dice); len(line) > played+1 {
				positions, found = append(positions, line[played], line[played+1]), found+1
			}
		}
	}
	return positions
}

func TestEveryTechniqueSolvesAsMinimaxDoes(t *testing.T) {
	t.Parallel()
	for _, p := range nearTheEnd(t, rand.New(rand.NewPCG(4, 4))) {
		known := map[string]float64{}
		want := plainValue(p, known)
		for _, m := range append(techniques(0), solver) {
			found := find(t, p, m)
			if got, _ := games.Score(found.Value); got != want || !found.Proven {
				t.Fatalf("%s %s by %+v: %+v, want %v", p.Game().Name, p, m, found, want)
			}
			if p.Moves() != nil && plainValue(p.Play(found.Best), known) != want {
				t.Fatalf("%s %s by %+v: %s is not best", p.Game().Name, p, m, p.Name(found.Best))
			}
		}
	}
}

func TestEveryTechniqueLooksAheadAsMinimaxDoes(t *testing.T) {
	t.Parallel()
	dice := rand.New(rand.NewPCG(5, 5))
	for game, lookahead := range map[string]int{"tictactoe": 3, "connect4": 4, "othello": 3, "gomoku": 2, "nim": 3} {
		line := randomGame(parse(t, game, "", false), dice)
		for _, p := range []games.Position{line[0], line[len(line)/2], line[len(line)-3]} {
			plain := minimax
			plain.Lookahead = lookahead
			want := find(t, p, plain).Value
			for _, m := range techniques(lookahead) {
				if found := find(t, p, m); found.Value != want || found.Line[0] != found.Best {
					t.Fatalf("%s %s by %+v: %+v, want %v", game, p, m, found, want)
				}
			}
		}
	}
}

// carefulGame is random play that neither wins nor loses at once while it can help it, so that the board fills.
func carefulGame(p games.Position, length int, dice *rand.Rand) (games.Position, bool) {
	for range length {
		moves := slices.DeleteFunc(p.Moves(), func(m engine.Move) bool { return p.Play(m).Moves() == nil || p.Play(m).Wins() != nil })
		if len(moves) == 0 {
			return p, false
		}
		p = p.Play(moves[dice.IntN(len(moves))])
	}
	return p, true
}

// The solver leans on what Connect Four says of its keys, bounds and moves. Alpha-beta with plain keys takes none of that on trust.
func TestConnectFoursHintsChangeNoValue(t *testing.T) {
	t.Parallel()
	dice := rand.New(rand.NewPCG(6, 6))
	for checked := 0; checked < 400; {
		p, ok := carefulGame(parse(t, "connect4", "", false), 26+checked%10, dice)
		if !ok {
			continue
		}
		checked++
		want := find(t, p, games.Method{Settings: settings{Algorithm: search.AlphaBeta, Table: true}}).Value
		deepening := solver
		deepening.Deepen = true
		for _, m := range []games.Method{solver, deepening} {
			if got, _ := games.Score(find(t, p, m).Value); got != want {
				t.Fatalf("%s by %+v: got %v, want %v", p, m, got, want)
			}
		}
	}
}

func TestAWinOutranksAnyEstimate(t *testing.T) {
	t.Parallel()
	p := parse(t, "tictactoe", "XX./OO./...", false)
	m := games.Method{Settings: settings{Algorithm: search.Minimax, Lookahead: 1}, Estimate: func([]float64) float64 { return 1e300 }}
	found := find(t, p, m)
	if score, decided := games.Score(found.Value); p.Name(found.Best) != "X3" || score != 5 || !decided || !found.Proven || p.MovesToWin(score) != 1 {
		t.Errorf("got %+v", found)
	}
}

func TestANarrowSearchTriesEveryMoveBeforeItGivesUp(t *testing.T) {
	t.Parallel()
	p := parse(t, "connect4", "71727", false)
	narrow := games.Method{Settings: settings{Algorithm: search.AlphaBeta, Lookahead: 2, Width: 1, Bounds: true}}
	if found := find(t, p, narrow); p.Name(found.Best) != "7" || found.Proven || len(found.Moves) != 7 {
		t.Errorf("the block was not found: %+v", found)
	}
	if found := find(t, parse(t, "connect4", "", false), narrow); found.Visited != 3 || found.Proven {
		t.Errorf("with nothing at stake it should try one move a level: %+v", found)
	}
}

func TestTheSolverAllocatesNothingForAPosition(t *testing.T) {
	p, visited := parse(t, "connect4", "44533455", false), 0
	allocations := testing.AllocsPerRun(1, func() { visited = find(t, p, solver).Visited })
	if visited < 2000 || allocations > 100 {
		t.Errorf("%v allocations for %d positions", allocations, visited)
	}
}

func BenchmarkConnectFour(b *testing.B) {
	p, visited := parse(b, "connect4", "44536", false), 0
	for b.Loop() {
		found := find(b, p, solver)
		visited += found.Visited + found.Recalled
	}
	b.ReportMetric(float64(b.Elapsed())/float64(visited), "ns/position")
}
