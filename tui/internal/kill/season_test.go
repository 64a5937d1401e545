package kill

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"boyi/scoring/gamelog"
	"boyi/tui/internal/kill/model/logbook"
	"boyi/tui/internal/ui"
)

const (
	lordWins  = "Anna lord\nBo loyalist\nCy rebel\nDi spy\nBo kills Cy\nBo kills Di\n" // 6, 8, 0, 0
	rebelsWin = "Anna rebel\nBo lord\nEd spy\nAnna kills Bo\n"                         // 5, 0, 1
)

// openSeason opens a folder of two evenings, and whatever else has been written there.
func (s *screen) openSeason() *screen {
	s.write("2020-03-06.log", "game 1\n"+lordWins+"game 2\n"+lordWins)
	s.write("2020-03-13.log", rebelsWin)
	return s.read(ui.File{Name: "club", Path: s.folder})
}

func TestAFolderIsASeason(t *testing.T) {
	t.Parallel()
	s := start(t).openSeason()
	s.showsRow("after 3 games", "season of 2 evenings", "03-06 03-13", "1 Anna 17 │ 12 5 │ 3 5.7 3 1", "2 Bo 16 │ 16 0 │ 3 5.3 2 4", "3 Ed 1 │ - 1 │ 1 1.0 0 0")
	s.Golden("season")
	s.Press("f")
	s.showsRow("after 1 game", "1 Anna 5", "2 Ed 1")
	s.Press("f s")
	s.showsRow("2020-03-13.log", "Rebels win", "1 Anna 5 ★ 5")
	s.Press("[ end")
	s.showsRow("2020-03-06.log · game 2 of 2", "1 Bo 16 ★ 8")
}

func TestRankingByAverage(t *testing.T) {
	t.Parallel()
	s := start(t)
	s.write("2020-03-20.log", "Fay rebel\nCy lord\nDi rebel\nFay kills Cy\n")
	s.openSeason().showsRow("1 Anna 17", "3 Fay 8")
	s.Press("a")
	s.showsRow("by average", "1 Fay 8.0 │ - - 8 │ 1 8", "2 Anna 5.7 │ 12 5 - │ 3 17")
}

func TestACopiedLogCountsOnce(t *testing.T) {
	t.Parallel()
	s := start(t)
	s.write("2020-03-13 (1).log", rebelsWin)
	s.openSeason().showsRow("after 3 games", "this log is a copy")
	s.Press("w")
	s.Shows("What is left out")
}

func TestANewEveningGoesIntoTheSeasonsFolder(t *testing.T) {
	t.Parallel()
	s := start(t).openSeason()
	s.Press("n enter 1 1 2 2 1 3 3")
	if want := logbook.Shelf(s.folder).ForEvening(today); s.tab.logs.file.Path != want {
		t.Fatalf("recorded in %s, not %s", s.tab.logs.file.Path, want)
	}
	s.showsRow("1 Anna 6 ★ 6") // tonight, not the season
	s.Press("s")
	s.showsRow("season of 3 evenings", "1 Anna 23")
}

func TestTheDataFolderIsTheDefaultSeason(t *testing.T) {
	t.Parallel()
	earlier := start(t)
	folder, path := earlier.folder, earlier.write("data/2020-01-03.log", rebelsWin)
	if err := os.Chtimes(path, time.Time{}, today.Add(-7*24*time.Hour)); err != nil {
		t.Fatal(err)
	}
	s := startIn(t, folder)
	s.Shows("open your season")
	s.Press("enter")
	s.showsRow("after 1 game", "1 Anna 5")

	s = startIn(t, folder)
	s.Press("n enter 1 1 2 2 1 3 3 s")
	s.showsRow("season of 2 evenings", "1 Anna 11")
}

func TestTwoNamesAreMerged(t *testing.T) {
	t.Parallel()
	s := start(t)
	late := strings.ReplaceAll(rebelsWin, "Anna", "Anne") + "# late\n"
	s.write("2020-03-20.log", late)
	s.openSeason().Shows("Is Anne also Anna?")
	s.Press("enter enter")
	s.Shows("Are Anne and Anna the same person?")
	s.Press("y")
	s.showsRow("Anne now counts as Anna", "1 Anna 22 │ 12 5 5 │ 4")
	s.Hides("Is Anne also")
	s.Press("u")
	s.showsRow("1 Anna 17 │ 12 5 - │ 3")
	s.saved(late)

	s.Press("enter n")
	s.Hides("Is Anne also")
	s.showsRow("1 Anna 17 │ 12 5 - │ 3", "Anne 5 │ - - 5 │ 1")
}

func TestAfterAMergeANewGameHasTheKeptNameAndTodaysLog(t *testing.T) {
	t.Parallel()
	s := start(t)
	s.write("2020-03-20.log", strings.ReplaceAll(rebelsWin, "Anna", "Anne"))
	s.openSeason().Click("Anne   ")
	s.Press("m enter n")
	s.Shows("› Anna Bo Ed")
	s.Press("enter")
	s.Shows(today.Format(time.DateOnly) + ".log")
}

