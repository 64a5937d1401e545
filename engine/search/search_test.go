package search_test

import (
	"context"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/internal/plain"
	"boyi/engine/notation"
	"boyi/engine/search"
)

func run(tree *engine.Tree, a search.Algorithm) *search.Trace {
	trace, err := search.Record(context.Background(), engine.Solve(tree), search.Settings{Algorithm: a})
	if err != nil {
		panic(err)
	}
	return trace
}

func read(text string) *engine.Tree {
	result, err := notation.Read(text, notation.Options{})
	if err != nil {
		panic(err)
	}
	return result.Tree
}

// Russell and Norvig's tree is worth 3, and two of its leaves are never read.
func Example() {
	read, _ := notation.Read("[[3,12,8],[2,4,6],[14,5,2]]", notation.Options{})
	trace, _ := search.Record(context.Background(), engine.Solve(read.Tree), search.Settings{Algorithm: search.AlphaBeta})

	step, _ := trace.NextCut(0, +1)
	state := trace.At(step)
	alpha, beta := state.Window(state.Node)
	fmt.Printf("step %d cuts at α=%v, β=%v\n", step, alpha.Value, beta.Value)

	end := trace.At(trace.Len())
	leaves, cut := end.Leaves()
	fmt.Println("value", end.Estimate(engine.Root).Value, "read", leaves, "cut", cut)
	// Output:
	// step 14 cuts at α=3, β=2
	// value 3 read 7 cut 2
}

func TestPublishedFigures(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		tree      string
		algorithm search.Algorithm
		read      []float64
	}{
		{"[[3,12,8],[2,4,6],[14,5,2]]", search.AlphaBeta, []float64{3, 12, 8, 2, 14, 5, 2}},
		{"[[10],[10,0]]", search.AlphaBeta, []float64{10, 10}},
		{"[[10],[10,0]]", search.AlphaBetaStrict, []float64{10, 10, 0}},
		{"[[10],[10,0]]", search.Minimax, []float64{10, 10, 0}},
	} {
		tree := read(c.tree)
		var got []float64
		for leaf := range run(tree, c.algorithm).Examined() {
			got = append(got, tree.Value(leaf))
		}
		if !slices.Equal(got, c.read) {
			t.Errorf("%v on %s reads %v, want %v", c.algorithm, c.tree, got, c.read)
		}
	}
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	dice := read("A(B:chance(1,2),3)")
	for _, a := range []search.Algorithm{search.WinLose, search.Minimax, search.AlphaBeta, search.AlphaBetaStrict} {
		if _, err := search.Record(context.Background(), engine.Solve(dice), search.Settings{Algorithm: a}); err == nil {
			t.Errorf("%v searched a tree with chance", a)
		}
	}
}

func drawTree(t *rapid.T, kinds ...engine.Kind) (*plain.Node, *engine.Tree) {
	return plain.Playable(rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)), rapid.IntRange(0, 5).Draw(t, "depth"), kinds...)
}

func TestAlphaBetaIsTheTextbooks(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			model, tree := drawTree(t, engine.Max, engine.Min)
			algorithm := rapid.SampledFrom([]search.Algorithm{search.AlphaBeta, search.AlphaBetaStrict}).Draw(t, "algorithm")
			book := plain.Search{
				Prune: true, Strict: algorithm == search.AlphaBetaStrict,
				Low: math.Inf(-1), High: math.Inf(1), Returns: map[*plain.Node]float64{},
			}
			book.Value(model, engine.Max, 0, math.Inf(-1), math.Inf(1))
			wantReturns := map[engine.Node]float64{}
			for n, value := range book.Returns {
				wantReturns[n.ID] = value
			}

			trace := run(tree, algorithm)
			var moments []plain.Moment
			returns := map[engine.Node]float64{}
			for step := range trace.Len() + 1 {
				switch s := trace.At(step); s.Event {
				case search.Rise:
					alpha, beta := s.Window(s.Node)
					moments = append(moments, plain.Moment{Node: s.Node, Alpha: alpha.Value, Beta: beta.Value})
				case search.Read, search.Finish:
					returns[s.Node] = s.Estimate(s.Node).Value
				}
			}
			if !slices.Equal(slices.Collect(trace.Examined()), book.Read) || !slices.Equal(moments, book.Moments) ||
				!maps.Equal(returns, wantReturns) {
				t.Fatalf("got %v\n%v\nwant %+v", moments, returns, book)
			}
			if root := trace.At(trace.Len()).Estimate(engine.Root); root != (search.Estimate{Value: model.Expectimax(engine.Max), Bound: search.Exact}) {
				t.Fatalf("the root is %+v, and minimax says %v", root, model.Expectimax(engine.Max))
			}
		}
	})
}

