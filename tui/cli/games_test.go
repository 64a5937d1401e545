package cli_test

import (
	"encoding/json"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"boyi/tui/internal/testkit/termtest"
)

func TestSolveAGameAsJSON(t *testing.T) {
	t.Parallel()
	for flags, want := range map[string]string{
		"tictactoe --algo minimax":                          `{"value":0,"best":"X1","read":255168,"proven":true,"visited":549946}`,
		"tictactoe --algo alphabeta":                        `{"visited":20866,"algorithm":"alphabeta"}`,
		"tictactoe --algo minimax --table":                  `{"visited":5478}`,
		"tictactoe --algo minimax --symmetry":               `{"visited":765}`,
		"tictactoe --lookahead 2 --eval open-lines":         `{"value":1,"best":"X5","proven":false,"lookahead":2}`,
		"tictactoe --lookahead 1 --eval -x1":                `{"value":-2,"best":"X2"}`,
		"tictactoe --position XXX/OO./...":                  `{"value":5,"best":null,"proven":true,"visited":1,"moves":[]}`,
		"tictactoe --position XO./.X./..O --algo maxn":      `{"value":[3,-3],"best":"X4"}`,
		"connect4 --position 4455 --lookahead 5":            `{"value":18,"best":"3","proven":true}`,
		"connect4 --position 14455":                         `{"value":-18,"proven":true}`,
		"connect4 --position 12121 --algo mcts --seed 3":    `{"best":"1","proven":false,"playouts":1000}`,
		"gomoku --position h8a1i8a3j8a5k8a7":                `{"value":109,"proven":true}`,
		"othello --position f5 --algo random":               `{"value":null,"proven":false}`,
		"othello --position d3c3b3d2e1d6d7e3 --lookahead 1": `{"value":64,"best":"f4"}`,
		"nim --position 3,4,5":                              `{"value":1,"best":"1,4,5","proven":true}`,
		"take --position 9:1,2,3 --misere --algo winlose":   `{"value":-1}`,
		"grundy --position 7 --algo minimax":                `{"value":-1,"visited":24}`,
		"take --position 3:1,2 --algo alphabeta --trace":    `{"cuts":[],"moves":[{"move":"2","value":-1,"bound":"exact"},{"move":"1","value":-1,"bound":"at_most"}]}`,
	} {
		expectFields(t, "", "--game "+flags, want)
	}
}

func TestSolveAFileOfPositions(t *testing.T) {
	t.Parallel()
	const clean = "4455 18\n44553 -18\n121212\n"
	want, _, _ := boyi(clean, "solve --game connect4 --positions -")
	if !regexp.MustCompile(`^4455 18 \d+\n44553 -18 \d+\n121212 18 \d+\n$`).MatchString(want) {
		t.Fatalf("got %q", want)
	}
	if got, errs, _ := boyi("\ufeff# mine\r\n 4455\t18\r\n\r\n44553\u3000-18 # lost\r121212", "solve --game connect4 --positions -"); got != want {
		t.Errorf("got %q, %s", got, errs)
	}
	twice, _, _ := boyi("44533455331\n44533455331\n", "solve --game connect4 --positions -")
	if first, second, _ := strings.Cut(twice, "\n"); first+"\n" != second {
		t.Errorf("the second search did not start afresh:\n%s", twice)
	}
}

func TestALineOfPositionsIsReadWhole(t *testing.T) {
	t.Parallel()
	firstColumn := func(game, lines string) string {
		rows, errs, _ := boyi(lines, "solve --lookahead 1 --positions - --game "+game)
		return errs + regexp.MustCompile(`(?m) \S+ \d+$`).ReplaceAllString(rows, "")
	}
	for _, c := range []struct{ game, lines, want string }{
		{"connect4", "1 2 3\n1\t2\n4455 18\n44 5\n44 55 6\n", "123\n12\n4455\n44\n44556\n"},
		{"connect4", "7 2\n", "72\n"},
		{"connect4", "4455 18\n7 2\n", "4455\n7\n"},
		{"nim", "1 2 3\n10 2\n3, 4 # mine\n", "1,2,3\n10,2\n3,4\n"},
		{"take", "9: 1 2\n", "9:1,2\n"},
		{"othello", "f5 d6\n", "f5d6\n"},
		{"tictactoe", "X1 O2\n", "XO./.../...\n"},
	} {
		if got := firstColumn(c.game, c.lines); got != c.want {
			t.Errorf("%s %q: got %q, want %q", c.game, c.lines, got, c.want)
		} else if again := firstColumn(c.game, got); again != got {
			t.Errorf("%s: %q reads back as %q", c.game, got, again)
		}
	}
}

