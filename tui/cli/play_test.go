package cli_test

import (
	"bufio"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"boyi/tui/cli"
)

func play(input string, args ...string) (stdout, stderr string, code int) {
	var out, errs strings.Builder
	code = cli.Run(append([]string{"play", "--lang", "en"}, args...), strings.NewReader(input), &out, &errs)
	return out.String(), errs.String(), code
}

func exercise(t *testing.T) (input, output string) {
	t.Helper()
	in, err := os.ReadFile("testdata/exercise.in")
	if err != nil {
		t.Fatal(err)
	}
	out, err := os.ReadFile("testdata/exercise.out")
	if err != nil {
		t.Fatal(err)
	}
	return string(in), string(out)
}

func TestPlayTheExercise(t *testing.T) {
	t.Parallel()
	input, want := exercise(t)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(input)
	_, answers, _ := strings.Cut(input, "\n")
	for name, input := range map[string]string{
		"clean":           input,
		"CRLF":            strings.ReplaceAll(input, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(input, "\n", "\r"),
		"one line":        strings.ReplaceAll(input, "\n", " "),
		"echo of Windows": "'" + strings.Join(strings.Fields(input), " ") + "' \r\n",
		"paragraph":       "Homework three.\nPlay on this tree.\n" + input,
		"blank lines":     strings.ReplaceAll(input, "\n", " \n\n"),
		"no last answer":  strings.TrimSuffix(input, "n\n"),
		"full width":      strings.NewReplacer("(", "（", ")", "）", ",", "，", "1", "１", "c", "ｃ", "y", "Ｙ").Replace(input),
		"broken lines":    strings.ReplaceAll(input, ",", ",\n  "),
		"UTF-16":          wide,
		"title":           "博弈树\n" + input,
		"textbook":        "a(b(x),c(d,e(g,h),f))\n" + answers,
		"S-expression":    "(a (b x) (c d (e g h) f))\n" + answers,
		"adjacency":       "a: [b, c]\nb: [x]\nc: [d, e, f]\ne: [g, h]\n" + answers,
		"outline":         "a\n b\n  x\n c\n  d\n  e\n   g\n   h\n  f\n" + answers,
	} {
		if got, stderr, code := play(input); got != want || stderr != "" || code != 0 {
			t.Errorf("%s: exit %d, %s\n%s", name, code, stderr, got)
		}
	}
}

func TestPlayTakesTheTreeFromAFile(t *testing.T) {
	t.Parallel()
	input, want := exercise(t)
	tree, answers, _ := strings.Cut(input, "\n")
	path := filepath.Join(t.TempDir(), "tree.txt")
	if err := os.WriteFile(path, []byte(tree), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{path, "testdata/exercise.in"} {
		if got, stderr, code := play(answers, path); got != want || code != 0 {
			t.Errorf("%s: exit %d, %s\n%s", path, code, stderr, got)
		}
	}
}

func TestPlayStyles(t *testing.T) {
	t.Parallel()
	const input = "(a,(b,(c)),(d))\n0\ny\n1\nd\nn\n"
	const compact = "Who play first(0:computer;1:player)?\ncomputer:d\nSorry,you lost.\nContinue(y/n)?\n" +
		"Who play first(0:computer;1:player)?\nplayer:\nCongratulate,you win.\nContinue(y/n)?\n"
	for indent, listing := range map[string]string{
		"0": "a\nb\nc\nd\n", "4": "a\n    b\n        c\n    d\n", "tab": "a\n\tb\n\t\tc\n\td\n",
	} {
		if got, _, _ := play(input, "--style", "compact", "--indent", indent); got != listing+compact {
			t.Errorf("--indent %s:\n%s", indent, got)
		}
	}
	for _, args := range [][]string{{"--indent", "-1"}, {"--indent", "wide"}, {"--style", "plain"}, {"a", "b"}} {
		if got, _, code := play(input, args...); got != "" || code != 2 {
			t.Errorf("%q: exit %d, %q", args, code, got)
		}
	}
}

func TestPlayRefusesBadInput(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ input, lastLine, message string }{
		{"", "", "<stdin>: found no nodes"},
		{"(a)\n1\nn\n", "", "<stdin>: the root has no children"},
		{"(a,(b)\n1\nb\nn\n", "", `<stdin>:1:1: this "(" is never closed`},
		{"(a,(b))\n", "Who play first(0: computer; 1: player )?\n", "<stdin>:2:1: the input ends here"},
		{"(a,(b))\n1\n", "player:\n", "<stdin>:3:1: the input ends in the middle of a game"},
		{"(a,(b))\n1\nz\n", "illegal move.\nplayer:\n", "<stdin>:4:1: the input ends in the middle of a game"},
		{"(a,(b))\n 2\n", "player )?\n", `<stdin>:2:2: found "2", expected 0`},
		{"(a,(b))\n0\nmaybe\n", "Continue(y/n)?\n", `<stdin>:3:1: found "maybe", expected y or n`},
		{"(a,(b))\n1\nb\x00\n", "player:\n", "<stdin>:3:2: found a zero byte"},
	} {
		got, stderr, code := play(c.input)
		if code != 1 || !strings.HasSuffix(got, c.lastLine) || c.lastLine == "" && got != "" || !strings.HasPrefix(stderr, c.message) {
			t.Errorf("%q: exit %d, %s\n%s", c.input, code, stderr, got)
		}
	}
}

// Each answer is held back until its prompt has come, so a missing flush or a
// read too far ahead is a deadlock.
func TestPlayAnswersLineByLine(t *testing.T) {
	t.Parallel()
	input, want := exercise(t)
	stdin, typing := io.Pipe()
	screen, stdout := io.Pipe()
	go func() {
		cli.Run([]string{"play"}, stdin, stdout, io.Discard)
		_ = stdout.Close()
	}()
	var got strings.Builder
	shown := bufio.NewScanner(screen)
	for line := range strings.Lines(input) {
		if _, err := io.WriteString(typing, line); err != nil {
			t.Fatal(err)
		}
		for shown.Scan() {
			got.WriteString(shown.Text() + "\n")
			if strings.HasSuffix(shown.Text(), "?") || shown.Text() == "player:" {
				break
			}
		}
	}
	if got.String() != want {
		t.Errorf("got:\n%s", got.String())
	}
}
