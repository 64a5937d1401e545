package tree_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/termenv"

	"boyi/engine/games"
	"boyi/tui/internal/say"
	"boyi/tui/internal/testkit/storetest"
	"boyi/tui/internal/tree"
	"boyi/tui/internal/tree/model/players"
	"boyi/tui/internal/tree/model/review"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

func gameOptions(t testing.TB, mode int, words string) tree.Options {
	choice, err := settings.Parse(strings.Fields(words)...)
	if err != nil {
		t.Fatal(err)
	}
	// Judges that do not go by the clock find the same on any machine.
	judges := review.Judges{Quick: players.Computer(settings.OfLookahead(4)), Careful: players.Computer(settings.OfLookahead(6))}
	return tree.Options{Mode: mode, Choice: choice, Judges: judges}
}

func startGame(t testing.TB, mode int, words string) *user {
	u := start(t, gameOptions(t, mode, words))
	u.Width, u.Height = 120, 29
	return u
}

// move presses keys, and waits for the computer's answer.
func (u *user) move(keys string) {
	u.t.Helper()
	u.Press(keys)
	u.Await("Why ")
	for range 8 { // a disc falls
		u.Wait()
	}
}

func TestGamesComeFirstAmongTheExamples(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{})
	for i, g := range games.BuiltIn().Listed {
		if got := u.offers()[i].Label; got != u.Words.Text(g.Title) {
			t.Errorf("example %d is %s, not %s", i, got, g.Name)
		}
	}
}

func TestTheComputerBlocksAndSaysWhy(t *testing.T) {
	t.Parallel()
	u := startGame(t, 0, "game=connect4 position=1727 lookahead=2")
	u.move("3")
	u.Shows("After any other move, column 4 wins for you.", "What the computer saw", "▲wins")
	u.Golden("connect4-block")

	searched := regexp.MustCompile(`\d+ positions`).FindString(u.Text())
	u.Press("w")
	u.Shows("[now] gets")
	u.Press("a")
	u.Shows("best: column 4 · " + searched)
	u.Press("esc esc u")
	u.Shows("How to play", "move 5 ")
}

func TestAHintFindsTheWin(t *testing.T) {
	t.Parallel()
	u := startGame(t, 0, "game=connect4 position=172737 strength=1")
	u.Press("left left i")
	u.Await("Hint: column 4")
	u.Press("enter wait wait wait wait wait")
	u.Shows("You win", "=●= │ =●= │ =●= │ =●=")
}

func TestACroppedBoardShowsWhereItGoesOn(t *testing.T) {
	t.Parallel()
	u := startGame(t, 0, "game=gomoku")
	u.Hides("‹ ", "↑", "↓")
	u.Width, u.Height = 60, 15
	u.Shows("‹b c d", "l m n›", "13↑", "3↓")

	u = startGame(t, 0, "game=nim position=30,40,50")
	u.Width, u.Height = 60, 15
	u.Shows("30 ‹  ", "40 ‹●")
}

func TestAKeyStopsTheThinking(t *testing.T) {
	t.Parallel()
	u := startGame(t, 0, "game=othello time=1h")
	u.Press("enter")
	u.Shows("Thinking", "move now")
	u.move("space")
	u.Shows("Your move", "move 3")
}

func TestAMoveDuringTheThinkingWaitsForTheAnswer(t *testing.T) {
	t.Parallel()
	u := startGame(t, 0, "game=connect4 strength=1")
	u.Press("1 1")
	u.Await("move 5")
}

func TestTwoPeopleAndTwoComputers(t *testing.T) {
	t.Parallel()
	u := startGame(t, 0, "game=tictactoe strength=5")
	u.Press("a right right enter 1 4 2 5 1")
	u.Shows("X to move", "That place is taken.")
	u.Press("3")
	u.Shows("X wins")
	u.Press("n a right enter")
	u.Await("Draw")
}

func TestHeapGames(t *testing.T) {
	t.Parallel()
	u := startGame(t, 0, "game=take position=9:1,2,3 misere strength=5")
	u.Shows("1, 2 and 3.", "misere rule")
	u.move("enter")
	u.Shows("Why the move to 5?", "Proven: with best play this is a win for the computer.")

	u.Press("a down = 2:1,x enter")
	u.Shows("    ^")
	u.Press("backspace 2 enter enter")
	u.Click(" ● ")
	u.Shows("Computer wins") // having taken the last stone
}

