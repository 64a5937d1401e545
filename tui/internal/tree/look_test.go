package tree_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/muesli/termenv"

	"boyi/engine/games"
	"boyi/engine/notation"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree"
	"boyi/tui/internal/tree/model/generate"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/theme"
)

var watching = tree.Options{Mode: 1, Choice: alphaBeta}

// rowWith returns the first row of the screen that holds some text.
func (u *user) rowWith(text string) string {
	u.t.Helper()
	u.Shows(text)
	rows := strings.Split(u.Text(), "\n")
	return rows[slices.IndexFunc(rows, func(row string) bool { return strings.Contains(row, text) })]
}

func TestNodesGrowWithTheWindow(t *testing.T) {
	t.Parallel()
	u := start(t, watching)
	for _, window := range []struct {
		width, height int
		root          string
	}{{44, 17, " ▲A\n"}, {80, 23, "│   ▲ A   │"}, {200, 49, "│     ▲ A     │"}} {
		u.Width, u.Height = window.width, window.height
		u.Shows(window.root, " 14 ")
	}
}

func TestAllOfTwentySevenLeavesShowAtEveryStep(t *testing.T) {
	t.Parallel()
	made, err := generate.Random{Shape: games.Shape{Depth: 3, Branch: 3}, Seed: 5}.Tree()
	if err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	if err := notation.Write(&text, made, notation.Nested); err != nil {
		t.Fatal(err)
	}
	number := regexp.MustCompile(`-?\d+`)
	leaves := number.FindAllString(text.String(), -1)
	for _, preference := range []settings.Choice{{}, alphaBeta} {
		u := start(t, tree.Options{Mode: 1, Choice: preference})
		u.Width, u.Height = 100, 29 // the header takes a row
		u.open(ui.File{Text: text.String()})
		for range 90 {
			if got := number.FindAllString(u.rowWith(leaves[0]+" "+leaves[1]), -1); !slices.Equal(got, leaves) {
				t.Fatalf("the leaves are not %v:\n%s", leaves, u.Text())
			}
			u.Press("right")
		}
	}
}

func TestTheLessonOnDeepCutsShowsItsCut(t *testing.T) {
	t.Parallel()
	for _, language := range []say.Language{say.English, say.Chinese} {
		u := start(t, tree.Options{})
		u.turnTo("Deep cuts")
		u.Words.Language, u.Height = language, 23
		u.Press(".")
		u.Shows("A ≥5", "D ≤2", "✗", "(9)")
	}
}

func TestAlphaAndBetaCloseOnTheNumberLine(t *testing.T) {
	t.Parallel()
	u := start(t, watching)
	u.Width, u.Height = 120, 29
	u.open(ui.File{Text: "[[3,12],[14,5,2,7]]"})
	stretch := regexp.MustCompile(`α=\S+ ┣(━+)┫ β=`)
	var widths []int
	for u.Press("right"); !strings.Contains(u.Text(), "nothing more can matter at C"); u.Press("right") {
		open := stretch.FindStringSubmatch(u.Text())
		if open == nil {
			t.Fatalf("no number line:\n%s", u.Text())
		}
		if strings.Contains(u.Text(), "can still matter at C") {
			widths = append(widths, -len(open[1]))
		}
	}
	if widths = slices.Compact(widths); len(widths) != 3 || !slices.IsSorted(widths) {
		t.Errorf("as β fell from ∞ to 14 and to 5, the stretch went %v", widths)
	}
	u.Shows("β=2 ┫", "┣ α=3", "MIN allows ≤ 2", "MAX wants > 3")
}

func TestPresenting(t *testing.T) {
	t.Parallel()
	u := start(t, watching)
	u.Width, u.Height = 120, 29
	u.Shows("Code")
	u.Press("f5 v pgdown pgdown pgdown pgdown pgup")
	u.Shows("step 3 / 26", " 3 ", " ? ")
	u.Hides("Code", "12", "14")
	if !u.tab.Header().Presenting {
		t.Error("the header is not told")
	}
	u.Press("v esc")
	u.Shows("Code", "12", "14")
	u.Width = 80
	u.Press("f17")
	u.Shows("esc stop presenting")
}

func TestAClickOnTheRowOfDigitsPlaysNoCell(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{})
	u.pick("Tic-tac-toe's tree…")
	u.Press("enter")
	u.Click("1-9 cell")
	u.Shows("Your move", "press one of 1-9")
}

// Wherever Lip Gloss has put a node, a click on it must find it.
func TestEveryLegalMoveCanBeClickedInAnyWindow(t *testing.T) {
	t.Parallel()
	for width := ui.MinWidth; width < 200; width += 13 {
		for height := ui.MinHeight; height < 50; height += 6 {
			u := start(t, tree.Options{})
			u.Width, u.Height, u.Theme = width, height, theme.New(termenv.TrueColor, true)
			u.open(ui.File{Text: "(根,(甲,(子)),(乙乙))"})
			u.Click("乙乙")
			u.Shows("You win")
		}
	}
}
