package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAGameFileWorksInEveryCommand(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	path := filepath.Join(folder, "mine.star")
	starter, _, _ := boyi("", "new game")
	noisy := strings.Replace(starter, `    return ["less", "half"]`, `    print("asked\x1b"); return ["less", "half"]`, 1)
	if err := os.WriteFile(path, []byte("\ufeff"+strings.ReplaceAll(noisy, "\n", "\r\n")), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, c := range [][2]string{
		{"solve " + path, "Value: 1 (First player wins, proven)"},
		{"solve --game " + path + " --position half --algo alphabeta --json", `"value":-1,`},
		{"draw " + path + " --depth 1", "(14, 1)"},
		{"match --game " + path + " --games 2 --records " + folder + " minimax mcts", "Halving: 2 games"},
		{"solve " + filepath.Join(folder, "1-minimax-mcts.pgn"), "has won"},
	} {
		if out, errs, code := boyi("", c[0]); code != 0 || !strings.Contains(out, c[1]) || !strings.HasPrefix(errs, "asked␛\n") || strings.Contains(out, "asked") {
			t.Errorf("%s: exit code %d, and\n%s\n%.200s", c[0], code, out, errs)
		}
	}
	if _, errs, code := boyi("", "draw "+path+" -o "+path); code == 0 || !strings.Contains(errs, "mine.star") {
		t.Errorf("a picture replaced its game: %d, %.200s", code, errs)
	}
}
