package quiz

import (
	"math/rand/v2"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/treeview"
)

// A level is a supply of random trees.
type level struct {
	name      string // of a message
	algorithm search.Algorithm
	shape     games.Shape
	leaves    [2]int // the fewest and the most, so that a tree fits an ordinary window
	cuts      int    // the fewest cut-offs
	deep      bool   // one of which must be deep
}

var levels = []level{
	{"quiz.level_winlose", search.WinLose, games.Shape{Nodes: 13, Depth: 4, Branch: 3}, [2]int{5, 7}, 0, false},
	{"quiz.level_minimax", search.Minimax, games.Shape{Depth: 3, Branch: 2, Low: -9, High: 9}, [2]int{8, 8}, 0, false},
	{"quiz.level_first_cuts", search.AlphaBeta, games.Shape{Depth: 2, Branch: 3, Low: 1, High: 15}, [2]int{9, 9}, 1, false},
	{"quiz.level_alphabeta", search.AlphaBeta, games.Shape{Depth: 3, Branch: 2, Low: -9, High: 9}, [2]int{8, 8}, 2, false},
	{"quiz.level_deep", search.AlphaBeta, games.Shape{Depth: 4, Branch: 3, Ragged: true, Low: 0, High: 9}, [2]int{9, 11}, 2, true},
	{"quiz.level_chance", search.Expectimax, games.Shape{Depth: 3, Branch: 2, Chance: true, Low: -4, High: 12}, [2]int{8, 8}, 0, false},
}

// Levels is the number of the hardest level. The easiest is 1.
var Levels = len(levels)

// levelFor returns the first level that practises an algorithm.
func levelFor(algorithm search.Algorithm) int {
	for i, l := range levels {
		if l.algorithm == algorithm || l.algorithm.Prunes() && algorithm.Prunes() {
			return i + 1
		}
	}
	return 1
}

// draw makes trees until one suits the level. The cut convention does not affect which.
func (l level) draw(words *say.Printer, r *rand.Rand, strict bool) *treeview.Search {
	for {
		tree, _ := games.Random(r, l.shape) // every level's shape is valid
		if leaves := tree.Leaves(engine.Root); leaves < l.leaves[0] || leaves > l.leaves[1] || tree.Degree(engine.Root) < 2 {
			continue
		}
		n := narrate.New(words, tree)
		if l.algorithm.Prunes() && !l.hasCuts(treeview.NewSearch(n, search.AlphaBetaStrict)) {
			continue
		}
		if s := treeview.NewSearch(n, l.algorithm); l.hasCuts(s) {
			if strict && l.algorithm.Prunes() {
				return treeview.NewSearch(n, search.AlphaBetaStrict)
			}
			return s
		}
	}
}

func (l level) hasCuts(s *treeview.Search) bool {
	cuts, deep := 0, false
	for step, found := s.Trace.NextCut(0, 1); found; step, found = s.Trace.NextCut(step, 1) {
		cuts++
		deep = deep || narrate.IsDeep(s.Tree, s.Trace.At(step))
	}
	return cuts >= l.cuts && (deep || !l.deep)
}
