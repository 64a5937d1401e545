package search_test

import (
	"context"
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"testing"

	"boyi/engine"
	"boyi/engine/search"
)

// ticTacToe is a game by rules. A position is a bit for each cell of X, and of O.
type ticTacToe struct{ symmetric bool }

type marks [2]uint16

var lines = []uint16{0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124}

func (ticTacToe) Turn(p marks) engine.Kind {
	return engine.Max + engine.Kind(bits.OnesCount16(p[0]|p[1])%2)
}

func (ticTacToe) Moves(p marks, moves []engine.Move) []engine.Move {
	for cell := range engine.Move(9) {
		if (p[0]|p[1])>>cell&1 == 0 {
			moves = append(moves, cell)
		}
	}
	return moves
}

func (g ticTacToe) Play(p marks, cell engine.Move) marks {
	p[g.Turn(p)-engine.Max] |= 1 << cell
	return p
}

func (ticTacToe) Payoff(p marks) (value float64, over bool) {
	free := 9 - bits.OnesCount16(p[0]|p[1])
	for _, line := range lines {
		for side, sign := range [...]int{1, -1} {
			if p[side]&line == line {
				return float64(sign * (free + 1)), true
			}
		}
	}
	return 0, free == 0
}

func (g ticTacToe) Name(p marks, cell engine.Move) string {
	return []string{"X", "O"}[g.Turn(p)-engine.Max] + strconv.Itoa(int(cell)+1)
}

func (g ticTacToe) Key(p marks) uint64 {
	key := uint64(p[0])<<9 | uint64(p[1])
	for i := 1; g.symmetric && i < 8; i++ { // flipping in two mirrors by turns meets all eight images
		mirror := [2][9]int{{2, 1, 0, 5, 4, 3, 8, 7, 6}, {0, 3, 6, 1, 4, 7, 2, 5, 8}}[i%2]
		var image marks
		for cell, to := range mirror {
			image[0] |= p[0] >> cell & 1 << to
			image[1] |= p[1] >> cell & 1 << to
		}
		p, key = image, min(key, uint64(image[0])<<9|uint64(image[1]))
	}
	return key
}

// Estimate is the lines open to X, less those open to O.
func (ticTacToe) Estimate(p marks) (open float64) {
	for _, line := range lines {
		if p[1]&line == 0 {
			open++
		}
		if p[0]&line == 0 {
			open--
		}
	}
	return open
}

// Bounds says that nobody wins before their next move.
func (g ticTacToe) Bounds(p marks) (low, high float64) {
	free := float64(9 - bits.OnesCount16(p[0]|p[1]))
	if g.Turn(p) == engine.Max {
		return 1 - free, free
	}
	return -free, free - 1
}

func (g ticTacToe) Guess(p marks, moves []engine.Move) []engine.Move {
	for _, cell := range []engine.Move{4, 0, 2, 6, 8, 1, 3, 5, 7} {
		if (p[0]|p[1])>>cell&1 == 0 {
			moves = append(moves, cell)
		}
	}
	return moves
}

// Any type with the methods of [engine.Rules] can be searched.
func ExampleSearch() {
	found, _ := search.Search(context.Background(), ticTacToe{}, marks{}, search.Settings{Algorithm: search.AlphaBeta}, nil)
	fmt.Println("value", found.Value, "after", found.Visited, "positions")
	// Output: value 0 after 20866 positions
}

func find(t *testing.T, game ticTacToe, start marks, settings search.Settings) search.Result {
	t.Helper()
	found, err := search.Search(t.Context(), game, start, settings, nil)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestTicTacToesPublishedCounts(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		game     ticTacToe
		settings search.Settings
		visited  int
	}{
		{ticTacToe{}, search.Settings{Algorithm: search.Minimax}, 549_946},
		{ticTacToe{}, search.Settings{Algorithm: search.Minimax, Table: true}, 5_478},
		{ticTacToe{symmetric: true}, search.Settings{Algorithm: search.Minimax, Table: true}, 765},
		{ticTacToe{}, search.Settings{Algorithm: search.AlphaBeta}, 20_866},
	} {
		if found := find(t, c.game, marks{}, c.settings); found.Visited != c.visited || found.Value != 0 || !found.Proven {
			t.Errorf("%+v: %+v, want a draw after %d", c.settings, found, c.visited)
		}
	}
}

func TestNilssonsTwoMovesAhead(t *testing.T) {
	t.Parallel()
	found := find(t, ticTacToe{}, marks{}, search.Settings{Algorithm: search.Minimax, Lookahead: 2})
	var values []float64
	for _, option := range found.Moves {
		values = append(values, option.Value)
	}
	if want := []float64{-1, -2, -1, -2, 1, -2, -1, -2, -1}; !slices.Equal(values, want) || found.Best != 4 || found.Proven {
		t.Errorf("%+v, want the values %v", found, want)
	}
}

