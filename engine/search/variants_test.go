package search_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"boyi/engine"
	"boyi/engine/internal/plain"
	"boyi/engine/search"
)

var inf = math.Inf(1)

func record(t *testing.T, tree *engine.Tree, settings search.Settings) *search.Trace {
	t.Helper()
	trace, err := search.Record(t.Context(), engine.Solve(tree), settings)
	if err != nil {
		t.Fatalf("%+v: %v", settings, err)
	}
	return trace
}

func build(t *testing.T, model *plain.Node) *engine.Tree {
	t.Helper()
	tree, err := model.Build(true)
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

func near(a, b float64) bool { return a == b || math.Abs(a-b) < 1e-9 }

// finite gives a model finite leaves, and odds that a float holds exactly, so that a tie is a tie.
func finite(model *plain.Node) {
	for n := range model.All {
		n.Value = min(max(n.Value, -2), 8)
		if n.Kind == engine.Chance && len(n.Children) == 3 {
			n.Children[0].Odds, n.Children[1].Odds, n.Children[2].Odds = 0.5, 0.125, 0.375
		}
	}
}

// randomSearch returns a tree and settings that suit it.
func randomSearch(r *rand.Rand, depth int) (*plain.Node, search.Settings) {
	kinds := []engine.Kind{engine.Max, engine.Min}
	s := search.Settings{Algorithm: search.Minimax + search.Algorithm(r.IntN(4)), Order: search.Order(r.IntN(5)), Lookahead: r.IntN(depth)}
	if s.Algorithm.Prunes() {
		s.FailHard = r.IntN(2) == 0
		s.Range = []search.Range{{}, {}, {Low: -2, High: 8}, {Low: -4, High: 16}}[r.IntN(4)]
	}
	ranged := s.Range != search.Range{}
	if ranged || s.Algorithm == search.Expectimax {
		kinds = append(kinds, engine.Chance, engine.Chance)
	}
	for {
		model := plain.Random(r, depth, kinds...)
		if ranged || s.Algorithm == search.Expectimax {
			finite(model)
		}
		if len(model.Children) > 0 {
			return model, s
		}
	}
}

func modelOf(s search.Settings) *plain.Search {
	book := &plain.Search{
		Prune: s.Algorithm.Prunes(), Strict: s.Algorithm == search.AlphaBetaStrict, Hard: s.FailHard,
		Reverse: s.Order == search.Reverse, Low: -inf, High: inf, Limit: s.Lookahead, Returns: map[*plain.Node]float64{},
	}
	if s.Range != (search.Range{}) {
		book.Low, book.High = s.Range.Low, s.Range.High
	}
	switch s.Order {
	case search.GuessFirst:
		book.Rank = func(n *plain.Node, _ engine.Kind) float64 { return n.Value }
	case search.BestFirst:
		book.Rank = (*plain.Node).Expectimax
	case search.WorstFirst:
		book.Rank = func(n *plain.Node, turn engine.Kind) float64 { return -n.Expectimax(turn) }
	}
	return book
}

// truths returns the value of every node down to a look-ahead, by plain expectimax.
func truths(model *plain.Node, lookahead int) map[*plain.Node]float64 {
	book := modelOf(search.Settings{Algorithm: search.Expectimax, Lookahead: lookahead})
	book.Value(model, engine.Max, 0, -inf, inf)
	return book.Returns
}

func TestEveryVariantIsTheTextbooks(t *testing.T) {
	t.Parallel()
	for seed := range uint64(20_000) {
		model, settings := randomSearch(rand.New(rand.NewPCG(seed, 1)), 5)
		trace, book := record(t, build(t, model), settings), modelOf(settings)
		book.Value(model, engine.Max, 0, -inf, inf)
		if got := slices.Collect(trace.Examined()); !slices.Equal(got, book.Read) || trace.Result().Visited != book.Visited {
			t.Fatalf("seed %d, %+v: read %v, want %v", seed, settings, got, book.Read)
		}
		end := trace.At(trace.Len())
		for n, want := range book.Returns {
			if got := end.Estimate(n.ID).Value; !near(got, want) {
				t.Fatalf("seed %d, %+v: node %d returns %v, want %v", seed, settings, n.ID, got, want)
			}
		}
	}
}

func holds(e search.Estimate, truth float64) bool {
	switch e.Bound {
	case search.Exact:
		return near(e.Value, truth)
	case search.AtLeast:
		return truth >= e.Value-1e-9
	case search.AtMost:
		return truth <= e.Value+1e-9
	}
	return true
}

func TestEveryStepTellsTheTruth(t *testing.T) {
	t.Parallel()
	for seed := range uint64(3000) {
		r := rand.New(rand.NewPCG(seed, 2))
		model, settings := randomSearch(r, 4)
		settings.Deepen = r.IntN(2) == 0
		trace := record(t, build(t, model), settings)
		read := 0
		for step := range trace.Len() + 1 {
			s := trace.At(step)
			for n, truth := range truths(model, s.Lookahead()) {
				if !holds(s.Estimate(n.ID), truth) {
					t.Fatalf("seed %d, %+v, step %d: node %d is %+v, and truly %v", seed, settings, step, n.ID, s.Estimate(n.ID), truth)
				}
			}
			switch s.Event {
			case search.Start:
				read = 0
			case search.Read:
				read++
			case search.Cut:
				checkCause(t, s)
			}
			if got, _ := s.Leaves(); got != read || s.EndsPass() && s.Estimate(engine.Root).Bound != search.Exact {
				t.Fatalf("seed %d, %+v, step %d: %d read, want %d; the root is %+v", seed, settings, step, got, read, s.Estimate(engine.Root))
			}
		}
	}
}

func checkCause(t *testing.T, s search.State) {
	t.Helper()
	cause, tree := s.Cause(), s.Tree()
	wanted := map[engine.Kind]search.CutKind{engine.Min: search.AlphaCut, engine.Max: search.BetaCut, engine.Chance: search.RangeCut}[tree.Kind(s.Node)]
	if cause.Kind != wanted && (cause.Kind != search.RangeCut || cause.Ancestor != engine.None) {
		t.Fatalf("a cut below %v is named %v", tree.Kind(s.Node), cause.Kind)
	}
	if a := cause.Ancestor; a != engine.None && (a == s.Node || !tree.Contains(a, s.Node) || tree.Kind(a) != cause.Player) {
		t.Fatalf("the cut at %d is blamed on %+v", s.Node, cause)
	}
	for _, n := range s.Unread() {
		if tree.Parent(n) != s.Node || s.Status(n) != search.Pruned || s.Trace().At(s.Step-1).Status(n) != search.Waiting {
			t.Fatalf("node %d is not cut at step %d", n, s.Step)
		}
	}
}

// share gives some nodes a second parent, among those that are built later.
func share(r *rand.Rand, n *plain.Node, earlier *[]*plain.Node) {
	for i, child := range n.Children {
		if len(*earlier) > 0 && n.Kind != engine.Chance && r.IntN(3) == 0 {
			n.Children[i] = (*earlier)[r.IntN(len(*earlier))]
			continue
		}
		share(r, child, earlier)
		*earlier = append(*earlier, child)
	}
}

func TestTheTableAndDeepeningChangeNoValue(t *testing.T) {
	t.Parallel()
	recalled := 0
	for seed := range uint64(20_000) {
		r := rand.New(rand.NewPCG(seed, 3))
		model, settings := randomSearch(r, 4)
		share(r, model, new([]*plain.Node))
		settings.Table, settings.Deepen = true, r.IntN(2) == 0
		tree := build(t, model)
		trace := record(t, tree, settings)
		got := trace.Result()
		if want := truths(model, settings.Lookahead)[model]; !near(got.Value, want) {
			t.Fatalf("seed %d, %+v: worth %v, want %v", seed, settings, got.Value, want)
		}
		recalled += got.Recalled

		end := trace.At(trace.Len())
		whole := record(t, tree, search.Settings{Algorithm: search.Expectimax, Lookahead: end.Lookahead()})
		truth := whole.At(whole.Len())
		for n := range engine.Node(tree.Len()) {
			if !holds(end.Estimate(n), truth.Estimate(n).Value) {
				t.Fatalf("seed %d, %+v: node %d is %+v, and truly %+v", seed, settings, n, end.Estimate(n), truth.Estimate(n))
			}
		}
		if got.Best != search.NoMove && !near(truth.Estimate(engine.Node(got.Best)).Value, got.Value) {
			t.Fatalf("seed %d, %+v: the move to %d is not the best", seed, settings, got.Best)
		}
	}
	if recalled < 10_000 {
		t.Errorf("only %d positions were found again", recalled)
	}
}

func TestDeepeningTriesFirstWhatTheLastPassFoundBest(t *testing.T) {
	t.Parallel()
	for seed := range uint64(3000) {
		model, _ := plain.Playable(rand.New(rand.NewPCG(seed, 4)), 5)
		trace := record(t, build(t, model), search.Settings{Algorithm: search.AlphaBeta, Deepen: true})
		passes := slices.Collect(trace.Passes())
		for i, now := range passes[1:] {
			last := passes[i]
			for n := engine.Root; last.Best(n) != engine.None && now.Reached(n) == search.Enter; n = last.Best(n) {
				if first := now.Order(n)[0]; first != last.Best(n) && last.Estimate(first) != last.Estimate(last.Best(n)) {
					t.Fatalf("seed %d, pass %d: node %d tries %d first, not %d", seed, i+2, n, first, last.Best(n))
				}
			}
		}
		if result := trace.Result(); !result.Proven || result.Value != model.Expectimax(engine.Max) {
			t.Fatalf("seed %d: %+v", seed, result)
		}
	}
}

func TestMaxNIsTheTextbooks(t *testing.T) {
	t.Parallel()
	for seed := range uint64(3000) {
		r := rand.New(rand.NewPCG(seed, 5))
		model, players := plain.Random(r, 5, engine.Chance), 2+r.IntN(3)
		finite(model)
		for n := range model.All {
			for range players {
				n.Payoffs = append(n.Payoffs, float64(r.IntN(5)))
			}
		}
		tree := build(t, model)
		trace, want := record(t, tree, search.Settings{Algorithm: search.MaxN}), model.MaxN(0)
		for _, got := range [][]float64{trace.Result().Payoffs, trace.At(trace.Len()).Payoffs(engine.Root), engine.Solve(tree).Payoffs(engine.Root)} {
			if !slices.Equal(got, want) {
				t.Fatalf("seed %d: %v, want %v", seed, got, want)
			}
		}
	}
}

func TestPruningAtChanceNodes(t *testing.T) {
	t.Parallel()
	tree := read("A(B:chance(min(2,2),min(1,2)),C:chance(min(0,2),min(-1,0)))")
	trace := record(t, tree, search.Settings{Algorithm: search.AlphaBeta, Range: search.Range{Low: -2, High: 2}})
	end := trace.At(trace.Len())
	var kinds []search.CutKind
	var prospects search.Range
	for cut := range end.Cuts() {
		kinds = append(kinds, cut.Cause().Kind)
		prospects, _ = cut.Prospects()
	}
	if leaves, _ := end.Leaves(); trace.Result().Value != 1.5 || leaves != 5 ||
		!slices.Equal(kinds, []search.CutKind{search.AlphaCut, search.RangeCut}) || prospects != (search.Range{Low: -2, High: 1}) {
		t.Errorf("worth %v after %d leaves, with the cuts %v and %v", trace.Result().Value, leaves, kinds, prospects)
	}
}

// Thirds round, and a range may be open at one end.
func TestPruningAtChanceNodesSurvivesRounding(t *testing.T) {
	t.Parallel()
	for seed := range uint64(20_000) {
		r := rand.New(rand.NewPCG(seed, 6))
		model := plain.Random(r, 5, engine.Chance)
		for n := range model.All {
			n.Value = float64(r.IntN(4)-1) / 10
		}
		tree := build(t, model)
		settings := search.Settings{
			Algorithm: search.AlphaBeta + search.Algorithm(r.IntN(2)), FailHard: r.IntN(2) == 0,
			Range: search.Range{Low: []float64{-0.1, -inf}[r.IntN(2)], High: []float64{0.2, inf}[r.IntN(2)]},
		}
		trace, solution := record(t, tree, settings), engine.Solve(tree)
		got, root := trace.Result(), trace.At(trace.Len()).Estimate(engine.Root)
		if !near(got.Value, solution.Value(engine.Root)) || engine.Node(got.Best) != solution.Best(engine.Root) || root.Bound != search.Exact {
			t.Fatalf("seed %d, %+v: %+v %+v, want %v by %v", seed, settings, got, root, solution.Value(engine.Root), solution.Best(engine.Root))
		}
	}
}

func TestSettingsThatDoNotSuitANodePointAtIt(t *testing.T) {
	t.Parallel()
	tree := read("A(B(C(1,2),9),4)")
	for want, settings := range map[engine.Node]search.Settings{
		1: {Algorithm: search.Minimax, Deepen: true},
		2: {Algorithm: search.Minimax, Lookahead: 2},
		5: {Algorithm: search.AlphaBeta, Range: search.Range{Low: 0, High: 8}},
	} {
		if fault, ok := errors.AsType[*engine.NodeError](settings.Check(tree)); !ok || fault.Node != want {
			t.Errorf("%+v: %v, want an error at node %d", settings, fault, want)
		}
	}
}

// spine returns a tree of some height, with small trees beside its trunk and a fork halfway.
func spine(r *rand.Rand, height int, forks bool) *plain.Node {
	if height == 0 {
		return plain.Random(r, 2)
	}
	n := &plain.Node{Value: 1, Children: []*plain.Node{spine(r, height-1, forks)}}
	for range r.IntN(3) {
		n.Children = append(n.Children, plain.Random(r, 1))
	}
	if forks && height%2500 == 0 {
		n.Children = append(n.Children, spine(r, height-1, false))
	}
	r.Shuffle(len(n.Children), func(i, j int) { n.Children[i], n.Children[j] = n.Children[j], n.Children[i] })
	return n
}

func TestATallTreeIsSearchedLikeAnyOther(t *testing.T) {
	t.Parallel()
	for seed := range uint64(12) {
		model := spine(rand.New(rand.NewPCG(seed, 7)), 5010, true)
		for n := range model.All {
			n.Value = float64(1 + seed%2*uint64(len(n.Children))) // all alike, so that few cuts shorten the search
		}
		settings := search.Settings{
			Algorithm: []search.Algorithm{search.Minimax, search.AlphaBetaStrict}[seed%2],
			Order:     search.Order(seed % 3), Lookahead: int(seed / 6 * 2800),
		}
		trace, book := record(t, build(t, model), settings), modelOf(settings)
		book.Value(model, engine.Max, 0, -inf, inf)
		end := trace.At(trace.Len())
		entered, answered := end.Count(search.Enter), end.Count(search.Read)+end.Count(search.Evaluate)
		if !slices.Equal(slices.Collect(trace.Examined()), book.Read) || entered < 2800 ||
			entered+answered != book.Visited || end.Count(search.Rise) != book.Visited-1 || end.Count(search.Finish) != entered {
			t.Fatalf("seed %d: %d entered and %d answered, want %d in all", seed, entered, answered, book.Visited)
		}
	}
}

func TestATallTreeKeepsItsValues(t *testing.T) {
	t.Parallel()
	for seed := range uint64(6) {
		model := spine(rand.New(rand.NewPCG(seed, 8)), 5010, true)
		tree := build(t, model)
		trace, solution := record(t, tree, search.Settings{Algorithm: []search.Algorithm{search.Minimax, search.MaxN}[seed%2]}), engine.Solve(tree)
		end := trace.At(trace.Len())
		for n := range engine.Node(tree.Len()) {
			if end.Estimate(n).Value != solution.Value(n) || end.Best(n) != solution.Best(n) {
				t.Fatalf("seed %d: node %d is %+v, want %v", seed, n, end.Estimate(n), solution.Value(n))
			}
		}
	}
}

func chain(depth int) *engine.Tree {
	var b engine.Builder
	for range depth {
		b.Open("")
	}
	b.SetValue(b.Open(""), 7)
	tree, _ := b.Tree()
	return tree
}

func TestAChainAMillionDeep(t *testing.T) {
	t.Parallel()
	const depth = 1_000_000
	solution := engine.Solve(chain(depth))
	trace, err := search.Record(context.Background(), solution, search.Settings{Algorithm: search.AlphaBeta})
	if err != nil || trace.Result().Value != 7 || trace.Len() != 3*depth+1 {
		t.Errorf("%v, %+v after %d steps", err, trace.Result(), trace.Len())
	}
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if _, err := search.Record(ctx, solution, search.Settings{Algorithm: search.Minimax}); !errors.Is(err, context.Canceled) {
		t.Errorf("a search that was stopped gave %v", err)
	}
}

func TestTheCasesOfAnUnknownLeafHoldForEveryValue(t *testing.T) {
	t.Parallel()
	for seed := range uint64(1000) {
		r := rand.New(rand.NewPCG(seed, 9))
		model, _ := plain.Playable(r, 4, engine.Max, engine.Min)
		leaves := slices.DeleteFunc(slices.Collect(model.All), func(n *plain.Node) bool { return len(n.Children) > 0 })
		unknown := leaves[r.IntN(len(leaves))]
		settings := search.Settings{Algorithm: search.AlphaBeta + search.Algorithm(r.IntN(2)), Order: search.Order(r.IntN(2))}
		cases, err := search.Cases(t.Context(), withUnknown(model, unknown), settings)
		if err != nil {
			t.Fatal(err)
		}
		for v := -3.0; v < 10; v += 0.25 {
			unknown.Value = v
			book := modelOf(settings)
			book.Value(model, engine.Max, 0, -inf, inf)
			holding := slices.DeleteFunc(slices.Clone(cases), func(c search.Case) bool { return !c.Contains(v) })
			best := engine.Node(record(t, build(t, model), settings).Result().Best)
			if len(holding) != 1 || holding[0].Read != len(book.Read) || holding[0].Best != best {
				t.Fatalf("seed %d, at %v: %+v, want %d read and the move to %d", seed, v, holding, len(book.Read), best)
			}
		}
	}
}

func withUnknown(model, unknown *plain.Node) *engine.Tree {
	var b engine.Builder
	var add func(n *plain.Node)
	add = func(n *plain.Node) {
		id := b.Open("")
		b.SetKind(id, n.Kind)
		if n == unknown {
			b.SetUnknown(id)
		} else if len(n.Children) == 0 {
			b.SetValue(id, n.Value)
		}
		for _, child := range n.Children {
			add(child)
		}
		b.Close()
	}
	add(model)
	tree, _ := b.Tree()
	return tree
}

func BenchmarkChain(b *testing.B) {
	solution := engine.Solve(chain(1_000_000))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := search.Record(context.Background(), solution, search.Settings{Algorithm: search.Minimax}); err != nil {
			b.Fatal(err)
		}
	}
}

