package game

import (
	"testing"

	"boyi/engine"
	"boyi/engine/eval"
	"boyi/engine/games"
)

func TestAnExcerptsLeavesAreTheEstimatesThatWatchWorksOut(t *testing.T) {
	for _, g := range games.BuiltIn() {
		start, err := g.Parse("", false)
		if err != nil {
			t.Fatal(err)
		}
		for _, formula := range []string{g.Evaluations[0].Name, "3*turn - 5"} {
			e, err := excerpt(start, cutting{depth: 2, width: 2, eval: formula})
			if err != nil {
				t.Fatal(err)
			}
			last := engine.Node(e.Tree.Len() - 1)
			if want, _ := eval.Judge(start.After(e.lines[last]...), formula); e.Tree.Value(last) != want.Value {
				t.Errorf("%s by %s: %v, want %v", g.Name, formula, e.Tree.Value(last), want.Value)
			}
		}
	}
}
