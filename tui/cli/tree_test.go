package cli_test

import (
	"strings"
	"testing"

	"boyi/tui/cli"
)

func boyi(input, command string) (stdout, stderr string, code int) {
	var out, errs strings.Builder
	code = cli.Run(append(strings.Fields(command), "--lang", "en"), strings.NewReader(input), &out, &errs)
	return out.String(), errs.String(), code
}

const book = "[[3,12,8],[2,4,6],[14,5,2]]"

func TestSolveJSON(t *testing.T) {
	for _, c := range []struct{ tree, flags, want string }{
		{book, "--algo alphabeta --trace", `{"value":3,"best":1,"nodes":13,"leaves":9,"algorithm":"alphabeta","read":7,"examined":[0,1,2,3,6,7,8]}`},
		{"[[10],[10,0]]", "--algo alphabeta", `{"value":10,"best":1,"nodes":6,"leaves":3,"algorithm":"alphabeta","read":2}`},
		{"[[10],[10,0]]", "--cut strict", `{"value":10,"best":1,"nodes":6,"leaves":3,"algorithm":"alphabeta_strict","read":3}`},
		{"(a,(b,(x)),(c,(d),(e,(g),(h)),(f)))", "", `{"value":-1,"best":"c","nodes":9,"leaves":5,"algorithm":"winlose","read":5}`},
		{"[-inf,[inf,inf]]", "", `{"value":"inf","best":2,"nodes":5,"leaves":3,"algorithm":"minimax","read":3}`},
		{"A:chance(0.1*1,0.2*1,0.7*0)", "", `{"value":0.3,"best":null,"nodes":4,"leaves":3,"algorithm":"expectimax","read":3}`},
	} {
		if got, errs, code := boyi(c.tree, "solve --json "+c.flags); got != c.want+"\n" || code != 0 {
			t.Errorf("%s %s: exit %d, %s%s\nwant %s", c.tree, c.flags, code, errs, got, c.want)
		}
	}
}

func TestTraceNamesTheAncestorBehindACut(t *testing.T) {
	for tree, want := range map[string]string{
		book:                                  "14. MIN can hold C to 2 or less. At A, MAX already has 3 from B, so C can do no better: 4 and 6 need not be read.\n",
		"[5,[[[2,9],7],8]]":                   "Higher up, at A, MAX already has 5, so nothing below D can matter: 9 need not be read. This is a deep cut-off.\n",
		"[3,[[3,[2,9]]]]":                     "At C, MAX already has 3, so D can do no better", // the parent is reason enough
		"(a,(b,(x)),(c,(d),(e,(g),(h)),(f)))": "Best play: a → b → x. The computer breaks ties by height, and so plays c.\n",
		"[inf,1]":                             "MAX has ∞ at A, and nothing can beat that: 1 need not be read.\n",
	} {
		if got, _, _ := boyi(tree, "solve --algo alphabeta --trace"); !strings.Contains(got, want) {
			t.Errorf("the trace of %s lacks %q:\n%s", tree, want, got)
		}
	}
}

func TestTreeCommandsRefuse(t *testing.T) {
	for _, c := range []struct {
		input, command string
		code           int
		want           string
	}{
		{"A(B:chance(1,2),3)", "solve --algo alphabeta", 1, "an average needs every outcome"},
		{"A(B:chance(1,2),3)", "draw --algo minimax", 1, "use expectimax"},
		{"A:chance(0.5*1,0.4*2)", "solve", 1, "<stdin>:1:1: the probabilities below this chance node sum to 0.9"},
		{"[1,nan]", "solve", 1, "<stdin>:1:4:"},
		{"A(b=1,c)", "solve", 1, "<stdin>:1:7: found a leaf without a value"},
		{"", "new nim 50 50 50", 1, "limit of 10000000 nodes"},
		{"", "new nim 99999999999999999999", 1, "limit of 10000000 nodes"},
		{"", "new random --depth 30", 1, "limit of 10000000 nodes"},
		{"", "new nim three", 2, `found "three"`},
		{"", "new tictactoe XXXX", 2, "nine cells"},
		{"", "new chess", 2, "expected random, nim or tictactoe"},
	} {
		if out, errs, code := boyi(c.input, c.command); code != c.code || out != "" || !strings.Contains(errs, c.want) {
			t.Errorf("%s: exit %d, %q, %q; want exit %d and %q", c.command, code, out, errs, c.code, c.want)
		}
	}
}

func TestWhatNewWritesReadsBack(t *testing.T) {
	for _, game := range []string{"nim 1 2 3", "tictactoe X...O....", "random --seed 1 --chance", "random --seed 2 --nodes 50 --game last-move"} {
		list, _, _ := boyi("", "new "+game)
		for _, notation := range []string{"list", "json", "outline"} {
			written, _, _ := boyi("", "new "+game+" --to "+notation)
			if back, errs, _ := boyi(written, "draw --to list"); back != list || list == "" {
				t.Errorf("%s does not come back from %s: %s", game, notation, errs)
			}
		}
	}
}

func TestASeedKeepsItsTree(t *testing.T) {
	if got, _, _ := boyi("", "new random --depth 2 --branch 2 --seed 7"); got != "(A,(B,-16,-14),(C,15,12))\n" {
		t.Errorf("seed 7 gives %q", got)
	}
}
