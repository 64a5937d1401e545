package tree_test

import (
	"strings"
	"testing"

	"boyi/tui/internal/tree"
	"boyi/tui/internal/ui"
)

const talk = `# Pruning

## The first cut-off
What does MIN's first leaf under C tell MAX?

~~~tree mode=watch algo=alphabeta step=12
[[3,12,8],[2,4,6],[14,5,2]]
~~~

## Only words
- one
- two

## Try it
~~~tree mode=exam
[[5,6],[1,9]]
~~~
`

func present(t *testing.T, text string) *user {
	u := start(t, tree.Options{})
	u.open(ui.File{Name: "talk.md", Path: u.save("talk.md", text), Text: text})
	return u
}

func TestAClickerGoesThroughStepsAndThenPages(t *testing.T) {
	t.Parallel()
	u := present(t, talk)
	u.Shows("The first cut-off", "What does MIN's first leaf", "step 12 / 26")
	u.Press("pgdown ] [")
	u.Shows("step 13 / 26")
	u.Press(strings.Repeat("pgdown ", 13))
	u.Shows("step 26 / 26")
	u.Press("pgdown x p p")
	u.Shows("Only words", "• two")
	u.Press("pgdown")
	u.Shows("Try it", "3 to fill in")
	u.Press("pgup pgup pgup")
	u.Shows("step 25 / 26")
}

func TestAClickerStopsWhereThePageSays(t *testing.T) {
	t.Parallel()
	for block, want := range map[string][]string{
		"algo=alphabeta stops=4,12,end\n" + book:                {"step 4 /", "step 12 /", "step 26 /"},
		"algo=alphabeta stops=cuts\n" + book:                    {"step 14 /", "step 26 /"},
		"game=tictactoe algo=mcts playouts=500 stops=1,100,end": {"playout 1 ", "playout 100 ", "playout 500 "},
		"game=tictactoe algo=mcts playouts=3 stops=playouts":    {"playout 1 ", "playout 2 ", "playout 3 "},
	} {
		u := present(t, "## One\n~~~tree "+block+"\n~~~\n## Two\nwords\n")
		for _, stop := range want {
			u.Press("pgdown")
			u.Shows("One", stop)
		}
		u.Press("pgdown")
		u.Shows("Two", "words")
		u.Press("pgup pgup")
		u.Shows(want[len(want)-2])
	}
}

func TestALongTitleIsShownWhole(t *testing.T) {
	t.Parallel()
	u := present(t, "## "+strings.Repeat("so very ", 12)+"long\nwords\n~~~tree\n[1,2]\n~~~\n")
	for _, key := range []string{"", "p"} {
		u.Press(key)
		u.Shows("long", "words")
	}
}

func TestALessonReloadsInPlace(t *testing.T) {
	t.Parallel()
	u := present(t, talk)
	u.Press("right right")
	edited := strings.NewReplacer("# Pruning", "# Pruning\n## New first page", "tell MAX", "prove").Replace(talk)
	u.save("talk.md", edited)
	u.Await("under C prove")
	u.Press("left right")
	u.Shows("step 14 / 26")

	u.save("talk.md", strings.Replace(edited, "step=12", "stpe=3", 1))
	u.Await("talk.md:7:35:")
	u.Shows("step 14 / 26")

	u.save("talk.md", strings.Replace(edited, "step=12", "step=3", 1))
	u.Await("Reloaded")
	u.Press("right")
	u.Shows("step 4 / 26")
	u.Hides("talk.md:7")
}

func TestABrokenLessonOpensOnceItIsMended(t *testing.T) {
	t.Parallel()
	u := present(t, strings.Replace(talk, "alphabeta", "alphabet", 1))
	u.Shows("talk.md:6:20:")
	u.save("talk.md", talk)
	u.Await("The first cut-off")
}

func TestHomeworkLeadsToItsAnswer(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ typed, then, want string }{
		{"", "", "α-cut below C: 4 and 6"},
		{"【【3，5】，【2，9】】", "", "α-cut below C: 9"},
		{"A:min(B(3,5),C(7,9))", "", "β-cut below C: 9"},
		{"3 5 6 9 1 2 0 -1", "enter", "5 of 8 leaves are read"},
		{"3 12 8 2 4 6 14 5 2", "2 enter 3 enter", "7 of 9 leaves are read"},
		{"3 12 8 2 4 6", "2×3 enter", "α-cut below C: 4 and 6"},
	} {
		u := start(t, tree.Options{})
		u.pick("Type in a tree…")
		u.Paste(c.typed)
		u.Press("enter")
		u.Hides("--branch")
		u.Press(c.then)
		u.isIn(1)
		u.Shows("Model answer", c.want)
	}
}

func TestAFaultInHomeworkIsShownWhereItWasTyped(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{})
	u.pick("Type in a tree…")
	u.Press("[[3,5],[2,9] enter")
	u.Shows("Type in your homework's tree", "^")
	u.Press("esc")
	u.pick("Type in a tree…")
	u.Press("] enter")
	u.Shows("A is worth 3")
}

func TestARowOfLeavesInTheTextPaneAsksForItsBranching(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{Mode: 3})
	u.Press("e ctrl+u")
	u.Paste("3 5 2 9")
	u.Hides("--branch")
	u.Press("enter enter")
	u.Shows("[[3,5],[2,9]]")
}

func TestAPageMayHoldAGame(t *testing.T) {
	t.Parallel()
	u := present(t, "## One\n~~~tree game=tictactoe lookahead=1 step=3\n~~~\n## Two\n~~~tree game=nim step=999999\n~~~\n")
	u.Press("pgdown")
	u.Shows("One", "step 4 /")
	u.Press("]")
	u.Shows("Two", "talk.md:5:4: there is no step 999999")
}

func TestALessonWithoutTheWordTreeSaysWhyItIsNone(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{})
	u.openFile("week1.md", "## Minimax\nWho wins?\n\n```\n[[3,12],[2,4]]\n```\n")
	u.Shows("week1.md: this is not a lesson", "Your move")
}
