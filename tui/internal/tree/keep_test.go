package tree_test

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"boyi/engine/problem"
	"boyi/tui/internal/testkit/storetest"
	"boyi/tui/internal/tree"
	"boyi/tui/internal/tree/model/course"
	"boyi/tui/internal/tree/model/generate"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/ui"
)

// These are the ways in which what a user has entered could be lost.

func TestUndoBringsBackAnAbandonedGame(t *testing.T) {
	t.Parallel()
	u := startGame(t, 0, "game=connect4 strength=1")
	u.move("1")
	u.move("2")
	u.Press("n")
	u.Shows("move 1", "Press u")
	u.move("7")
	u.Press("u u")
	u.Shows("move 5", "The last game is back")
	u.restart(tree.Options{IsBare: true}).Shows("move 5")
}

func TestUndoBringsBackAGameAfterTheComputerHasOpenedAnother(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{ComputerStarts: true})
	u.open(ui.File{Text: "(a,(b,(c,(d,(e,(f))))))"})
	u.Press("wait enter wait")
	before := u.Text()
	u.Press("n wait u f1")
	if after := u.Text(); after != before {
		t.Errorf("the game was\n%s\nand is\n%s", before, after)
	}
}

func TestUndoBringsBackAGameAfterItsHeapsWereChanged(t *testing.T) {
	t.Parallel()
	u := startGame(t, 0, "game=nim position=3,4,5")
	u.move("enter")
	u.Press("a down = 2,2 enter enter")
	u.Shows("move 1")
	u.Press("u")
	u.Shows("move 3")
	u = u.restart(tree.Options{IsBare: true})
	u.Shows("Your unfinished game is back", "move 3")
}

func TestTwoWindowsOnOneGameBothKeepTheirMoves(t *testing.T) {
	t.Parallel()
	first := startGame(t, 0, "game=connect4 strength=1")
	first.move("1")
	second := first.beside(tree.Options{IsBare: true})
	second.Shows("move 3")
	second.move("2")
	second.move("2")
	first.move("7")
	second.home.Close()
	later := first.restart(tree.Options{IsBare: true})
	later.Shows("move 5")
	later.Press("n")
	later.restart(tree.Options{IsBare: true}).Shows("move 7")
}

func TestAnAbandonedGameOutlivesItsWindow(t *testing.T) {
	t.Parallel()
	u := startGame(t, 0, "game=connect4 strength=1")
	u.move("1")
	u.Press("n")
	u.pick("Othello")
	u = u.restart(tree.Options{IsBare: true})
	u.Shows("Whoever moves it") // only a game in progress opens unasked
	u.pick("Connect Four")
	u.Shows("move 1")
	u.Press("u")
	u.Shows("move 3", "The last game is back")
}

func TestSavedGameFormat2Opens(t *testing.T) {
	t.Parallel()
	sample, err := os.ReadFile("model/players/testdata/saved-2.json")
	if err != nil {
		t.Fatal(err)
	}
	home := storetest.Home(t)
	storetest.Put(t, home, "games/connect4.json", string(sample))
	u := startIn(t, home, tree.Options{})
	u.pick("Connect Four")
	u.Press("u")
	u.Shows("move 5")
}

func TestEverySavedGameOfAKindCanBeOpened(t *testing.T) {
	t.Parallel()
	first := startGame(t, 0, "game=connect4 strength=1")
	first.move("1")
	second := first.beside(tree.Options{IsBare: true})
	second.move("7")
	second.Press("n")
	second.home.Close()
	u := first.restart(tree.Options{IsBare: true})
	u.Shows("move 3")
	for _, c := range [][2]string{{"4 moves", "move 5"}, {"2 moves", "move 3"}} {
		items := u.offers()
		i := slices.IndexFunc(items, func(item ui.Item) bool { return strings.HasPrefix(item.Detail, "another game: "+c[0]) })
		if i < 0 {
			t.Fatalf("no game of %s among %v", c[0], items)
		}
		u.Do(items[i].Do())
		u.Shows(c[1])
		u.move("2")
	}
}

func TestAPaperDoesNotOutrankTheSettingsThatAreGiven(t *testing.T) {
	t.Parallel()
	u := sit(t, book)
	u.Press("417")
	for words, isBack := range map[string]bool{"algo=alphabeta": true, "order=written": true, "algo=minimax": false, "cut=strict": false} {
		choice, err := settings.Parse(words)
		if err != nil {
			t.Fatal(err)
		}
		u = u.restart(tree.Options{Mode: 2, Choice: choice})
		u.open(ui.File{Text: book})
		if strings.Contains(u.Text(), "417") != isBack {
			t.Errorf("with %s:\n%s", words, u.Text())
		}
	}
}