// Wherever the board stands and however it is drawn, a click on a column's number plays there.
func TestAClickFindsItsColumn(t *testing.T) {
	t.Parallel()
	numbers := regexp.MustCompile(`1 +2 +3 +4 +5 +6 +7`)
	for _, profile := range []termenv.Profile{termenv.Ascii, termenv.TrueColor} {
		for width, height := ui.MinWidth, ui.MinHeight; width < 200; width, height = width+23, height+6 {
			u := startGame(t, 0, "game=connect4 position=172747")
			u.Width, u.Height, u.Theme = width, height, theme.New(profile, true)
			for y, row := range strings.Split(u.Text(), "\n") {
				if at := numbers.FindStringIndex(row); at != nil && at[0] < 20 {
					x := canvas.Width(row[:at[0]]) + strings.Index(row[at[0]:], "3")
					u.Send(tea.MouseMsg{X: x, Y: y, Button: tea.MouseButtonLeft})
				}
			}
			u.Shows("You win")
		}
	}
}

func TestAnUnfinishedGameIsThereAtTheNextStart(t *testing.T) {
	t.Parallel()
	u := startGame(t, 0, "game=tictactoe strength=5")
	u.move("1")
	u = u.restart(tree.Options{IsBare: true})
	u.Shows("Your unfinished game is back", "move 3", ":O:")
	u.Press("n")
	u.restart(tree.Options{IsBare: true}).Shows("Whoever moves it")
}

func TestAGameFromAPositionDoesNotReplaceTheUnfinishedOne(t *testing.T) {
	t.Parallel()
	u := startGame(t, 0, "game=connect4 strength=1")
	u.move("1")
	u = u.restart(gameOptions(t, 0, "game=connect4 strength=1 position=4444"))
	u.move("2")
	u.move("3")
	u = u.restart(tree.Options{IsBare: true})
	u.Shows("move 9")
	u.Press("n")
	u.restart(tree.Options{IsBare: true}).Shows("Your unfinished game is back", "move 3")
}

func TestSavedGamesOpen(t *testing.T) {
	t.Parallel()
	sample, err := os.ReadFile("model/players/testdata/saved-1.json")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		string(sample):                                     "move 4",
		"\ufeff" + string(sample) + "\r\n":                 "move 4",
		strings.Replace(string(sample), `"5"`, `"9"`, 1):   `move 3 of the saved game, "9"`,
		strings.Replace(string(sample), `t":1`, `t":3`, 1): "from a newer boyi",
		"": "damaged",
	} {
		home := storetest.Home(t)
		storetest.Put(t, home, "games/connect4.json", text)
		u := startIn(t, home, tree.Options{IsBare: true})
		u.Width = 250
		u.Shows(want, "Your move")
	}
}

// Nilsson's example: X in the centre and O in a corner leave five lines open to X and four to O.
func TestWatchShowsTheEstimateAndTakesAFormula(t *testing.T) {
	t.Parallel()
	u := startGame(t, 1, "game=tictactoe position=.../.X./... algo=minimax lookahead=1")
	u.Press("right right")
	u.Shows("Estimate: +1", "5 - 4", "Marked: x_open = 5")
	u.Press("e")
	u.Shows("Marked: o_open = 4")

	u.Press("a down down down down = 10*x1-z enter")
	u.Shows("      ^", `no feature "z"`)
	u.Press("backspace o1 enter enter right right")
	u.Shows("Estimate: +28")
	u.stepBack()
	u.move("c")
	u.Shows("judges that position +28")
}

func TestWatchShowsWhatEachTechniqueSaves(t *testing.T) {
	t.Parallel()
	u := startGame(t, 1, "game=connect4 lookahead=4")
	u.Press("b b b b b b")
	counts := regexp.MustCompile(`■[■· ]* ([\d,]+) │`).FindAllStringSubmatch(u.Text(), -1)
	if len(counts) != 6 || counts[0][1] != "2,801" { // 1 + 7 + 49 + 343 + 2401
		t.Errorf("the bars are %q:\n%s", counts, u.Text())
	}
}