func TestTheStandingsNameEveryRuleSetThatCounted(t *testing.T) {
	t.Parallel()
	s := start(t)
	s.write("2020-03-20.log", "rules hdoj\n"+strings.ReplaceAll(rebelsWin, "Ed", "Kim"))
	s.openSeason().Shows("Rules differ: official, hdoj")
	s.Press("n enter")
	s.Shows("hdoj: a duel")
}

func TestANearNameIsQueried(t *testing.T) {
	t.Parallel()
	for answer, want := range map[string]string{"y": "Anna lord", "n": "alias Anne = Anne"} {
		s := start(t).openSeason()
		s.Press("n Anne,Bo,Kim enter")
		s.Shows("Is Anne the same as Anna?")
		s.Press(answer + " 1")
		if text := s.tab.logs.file.Log.Text(); !strings.Contains(text, want) {
			t.Errorf("after %s the log is:\n%s", answer, text)
		}
	}
}

func TestTonightsTotalsAreRightFarIntoALog(t *testing.T) {
	t.Parallel()
	s := start(t).open("long.log", strings.Repeat("game\n"+lordWins, 3*nearby))
	s.Press("# 70 enter")
	s.showsRow("◆552 │", " 414 │", "Bo leads")
	s.Press(strings.Repeat("[ ", nearby+1))
	s.showsRow("game 37 of", "◆288 │")
}

func TestTonightLeavesOutAGameWhoseRulesCannotBeRead(t *testing.T) {
	t.Parallel()
	const game = "Anna lord\nBo rebel\nAnna kills Bo\n"
	s := start(t).open("a.log", "rules gone.toml\ngame 1\n"+game+"rules official\ngame 2\n"+game)
	s.Press("] end")
	s.showsRow("game 2 of 2", "1 Anna 5 ★ 5")
	s.Press("s")
	s.showsRow("1 Anna 5")
}

func TestSharing(t *testing.T) {
	t.Parallel()
	s := start(t).openSeason()
	s.Press("x")
	s.Shows("Copied", "1. Anna: 17 in 3 games")
	if !strings.Contains(s.clipboard, "\n2. Bo: 16 in 3 games\n") {
		t.Errorf("the clipboard has %q", s.clipboard)
	}
	path := s.write("out.csv", "old")
	s.Press("c")
	s.Paste(path)
	s.Press("enter")
	s.Shows("already holds")
	s.Press("y")
	if sheet, err := os.ReadFile(path); err != nil || !strings.Contains(string(sheet), "1,Anna,17,3,") {
		t.Errorf("the sheet is (%v):\n%s", err, sheet)
	}
	s.Press("s x")
	if !strings.Contains(s.clipboard, "1. Anna: 5 in 1 game") {
		t.Errorf("from a game, the clipboard has %q", s.clipboard)
	}
}

func TestTonightSpansTheLogsOfOneDay(t *testing.T) {
	t.Parallel()
	s := start(t)
	s.write("data/2020-03-06.log", lordWins)
	s.open("data/2020-03-06-2.log", rebelsWin)
	s.showsRow("◆8 │", "Bo leads", "Anna 3 6 │")
}

func TestAnEmptyFolderBeginsASeason(t *testing.T) {
	t.Parallel()
	s := start(t)
	s.read(ui.File{Path: s.folder}).Shows("no log in this folder")
	s.Press("n Ann,Bo enter 1 u y")
	s.Hides("Ann")
	s.Press("n Ann,Bo enter 1 1 2 2 s")
	s.showsRow("after 1 game", "1 Ann 5")
}

func TestTheStandingsWarnOfEveryDoubtfulGame(t *testing.T) {
	t.Parallel()
	for log, want := range map[string]string{
		"Anna lord\nBo rebel\nAnna kills Bo, yeah right\n":      "2020-02-27.log:3",
		"Anna lord\nBo ?\nCy ?\nDi ?\nBo kills Anna\n":          "2020-02-27.log:2",
		"rules gone.toml\nAnna lord\nBo rebel\nAnna kills Bo\n": "gone.toml",
	} {
		s := start(t)
		s.write("2020-02-27.log", log)
		s.openSeason().Shows("1 game not counted")
		s.Press("w")
		s.Shows(want)
	}
}

func TestRulesAreReadWithTheirLog(t *testing.T) {
	t.Parallel()
	s := start(t)
	rules := s.write("early.toml", "")
	f := newFile(filepath.Join(s.folder, "a.log"), gamelog.Parse("rules early.toml\n"+lordWins+"rules official\ngame 2\n"+lordWins, nil))
	if err := os.Remove(rules); err != nil {
		t.Fatal(err)
	}
	if set, err := f.book.For(f.Log.Game(0).Rules); err != nil || set.Name != "early" {
		t.Errorf("the first game has the rules %s (%v)", set.Name, err)
	}
}
