package tree_test

import (
	"context"
	"math"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/muesli/termenv"

	"boyi/tui/internal/testkit/storetest"
	"boyi/tui/internal/tree"
	"boyi/tui/internal/tree/model/players"
	"boyi/tui/internal/tree/model/review"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/ui/theme"
)

func TestTheReviewShowsWhatAMoveAllowed(t *testing.T) {
	t.Parallel()
	u := startGame(t, 0, "game=connect4 position=4433552")
	u.Await("makes two threats")
	u.says("Move 4, column 3, lost the game for you.")
	u.Press("enter")
	u.Shows("col 3 ??", "loses in 2", "no loss seen", "1 col 5  two threats", "2 col 2", "3 col 6", "4 others", "move 4 of 7")
	u.Golden("review")
}

func TestTheReviewNamesTheOpenThreeThatWasIgnored(t *testing.T) {
	t.Parallel()
	options, judge := gameOptions(t, 0, "game=gomoku position=h8h9i8i7g8c3j8k8f8"), players.Computer(settings.OfLookahead(3))
	options.Judges = review.Judges{Quick: judge, Careful: judge}
	u := start(t, options)
	u.Await("It ignores")
	u.says("Move 6, c3, lost the game for you. It ignores the open three g8, h8 and i8.")
	u.says("it blocks the open three g8, h8 and i8.")
}

func TestAnExpectedLineThatOverlooksAWinSaysSo(t *testing.T) {
	t.Parallel()
	u := startGame(t, 0, "game=gomoku position=h8g9h9h10h7f8i11g7i8h6i5 strength=3")
	u.Press("c")
	u.Await("It expects")
	u.says("It expects d10 e7 i10, but looks no further: it has not seen that d6 then wins for the computer.")
}

func TestAnUnfinishedRecordSaysHowToGoOn(t *testing.T) {
	t.Parallel()
	u := start(t, gameOptions(t, 0, ""))
	u.openFile("case.pgn", "[Game \"connect4\"]\n[Second \"boyi strength=3\"]\n1. 4 4 2. 5 5 3. 6 6")
	u.Await("would go on")
	u.Shows("▼ boyi")
	u.says("For First player, the search would go on with column")
}

func TestANewTryIsJudgedAndEscLeadsBack(t *testing.T) {
	t.Parallel()
	u := startGame(t, 0, "game=connect4 position=4433552 lookahead=1")
	u.Await("lost the game")
	u.Press("enter enter")
	u.Shows("Find a better move than column 3", "Your move", "move 4 ")
	u.Press("7")
	u.Await("a mistake too")
	u.Press("u 5")
	u.Await("is sound", "nothing better")
	u.Press("esc")
	u.Shows("Review", "col 3 ??", "move 4 of 7")
}

// A ditherer judges as usual, except that it never answers so many times.
type ditherer struct {
	players.Player
	times *atomic.Int32
	until <-chan struct{}
}

func dithering(t *testing.T, times int32) ditherer {
	d := ditherer{players.Computer(settings.OfLookahead(4)), new(atomic.Int32), t.Context().Done()}
	d.times.Store(times)
	return d
}

func (d ditherer) Choose(ctx context.Context, at subject.Subject, turn players.Turn) (players.Decision, error) {
	if d.times.Add(-1) >= 0 {
		<-d.until
	}
	return d.Player.Choose(ctx, at, turn)
}

func TestATryWaitsForItsMoveToBeJudged(t *testing.T) {
	t.Parallel()
	options := gameOptions(t, 0, "game=connect4 position=4433552")
	options.Judges = review.Judges{Quick: dithering(t, math.MaxInt32), Careful: dithering(t, 0)}
	u := start(t, options)
	u.Press("home right right right enter")
	u.Shows("Searching")
	u.Hides("Find a better move")
}

func TestATryIsJudgedAfterAVisitToAnotherMode(t *testing.T) {
	t.Parallel()
	options, careful := gameOptions(t, 0, "game=connect4 position=4433552 lookahead=1"), dithering(t, 0)
	options.Judges = review.Judges{Quick: dithering(t, 0), Careful: careful}
	u := start(t, options)
	u.Await("makes two threats")
	careful.times.Store(1) // as if the first verdict had gone to the other mode
	u.Press("enter enter 7")
	u.stepBack()
	u.Press("m")
	u.Await("a mistake too")
}

func TestATryChangesNothingElse(t *testing.T) {
	t.Parallel()
	u := startGame(t, 0, "game=connect4 position=172737 strength=1")
	u.Press("4 home right")
	u.Await("try again")
	u.Press("enter esc n")
	u.Shows("Your move", "move 7")

	u = startGame(t, 0, "game=connect4 strength=1")
	u.Press("a right right enter 4 4 5 5 n 1 2 1 2 1 2 1 home")
	u.Await("try again")
	u.Press("enter u esc")
	u.Shows("move 5")
	u.Hides("Review", "Find a better move")
}

func TestAFinishedGameKeepsItsPlayers(t *testing.T) {
	t.Parallel()
	u := startGame(t, 0, "game=connect4 position=172737 strength=1")
	u.Press("4 a down right enter a right enter")
	u.Shows("You win")
	u = u.restart(gameOptions(t, 0, ""))
	u.pick("Finished games")
	if count := strings.Count(u.Text(), "7 moves"); count != 1 {
		t.Errorf("it is listed %d times:\n%s", count, u.Text())
	}
	path := filepath.Join(t.TempDir(), "won.pgn")
	u.Press("enter ctrl+s")
	u.Paste(path)
	u.Press("enter")
	if text, err := os.ReadFile(path); err != nil || !strings.Contains(string(text), `[Second "boyi strength=1"]`) {
		t.Errorf("the record is %q, %v", text, err)
	}
}