func TestGamesRefuse(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ input, command, want string }{
		{"", "solve --game connect4 --position 4444444", "--position:1:7: move 7 is illegal: column 4 is full\n  4444444\n        ^\n"},
		{"44\n  448 0\n", "solve --game connect4 --positions -", `<stdin>:2:5: move 3 is "8"`},
		{" 1 2  9\n", "solve --game connect4 --positions -", `<stdin>:1:7: move 3 is "9"`},
		{"44\n", "solve --game connect4 --positions - --every-move", "add --json"},
		{"", "solve --game nim --every-move --trace", "a search for each move"},
		{"[Game \"connect4\"]\n\n1. 4 4\n", "solve --every-move --trace", "a search for each move"},
		{"<!-- boyi case 1 -->\n## A case\n\n```tree mode=watch\n[2,[1,3]]\n```\n", "solve", "this is a lesson"},
		{"", "solve --game nim --every-move --algo random", "finds no values"},
		{"[[3],[?,4]]", "solve --every-move", "--unknown 3"},
		{"\n", "solve --game connect4 --positions -", "found none"},
		{"", "solve --game tictactoe --lookahead 2 --eval x1+y", "--eval:1:4: this game has no feature \"y\""},
		{"", "solve --game tictactoe --eval lines", "with a lookahead or a time"},
		{"", "solve --game othello --algo minimax", "limit it, as with time 1s"},
		{"", "solve --game connect4 --algo minimax", "leave algo out"},
		{"", "solve --game take --position 2000 --algo minimax", "switch table on"},
		{"", "solve --game grundy --position 100 --misere", "limit it, as with time 1s"},
		{"", "solve --game kalah --algo alphabeta --lookahead 40", "a smaller lookahead"},
		{"", "solve --game pig --position roll --algo mcts", "the dice are to move"},
		{"", "solve --game othello --misere", "nim, take and grundy"},
		{"", "solve --game nim tree.txt", "reads no file"},
		{"", "solve --game nim --range -1,1", "range is for a written tree"},
		{"", "solve --game nim --algo minimax --playouts 5", "are for mcts"},
		{"", "solve --game nim --algo mcts --table", "use no table"},
		{"", "solve --game nim --algo minimax --strength 2", "preset"},
		{"", "solve --game nim --time -1s", "expected a time"},
		{"", "solve --game chess", "connect4|othello"},
		{"[1,2]", "solve --time 1s", "time is for a game by rules"},
		{"[1,2]", "solve --algo random", "plays a game by rules"},
		{"", "solve --positions -", "positions is for a game by rules"},
		{"", "match --game nim random", "two players"},
		{"", "match --game nim random depth=2", `B: found the setting "depth"`},
		{"", "match --game nim misere random", "give it as --misere"},
		{"", "match --game connect4 minimax random", "A: this algorithm would take hours"},
		{"", "match --game nim --position 0 random random", "the game is over"},
	} {
		if out, errs, code := boyi(c.input, c.command); code == 0 || out != "" || !strings.Contains(errs, c.want) {
			t.Errorf("%s: exit code %d, output %q, error %q, want %q", c.command, code, out, errs, c.want)
		}
	}
}

type matchResult struct {
	Wins          [2]int
	Draws         int
	Score, Margin float64
}

func playMatch(t *testing.T, args string) (result matchResult) {
	t.Helper()
	out, errs, _ := boyi("", "match --json "+args)
	if err := json.Unmarshal([]byte(out), &result); err != nil || errs != "" {
		t.Fatalf("%s: %v: %s", args, err, errs)
	}
	return result
}

func TestMatch(t *testing.T) {
	t.Parallel()
	if got := playMatch(t, "--game tictactoe --games 21 alphabeta strength=5"); got.Draws != 21 || got.Score != 0.5 {
		t.Errorf("perfect play: %+v", got)
	}
	if got := playMatch(t, "--game connect4 --games 30 lookahead=2 lookahead=2"); got.Wins[0] != got.Wins[1] || got.Wins[0] == 0 {
		t.Errorf("each opening should be played from both sides: %+v", got)
	}
	// Twenty wins and the four supposed games: 1.96 × √(22/24 × 2/24 / 24).
	if got := playMatch(t, "--game gomoku --games 20 random strength=2"); got != (matchResult{Wins: [2]int{0, 20}, Margin: 0.1106}) {
		t.Errorf("a clean sweep: %+v", got)
	}
	if got := playMatch(t, "--game connect4 --games 20 playouts=200 random"); got.Wins[0] < 19 {
		t.Errorf("Monte Carlo should win from either side: %+v", got)
	}
}

// No win in one game and the four supposed ones: 2/5 ± 1.96 × √(2/5 × 3/5 / 5).
func TestOneGameProvesNobodyStronger(t *testing.T) {
	t.Parallel()
	stdout, _, _ := boyi("", "match --game gomoku --games 1 random strength=2")
	if !strings.Contains(stdout, "0% (0% to 83% ") || strings.Contains(stdout, "is stronger") {
		t.Error(stdout)
	}
}

func TestAMatchRepeatsOnAnyNumberOfCores(t *testing.T) {
	const args = "--game connect4 --games 60 playouts=20 strength=1 --seed "
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := playMatch(t, args+"1")
	runtime.GOMAXPROCS(5)
	if again, other := playMatch(t, args+"1"), playMatch(t, args+"2"); again != alone || other == alone {
		t.Errorf("one core %+v, five %+v, another seed %+v", alone, again, other)
	}
}

func TestALongSearchShowsProgressAndSaysWhatItKnowsOnCtrlC(t *testing.T) {
	t.Parallel()
	terminal := termtest.Start(t, termtest.Options{Args: []string{"solve", "--game", "connect4"}})
	terminal.Await("positions; the value is from -")
	terminal.Press("ctrl+c")
	if code, text := terminal.Wait(), terminal.Text(); code != 1 || !strings.Contains(text, "Value: from -") ||
		!strings.Contains(text, "Best move so far") || strings.Contains(text, "Ctrl-C") {
		t.Errorf("exit %d:\n%s", code, text)
	}
}