func TestWatchOpensATotal(t *testing.T) {
	t.Parallel()
	u := startGame(t, 1, "game=connect4 algo=minimax lookahead=6")
	u.Press("right right right right right enter end")
	u.Shows("8 entered · 49 estimated")
	u.Press("esc")
	u.Shows("step 5 /", "goes through 56", "4 entered · 57 in totals")
}

func TestWatchMarksANegativeEstimateLegibly(t *testing.T) {
	t.Parallel()
	u := startGame(t, 1, "game=connect4 algo=minimax lookahead=1 eval=0-9")
	u.Press("end")
	u.Shows("≈-9", "≈ estimate")
}

func TestWatchStepsThroughMonteCarlo(t *testing.T) {
	t.Parallel()
	u := startGame(t, 1, "game=connect4 algo=mcts playouts=300")
	for _, phase := range []string{"[Expand]", "[Play out]", "[Back up]"} {
		u.Press("right")
		u.Shows(phase, "playout 1 / 300")
	}
	u.Press("down down down down down down right")
	u.Shows("[Select]", "1/1 + √2 × √(ln 7 / 1) = 2.973", "1.00    1.97    2.97", "0.00    1.97    1.97", "1 First player", "not tried yet")
	u.Press(".")
	u.Shows("playout 107 / 300")
	u.Press("end")
	u.Shows("The most visited move is")
}

func TestQuizAndEditTakeAnExcerptOfAGame(t *testing.T) {
	t.Parallel()
	u := startGame(t, 2, "game=connect4 position=44")
	u.Shows("What value does", "Board")
	u.Press("esc")
	u.Do(u.tab.Header().Modes.Pick(0))
	u.Shows("Drop a disc")
	u.stepBack()
	u.Press("down x")
	if title := u.tab.Header().Title; !strings.Contains(title, "13 nodes") {
		t.Errorf("Edit shows %s", title)
	}
}

func TestEveryGameFitsEveryWindow(t *testing.T) {
	t.Parallel()
	for _, g := range games.BuiltIn().Listed {
		options := gameOptions(t, 0, "strength=2 game="+g.Name)
		options.ComputerStarts = true
		u := start(t, options)
		u.Await("Why ")
		for _, keys := range []string{"left down", "w right right right", "b", "end"} {
			u.Press(keys)
			for i, size := range [][2]int{{40, 12}, {52, 15}, {80, 23}, {120, 29}, {200, 49}} {
				u.Width, u.Height = size[0], size[1]
				u.Theme = theme.New([]termenv.Profile{termenv.TrueColor, termenv.Ascii}[(i+len(keys))%2], true)
				u.Words.Language = []say.Language{say.English, say.Chinese}[i%2]
				rows := strings.Split(u.Text(), "\n")
				for _, row := range rows {
					if canvas.Width(row) > u.Width || len(rows) != u.Height || strings.Contains(row, "board.") || strings.Contains(row, "{") {
						t.Fatalf("%s after %s at %v:\n%s", g.Name, keys, size, u.Text())
					}
				}
			}
		}
	}
}

func BenchmarkKeyToFrameInAGame(b *testing.B) {
	for _, c := range []struct {
		name, settings, first, keys string
		mode                        int
	}{
		{"connect4 play", "game=connect4 strength=4", "4", "left right", 0},
		{"othello play", "game=othello strength=4", "enter", "left right", 0},
		{"gomoku play", "game=gomoku strength=3", "enter", "left right", 0},
		{"connect4 watch", "game=connect4 strength=5", "end", "left left", 1},
		{"gomoku watch", "game=gomoku strength=5", "end", "left left", 1},
		{"mcts watch", "game=othello algo=mcts playouts=20000", "end", "left left", 1},
		{"gomoku mcts watch", "game=gomoku algo=mcts playouts=3000", "end", "left left", 1},
	} {
		b.Run(c.name, func(b *testing.B) {
			u := startGame(b, c.mode, c.settings)
			if c.mode == 0 {
				u.move(c.first)
			} else {
				u.Press(c.first)
			}
			u.Width, u.Height, u.Theme = 200, 49, theme.New(termenv.TrueColor, true)
			keys := strings.Fields(c.keys)
			for i := 0; b.Loop(); i++ {
				u.Press(keys[i%2])
			}
		})
	}
}
