package games_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"boyi/engine"
	"boyi/engine/games"
)

func ExampleTicTacToe() {
	tree, _ := games.TicTacToe("XO./.X./..O")
	best := engine.Solve(tree).Best(engine.Root)
	board, _ := games.BoardAt(tree, best)
	fmt.Println(tree.Label(best), board)
	// Output: X4 XO./XX./..O
}

// The counts are the published ones for complete games of tic-tac-toe.
func TestTicTacToe(t *testing.T) {
	t.Parallel()
	tree, _ := games.TicTacToe("")
	outcomes := map[string]int{}
	for n := range engine.Node(tree.Len()) {
		switch {
		case !tree.IsLeaf(n):
		case tree.Value(n) > 0:
			outcomes["X"]++
		case tree.Value(n) < 0:
			outcomes["O"]++
		default:
			outcomes["draw"]++
		}
	}
	got := fmt.Sprint(tree.Len(), tree.Leaves(engine.Root), engine.Solve(tree).Value(engine.Root), outcomes)
	if want := "549946 255168 0 map[O:77904 X:131184 draw:46080]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTicTacToePositions(t *testing.T) {
	t.Parallel()
	for position, want := range map[string]string{"XX./OO./...": "X3", "XX./OO./X..": "O6", "ｘｘ.oo....": "X3"} {
		tree, err := games.TicTacToe(position)
		if err != nil || tree.Label(engine.Solve(tree).Best(engine.Root)) != want {
			t.Errorf("%s: %v, or the best move is not %s", position, err, want)
		}
	}
	for _, position := range []string{"XX", "XXX/.../...", "O../.../...", "XXX/OOO/...", "abc/def/ghi"} {
		if _, err := games.TicTacToe(position); err == nil {
			t.Errorf("%s was accepted", position)
		}
	}
}

// Bouton: moving to a position wins exactly when its heaps xor to 0.
func TestNimObeysBouton(t *testing.T) {
	t.Parallel()
	for _, start := range [][]int{{0}, {5}, {1, 2, 3}, {2, 3, 4}, {1, 1, 2, 2}} {
		tree, _ := games.Nim(start...)
		solution := engine.Solve(tree)
		for n := range engine.Node(tree.Len()) {
			heaps, ok := games.HeapsAt(tree, n)
			sum := 0
			for _, heap := range heaps {
				sum ^= heap
			}
			if !ok || solution.Wins(n) != (sum == 0) {
				t.Fatalf("from %v, %v wins: %v", start, heaps, solution.Wins(n))
			}
		}
	}
	for _, heaps := range [][]int{nil, {-1}, {50, 50, 50}, {5, 6, 7}, {1 << 30}, slices.Repeat([]int{1}, 12)} {
		if _, err := games.Nim(heaps...); err == nil {
			t.Errorf("%v was accepted", heaps)
		}
	}
}

func TestRandomKeepsToItsShape(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		shape := games.Shape{Depth: 1 + r.IntN(5), Branch: 2 + r.IntN(3), Nodes: r.IntN(4), Ragged: r.IntN(2) == 0, High: r.Int32N(2) * 9}
		tree, err := games.Random(r, shape)
		if err != nil {
			t.Fatalf("%+v: %v", shape, err)
		}
		depth := engine.Solve(tree).Height(engine.Root) - 1
		if shape.Nodes > 0 && (tree.Len() != shape.Nodes || depth > shape.Depth) || shape.Nodes == 0 && depth != shape.Depth {
			t.Fatalf("%+v gave %d nodes, %d deep", shape, tree.Len(), depth)
		}
		for n := range engine.Node(tree.Len()) {
			if tree.Degree(n) > shape.Branch || tree.HasValues() && tree.IsLeaf(n) && (tree.Value(n) < 0 || tree.Value(n) > 9) {
				t.Fatalf("%+v: node %d is out of shape", shape, n)
			}
		}
	}
	for _, shape := range []games.Shape{{}, {Depth: 40, Branch: 9}, {Nodes: engine.MaxNodes + 1}, {Nodes: 9, Depth: 2, Branch: 2}} {
		if _, err := games.Random(r, shape); err == nil {
			t.Errorf("%+v was accepted", shape)
		}
	}
}
