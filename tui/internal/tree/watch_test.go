package tree_test

import (
	"slices"
	"strings"
	"testing"

	"boyi/tui/internal/tree"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/ui"
)

const (
	bookTree      = "[[3,12,8],[2,4,6],[14,5,2]]"
	rangedTree    = "A(B:chance(D(2,2),E(1,2)),C:chance(F(0,2),G(-1,0)))"
	estimatedTree = "A(B=1(4,9),C=8(6,7))"
	sharedTree    = "r: [s, t]\ns: [p, q]\nt: [q, v]\np=4\nq=9\nv=7\n"
	tupleTree     = "[[(1,2,6),(4,2,3)],[(6,1,2),(7,4,1)]]"
	unknownTree   = "[[3,12,8],[?,4,6]]"
)

// watchWith opens a tree in Watch, in a window that has room for whole sentences.
func watchWith(t *testing.T, text, words string) *user {
	t.Helper()
	choice, err := settings.Parse(strings.Fields(words)...)
	if err != nil {
		t.Fatal(err)
	}
	u := start(t, tree.Options{Mode: 1, Choice: choice})
	u.Width, u.Height = 100, 34
	u.open(ui.File{Text: text})
	return u
}

func TestEverySettingIsChosenInThePanel(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		tree, keys string
		shows      []string
	}{
		{bookTree, "a right enter .", []string{"─ α-cut ─", "step 14 / 26"}},
		{bookTree, "a right down right enter end", []string{"Alpha-beta, strict"}},
		{bookTree, "a right down down right enter . right", []string{"fail-hard", "≤3"}},
		{bookTree, "a right down down down right enter .", []string{"own α or β", "The β of C is 2"}},
		{bookTree, "a down right enter right right", []string{"right to left", "Go to D"}},
		{rangedTree, "a left down down down down = -2,2 enter enter . .", []string{"leaf range -2,2", "─ range cut ─", "5 of 8 leaves read"}},
		{estimatedTree, "a down down right enter end", []string{"look-ahead 1", "A ~8", "2 estimated"}},
		{estimatedTree, "a right up right enter .", []string{"deepening", "Pass 2", "α-cut"}},
		{sharedTree, "a up right enter end", []string{"3 of 4 leaves read", "1 from the table", "@q"}},
	} {
		u := watchWith(t, c.tree, "")
		u.Press(c.keys)
		u.Shows(c.shows...)
	}
}

func TestThePanelOffersOnlyWhatApplies(t *testing.T) {
	t.Parallel()
	u := watchWith(t, bookTree, "")
	u.Press("a")
	u.Shows("[Minimax]", "Order", "9 of 9 leaves read")
	u.Hides("Expectimax", "Max^n", "Cut when", "Look-ahead", "Table")
	u.Click("Alpha-beta")
	u.Shows("Cut when", "7 of 9 leaves read, 2 cut")
	u.Press("down down down down = 0,5 enter")
	u.Shows("outside the range 0,5")
}

func TestMaxNTakesTuplesForPayoffs(t *testing.T) {
	t.Parallel()
	u := watchWith(t, tupleTree, "")
	u.Press("1 a left enter end") // keep the reading as nested lists, and then choose max^n
	u.Shows("=(7,4,1)", "P1", "P2")
}

func TestSlidingAnUnknownLeaf(t *testing.T) {
	t.Parallel()
	u := watchWith(t, unknownTree, "algo=alphabeta")
	u.Press("]")
	u.Shows("With ? = 3", "▶1. ? ≤ 3", "4 of 6 leaves read, 2 cut")
	u.Press("]")
	u.Shows("With ? = 4", "▶2. ? > 3", "6 of 6 leaves read, 0 cut")
	u.Click("─ 1 ─")
	u.Shows("With ? = 2", "2 cut")
	u.Press("[ [ [")
	u.Shows("With ? = 2") // the slider ends just below the leaves
}

func TestHiddenLeavesStayHiddenInSentences(t *testing.T) {
	t.Parallel()
	u := watchWith(t, bookTree, "algo=alphabeta")
	u.Press("v .")
	u.Shows("rest need not be read")
	u.Hides("4 and 6")
}

