package search_test

import (
	"cmp"
	"context"
	"errors"
	"math"
	"reflect"
	"testing"

	"boyi/engine"
	"boyi/engine/search"
)

func playouts(count int, seed int64) search.Settings {
	return search.Settings{Algorithm: search.MonteCarlo, Playouts: count, Exploration: math.Sqrt2, Seed: seed}
}

func TestMonteCarloPlaysEitherSide(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		start marks
		best  engine.Move
		sign  float64
	}{
		{marks{0o003, 0o030}, 2, 1},  // X wins
		{marks{0o103, 0o030}, 5, -1}, // O wins, rather than block
		{marks{0o003, 0o020}, 2, 0},  // O blocks
		{marks{0o401, 0o022}, 7, 0},  // X blocks
	} {
		for seed := range int64(5) {
			found := find(t, ticTacToe{}, c.start, playouts(2000, seed))
			if found.Best != c.best || found.Proven || found.Playouts != 2000 || c.sign != 0 && found.Value != c.sign {
				t.Errorf("%o, seed %d: got %+v, want the move %d", c.start, seed, found, c.best)
			}
		}
	}
}

// TestASamplingFollowsItsOwnRules keeps the scores again from the steps alone.
func TestASamplingFollowsItsOwnRules(t *testing.T) {
	t.Parallel()
	game, start := ticTacToe{}, marks{0o001, 0o020}
	r, err := search.Sample(t.Context(), game, start, playouts(400, 7), 300, nil)
	if err != nil {
		t.Fatal(err)
	}
	if unrecorded := find(t, game, start, playouts(400, 7)); !reflect.DeepEqual(r.Result(), unrecorded) {
		t.Errorf("recorded %+v, but unrecorded %+v", r.Result(), unrecorded)
	}
	tree, scores, phases := r.Tree(), map[engine.Node]search.Outcomes{}, map[search.Phase]int{}
	for step := 1; step < r.Len(); step++ {
		m := r.At(step)
		phases[m.Phase]++
		switch m.Phase {
		case search.Select:
			if want := bestByUCB1(r.At(step-1), tree, tree.Parent(m.Node), scores); m.Node != want {
				t.Fatalf("step %d selects %d, want %d", step, m.Node, want)
			}
		case search.Expand:
			if r.At(step-1).Has(m.Node) || !m.Has(m.Node) {
				t.Fatalf("step %d does not add its node", step)
			}
		case search.BackUp:
			backUp(t, m, append(r.Moves(m.Node), rolloutOf(m)...), start, tree, scores)
		}
		for n := range engine.Node(tree.Len()) {
			if m.Score(n) != scores[n] {
				t.Fatalf("step %d: node %d has %v, want %v", step, n, m.Score(n), scores[n])
			}
		}
	}
	end := r.At(r.Len())
	if phases[search.BackUp] != 300 || phases[search.Expand] != tree.Len()-1 || end.Phase != search.Rest ||
		end.Score(engine.Root).Visits != 400 || r.Moves(end.Best())[0] != r.Result().Best {
		t.Errorf("phases %v, and at the end %+v", phases, end)
	}
	hundred := r.Jump(1, 100)
	if m := r.At(hundred); m.Playout != 100 || m.Phase != search.BackUp || r.Jump(hundred, -100) != 0 ||
		r.Jump(hundred+1, -1) != hundred || r.Jump(hundred, 1000) != r.Len() || r.Jump(r.Len(), -1) != r.Len()-1 {
		t.Errorf("a jump of a hundred playouts comes to %+v", m)
	}
}

func rolloutOf(m search.Moment) []engine.Move {
	moves, _ := m.Rollout()
	return moves
}

// bestByUCB1 counts a proof for more than any score.
func bestByUCB1(m search.Moment, tree *engine.Tree, parent engine.Node, scores map[engine.Node]search.Outcomes) (best engine.Node) {
	most, sign := math.Inf(-1), map[engine.Kind]int{engine.Max: 100, engine.Min: -100}[tree.Kind(parent)]
	for child := range tree.Children(parent) {
		visits := float64(scores[child].Visits)
		if ucb1 := float64(sign*m.Winner(child)) + scores[child].Wins/visits + math.Sqrt(2*math.Log(float64(scores[parent].Visits))/visits); ucb1 > most+1e-12 {
			best, most = child, ucb1
		}
	}
	return best
}

func backUp(t *testing.T, m search.Moment, line []engine.Move, p marks, tree *engine.Tree, scores map[engine.Node]search.Outcomes) {
	for _, move := range line {
		p = ticTacToe{}.Play(p, move)
	}
	payoff, over := ticTacToe{}.Payoff(p)
	if m.Winner(m.Node) != 0 { // a proof stands in for the game, and must be true
		payoff, over = float64(cmp.Compare(find(t, ticTacToe{}, p, search.Settings{Algorithm: search.Minimax}).Value, 0)), true
	}
	if _, told := m.Rollout(); !over || told != payoff {
		t.Fatalf("playout %d comes to %v, and not to %v", m.Playout, payoff, told)
	}
	for n := m.Node; n != engine.None; n = tree.Parent(n) {
		score := search.Outcomes{Wins: scores[n].Wins, Visits: scores[n].Visits + 1}
		if payoff == 0 {
			score.Wins += 0.5
		} else if (payoff > 0) == (tree.Kind(n) == engine.Min) {
			score.Wins++
		}
		scores[n] = score
	}
}

func TestMonteCarloStopsWithAMove(t *testing.T) {
	t.Parallel()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	found, err := search.Search(ctx, ticTacToe{}, marks{}, playouts(0, 1), func(search.Result) { stop() })
	if !errors.Is(err, context.Canceled) || found.Best != 4 || found.Playouts == 0 {
		t.Errorf("got %+v, %v", found, err)
	}
}

func TestRandomTakesEveryMoveInTime(t *testing.T) {
	t.Parallel()
	taken := map[engine.Move]bool{}
	for seed := range int64(100) {
		taken[find(t, ticTacToe{}, marks{0o001, 0o020}, search.Settings{Algorithm: search.Random, Seed: seed}).Best] = true
	}
	if len(taken) != 7 || taken[0] || taken[4] {
		t.Errorf("it took %v", taken)
	}
}