func TestAHalfFilledPaperOutlivesTheProgramUnasked(t *testing.T) {
	t.Parallel()
	u := sit(t, book)
	u.Press("417 enter down right space")
	before := u.Text()
	u.Do(u.tab.Leave(ui.Quit()))
	if !u.Done() {
		t.Fatalf("it asked:\n%s", u.Text())
	}
	u = u.restart(tree.Options{Mode: 2})
	u.Width, u.Height = 120, 30
	u.Shows("A half-filled paper is kept")
	u.open(ui.File{Text: book})
	if u.Press("down right"); u.Text() != before {
		t.Errorf("the paper was\n%s\nand is\n%s", before, u.Text())
	}
	u.Press("s s")
	if left := u.restart(tree.Options{}).tab.Progress.Papers(); left != nil {
		t.Errorf("it has been handed in, and %d are still kept", len(left))
	}
}

func TestAPaperKeepsItsTreeWhenThatIsEdited(t *testing.T) {
	t.Parallel()
	u := sit(t, book)
	u.Press("417 m down down = 99 enter")
	u.stepBack()
	u.Shows("417", "Half-filled paper", "Press esc for the open one")
	u.Hides("99")
	u.Press("esc")
	u.Shows("99")
	u.Hides("417")
	u = u.restart(tree.Options{})
	u.pick("Half-filled paper")
	u.Shows("417", "14")
}

func TestARandomPaperIsTakenUpAgain(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{Mode: 2})
	u.Press("e 417 n")
	u.Hides("417", "Leave")
	u = u.restart(tree.Options{Mode: 2})
	u.Press("e")
	u.Shows("417")
}

func TestAPaperOnALessonsPageIsKeptWhenThePageIsTurned(t *testing.T) {
	t.Parallel()
	const lesson = "## One\n```tree level=7\n```\n## Two\n```tree mode=exam\n" + book + "\n```\n## Three\nThe end.\n"
	u := start(t, tree.Options{})
	path := u.openFile("week.md", lesson)
	u.Press("417 ] 938 ]")
	u = u.restart(tree.Options{})
	u.open(ui.File{Name: "week.md", Path: path, Text: lesson})
	u.Shows("417")
	u.Press("]")
	u.Shows("938")
}

func TestEveryLevelsPaperReadsBack(t *testing.T) {
	t.Parallel()
	for level := problem.WinLose; level <= problem.LastLevel; level++ {
		if !level.SuitsExam() {
			continue
		}
		options := tree.Options{Mode: 2, Assignment: course.Setup{Assignment: generate.Assignment{Level: level, Seed: 5}, Seeded: true}}
		u := start(t, options)
		if level != problem.Exam {
			u.Press("e")
		}
		u.Press("417")
		u.restart(options).Shows("417")
	}
}

func TestPaperFormat1Opens(t *testing.T) {
	t.Parallel()
	sample, err := os.ReadFile("model/progress/testdata/paper-1.json")
	if err != nil {
		t.Fatal(err)
	}
	home := storetest.Home(t)
	storetest.Put(t, home, "papers/paper-1.json", string(sample))
	storetest.Put(t, home, "papers/paper-2.json", strings.Replace(string(sample), `"7": "alpha"`, `"70": "alpha"`, 1))
	u := startIn(t, home, tree.Options{})
	u.Width, u.Height = 200, 30
	u.Shows("damaged")
	u.pick("Half-filled paper")
	u.Press("s s")
	u.Shows("3 of 5")
}

func TestAFileIsStillWatchedOnceItsFolderHasBeenMadeAgain(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{Mode: 3})
	u.openFile("tree.txt", "(a,(b))")
	for _, label := range []string{"removed", "moved"} {
		vanish := os.RemoveAll
		if label == "moved" {
			vanish = func(folder string) error { return os.Rename(folder, filepath.Join(t.TempDir(), "old")) }
		}
		if err := cmp.Or(vanish(u.folder), os.Mkdir(u.folder, 0o755)); err != nil {
			t.Fatal(err)
		}
		u.save("tree.txt", "(a,("+label+"))")
		u.Await(label)
		u.save("tree.txt", "(a,(again))")
		u.Await("again")
	}
}

func TestAPaperOnAnyKindOfTreeReadsBack(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		`["",3,5,2,9]`, "MIN\n[[3,12],[2,4]]", "A(B:chance(0.25*8,0.75*4),C=6)", "A(B~3(1,2),C~5(inf,-inf))",
		"A -> B\nA -> C\nB -> D\nC -> D\nC -> E\nD = 4\nE = 1/3", `("甲 x",("乙,",1,2),("\"",3,4))`,
	} {
		u := sit(t, text)
		u.Press("417")
		u = u.restart(tree.Options{Mode: 2})
		u.Width, u.Height = 120, 30
		u.open(ui.File{Text: text})
		u.Shows("417")
		u.Hides("Half-filled")
	}
}
