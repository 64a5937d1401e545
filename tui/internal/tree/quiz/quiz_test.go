package quiz

import (
	"math"
	"slices"
	"strings"
	"testing"

	"boyi/engine/notation"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/recipe"
	"boyi/tui/internal/tree/treeview"
)

func searched(t *testing.T, text string, algorithm search.Algorithm) *treeview.Search {
	t.Helper()
	read, err := notation.Read(text, notation.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return treeview.NewSearch(narrate.New(&say.Printer{}, read.Tree), algorithm)
}

func TestKnownSlipsAreNamed(t *testing.T) {
	const (
		book     = "[[3,12,8],[2,4,6],[14,5,2]]"
		exercise = "(a,(b,(x)),(c,(d),(e,(g),(h)),(f)))"
	)
	inf := math.Inf(1)
	for _, c := range []struct {
		tree         string
		algorithm    search.Algorithm
		q            question
		right, given answer
		slip         string
	}{
		{book, search.Minimax, question{askValue, 9, 1}, 3, 12, "opposite"},
		{book, search.Minimax, question{askValue, 9, 1}, 3, 8, ""},
		{book, search.AlphaBeta, question{askAlpha, 13, 5}, 3, 2, "swapped"},
		{book, search.AlphaBeta, question{askAlpha, 11, 5}, 3, -inf, "not_inherited"},
		{book, search.AlphaBeta, question{askBeta, 21, 9}, 5, 14, "not_updated"},
		{book, search.AlphaBeta, question{askCut, 13, 5}, yes, no, ""},
		{"[[10],[10,0]]", search.AlphaBeta, question{askCut, 9, 3}, yes, no, "convention"},
		{"[[10],[10,0]]", search.AlphaBetaStrict, question{askCut, 9, 3}, no, yes, "convention"},
		{"[[10],[10,0]]", search.AlphaBeta, question{askMove, 13, 0}, 0, 1, "bound"},
		{"[5,[[[2,9],7],8]]", search.AlphaBeta, question{askCut, 8, 4}, yes, no, "deep"},
		{"A:chance(0.25*8,0.75*4)", search.Expectimax, question{askValue, 6, 0}, 5, 6, "unweighted"},
		{"A:chance(0.25*8,0.75*4)", search.Expectimax, question{askValue, 6, 0}, 5, 8, "chose_for_dice"},
		{exercise, search.WinLose, question{askWins, 4, 1}, no, yes, "viewpoint"},
		{exercise, search.WinLose, question{askWins, 12, 3}, no, yes, "hopeful"},
		{exercise, search.WinLose, question{askMove, 13, 0}, 1, 0, "height"},
		{exercise, search.WinLose, question{askMove, 13, 3}, 0, 2, "leftmost"},
	} {
		s := searched(t, c.tree, c.algorithm)
		if right, slip := c.q.right(s), strings.TrimPrefix(c.q.slip(s, c.given), "quiz.slip_"); right != c.right || slip != c.slip {
			t.Errorf("%s %+v: the answer is %v and %v is %q, want %v and %q", c.tree, c.q, right, c.given, slip, c.right, c.slip)
		}
	}
}

func TestAnAverageMayBeRounded(t *testing.T) {
	s, q := searched(t, "A:chance(1,1,2)", search.Expectimax), question{askValue, 8, 0}
	if !q.accepts(s, 1.33) || q.accepts(s, 1.3) {
		t.Error("4/3 should be 1.33 and not 1.3")
	}
}

func TestANumberMayBeTypedAsItIsShown(t *testing.T) {
	s, q := searched(t, "[1/3,1/7]", search.Minimax), question{askValue, 6, 0}
	if !q.accepts(s, 0.3333) || q.accepts(s, 0.3) {
		t.Error("1/3 is shown as 0.3333, and should be that and not 0.3")
	}
}

func TestEveryPaperRepeatsAndPractisesItsLevel(t *testing.T) {
	for number, l := range levels {
		for seed := range int64(40) {
			var texts [2][]string
			cuts := 0
			for i := range texts {
				r := recipe.Source(seed)
				round := newRound(l.draw(&say.Printer{}, r, false), Assignment{}, r)
				for _, q := range round.questions {
					texts[i] = append(texts[i], q.text(round.Search), q.reason(round.Search))
					if q.kind == askCut && q.right(round.Search) == yes {
						cuts++
					}
				}
			}
			if all := strings.Join(texts[0], "\n"); !slices.Equal(texts[0], texts[1]) || len(texts[0]) < 2*4 ||
				l.algorithm.Prunes() != (cuts > 0) || strings.ContainsAny(all, "{}") {
				t.Fatalf("level %d, seed %d, with %d cuts:\n%s", number+1, seed, cuts, all)
			}
		}
	}
}
