package check_test

import (
	"context"
	"encoding/json"
	"os"
	"strings"
	"testing"
	"time"

	"boyi/engine/search"
	"boyi/scoring"
	"boyi/tui/cli/internal/check"
	"boyi/tui/cli/internal/exercise"
	"boyi/tui/internal/say"
	"boyi/tui/internal/testkit/termtest"
)

// student is the program in testdata/student.
var student string

func TestMain(m *testing.M) {
	student = termtest.Student()
	m.Run()
}

var english = &say.Printer{Language: say.English}

func checkOf(program string, cases int) check.Check {
	c := check.Check{Exercise: exercise.Tree(), Cases: cases, Seed: 1, Timeout: time.Minute, Parallel: 3}
	if c.Command = append([]string{student}, strings.Fields(program)...); c.Command[1] == "score" {
		c.Exercise = exercise.Score(scoring.HDOJ())
	} else if c.Command[1] == "alphabeta" {
		c.Exercise = exercise.Search(search.AlphaBeta)
	}
	return c
}

func run(t *testing.T, c check.Check) *check.Result {
	t.Helper()
	r, err := c.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestRightProgramsPass(t *testing.T) {
	t.Parallel()
	for program, want := range map[string]string{
		"tree":          `every tree of up to 5 nodes, then random ones (seed 1). The style was taken to be that of "boyi play --style statement".`,
		"tree indented": "--indent 4",
		"score":         "every game of up to 3 players",
	} {
		r := run(t, checkOf(program, 60))
		if text := r.Text(english); r.Verdict() != check.Passed || r.Passed != 60 || !strings.Contains(oneLine(text), want) {
			t.Errorf("%s:\n%s", program, text)
		}
	}
}

func TestFaultsAreFoundShrunkAndExplained(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		program     string
		verdict     check.Verdict
		input, says string
	}{
		{"tree plays-on", check.Wrong, "(a,(b)) 0 n", "leaf b, so it has won"},
		{"tree skips-first", check.Wrong, "(a,(b,(c))) 0 c n", "b is the only move"},
		{"tree rightmost", check.Wrong, "(a,(b),(c)) 0 n", "The tie goes to the leftmost"},
		{"tree parity", check.Wrong, "", "the one move that wins"},
		{"tree grandchild", check.Wrong, "(a,(b,(c))) 1 c b n", "not a child of a"},
		{"tree one-game", check.Wrong, "(a,(b)) 1 b y 1 b n", "(end of output)"},
		{"tree typo", check.Wrong, "(a,(b)) 1 b n", "must be exact"},
		{"tree spacing", check.Spacing, "(a,(b)) 0 n", `"Sorry, you lost."`},
		{"tree crash", check.Crashed, "(a,(b)) 0 n", "panic: index out of range"},
		{"tree exit", check.Crashed, "(a,(b)) 0 n", "printed the right answer"},
		{"tree flood", check.Flooded, "(a,(b)) 0 n", "endless output"},
		{"score flood", check.Flooded, "1 2 0 ZG FZ", "endless output"},
		{"score leftovers", check.Wrong, "2 2 1 ZG FZ 0 1 2 1 ZG FZ 1 1", "left over"},
		{"score official", check.Wrong, "1 2 1 ZG NJ 1 1", "the Lord himself"},
		{"score dead-loyalist", check.Wrong, "1 3 2 ZG ZC FZ 2 1 0 2", "Player 1 (Loyalist) gets 5, not 0"},
		{"score two-spies", check.Wrong, "1 3 1 ZG NJ NJ 1 0", "Rebels win"},
		{"score small-array", check.Crashed, "1 21 0 ", "crashed (exit status 2)"},
		{"score spacing", check.Spacing, "1 2 0 ZG FZ", `"0 0 "`},
	} {
		t.Run(c.program, func(t *testing.T) {
			job := checkOf(c.program, 60)
			job.Seed = 6 // the rarest fault shows early with it
			r := run(t, job)
			text := r.Text(english)
			if r.Verdict() != c.verdict || !strings.HasPrefix(oneLine(r.Fault().Case.Input()), c.input) || !strings.Contains(oneLine(text), c.says) {
				t.Fatalf("%s:\n%s", r.Verdict(), text)
			}
			if tree, ok := r.Fault().Case.(*exercise.TreeCase); ok && tree.Solution.Tree().Len() > 10 {
				t.Errorf("not shrunk:\n%s", text)
			}
			if chinese := r.Text(&say.Printer{Language: say.Chinese}); strings.Contains(chinese, "check.") || strings.Contains(chinese, "{") {
				t.Errorf("not worded:\n%s", chinese)
			}
		})
	}
}

func TestReport(t *testing.T) {
	t.Parallel()
	want, err := os.ReadFile("testdata/rightmost.txt")
	if err != nil {
		t.Fatal(err)
	}
	c := checkOf("tree rightmost", 40)
	for _, c.Parallel = range []int{1, 8} {
		if got := run(t, c).Text(english); got != string(want) {
			t.Errorf("%d at a time:\n%s", c.Parallel, got)
		}
	}
}

func TestJSON(t *testing.T) {
	t.Parallel()
	var text strings.Builder
	if err := run(t, checkOf("tree rightmost", 40)).WriteJSON(&text, english); err != nil {
		t.Fatal(err)
	}
	type failure struct {
		Input, Expected, Actual string
		Line                    int
	}
	type result struct {
		Verdict, Style string
		OK             bool
		Cases, Passed  int
		Failure        failure
	}
	var got result
	want := result{"wrong", "statement", false, 40, 1, failure{"(a,(b),(c))\n0\nn\n", "computer: b", "computer: c", 5}}
	if err := json.Unmarshal([]byte(text.String()), &got); err != nil || got != want {
		t.Errorf("%v: %s", err, text.String())
	}
}

func TestEndlessLoop(t *testing.T) {
	t.Parallel()
	c := checkOf("tree hang", 40)
	c.Timeout = 50 * time.Millisecond
	if r := run(t, c); r.Verdict() != check.TimedOut || !strings.Contains(r.Summary(english), "still running after 50ms") {
		t.Error(r.Text(english))
	}

	c.Timeout = time.Hour
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if r, err := c.Run(ctx); err == nil {
		t.Errorf("cancelled, yet %s", r.Verdict())
	}
}

func TestCommandsThatCannotRun(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("mine.py", []byte("print()\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for command, want := range map[string]string{
		"./absent":        "no such program; check the name",
		"python3 mine.py": "no shell is used",
		"mine.py":         "in this folder",
		"./mine.py":       "name its interpreter",
	} {
		c := checkOf("tree", 40)
		c.Command = []string{command}
		if r := run(t, c); r.Verdict() != check.NotStarted || !strings.Contains(r.Summary(english), want) {
			t.Errorf("%s: %s", command, r.Text(english))
		}
	}
}
