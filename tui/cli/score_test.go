package cli_test

import (
	"encoding/csv"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"boyi/tui/cli"
	"boyi/tui/internal/testkit/termtest"
)

func score(input string, args ...string) (stdout, stderr string, code int) {
	var out, errs strings.Builder
	code = cli.Run(append([]string{"score", "--lang", "en"}, args...), strings.NewReader(input), &out, &errs)
	return out.String(), errs.String(), code
}

// inFolderWith moves the test to a new folder that holds files, given as name and text.
func inFolderWith(t *testing.T, files ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for pair := range slices.Chunk(files, 2) {
		if err := os.MkdirAll(filepath.Dir(pair[0]), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(pair[0], []byte(pair[1]), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestScoreJudgeFormat(t *testing.T) {
	t.Parallel()
	input := "7\n"
	for _, game := range []string{"2 1 3 0 2", "3 3 1 2 3 0 2", "3 3 1 2 3 2 2", "3 3 1 2 3 2 0", "2 3 1 3 0", "2 2 3 2 0", "1 1 3"} {
		input += "4 " + game[:1] + "\nZG ZC NJ FZ\n" + game[2:] + "\n"
	}
	for rules, want := range map[string]string{
		"hdoj":     "7 7 4 0\n5 5 4 0\n4 5 0 0\n1 0 12 0\n0 0 1 6\n0 0 1 0\n0 0 0 0\n",
		"official": "7 7 0 0\n5 5 4 0\n4 5 4 0\n1 0 12 0\n0 0 1 6\n0 0 1 0\n0 0 0 0\n",
	} {
		if got, errs, code := score(input, "--rules", rules); got != want || errs != "" || code != 0 {
			t.Errorf("%s: got %q, %q, exit %d", rules, got, errs, code)
		}
	}
}

func TestScoreFaults(t *testing.T) {
	inFolderWith(t, "typo.toml", "[points]\nlord_wins = 5\n", "top.toml", "dual = \"none\"\n", "word.toml", "[points]\nlord_win = \"5\"\n")
	for _, c := range []struct {
		input, args, stdout, stderr string
		code                        int
	}{
		{"2\n2 1\nZG FZ\n0 1\n2 1\nZG FZ\n0 7\n", "", "5 0\n", `<stdin>:7:3: found "7", expected a seat from 0 to 1` + "\n  0 7\n    ^\n", 1},
		{"1000000000\n2 1\nZG FZ\n0 1\n", "", "5 0\n", "<stdin>:4:4: found the end of the input", 1},
		{"1\n2 2\nZG FZ\n0 1\n1 0\n", "", "5 0\n", "<stdin>:5:1: warning: 1 kill after the end", 0},
		{"A lord\nB ?\nC ?\nD ?\nB kills A\n", "--format judge", "0 0 0 0\n", "<stdin>:2:1: no line gives the role", 1},
		{"rules gone.toml\nA lord\nB spy\n", "", "", "gone.toml: no such file", 1},
		{"rules typo.toml\nA lord\nB spy\n", "", "", `typo.toml:2:1: found the unknown key "lord_wins"`, 1},
		{"", "--rules top.toml", "", `top.toml:1:1: found the unknown key "dual"`, 1},
		{"", "--rules word.toml", "", "word.toml:2:12: ", 1},
		{"", "--rules house", "", `--rules: found "house"`, 2},
	} {
		if out, errs, code := score(c.input, strings.Fields(c.args)...); out != c.stdout || !strings.HasPrefix(errs, c.stderr) || code != c.code {
			t.Errorf("%q %s: got %q, %q, exit %d", c.input, c.args, out, errs, code)
		}
	}
}

func TestScoreByClubRules(t *testing.T) {
	inFolderWith(t,
		"club/Our Rules.toml", "\uFEFFduel ＝ “none”\r\n[points]\r\nlord_win = １０\r\nloyal_kills_spy = -3\r\n",
		"club/friday.log", "rules Our Rules.toml\nA lord\nB spy\nA kills B\n")
	for args, want := range map[string]string{"": "7 0\n", "--rules hdoj": "5 2\n"} {
		if got, errs, _ := score("", strings.Fields("--format judge club/friday.log "+args)...); got != want {
			t.Errorf("%q: got %q, %q, want %q", args, got, errs, want)
		}
	}
}

func TestScoreStandingsCoverAllFiles(t *testing.T) {
	inFolderWith(t,
		"a.log", "Ann lord\nBo rebel\nCy spy\nAnn kills Bo\nAnn kills Cy\n", // 6 0 3
		"b.log", "bo lord\nANN rebel\nDi rebel\nDi dies\nBo dies\ngame 2\nAnn lord\nBo spy\n") // 0 3 3, unfinished
	out, errs, _ := score("", "--format", "json", "a.log", "b.log")
	type standing struct {
		Rank               int
		Name               string
		Total, Games, Wins int
		Kills              int
		Average            float64
	}
	var got struct {
		Games     []struct{ Winner string }
		Standings []standing
	}
	if err := json.Unmarshal([]byte(out), &got); err != nil {
		t.Fatal(err, errs)
	}
	want := []standing{{1, "Ann", 9, 2, 2, 2, 4.5}, {2, "Cy", 3, 1, 0, 0, 3}, {2, "Di", 3, 1, 1, 0, 3}, {4, "Bo", 0, 2, 0, 0, 0}}
	if !slices.Equal(got.Standings, want) || len(got.Games) != 3 || got.Games[2].Winner != "none" {
		t.Errorf("got %+v", got)
	}
}

func TestScoreKeepsNamesAsText(t *testing.T) {
	t.Parallel()
	const log = "=1+1 lord\n张\"角 spy\n@x\x1b[2Jy rebel\n=1+1 kills 张\"角\n"
	out, errs, _ := score(log, "--format", "csv")
	sheet, marked := strings.CutPrefix(out, "\uFEFF")
	rows, err := csv.NewReader(strings.NewReader(sheet)).ReadAll()
	if !marked || err != nil || len(rows) != 7 || rows[1][1] != "'=1+1" || rows[2][1] != `张"角` || rows[3][1] != "'@x␛[2Jy" {
		t.Errorf("got %q, %q (%v)", out, errs, err)
	}
	if out, _, _ := score(log); !strings.Contains(out, "@x␛[2Jy") || strings.Contains(out, "\x1b") {
		t.Errorf("got %q", out)
	}
}

func TestScoreAnswersAPersonAtOnce(t *testing.T) {
	t.Parallel()
	judge := termtest.Start(t, termtest.Options{Args: []string{"score"}})
	judge.Type("2\n4 2\nZG ZC NJ FZ\n1 3\n0 2\n")
	judge.Await("7 7 4 0")
	judge.Type("4 2\nZG ZC NJ FZ\n3 1\n3 0\n")
	judge.Await("0 0 1 6")
	if code := judge.Wait(); code != 0 {
		t.Errorf("exit %d", code)
	}

	table := termtest.Start(t, termtest.Options{Args: []string{"score"}})
	table.Type("Ann lord\nBo spy\nBo kills Ann\n")
	table.Await("Game 1: Spy wins")
	table.Type("\x04")
	table.Await("Standings after 1 game")
	if times := strings.Count(table.Text(), "Spy wins"); times != 1 {
		t.Errorf("the game was answered %d times", times)
	}
}

func TestScoreNamesEachFileAndCountsItOnce(t *testing.T) {
	const log = "Ann lord\nBo rebel\nAnn kills Bo\n"
	inFolderWith(t, "a.log", log+"game 2\n"+log, "b.log", log)
	for format, wants := range map[string][]string{
		"table": {"== a.log ==\n\nGame 1", "\n\nGame 2", "== b.log ==\n\nGame 3", "after 3 games"},
		"csv":   {",rules,file,", ",official,a.log,", ",official,b.log,"},
		"json":  {`"game":2,"file":"a.log"`, `"game":3,"file":"b.log"`, `"total":15`},
	} {
		out, errs, code := score("", "--format", format, "a.log", "b.log", "./a.log")
		if errs != "./a.log: warning: this file is named more than once, and counts only once\n" || code != 0 {
			t.Errorf("%s: got %q, exit %d", format, errs, code)
		}
		for _, want := range wants {
			if !strings.Contains(out, want) {
				t.Errorf("%s has no %q:\n%s", format, want, out)
			}
		}
	}
}

func TestScoreInChinese(t *testing.T) {
	t.Parallel()
	const log = "刘备 主公\n张角 反贼\n张角杀死刘备\n第2局\n刘备 主公\n关羽 ?\n吕布 ?\n张角 ?\n张角杀死刘备\n"
	out, errs, _ := score(log, "--lang", "zh")
	for _, want := range []string{"（规则：官方）", "存活反贼 1 人 × 3 分", "“关羽、吕布、张角”", "“关羽 是 反贼”"} {
		if !strings.Contains(out+errs, want) {
			t.Errorf("no %q in:\n%s%s", want, out, errs)
		}
	}
}
