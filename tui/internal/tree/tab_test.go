package tree_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/store"
	"boyi/tui/internal/testkit/storetest"
	"boyi/tui/internal/testkit/uitest"
	"boyi/tui/internal/tree"
	"boyi/tui/internal/tree/model/course"
	"boyi/tui/internal/tree/model/generate"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/ui"
)

const book = "[[3,12,8],[2,4,6],[14,5,2]]"

var alphaBeta = settings.Of(search.AlphaBeta)

// A user has the tab in a window, an empty working folder and an empty data folder.
type user struct {
	*uitest.Driver
	tab    *tree.Tab
	t      testing.TB
	home   *store.Home
	folder string
}

func start(t testing.TB, options tree.Options) *user { return startIn(t, storetest.Home(t), options) }

func startIn(t testing.TB, home *store.Home, options tree.Options) *user {
	words := &say.Printer{Language: say.English}
	tab := tree.New(words, home, options)
	return &user{Driver: uitest.New(t, words, tab, tab.Init()), tab: tab, t: t, home: home, folder: t.TempDir()}
}

// beside opens another window on the same data folder.
func (u *user) beside(options tree.Options) *user {
	return startIn(u.t, storetest.Beside(u.t, u.home), options)
}

// restart closes the window without a word, and opens another.
func (u *user) restart(options tree.Options) *user {
	u.home.Close()
	return u.beside(options)
}

func (u *user) open(file ui.File) {
	u.t.Helper()
	show, err := u.tab.Read(file, &ui.Progress{})
	if err != nil {
		u.t.Fatal(err)
	}
	u.Do(u.tab.Leave(ui.Send(show)))
}

func (u *user) save(name, text string) (path string) {
	u.t.Helper()
	path = filepath.Join(u.folder, name)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		u.t.Fatal(err)
	}
	return path
}

func (u *user) openFile(name, text string) (path string) {
	u.t.Helper()
	path = u.save(name, text)
	u.open(ui.File{Name: name, Path: path, Text: text})
	return path
}

// offers returns all that the open dialog would list, in its groups too.
func (u *user) offers() (items []ui.Item) {
	for _, item := range u.tab.Examples() {
		if item.Group == nil {
			items = append(items, item)
		}
		items = append(items, item.Group...)
	}
	return items
}

// restore takes the first offer of the open dialog, if that is unsaved work.
func (u *user) restore() {
	if first := u.offers()[0]; strings.HasPrefix(first.Detail, "unsaved changes") {
		u.Do(u.tab.Leave(first.Do()))
	}
}

// stepBack clicks the mode before this one.
func (u *user) stepBack() {
	modes := u.tab.Header().Modes
	u.Do(modes.Pick(ui.Cycle(modes.Current, -1, len(tree.Modes))))
}

func (u *user) pick(label string) {
	u.t.Helper()
	for _, item := range u.offers() {
		if item.Label == label {
			u.Do(item.Do())
			return
		}
	}
	u.t.Fatalf("no example is called %q", label)
}

func (u *user) fileHolds(path, want string) {
	u.t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		u.t.Fatalf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func (u *user) selects(label string) {
	u.t.Helper()
	if !regexp.MustCompile(`▶┃? *` + label + ` `).MatchString(u.Text()) {
		u.t.Fatalf("%s is not selected:\n%s", label, u.Text())
	}
}

func (u *user) isIn(mode int) {
	u.t.Helper()
	if got := u.tab.Header().Modes.Current; got != mode {
		u.t.Fatalf("the mode is %d, want %d", got, mode)
	}
}

// says checks the full text of the panels for a sentence, however it is wrapped.
func (u *user) says(sentence string) {
	u.t.Helper()
	u.Press("d")
	text := strings.Join(strings.Fields(strings.ReplaceAll(u.details(), "│", " ")), " ")
	u.Press("esc")
	if !strings.Contains(text, sentence) {
		u.t.Fatalf("the screen does not say %q:\n%s", sentence, text)
	}
}

// details returns the screen in a window that the dialog of d fills from side to side.
func (u *user) details() string {
	width, height := u.Width, u.Height
	defer func() { u.Width, u.Height = width, height }()
	u.Width, u.Height = 72, 60
	return u.Text()
}

func TestGoldenScreens(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{})
	u.Golden("play-start")
	u.Press("c right enter wait")
	u.Golden("play-lost")
	u.Press("g")
	u.Golden("lesson")

	u = start(t, tree.Options{Mode: 1, Choice: alphaBeta})
	u.Press(".")
	u.Golden("watch-cut")
	u.Words.Language = say.Chinese
	u.Golden("watch-cut-zh")
	u.Words.Language = say.English
	u.Press("m m down down = 9 enter")
	u.Golden("edit-flipped")

	u = start(t, tree.Options{Mode: 2, Assignment: course.Setup{Assignment: generate.Assignment{Level: 4, Seed: 7}, Seeded: true}})
	u.Golden("quiz-level-4-seed-7") // a seed that was handed to a class must keep its tree
}

func TestAGameLostFromTheStartOffersTheOtherSide(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{})
	u.Press("enter wait")
	u.says("Try going second: n, then c.")
	u.Press("n c enter")
	u.Shows("You win")
	u.Hides("Try going second")
}

