package engine_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/engine/search"
)

func solve(t *testing.T, text string) *engine.Solution { return engine.Solve(read(t, text)) }

func list(tree *engine.Tree) string {
	var b strings.Builder
	_ = notation.Write(&b, tree, notation.List)
	return b.String()
}

func TestChanges(t *testing.T) {
	t.Parallel()
	type change = func(*engine.Solution) (engine.Edit, error)
	add := func(parent engine.Node, position int) change {
		return func(s *engine.Solution) (engine.Edit, error) { return s.AddLeaf(parent, position) }
	}
	remove := func(n engine.Node) change {
		return func(s *engine.Solution) (engine.Edit, error) { return s.Delete(n) }
	}
	for _, c := range []struct {
		before string
		change change
		after  string
	}{
		{"(a,(c),(d))", add(0, 1), "(a,(c),(b),(d))"},
		{"A(b=4,c=1)", add(1, 0), "A(b(4),c=1)"},
		{"A:chance(0.5*2,0.5*4)", add(0, 2), "A:chance(0.5*2,0.5*4,0*3)"},
		{"(a,(b,(c)),(d))", remove(1), "(a,(d))"},
		{"A(B(7),C(1))", remove(2), "A(B=7,C(1))"},
		{"A:chance(0.5*1,0.125*2,0.375*3)", remove(1), "A:chance(0.25*2,0.75*3)"},
		{"A:chance(1*1,0*2,0*3)", remove(1), "A:chance(2,3)"},
		{"(a,(b,(c)),(d))", func(s *engine.Solution) (engine.Edit, error) { return s.Reorder(1, 1) }, "(a,(d),(b,(c)))"},
		{"(a,(b))", func(s *engine.Solution) (engine.Edit, error) { return s.Rename(1, "x, y") }, `(a,("x, y"))`},
		{"(a,(b,(c)),(d))", func(s *engine.Solution) (engine.Edit, error) { return s.SetValue(3, 9) }, "a(b(c=-1),d=9)"},
		{"A:chance(0.25*1,0.75*2)", func(s *engine.Solution) (engine.Edit, error) { return s.SetKind(0, engine.Min) }, "A:min(1,2)"},
		{"A:chance(1,2)", func(s *engine.Solution) (engine.Edit, error) { return s.SetOdds(0, []float64{0.1, 0.9}) }, "A:chance(0.1*1,0.9*2)"},
	} {
		result, err := c.change(solve(t, c.before))
		if want := list(solve(t, c.after).Tree()); err != nil || list(result.Tree) != want {
			t.Errorf("%s became %s (%v), want %s", c.before, list(result.Tree), err, want)
		}
	}
	if _, err := solve(t, "A:chance(1,2)").SetOdds(0, []float64{0.5, 0.6}); err == nil {
		t.Error("odds that sum to 1.1 were accepted")
	}
}

// Knuth and Moore: in the best order, alpha-beta reads b^⌈d/2⌉ + b^⌊d/2⌋ − 1 leaves of a uniform tree.
func TestBestFirstReadsTheLeast(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(5, 6))
	for branch := 2; branch <= 4; branch++ {
		for depth := 1; depth <= 6; depth++ {
			power := func(exponent int) int { return int(math.Pow(float64(branch), float64(exponent))) }
			values := r.Perm(power(depth))
			var b engine.Builder
			var grow func(depth int)
			grow = func(depth int) {
				if n := b.Open(""); depth == 0 {
					b.SetValue(n, float64(values[0]))
					values = values[1:]
				}
				for range branch * min(depth, 1) {
					grow(depth - 1)
				}
				b.Close()
			}
			grow(depth)
			tree, _ := b.Tree()
			written := engine.Solve(tree)
			sorted := engine.Solve(written.Sort(true).Tree)
			trace, _ := search.Record(t.Context(), sorted, search.Settings{Algorithm: search.AlphaBeta})
			read, _ := trace.At(trace.Len()).Leaves()
			if want := power((depth+1)/2) + power(depth/2) - 1; read != want || sorted.Value(0) != written.Value(0) {
				t.Errorf("b=%d d=%d: %d leaves read, want %d", branch, depth, read, want)
			}
		}
	}
}

func TestAnEditReachesEveryCopyAndKeepsEveryForm(t *testing.T) {
	t.Parallel()
	var b engine.Builder // r(s=8(p=4,q=?),t(s))
	b.Open("r")
	s := b.Open("s")
	b.SetEstimate(s, 8)
	b.SetValue(b.Open("p"), 4)
	b.Close()
	b.SetUnknown(b.Open("q"))
	b.Close()
	b.Close()
	b.Open("t")
	copied := b.Repeat(s)
	tree, _ := b.Tree()

	added, err := engine.Solve(tree).AddLeaf(copied, 0)
	if want := []engine.Node{0, 1, -1, 2, 3, 4, 5, -1, 6, 7}; err != nil || !slices.Equal(added.Origin, want) {
		t.Fatalf("origins %v (%v), want %v", added.Origin, err, want)
	}
	deleted, _ := engine.Solve(added.Tree).Delete(s) // the copy becomes the original
	if estimate, _ := deleted.Tree.Estimate(2); estimate != 8 || deleted.Tree.Unknown() != 5 || deleted.Tree.HasRepeats() {
		t.Errorf("estimate %v, unknown %v", estimate, deleted.Tree.Unknown())
	}
	if added.Tree.Original(6) != s || added.Tree.Original(9) != added.Tree.Unknown() {
		t.Error("the copy lost its original")
	}
}

func TestANewLeafGetsItsParentsPayoffs(t *testing.T) {
	t.Parallel()
	var b engine.Builder
	b.Open("")
	b.SetPayoffs(b.Open(""), []float64{1, 2, 6})
	tree, _ := b.Tree()
	added, err := engine.Solve(tree).AddLeaf(engine.Root, 1)
	if err != nil || !slices.Equal(added.Tree.Payoffs(2), []float64{1, 2, 6}) {
		t.Errorf("got %v", err)
	}
}
