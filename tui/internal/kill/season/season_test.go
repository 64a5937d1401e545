package season_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"boyi/scoring/gamelog"
	"boyi/tui/internal/kill/season"
)

// duel is a game of two that gives the Lord 5 points.
func duel(lord, rebel string) string {
	return fmt.Sprintf("game\n%s lord\n%s rebel\n%[1]s kills %[2]s\n", lord, rebel)
}

func file(path, text string) season.File {
	return season.File{Path: path, Log: gamelog.Parse(text, nil)}
}

// load returns the season in a folder of files, given as name and text.
func load(t *testing.T, files ...string) (s *season.Season, counted []string) {
	t.Helper()
	folder := t.TempDir()
	for pair := range slices.Chunk(files, 2) {
		if err := os.WriteFile(filepath.Join(folder, pair[0]), []byte(pair[1]), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	s, err := season.Load(folder, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range s.Files {
		counted = append(counted, filepath.Base(f.Path))
	}
	return s, counted
}

func TestLogsGoByDateAndThenByNumber(t *testing.T) {
	want := []string{"week2.log", "week10.TXT", "第九周.log", "第十一周.log", "z20260109.log", "2026-1-10.log", "2026-01-10-2.log", "2026年2月1日.log"}
	files := []string{".hidden.log", duel("A", "B"), "club.toml", "", "empty.log", "\n"}
	for i, name := range want {
		files = append(files, name, duel("Ann", fmt.Sprint("P", i)))
	}
	s, got := load(t, files...)
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if got := s.Count(season.Query{}, nil).Table(season.ByTotal).Evenings[4:]; !slices.Equal(got, []string{"2026-01-09", "2026-01-10", "2026-02-01"}) {
		t.Errorf("the evenings are %q", got)
	}
}

func TestACopyCountsOnce(t *testing.T) {
	first, second, roster := duel("Ann", "Bo"), duel("Bo", "Cy"), "game\nAnn lord\nBo rebel\n"
	for _, c := range []struct{ other, counted, warning string }{
		{"# saved again\n" + first + second, "a.log", "score.copy"},
		{first + "game\nBo lord\nCy rebel\n", "a.log", "score.copy"},
		{first + second + "void\n", "b.log", "score.copy"},
		{first + second + first, "b.log", "score.copy"},
		{first + duel("Cy", "Bo"), "a.log b.log", "score.partial_copy"},
		{roster, "a.log b.log", ""},
		{roster + "Bo kills Ann\n" + second, "a.log b.log", ""},
	} {
		s, counted := load(t, "a.log", first+second, "b.log", c.other)
		warning := ""
		for _, w := range s.Copies {
			warning += w.Doubt.Code
		}
		if strings.Join(counted, " ") != c.counted || warning != c.warning {
			t.Errorf("%q: counted %q, with %q", c.other, counted, warning)
		}
	}
}

func TestAFaultyLogCountsUpToItsFault(t *testing.T) {
	s, _ := load(t, "a.log", duel("Ann", "Bo")+duel("Ann", "Bo")+"game\nnonsense", "b.log", "\x00\x00\x01\x02\x00")
	if got := s.Count(season.Query{}, nil).Table(season.ByTotal).Find("ann").Total; got != 10 || len(s.Faults()) != 2 {
		t.Errorf("Ann has %d, and the faults are %v", got, s.Faults())
	}
}

func TestCountAgainstAPlainSum(t *testing.T) {
	names, person := []string{"Ann", "Annie", "ANN", "Bo", "Cy"}, map[string]string{"Ann": "Ann", "Annie": "Ann", "ANN": "Ann", "Bo": "Bo", "Cy": "Cy"}
	rapid.Check(t, func(t *rapid.T) {
		evenings := rapid.SliceOfN(rapid.SliceOfN(rapid.SampledFrom(names), 1, 4), 1, 4).Draw(t, "winners")
		last := len(evenings) - 1
		until := rapid.IntRange(1, len(evenings[last])).Draw(t, "until")
		s, want := season.Of(), map[string][]season.Share{}
		for _, name := range person {
			want[name] = make([]season.Share, len(evenings))
		}
		for i, winners := range evenings {
			text := ""
			for game, winner := range winners {
				text += duel(winner, "Zed")
				if i < last || game < until {
					want[person[winner]][i].Points += 5
					want[person[winner]][i].Games++
				}
			}
			s = s.With(file(fmt.Sprint(i, ".log"), text))
		}
		s = s.With(file("names.log", "alias Annie = Ann"))
		q := season.Query{Until: season.Place{Path: fmt.Sprint(last, ".log"), Game: until}}
		table := s.Count(q, nil).Table(season.ByTotal)
		q.Evening = s.Latest()
		tonight := s.Count(q, nil).Table(season.ByTotal)
		for name, shares := range want {
			row, total := table.Find(name), 0
			for _, share := range shares {
				total += share.Points
			}
			if row.Total != total || row.TotalAfter(table.Games) != total || total > 0 && !slices.Equal(row.Evenings, shares) ||
				tonight.Find(name).Total != shares[last].Points {
				t.Fatalf("%s has %+v, and tonight %+v; want %v", name, row, tonight.Find(name), shares)
			}
		}
	})
}

func TestNamesThatAreClose(t *testing.T) {
	for pair, near := range map[string]bool{
		"Ann Annie": true, "John Jon": true, "Brian Brain": true, "José Jose": true, "Sara Sera": true,
		"张角 张脚": true, "阿强 阿墙": true, "小明 王小明": true, "诸葛亮 诸葛量": true, "阿强 阿強": true, "張偉 張伟": true,
		"Tim Tom": false, "Bo Cy": false, "Player1 Player2": false, "小李 小王": false, "张飞 张辽": false, "Ann ANN": false,
	} {
		known, name, _ := strings.Cut(pair, " ")
		s := season.Of(file("a.log", duel(known, "Zed")))
		if got := s.Count(season.Query{}, nil).Table(season.ByTotal).Lookalike(name, []string{"Zed"}); (got == known) != near {
			t.Errorf("%s: %s is taken for %q", pair, name, got)
		}
		if doubts := s.With(file("b.log", duel(name, "Zed"))).Count(season.Query{}, nil).Doubts(); (len(doubts) == 1) != near {
			t.Errorf("%s: the doubts are %v", pair, doubts)
		}
	}
}

func TestWhatSettlesADoubtAboutAName(t *testing.T) {
	for _, later := range []string{"alias Annie = Ann", "alias Ann = Annie", "alias Annie = Annie", duel("Ann", "Annie")} {
		s := season.Of(file("a.log", duel("Ann", "Zed")+duel("Annie", "Zed")), file("b.log", later))
		if doubts := s.Count(season.Query{}, nil).Doubts(); doubts != nil {
			t.Errorf("%q leaves %v", later, doubts[0].Doubt)
		}
	}
}

func TestAnAliasOfTwoWhoSatTogetherIsDoubted(t *testing.T) {
	s := season.Of(file("a.log", duel("Ann", "Zed")+duel("Ann", "Bo")), file("b.log", "alias Bo = Ann"))
	if doubts := s.Count(season.Query{}, nil).Doubts(); len(doubts) != 1 || doubts[0].Doubt.Code != "score.alias_at_table" {
		t.Errorf("got %v", doubts)
	}
}