// A state is worked out afresh for any step. It must be what replaying the events one by one gives,
// and it is visited backwards, so a step back is tested too.
func TestEveryStateIsWhatReplayGives(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		algorithm := rapid.SampledFrom([]search.Algorithm{search.Minimax, search.AlphaBeta, search.AlphaBetaStrict, search.Expectimax}).Draw(t, "algorithm")
		kinds := []engine.Kind{engine.Min}
		if algorithm == search.Expectimax {
			kinds = append(kinds, engine.Chance)
		}
		_, tree := drawTree(t, kinds...)
		trace, solution := run(tree, algorithm), engine.Solve(tree)
		for step, statuses := range slices.Backward(replay(tree, trace)) {
			state := trace.At(step)
			var leaves [search.Pruned + 1]int
			for i, want := range statuses {
				n := engine.Node(i)
				if tree.IsLeaf(n) {
					leaves[want]++
				}
				e, truth := state.Estimate(n), solution.Value(n)
				if state.Status(n) != want || e.Bound == search.Exact && e.Value != truth ||
					e.Bound == search.AtLeast && truth < e.Value-1e-9 || e.Bound == search.AtMost && truth > e.Value+1e-9 {
					t.Fatalf("step %d, node %d: %v %+v, want %v and the truth %v", step, n, state.Status(n), e, want, truth)
				}
			}
			if read, cut := state.Leaves(); read != leaves[search.Done] || cut != leaves[search.Pruned] {
				t.Fatalf("step %d: %d read and %d cut, want %v", step, read, cut, leaves)
			}
		}
	})
}

func replay(tree *engine.Tree, trace *search.Trace) (steps [][]search.Status) {
	statuses := make([]search.Status, tree.Len())
	for step := range trace.Len() + 1 {
		switch s := trace.At(step); s.Event {
		case search.Enter:
			statuses[s.Node] = search.Open
		case search.Read, search.Finish:
			statuses[s.Node] = search.Done
		case search.Cut:
			for n := tree.End(s.Child); n < tree.End(s.Node); n++ {
				statuses[n] = search.Pruned
			}
		}
		steps = append(steps, slices.Clone(statuses))
	}
	return steps
}

func TestSteppingOverAndToCuts(t *testing.T) {
	t.Parallel()
	trace := run(read("[[3,12,8],[2,4,6],[14,5,2]]"), search.AlphaBeta)
	var forth []int
	for step := 0; step < trace.Len(); {
		step = trace.StepOver(step, 1)
		forth = append(forth, step)
	}
	if want := []int{1, 9, 10, 15, 16, 24, 25, 26}; !slices.Equal(forth, want) {
		t.Errorf("stepping over goes %v, want %v", forth, want)
	}
	if back, inside := trace.StepOver(15, -1), trace.StepOver(11, 1); back != 10 || inside != 15 {
		t.Errorf("back from 15 is %d and on from 11 is %d, want 10 and 15", back, inside)
	}
	_, later := trace.NextCut(14, 1)
	_, earlier := trace.NextCut(14, -1)
	if step, _ := trace.NextCut(26, -1); step != 14 || later || earlier {
		t.Errorf("the only cut is at %d (later %v, earlier %v), want 14", step, later, earlier)
	}
}

// BenchmarkRun is one full search of a million nodes, which Watch pays once. After it any step is free.
func BenchmarkRun(b *testing.B) {
	tree, _ := games.Random(rand.New(rand.NewPCG(1, 0)), games.Shape{Nodes: 1_000_000, Low: -20, High: 20})
	solution := engine.Solve(tree)
	tree.Parent(engine.Root) // builds the index, as the first frame has
	for _, algorithm := range []search.Algorithm{search.Minimax, search.AlphaBeta} {
		b.Run(algorithm.String(), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := search.Record(context.Background(), solution, search.Settings{Algorithm: algorithm}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