func TestAStepBackRestoresTheScreen(t *testing.T) {
	t.Parallel()
	for words, text := range map[string]string{
		"order=reverse return=hard": bookTree, "range=-2,2": rangedTree, "algo=alphabeta deepen": estimatedTree,
		"table": sharedTree, "algo=maxn": "A(B(p=(1,2,6),q=(4,2,3)),r=(6,1,2))", "limits=own": unknownTree,
	} {
		u := watchWith(t, text, words)
		screens := []string{u.Text()}
		for !strings.Contains(u.Text(), "Finished") && len(screens) < 99 {
			u.Press("right")
			screens = append(screens, u.Text())
		}
		for step, want := range slices.Backward(screens) {
			if got := u.Text(); got != want || len(screens) == 99 {
				t.Fatalf("%s, back at step %d:\n%s\nwant:\n%s", words, step, got, want)
			}
			u.Press("left")
		}
	}
}

func TestEditingTheNewForms(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{Mode: 3})
	u.open(ui.File{Text: "A(B(4,9),C(6,7))"})
	u.Press("down = 8 enter")
	u.Shows("Its estimate is 8.")
	u.Press("down = ? enter e")
	u.Shows("=8,?,9)")

	u = start(t, tree.Options{Mode: 3})
	u.open(ui.File{Text: "A(p=(1,2),q=(3,4))"})
	u.Press("down = 5 enter")
	u.Shows("expected 2: one for each player")
	u.Press("5,0 enter")
	u.Shows("A: (3,4) → (5,0)")
}

func TestNobodyWinsAGameOfPayoffs(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{})
	u.Width, u.Height = 140, 34
	u.open(ui.File{Text: "A(B(p=(1,2),q=(4,3)),C(r=(6,1),s=(7,0)))"})
	u.Shows("you are player 1")
	u.Press("c enter") // the computer takes C; r gives player 2 more than s does
	u.Shows("Game over", "you play everyone but player 1")
	u.Hides("win", "lose", "could have been better")
	u.Press("u right enter")
	u.says("Move 2 could have been better")
}

func TestARepeatOfTheUnknownLeafIsOwnedUpTo(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{Mode: 3})
	u.open(ui.File{Text: "r: [s, t]\ns: [p, q]\nt: [q, v]\np=4\nq=?\nv=7\n"})
	u.Press("down right")
	u.says("MIN moves at t")
	u.says("An unknown leaf counts as 0")
}

func TestAnyTreeHasAModelAnswer(t *testing.T) {
	t.Parallel()
	u := watchWith(t, "[[3,12,8],[2,4,6],[14,5,2]]", "algo=alphabeta")
	u.Press("end")
	u.Hides("Model answer")
	u.Press("i")
	u.Shows("Model answer", "min(3, 12, 8)")
}

func TestATreeWithNoMovesHasAModelAnswer(t *testing.T) {
	t.Parallel()
	for text, answer := range map[string]string{"(a)": "whoever starts loses", "a=5": "a is worth 5."} {
		u := start(t, tree.Options{})
		u.open(ui.File{Text: text})
		u.Press("m i")
		u.Shows(answer)
	}
}

func TestWatchWorksTheOtherExercises(t *testing.T) {
	t.Parallel()
	for block, want := range map[string]string{
		"explore=1.5\nA(B=60/79,C=1/10,D=2/11)": "The next playout goes A → D",
		"\n[[3,12,8],[2,?,?],[14,5,2]]":         "7 of 9 leaves read",
		"best-case\n[[?,?,?],[?,?,?],[?,?,?]]":  "5 of 9 leaves read",
		"misere\n(a,(b,(x)),(c))":               "the move b wins",
		"lookahead=0\nA=5(B=8(4,9),C=1(6,7))":   "its estimate, 5",
	} {
		u := present(t, "## One\n~~~tree "+block+"\n~~~\n")
		u.Width, u.Height = 160, 40
		u.Press("end")
		u.Shows(want)
	}
}

func TestATreeOfTalliesIsAskedAboutAndThenWatched(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{})
	u.openFile("mcts.txt", "A(B=60/79,C=1/10,D=2/11)")
	u.Shows("values, or wins and visits?")
	u.Press("2 right")
	u.Shows("B: 0.759 + 0.341 ≈ 1.101")
	u.Press("m")
	u.Shows("here is a random one")
}

func TestMovesAreNotSortedByValuesThatNobodyKnows(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{Mode: 1})
	u.openFile("unknown.txt", "[[3,12,8],[2,?,?],[14,5,2]]")
	u.Press("b")
	u.Shows("Sorting the moves needs")
}
