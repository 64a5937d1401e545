package tree_test

import (
	"strings"
	"testing"

	"boyi/engine/problem"
	"boyi/tui/internal/tree"
	"boyi/tui/internal/tree/model/course"
	"boyi/tui/internal/tree/model/generate"
	"boyi/tui/internal/ui"
)

// sit opens a tree in the exam's form.
func sit(t *testing.T, text string) *user {
	u := start(t, tree.Options{Mode: 2})
	u.Width, u.Height = 120, 30
	u.open(ui.File{Text: text})
	u.Press("e")
	return u
}

func TestAPaperIsMarkedAsAWhole(t *testing.T) {
	t.Parallel()
	const values = "3 enter 2 enter 2 enter 3 down right " // and back to C
	for keys, want := range map[string]string{
		values + "down right space":                       "✓ 5 of 5",
		values:                                            "The α-cut below C is not",
		values + "down right space space":                 "has the wrong",
		values + "down right right space":                 "begins earlier",
		values + "down right space left left space":       "The branch from B to 8",
		values + "4 down right space":                     "C is 2, and the paper has 4.",
		values + "down right space up 1 - ":               "the paper has 1-.",
		values + "down right space up ２ ５ backspace left": "✓ 5 of 5",
	} {
		u := sit(t, book)
		u.Press(keys)
		u.Hides("✓", "of 5")
		u.Press("s")
		u.Shows(want)
	}
}

func TestConventionsApplyToAPagesRandomProblem(t *testing.T) {
	t.Parallel()
	u := present(t, "## One\n~~~tree mode=exam level=3 seed=1 cut=strict order=reverse\n~~~\n")
	u.Width, u.Height = 160, 40
	u.says("α > β")
	u.says("right to left")
}

func TestTheFirstMistakeOpensInWatch(t *testing.T) {
	t.Parallel()
	u := sit(t, book)
	u.Press("3 enter 2 enter 5 enter 5 s")
	u.Shows("2 of 5")
	u.Press("enter")
	u.isIn(1)
	u.Shows("Mistake 1", "step 14 /", "α-cut")
	u.Press("esc u space up right 2 up 3 s")
	u.Shows("5 of 5")
	u.Press("v i")
	u.Shows("C (MIN) = 2: its β 2 ≤ α 3 at A, so an α-cut skips 4 and 6")
}

func TestAPaperCanBeFilledByMouse(t *testing.T) {
	t.Parallel()
	u := sit(t, "[[30,40],[20,77]]")
	for _, target := range []string{"77", "[α-cut]", "▲ A", "[30]", "▼ C", "[20]", "▼ B", "[30]", "s hand in"} {
		u.Click(target)
	}
	u.Shows("✓ 4 of 4")
}

func TestOnlyASecondClickCutsABranch(t *testing.T) {
	t.Parallel()
	u := sit(t, book)
	u.Click("▼ B") // where the cursor starts
	u.Shows("4 to fill in")
	u.Press("3 enter")
	u.Click("▼ C")
	u.Shows("3 to fill in")
	u.Click("▼ C")
	u.Shows("1 to fill in", "‹α-cut›")
}

func TestBlanksAreQueriedBeforeHandingIn(t *testing.T) {
	t.Parallel()
	u := sit(t, book)
	u.Press("3 s")
	u.Shows("Still blank: C, D and A.")
	u.Press("s")
	u.Shows("1 of 5")
}

func TestTheExamOnARandomTree(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{Mode: 2, Assignment: course.Setup{Assignment: generate.Assignment{Level: 7, Seed: 3}, Seeded: true}})
	u.Press("2 enter 3 enter 3 enter 6 right space enter 6 enter 3 enter -7 down right space enter -5 enter -5 right space enter -5 enter 3")
	u.Golden("exam")
	u.Press("s")
	u.Shows("13 of 14", "The cut below E has the wrong name")
}

func TestATreeWithoutNumbersGivesWayToARandomExam(t *testing.T) {
	t.Parallel()
	sit(t, "(a,(b),(c))").Shows("level 7/13", "15 to fill in")
}

func TestNoKeysBreakAQuizOrALesson(t *testing.T) {
	t.Parallel()
	keys := strings.Fields("enter enter enter space s s v u e n r y [ ] ] left right up down 1 - inf backspace esc A end pgdown pgup G g M")
	for level := problem.WinLose; level <= problem.LastLevel; level++ {
		u := start(t, tree.Options{Mode: 2, Assignment: course.Setup{Assignment: generate.Assignment{Level: level, Seed: 1}, Seeded: true}})
		r := generate.Source(int64(level))
		u.Width, u.Height = 40+r.IntN(70), 12+r.IntN(20)
		for range 100 {
			u.Press(keys[r.IntN(len(keys))])
			if rows := strings.Count(u.Frame(), "\n") + 1; rows != u.Height {
				t.Fatalf("%d rows in a window of %d:\n%s", rows, u.Height, u.Text())
			}
		}
	}
}