func TestATallCallKeepsItsOwnWindow(t *testing.T) {
	t.Parallel()
	const depth = 5000
	limit := func(level int) float64 { return float64((depth - level/4) * (level%2*2 - 1)) } // closing in, every other move
	var b engine.Builder
	leaf := func(value float64) {
		b.SetValue(b.Open(""), value)
		b.Close()
	}
	for level := range depth {
		b.Open("")
		leaf(limit(level))
	}
	for level := depth - 1; level >= 0; level-- {
		b.Open("") // searched after the tall child, with the window that the call kept
		leaf(limit(level))
		leaf(0)
		b.Close()
		b.Close()
	}
	tree, _ := b.Tree()
	trace := record(t, tree, search.Settings{Algorithm: search.AlphaBetaStrict, Table: true, FailHard: true})
	end := trace.At(trace.Len())
	if want := engine.Solve(tree).Value(engine.Root); trace.Result().Value != want || end.Count(search.Cut) == 0 {
		t.Errorf("worth %v after %d cuts, want %v", trace.Result().Value, end.Count(search.Cut), want)
	}
	for level, n := 2, engine.Node(4); level < depth; level, n = level+1, n+2 {
		alpha, beta := end.LastWindow(n + 1) // as handed to its first leaf
		if alpha.Value != limit((level-1)&^1) || beta.Value != limit(level&^1-1) {
			t.Fatalf("level %d has α=%v and β=%v", level, alpha.Value, beta.Value)
		}
	}
}
