package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"boyi/tui/cli"
	"boyi/tui/internal/tools/termtest"
)

func runCheck(args ...string) (stdout, stderr string, code int) {
	var out, errs strings.Builder
	code = cli.Run(append([]string{"check", "--lang", "en"}, args...), strings.NewReader(""), &out, &errs)
	return out.String(), errs.String(), code
}

func TestCheckPassesOurOwnCommands(t *testing.T) {
	boyi := termtest.Binary(t)
	for _, args := range [][]string{
		{"tree", "--", boyi, "play", "--style", "compact", "--indent", "tab"},
		{"score", "--rules", "official", "--", boyi, "score", "--rules", "official"},
	} {
		stdout, stderr, code := runCheck(append([]string{args[0], "--cases", "8", "--timeout", "60", "--json"}, args[1:]...)...)
		if code != 0 || stderr != "" || !strings.HasPrefix(stdout, `{"verdict":"passed"`) {
			t.Errorf("%q: exit %d, %s%s", args, code, stdout, stderr)
		}
	}
}

func TestCheckSavesACaseThatOpens(t *testing.T) {
	boyi, saved := termtest.Binary(t), filepath.Join(t.TempDir(), "case.txt")
	stdout, stderr, code := runCheck("score", "--timeout", "1m", "--save", saved, "--", boyi, "score", "--rules", "official")
	if data, _ := os.ReadFile(saved); code != 1 || string(data) != "1\n2 1\nZG NJ\n1 1\n" || !strings.Contains(stderr, saved) {
		t.Fatalf("exit %d, saved %q, %s%s", code, data, stdout, stderr)
	}
	termtest.Start(t, termtest.Options{Args: []string{saved}}).Await("case.txt", "Spy")
}

func TestCheckUsage(t *testing.T) {
	for line, want := range map[string]int{
		"": 2, "./a.out": 2, "-- ./a.out": 2, "tree": 2, "tree --": 2, "tree --cases 0 -- x": 2, "tree --timeout 0 -- x": 2,
		"tree -- ./absent": 1,
	} {
		if stdout, stderr, code := runCheck(strings.Fields(line)...); code != want || stdout != "" || stderr == "" {
			t.Errorf("%q: exit %d, %s%s", line, code, stdout, stderr)
		}
	}
}

func TestCheckShowsProgressAndStopsOnCtrlC(t *testing.T) {
	args := []string{"check", "tree", "--cases", "1000000", "--timeout", "60", "--", termtest.Binary(t), "play"}
	terminal := termtest.Start(t, termtest.Options{Args: args})
	terminal.Await("░ ", "/1000000")
	terminal.Press("ctrl+c")
	if code := terminal.Wait(); code != 1 || !strings.HasPrefix(strings.TrimSpace(terminal.Text()), "interrupted after") || strings.Contains(terminal.Text(), "/1000") {
		t.Errorf("exit %d:\n%s", code, terminal.Text())
	}
}
