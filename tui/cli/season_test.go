package cli_test

import (
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/traditionalchinese"

	"boyi/tui/internal/testkit/termtest"
	"boyi/tui/internal/ui/canvas"
)

const (
	annWins = "Ann lord\nBo rebel\nCy spy\nAnn kills Bo\nAnn kills Cy\n"    // 6 0 3
	cyWins  = "Annie lord\nBo rebel\nCy spy\nCy kills Bo\nCy kills Annie\n" // 1 0 10
)

func inSeason(t *testing.T) {
	inFolderWith(t,
		"club/2026-3-13.log", cyWins+"adjust Bo -2 late\ngame 2 void\n"+annWins,
		"club/2026-03-06.log", annWins+"game 2\n"+annWins,
		"club/2026-03-06 - Copy.log", "# backup\r\n"+strings.ReplaceAll(annWins, "\n", "\r\n"),
		"club/names.log", "alias Annie = Ann\n",
		"club/notes.txt", "bring cards\n",
		"club/old/2025-01-01.log", annWins)
}

func TestScoreASeason(t *testing.T) {
	inSeason(t)
	for args, want := range map[string]string{
		"--format brief":                        "Standings after 3 games\n2026-03-06 to 2026-03-13\n1. Cy: 16 in 3 games\n2. Ann: 13 in 3 games\n3. Bo: -2 in 3 games\n",
		"--format brief --tonight --by average": "Standings after 1 game\n2026-03-13\n1. Cy: avg 10.0 in 1\n2. Ann: avg 1.0 in 1\n3. Bo: avg -2.0 in 1\n",
		"--format judge":                        "6 0 3\n6 0 3\n1 -2 10\n0 0 0\n",
		"":                                      "Points by evening\n  #  player  03-06  03-13\n  1  Cy          6     10\n  2  Ann        12      1\n  3  Bo          0     -2\n",
	} {
		out, errs, code := score("", strings.Fields("club "+args)...)
		if !strings.HasSuffix(out, want) || code != 0 {
			t.Errorf("%q: got, with exit %d:\n%s", args, code, out)
		}
		if strings.Count(errs, "\n") != 2 || !strings.Contains(errs, "notes.txt: warning: no game") || !strings.Contains(errs, "Copy.log: warning: this log is a copy of 2026-03-06.log") {
			t.Errorf("%q: got the warnings %q", args, errs)
		}
	}
}

func TestADoubtKeepsItsGameOutAndSaysSo(t *testing.T) {
	for _, c := range []struct {
		files        []string
		brief, cause string
	}{
		{[]string{"b.log", "Ann lord\nBo spy\nAnn kills Bo\npizza\n"}, "1 game not counted\n1. Ann: 6", "b.log:4:1: not all of"},
		{[]string{"b.log", "Bo lord\nAnn spy\nBo dies\nadjust Zed -1\ngame 2\nAnn lord\nBo spy\n"}, "2 games not counted\n1. Ann: 6", `"Zed" has points by hand`},
		{[]string{"b.log", cyWins}, "Is Annie also Ann?", `b.log: are "Annie" and "Ann" one person?`},
		{[]string{"a (1).log", annWins + "void\n"}, "after 0 games\n1 game not counted", "is much like"},
		{[]string{"b.log", "format 9\n"}, "1 log not fully counted\n1. Ann: 6", "b.log:1:8:"},
		{[]string{"2026-03-06.xlsx", "PK"}, "1 log not fully counted", "save a sheet as CSV"},
		{[]string{"2026-03-06.txt", "Ann won twice\n"}, "1 log not fully counted", "no game was found"},
		{[]string{"b.csv", "\xcd\xe6\xbc\xd2,\xc9\xed\xb7\xdd\n"}, "1 log not fully counted", "not UTF-8"},
	} {
		inFolderWith(t, append(c.files, "a.log", annWins)...)
		if out, errs, code := score("", ".", "--format", "brief"); code != 1 || !strings.Contains(out, c.brief) || !strings.Contains(errs, c.cause) {
			t.Errorf("%q: got %q, %q, exit %d", c.files, out, errs, code)
		}
	}
	out, errs, code := score(annWins+"game 2\nAnn lord\nBo spy\n", "--lang", "zh")
	if code != 0 || errs != "" || !strings.Contains(out, "1 局未计入") {
		t.Errorf("an unfinished game gave %q, %q, exit %d", out, errs, code)
	}
}

func TestStandingsForExcelKeepNamesAsText(t *testing.T) {
	t.Parallel()
	const log = "roles 1/1/2/1\n007 主公\n1/2 忠臣\n=x 反贼\nMar5 反贼\nP1 内奸\nP1 杀死 007\n"
	out, errs, _ := score(log, "--format", "standings", "--lang", "zh")
	for _, want := range []string{"\uFEFF名次,玩家,总分,", `,"=""007""",`, `,"=""1/2""",`, `,"=""Mar5""",6,`, ",'=x,6,", ",P1,1,"} {
		if !strings.Contains(out, want) {
			t.Errorf("no %s in:\n%s%s", want, out, errs)
		}
	}
}