func TestEveryTechniqueGivesMinimaxsValue(t *testing.T) {
	t.Parallel()
	game := ticTacToe{symmetric: true}
	for _, start := range []marks{{0o001, 0o002}, {0o401, 0o020}, {0o003, 0o004}, {0o006, 0o030}} {
		want := find(t, game, start, search.Settings{Algorithm: search.Minimax}).Value
		for i := range 5 << 5 {
			settings := search.Settings{
				Algorithm: search.AlphaBeta + search.Algorithm(i&1), Order: search.Order(i >> 5),
				FailHard: i&2 != 0, Table: i&4 != 0, Deepen: i&8 != 0, Bounds: i&16 != 0,
			}
			if settings.Bounds && settings.Deepen {
				continue // open lines are not on the scale that the bounds are
			}
			found := find(t, game, start, settings)
			after := find(t, game, game.Play(start, found.Best), search.Settings{Algorithm: search.AlphaBeta})
			if found.Value != want || after.Value != want {
				t.Fatalf("%v, %+v: %+v, want %v", start, settings, found, want)
			}
		}
	}
}

func TestASearchAllocatesNothingForAPosition(t *testing.T) {
	for _, settings := range []search.Settings{
		{Algorithm: search.Minimax},
		{Algorithm: search.AlphaBeta, Table: true, Bounds: true, Order: search.GuessFirst},
		{Algorithm: search.AlphaBeta, Deepen: true},
	} {
		if allocations := testing.AllocsPerRun(1, func() { find(t, ticTacToe{}, marks{}, settings) }); allocations > 100 {
			t.Errorf("%+v allocates %v times", settings, allocations)
		}
	}
}

func TestAStoppedSearchKeepsItsLastWholePass(t *testing.T) {
	t.Parallel()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	settings := search.Settings{Algorithm: search.Minimax, Deepen: true}
	trace, err := search.Explore(ctx, ticTacToe{}, marks{}, settings, 1000, func(r search.Result) {
		if r.Lookahead == 3 {
			stop()
		}
	})
	if found := trace.Result(); !errors.Is(err, context.Canceled) || found.Lookahead != 3 || found.Best != 4 || trace.At(trace.Len()).Lookahead() != 3 {
		t.Errorf("%+v, %v", found, err)
	}
}

func TestAnExploredGameIsATreeWithTheSameSearch(t *testing.T) {
	t.Parallel()
	trace, err := search.Explore(t.Context(), ticTacToe{}, marks{}, search.Settings{Algorithm: search.AlphaBeta}, 100_000, nil)
	if err != nil {
		t.Fatal(err)
	}
	end := trace.At(trace.Len())
	tree := end.Tree()
	if again := run(tree, search.AlphaBeta); again.Len() != trace.Len() || again.Result().Visited != 20_866 {
		t.Errorf("its tree takes %d steps, and it took %d", again.Len(), trace.Len())
	}
	first, _ := trace.NextCut(0, 1)
	stub := trace.At(first).Unread()[0]
	if moves := end.Moves(stub); !tree.IsLeaf(stub) || len(moves) != tree.Depth(stub) || tree.Label(stub)[1:] != strconv.Itoa(int(moves[len(moves)-1])+1) {
		t.Errorf("the first cut move is %s, after %v", tree.Label(stub), moves)
	}
}

func TestPastItsBudgetARecordingKeepsTotals(t *testing.T) {
	t.Parallel()
	const budget = 300
	var count func(*search.Trace) int
	count = func(trace *search.Trace) int {
		end := trace.At(trace.Len())
		shown, hidden, opened := end.Count(search.Enter)+end.Count(search.Read)+end.Count(search.Summarize), 0, 0
		for n := range engine.Node(end.Tree().Len()) {
			if end.Reached(n) != search.Summarize {
				continue
			}
			below, err := end.Expand(t.Context(), n)
			if err != nil || below.Result().Value != end.Estimate(n).Value || !slices.Equal(below.At(0).Moves(engine.Root), end.Moves(n)) {
				t.Fatalf("node %d opens as %+v (%v)", n, below.Result(), err)
			}
			hidden, opened = hidden+end.Hidden(n), opened+count(below)-1
		}
		if end.Tree().Len() > budget || hidden != opened {
			t.Fatalf("%d nodes hide %d positions, and %d when opened", end.Tree().Len(), hidden, opened)
		}
		return shown + hidden
	}
	trace, err := search.Explore(t.Context(), ticTacToe{}, marks{}, search.Settings{Algorithm: search.AlphaBeta}, budget, nil)
	if err != nil || count(trace) != 20_866 {
		t.Errorf("%v, %d positions", err, count(trace))
	}
}

func BenchmarkSearch(b *testing.B) {
	b.ReportAllocs()
	visited := 0
	for b.Loop() {
		found, _ := search.Search(b.Context(), ticTacToe{}, marks{}, search.Settings{Algorithm: search.AlphaBeta}, nil)
		visited += found.Visited
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(visited), "ns/position")
}
