package game

import (
	"testing"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/tui/internal/tree/formula"
)

func TestAnExcerptsLeavesAreTheEstimatesThatWatchWorksOut(t *testing.T) {
	for _, g := range games.All() {
		start, err := g.Parse("", false)
		if err != nil {
			t.Fatal(err)
		}
		for _, eval := range []string{g.Evaluations[0].Name, "3*turn - 5"} {
			e, err := excerpt(start, cutting{depth: 2, width: 2, eval: eval})
			if err != nil {
				t.Fatal(err)
			}
			last := engine.Node(e.Tree.Len() - 1)
			if want, _ := formula.Judge(start.After(e.lines[last]...), eval); e.Tree.Value(last) != want.Value {
				t.Errorf("%s by %s: %v, want %v", g.Name, eval, e.Tree.Value(last), want.Value)
			}
		}
	}
}