func TestBriefFitsAPhone(t *testing.T) {
	t.Parallel()
	log := strings.Repeat("诸葛", 20) + " lord\nWolfeschlegelsteinhausenbergerdorff rebel\nadjust Wolfeschlegelsteinhausenbergerdorff -10000\n"
	for _, args := range []string{"", "--lang zh", "--by average", "--lang zh --by average"} {
		out, _, _ := score(log, strings.Fields("--format brief "+args)...)
		for line := range strings.Lines(out) {
			if canvas.Width(strings.TrimSpace(line)) > 32 || strings.Count(out, "\n") != 4 {
				t.Errorf("%q: %q in:\n%s", args, line, out)
			}
		}
	}
}

func TestScoreByAwards(t *testing.T) {
	const game = "老王 主公\n小李 忠臣\n阿强 反贼\n大刘 反贼\n婷婷 内奸\n"
	inFolderWith(t,
		"club.toml", "duel = \"official\"\n[[award]]\nname = \"outlasted\"\nwhen = \"role == 'spy' && !won && !duel\"\npoints = \"deaths_before / 2\"\n"+
			"[[award]]\nname = \"friendly fire\"\nwhen = \"role == 'lord'\"\npoints = \"-3 * killed_loyalists\"\n",
		"zero.toml", "[[award]]\nname = \"share\"\npoints = \"10 / living_rebels\"\n")
	const lordWins = game + "小李杀了阿强\n小李杀了大刘\n老王杀了婷婷\n"
	if out, errs, _ := score(lordWins, "--rules", "club.toml", "--format", "judge"); out != "7 8 0 0 1\n" {
		t.Errorf("got %q, %q", out, errs)
	}
	out, _, _ := score(game+"老王杀了小李、阿强、大刘和婷婷\n", "--rules", "club.toml")
	if !strings.Contains(out, "4  4 for the win + 2 × 0 living Loyalists + 3 kill points - 3 for friendly fire\n") {
		t.Errorf("got:\n%s", out)
	}
	if _, errs, code := score(lordWins, "--rules", "zero.toml"); code != 1 || !strings.Contains(errs, `zero.toml:3:1: the award "share"`) {
		t.Errorf("got %q, exit %d", errs, code)
	}
}

func TestScoreToAFile(t *testing.T) {
	inSeason(t)
	want, _, _ := score("", "club", "--format", "json")
	out, _, code := score("", "club", "-o", "out.json")
	if got, _ := os.ReadFile("out.json"); string(got) != want || out != "" || code != 0 {
		t.Errorf("printed %q and wrote %q, exit %d", out, got, code)
	}
	for args, want := range map[string]int{"club -o club/names.log": 2, "club/names.log -o club/names.log": 2, "club/notes.txt -o club/names.log": 1} {
		_, errs, code := score("", strings.Fields(args)...)
		if got, _ := os.ReadFile("club/names.log"); string(got) != "alias Annie = Ann\n" || code != want {
			t.Errorf("%s: left %q, with %q and exit %d", args, got, errs, code)
		}
	}
}

func TestAReportInTheFolderIsNoEvening(t *testing.T) {
	inSeason(t)
	want, _, _ := score("", "club", "--format", "brief")
	for _, args := range []string{"", "--lang zh", "--format brief", "--format judge"} {
		score("", strings.Fields("club -o club/report.txt "+args)...)
		if got, errs, _ := score("", "club", "--format", "brief"); got != want {
			t.Errorf("%q: got %q, %q", args, got, errs)
		}
	}
}

func TestScoreInANamedEncoding(t *testing.T) {
	t.Parallel()
	log, _ := traditionalchinese.Big5.NewEncoder().String("劉備 lord\n張角 rebel\n張角 dies\n")
	if out, errs, _ := score(log, "--encoding", "big5"); !strings.Contains(out, "劉備") || errs != "" {
		t.Errorf("got %q, %q", out, errs)
	}
	if out, errs, code := score("Ren\xe9e lord\nM\xfcller rebel\n"); code != 1 || !strings.Contains(errs, "1:4: these bytes are not UTF-8") {
		t.Errorf("got %q, %q", out, errs)
	}
}

func TestAPersonMayVoidAGameThatWasAnswered(t *testing.T) {
	t.Parallel()
	table := termtest.Start(t, termtest.Options{Args: []string{"score"}})
	table.Type("Ann lord\nBo rebel\nBo kills Ann\n")
	table.Await("Game 1: Rebels win")
	table.Type("void\n\x04")
	table.Await("Game 1: Void")
	table.Await("Standings after 0 games")
}

func TestCSVAndJSONAnswerAPersonEarly(t *testing.T) {
	t.Parallel()
	for format, want := range map[string]string{"csv": "game,A,5,1,", "json": `{"game":1,`} {
		term := termtest.Start(t, termtest.Options{Args: []string{"score", "--format", format}})
		term.Type("A lord\rB rebel\rA kills B\r")
		term.Await(want)
	}
}

func TestAProgramGetsATypedGameOnce(t *testing.T) {
	t.Parallel()
	var out strings.Builder
	term := termtest.Start(t, termtest.Options{Args: []string{"score", "--format", "json"}, Stdout: &out})
	term.Type("A lord\rB rebel\rA kills B\rvoid\r\x04")
	term.Wait()
	if got := out.String(); strings.Count(got, `"game":`) != 1 || !strings.Contains(got, `"ruling":"void"`) {
		t.Errorf("got %s", got)
	}
}