func TestPlay(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{})
	u.Press("enter wait")
	u.Shows("Computer wins", "you 0 · computer 1")
	u.says("There never was a win")
	u.Press("u")
	u.Shows("Your move", "you 0 · computer 0")
	u.selects("b")

	u.Press("c / g enter")
	u.Shows(`"g" is not a legal move. From c you can move to d, e and f.`, "«c»")
	u.selects("d")
	u.Press("/ ｆ enter")
	u.Shows("You win")
	u.Press("n wait")
	u.Shows("«c»", "you 1 · computer 0") // the computer starts again
	u.Click("[e]")
	u.Press("wait")
	u.says("Move 2 threw the win away: you played e, but d wins.")
	u.Press("u i v")
	u.Shows("Hint: d", "W1", "L2")
}

func TestKeysDuringTheBeatAreNotLost(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{ComputerStarts: true})
	u.Press("left enter")
	u.Shows("You win", "|f|")
}

func TestPlayWithValues(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{})
	u.open(ui.File{Text: "A(B(0,5),C(-1,9))"})
	u.Press("enter wait")
	u.Shows("Draw", "drawn 1")
	u.Press("n right enter wait")
	u.says("move 1 threw a draw away: you played C, and B holds it.")

	u.open(ui.File{Text: "A:min(B:chance(0*8,1*f=-4),C=6)"})
	u.Shows("you are MIN")
	u.Press("enter wait")
	u.Shows("You win", "⚁ f  odds 1")

	u.open(ui.File{Text: "(a)"})
	u.Press("enter c n u i right")
	u.Shows("No moves")
}

func TestPlayOnABoard(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{})
	u.pick("Tic-tac-toe's tree…")
	u.Press("XX.OO.... enter 1")
	u.Shows("Cell 1 is taken.")
	u.Press("9 wait")
	u.Shows("Computer wins", "=O=  │  =O=  │  =O=")
	u.Press("u 3")
	u.Shows("You win")

	u.pick("Nim's tree…")
	u.Press("2x enter")
	u.Shows(`found "2x"`)
	u.Press("backspace enter")
	u.Click(" ●  ") // the selection takes one stone; a click on the first takes both
	u.Shows("You win")
}

func TestWatch(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{Mode: 1})
	u.Press("end")
	u.Shows("a · first player loses", "c L3")

	u.open(ui.File{Text: book})
	before := u.Text()
	u.Press("right right right left left left")
	if u.Text() != before {
		t.Errorf("three steps back did not restore the screen:\n%s", u.Text())
	}
	u.Press("space wait wait space wait")
	u.Shows("step 3 / 29")
	u.Press("a 3 .")
	u.Shows("step 14 / 26")
	u.Press(".")
	u.Shows("no cut-off after this step")
	u.Press("b")
	u.Shows("best first  ■■■■■···· 5", "as written  ■■■■■■■·· 7", "minimax 9", "5 of 9 leaves read")

	u.pick("Safe or bold")
	u.Shows("alpha-beta cannot search a tree with chance nodes", "Expectimax")
}

func TestQuiz(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{Mode: 2})
	u.open(ui.File{Text: "[[3,-12],[2,4]]"})
	u.Shows("What value does B get?")
	u.Hides("=-12", "≤-12")
	u.Press("enter")
	u.Shows("Type a number")
	u.Press("－１２ enter")
	u.Shows("Right")
	u.Press("enter 4 enter")
	u.Shows("Answer: 2 (you said 4)", "min(2, 4) = 2")
	u.Press("enter v enter right enter enter")
	u.Shows("2 of 4 right.", "Values              1/3", "Best move           1/1")

	u.Press("# 7 enter ] ]")
	u.Shows("level 4/13 · seed 7")
	u.Press("n")
	u.Shows("level 4/13 · seed 8")
	u.pick("The tree on screen")
	u.isIn(1)
	u.Shows("Alpha-beta", "of 8 leaves read")
}

func TestEveryExampleOpensInEveryMode(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{})
	for _, item := range u.offers() {
		u.Do(item.Do())
		if strings.Contains(u.Text(), "enter OK") {
			u.Press("enter")
		}
		for range tree.Modes {
			u.Press("m")
			u.Hides("Problem")
			if !strings.Contains(u.Text(), "esc back") {
				u.Shows("m mode")
			}
		}
	}
}

func TestFindingOnesWay(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{})
	u.pick("A larger tree")
	u.Hides(" cx ")
	u.Press("f cx enter")
	u.Shows("›cx‹", "al › cx", "depth 8/8")
	u.Press("esc t z")
	u.Shows("├─▶b◀ …")
}

func TestARowOfLeavesAsksForItsBranching(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{Mode: 3})
	u.open(ui.File{Text: "3 5 6 9 1 2 0 -1"})
	u.Press("enter")
	u.Shows("=5", "row of leaves")
}

func TestPlayKeepsItsSecrets(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{})
	u.open(ui.File{Text: "(a,(b" + strings.Repeat(",(c)", 200) + "),(d" + strings.Repeat(",(e,(f))", 200) + "))"})
	u.Shows("[d]", "…400")
	u.Hides("W3")
	u.Press("v")
	u.Shows("W3")
}

func TestPlayPointsOutAPoorerWin(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{})
	u.open(ui.File{Text: book})
	u.Press("left enter wait")
	u.Shows("You win")
	u.says("Move 1 could have been better: it was worth 2, and B is worth 3.")
}

func TestAStrayKeyDoesNotEndARound(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{Mode: 2, Assignment: course.Setup{Assignment: generate.Assignment{Level: 4, Seed: 7}, Seeded: true}})
	u.Width, u.Height = 40, 12
	u.Shows("D has just received", "▶cut◀")
	u.Width, u.Height = 80, 24
	u.Press("inf")
	u.Shows("seed 7", "This question is a choice")
	u.Press("right enter enter n")
	u.Shows("Leave this round unfinished?")
	u.Press("n esc n")
	u.Shows("seed 7", "2/13")
}
