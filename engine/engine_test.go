package engine_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"boyi/engine"
	"boyi/engine/internal/plain"
	"boyi/engine/notation"
)

func read(t testing.TB, text string) *engine.Tree {
	t.Helper()
	result, err := notation.Read(text, notation.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return result.Tree
}

func TestEverySmallLastMoveGame(t *testing.T) {
	t.Parallel()
	for size := 2; size <= 10; size++ {
		for i, model := range plain.Shapes(size) {
			tree, err := model.Build(false)
			if err != nil {
				t.Fatal(err)
			}
			s := engine.Solve(tree)
			if move := tree.Position(s.Best(engine.Root)); move != model.Move() ||
				s.Wins(engine.Root) != model.Wins() || s.Height(engine.Root) != model.Height() ||
				(s.Value(engine.Root) == 1) == model.Wins() {
				t.Fatalf("shape %d of size %d: move %d, wins %v, height %d; want %d, %v, %d", i, size,
					move, s.Wins(engine.Root), s.Height(engine.Root), model.Move(), model.Wins(), model.Height())
			}
		}
	}
}

func TestChoices(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		tree, move string
		rule       engine.Rule
		tied       bool
	}{
		{"(a,(b,(x)),(c,(d),(e,(g),(h)),(f)))", "c", engine.TallestLoss, false},
		{"(a,(b,(c)),(d,(e),(f,(g))))", "d", engine.TallestLoss, false}, // height, not the length of best play
		{"(a,(b))", "b", engine.OnlyWin, false},
		{"(a,(b,(c)),(d),(e))", "d", engine.ShortestWin, true},
		{"(a,(b,(c,(d,(e)))),(f,(g,(h),(i,(j)))))", "f", engine.OnlyWin, false},
		{"A(b=1,c=4,d=4)", "c", engine.BestValue, true},
		{"A:min(b=1,c=-inf)", "c", engine.BestValue, false},
		{"A(B:chance(0.1*1,0.2*1,0.7*1),c=1)", "B", engine.BestValue, true}, // rounding must not break the tie
	} {
		tree := read(t, c.tree)
		if got := engine.Solve(tree).Choose(engine.Root); tree.Label(got.Move) != c.move || got.Rule != c.rule || got.Tied != c.tied {
			t.Errorf("%s: %s %+v, want %+v", c.tree, tree.Label(got.Move), got, c)
		}
	}
}

func TestValuesAgreeWithRecursion(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(1, 1))
	for i := range 3000 {
		model, tree := plain.Playable(r, 4, engine.Max, engine.Min, engine.Chance)
		if got, want := engine.Solve(tree).Value(engine.Root), model.Expectimax(engine.Max); got != want && !(math.Abs(got-want) < 1e-9) {
			t.Fatalf("tree %d is worth %v, want %v", i, got, want)
		}
	}
}

func TestIndexAgreesWithPointers(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(2, 2))
	for range 300 {
		model := plain.Random(r, 5)
		for range r.IntN(40) { // wide nodes are indexed another way
			model.Children = append(model.Children, plain.Random(r, 1))
		}
		tree, _ := model.Build(true)
		leaves := 0
		var walk func(n *plain.Node, depth int)
		walk = func(n *plain.Node, depth int) {
			if tree.Depth(n.ID) != depth || tree.Degree(n.ID) != len(n.Children) || tree.LeavesBefore(n.ID) != leaves {
				t.Fatalf("node %d has the wrong depth, degree or rank", n.ID)
			}
			if len(n.Children) == 0 {
				leaves++
			}
			for i, child := range n.Children {
				if tree.Child(n.ID, i) != child.ID || tree.Parent(child.ID) != n.ID || tree.Position(child.ID) != i ||
					tree.Toward(n.ID, tree.End(child.ID)-1) != child.ID {
					t.Fatalf("child %d of node %d is misplaced", i, n.ID)
				}
				walk(child, depth+1)
			}
		}
		walk(model, 0)
	}
}

func TestBuilderRefusesWhatIsNoGame(t *testing.T) {
	t.Parallel()
	leaf := func(b *engine.Builder, value, odds float64) {
		n := b.Open("")
		if b.SetValue(n, value); odds != 0 {
			b.SetOdds(n, odds)
		}
		b.Close()
	}
	for code, build := range map[string]func(*engine.Builder){
		"tree.empty":       func(*engine.Builder) {},
		"tree.second_root": func(b *engine.Builder) { leaf(b, 1, 0); leaf(b, 2, 0) },
		"tree.no_value":    func(b *engine.Builder) { b.Open(""); leaf(b, 1, 0); leaf(b, math.NaN(), 0) },
		"tree.stray_odds":  func(b *engine.Builder) { b.Open(""); leaf(b, 1, 1) },
		"tree.odds_sum":    func(b *engine.Builder) { b.SetKind(b.Open(""), engine.Chance); leaf(b, 1, 0.5); leaf(b, 2, 0.4) },
		"tree.no_average": func(b *engine.Builder) {
			b.SetKind(b.Open(""), engine.Chance)
			leaf(b, math.Inf(1), 0)
			leaf(b, math.Inf(-1), 0)
		},
	} {
		var b engine.Builder
		build(&b)
		_, err := b.Tree()
		if fault, ok := errors.AsType[*engine.NodeError](err); !ok || fault.Code != code {
			t.Errorf("got %v, want %s", err, code)
		}
	}
}

func TestAChainAMillionDeep(t *testing.T) {
	t.Parallel()
	const depth = 1_000_000
	var b engine.Builder
	for range depth {
		b.Open("a")
	}
	tree, _ := b.Tree()
	if s := engine.Solve(tree); s.Height(engine.Root) != depth || s.Wins(engine.Root) {
		t.Errorf("height %d, wins %v", s.Height(engine.Root), s.Wins(engine.Root))
	}
}