func TestARetryTakesTheResultBack(t *testing.T) {
	t.Parallel()
	u := startGame(t, 0, "game=tictactoe position=XX./OO./... lookahead=9")
	u.Press("9")
	u.Await("There was a win with X3.")
	u.Shows("Computer wins", "you 0 : 1 computer")
	u.Press("enter enter 3")
	u.Shows("You win", "you 1 : 0 computer")
}

func TestAWrittenTreeIsReviewedToo(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{})
	u.Width, u.Height = 120, 29
	u.Press("c right enter wait")
	u.Await("Computer wins")
	u.Press("enter")
	u.says("Move 2, e, lost the game for you.")
	u.Shows("Review", "e??", "The best is d")
	u.Press("enter")
	u.Shows("Find a better move than e")
	u.Press("enter")
	u.Shows("You win")
}

func TestOthellosReviewCountsTheDiscsOfEachBoard(t *testing.T) {
	t.Parallel()
	u := startGame(t, 0, "game=othello position=d3c3b3d2e1d6d7e3f4")
	u.Shows("computer 13", "you 0")
	u.Press("home")
	u.Shows("computer 4", "you 1")
}

func TestTheExpectedLineGoesOnTheBoard(t *testing.T) {
	t.Parallel()
	u := startGame(t, 0, "game=connect4 lookahead=4")
	u.move("4")
	before := u.Text()
	u.Press("v")
	numbers := func(screen string) (count int) {
		for _, row := range strings.Split(screen, "\n")[6:19] {
			board := string([]rune(row)[:46])
			count += strings.Count(board, "1") + strings.Count(board, "2") + strings.Count(board, "3")
		}
		return count
	}
	if numbers(u.Text()) != numbers(before)+3 {
		t.Errorf("the three moves after its own are not numbered:\n%s", u.Text())
	}
}

func TestAFinishedGameIsFoundAgainAndSavedAsARecord(t *testing.T) {
	t.Parallel()
	u := startGame(t, 0, "game=connect4 position=172737 strength=1")
	u.Press("4")
	u = u.restart(gameOptions(t, 0, ""))
	u.pick("Finished games")
	u.Shows("Connect Four", "you won, 7 moves")
	u.Press("enter")
	u.Shows("You win", "move 7 of 7")

	path := filepath.Join(t.TempDir(), "won.pgn")
	u.Press("ctrl+s")
	u.Paste(path)
	u.Press("enter")
	text, err := os.ReadFile(path)
	if err != nil || !strings.HasSuffix(string(text), "[Result \"1-0\"]\n\n1. 1 7\n2. 2 7\n3. 3 7\n4. 4\n") {
		t.Fatalf("the record is %q, %v", text, err)
	}
	other := start(t, gameOptions(t, 0, ""))
	other.openFile("won.pgn", strings.Replace(string(text), "[Second", "[First \"Ann\\u001b[2J\"]\n[Second", 1))
	other.Shows("Ann␛[2J wins", "move 7 of 7")
}

func TestFinishedGamesOpen(t *testing.T) {
	t.Parallel()
	sample, err := os.ReadFile("model/players/testdata/finished-1.json")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		string(sample): "Computer wins",
		strings.Replace(string(sample), `"format": 1`, `"format": 2`, 1): "from a newer boyi",
		"{}": "damaged",
	} {
		home := storetest.Home(t)
		storetest.Put(t, home, "finished/connect4.json", text)
		u := startIn(t, home, gameOptions(t, 0, ""))
		u.Width = 250
		u.pick("Finished games")
		u.Press("enter")
		u.Shows(want)
	}
}

func TestAFileOfSeveralGamesAsksWhich(t *testing.T) {
	t.Parallel()
	u := start(t, gameOptions(t, 0, ""))
	u.openFile("open.pgn", "[Black \"Ann\"]\n[White \"Bo\"]\n1. F5 D6\n\n[Black \"Cy\"]\n[White \"Di\"]\n1. F5 F6 2. E6\n")
	u.Shows("Which game", "Ann * Bo, 2 moves")
	u.Press("enter")
	u.Shows("Which game")
	u.Click("Cy * Di")
	u.Shows("Review", "move 3 of 3")
}

func BenchmarkKeyToFrameInAReview(b *testing.B) {
	for name, words := range map[string]string{
		"connect4": "game=connect4 position=4433552", "gomoku": "game=gomoku position=h8h9i8i7g8c3j8k8f8", "othello": "game=othello position=d3c3b3d2e1d6d7e3f4",
	} {
		b.Run(name, func(b *testing.B) {
			options := gameOptions(b, 0, words)
			options.Judges = review.UsualJudges()
			u := start(b, options)
			u.Await("the mistake")
			u.Press("enter")
			u.Width, u.Height, u.Theme = 200, 49, theme.New(termenv.TrueColor, true)
			for i := 0; b.Loop(); i++ {
				u.Press([]string{"down", "up"}[i%2])
			}
		})
	}
}
