package season_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/scoring/season"
)

// duel is a game of two that gives the Lord 5 points.
func duel(lord, rebel string) string {
	return fmt.Sprintf("game\n%s lord\n%s rebel\n%[1]s kills %[2]s\n", lord, rebel)
}

func file(path, text string) season.File {
	return season.File{Path: path, Log: gamelog.Parse(text, nil)}
}

// folder returns the season of some files, given as name and text.
func folder(files ...string) (s *season.Season, counted []string) {
	var all []season.File
	for pair := range slices.Chunk(files, 2) {
		all = append(all, file(pair[0], pair[1]))
	}
	s = season.InFolder(all, nil)
	for _, f := range s.Files {
		counted = append(counted, f.Path)
	}
	return s, counted
}

func count(s *season.Season, q season.Query) season.Ranking {
	var tally season.Sum
	q.Rules = func(_ season.File, g *gamelog.Account) (*scoring.RuleSet, error) {
		return new(map[string]scoring.RuleSet{"hdoj": scoring.HDOJ(), "official": scoring.Official()}[g.Rules]), nil
	}
	s.Count(&tally, q)
	return tally.Table(season.ByTotal)
}

func TestLogsGoByDateAndThenByNumber(t *testing.T) {
	t.Parallel()
	for _, want := range [][]string{
		{"week2.log", "week10.TXT", "第九周.log", "第十一周.log", "z20260109.log", "2026-1-10.log", "2026-01-10-2.log", "2026年2月1日.log"},
		{"11月7日.log", "十二月十九日.txt", "12月26日.log", "1月2日.log", "三国杀1月9号.log", "2.6.log"},
		{"2026-12-19.log", "12-26.log", "Jan 2.log", "2027-01-09.log", "16 January.csv"},
		{"3月6日.log", "6月5日.log", "9月4日.log", "11月6日.log"},
	} {
		var files []string
		for i, name := range slices.Backward(want) {
			files = append(files, name, duel("Ann", fmt.Sprint("P", i)))
		}
		if _, got := folder(files...); !slices.Equal(got, want) {
			t.Errorf("got %q", got)
		}
	}
	if got := season.Evening("a/12月26日(1).log") + season.Evening(`C:\a\20261226.log`) + season.Evening("week1-2.log"); got != "12-262026-12-26week1-2" {
		t.Errorf("the evenings are %s", got)
	}
}

func TestACopyCountsOnceOrIsAskedAbout(t *testing.T) {
	t.Parallel()
	first, second, third := duel("Ann", "Bo"), duel("Bo", "Cy"), duel("Cy", "Di")
	const original, same, later = "2026-03-06.log", "2026-03-06 (1).log", "2026-03-13.log"
	for _, c := range []struct {
		name, text       string
		counted, leftOut int
	}{
		{same, "# saved again\n" + first + second, 2, 0},
		{same, first + "game\nBo lord\nCy rebel\n", 2, 0},
		{same, first + second + third, 3, 0},
		{same, first + second + "void\n", 0, 2},
		{same, first + "adjust Bo -1\n", 0, 2},
		{same, "game\nAnn lord\nBo rebel\nBo kills Ann\n" + second, 0, 2},
		{same, second, 0, 2},
		{"3月6日.txt", "game\nBo rebel\nAnn lord\nAnn kills Bo\n", 2, 0},
		{"3月6日改.txt", "game\nBo lord\nAnn rebel\nAnn kills Bo\n", 0, 2},
		{same, third, 3, 0},
		{same, "copy of " + original + "\n" + first + third + third, 2, 0},
		{same, "不是副本：" + original + "\n" + first + second, 4, 0},
		{later, first + third, 4, 0},
		{later, first + second + third, 0, 3},
		{"backup.log", first + second, 2, 0},
	} {
		s, _ := folder(original, first+second, c.name, c.text)
		if table := count(s, season.Query{}); table.Games != c.counted || table.Gaps.Games != c.leftOut || len(s.Rivals) != min(c.leftOut, 1) {
			t.Errorf("%s with %q: counted %d, and not %d", c.name, c.text, table.Games, table.Gaps.Games)
		}
	}
}

func TestTheStandingsSayWhatTheyLack(t *testing.T) {
	t.Parallel()
	s, _ := folder("a.log", duel("Ann", "Bo")+duel("Ann", "Zed")+"pizza\nadjust Ann +9\ngame\nAnn lord\nBo spy\n", "b.log", "format 9", "c.log", "format 2\n"+duel("Cy", "Bo"))
	table := count(s, season.Query{})
	if gaps := table.Gaps; gaps.Games != 2 || gaps.Logs != 1 || len(gaps.Rules) != 2 || table.Find("ann").Total != 5 || len(table.Rows) != 3 {
		t.Errorf("got %+v", table)
	}
	if want := []season.Place{{Path: "a.log", Game: 1}}; !slices.Equal(s.Doubted, want) {
		t.Errorf("the doubts are at %v", s.Doubted)
	}
}

func TestAnotherEveningVouchesForAName(t *testing.T) {
	t.Parallel()
	s, _ := folder("a.log", duel("Ann", "Bo")+"adjust Cy -2\n", "b.log", duel("Cy", "张伟(大)"), "c.log", "张伟(大) 主公\n张伟(小) 反贼\n张伟(大)杀了张伟(小)")
	if table := count(s, season.Query{}); s.Doubted != nil || table.Find("Cy").Total != 3 || table.Find("张伟(大)").Played.Total() != 2 {
		t.Errorf("got %+v", table)
	}
}

func TestCountAgainstAPlainSum(t *testing.T) {
	t.Parallel()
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
		table := count(s, q)
		q.Evening = s.Latest()
		tonight := count(s, q)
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
	t.Parallel()
	for pair, near := range map[string]bool{
		"Ann Annie": true, "John Jon": true, "Brian Brain": true, "José Jose": true, "Sara Sera": true,
		"张角 张脚": true, "阿强 阿墙": true, "小明 王小明": true, "诸葛亮 诸葛量": true, "阿强 阿強": true, "張偉 張伟": true, "张伟 張偉": true, "老王 @老王": true,
		"Tim Tom": false, "Bo Cy": false, "Player1 Player2": false, "小李 小王": false, "张飞 张辽": false, "诸葛亮 诸葛瑾": false, "Ann ANN": false,
	} {
		known, name, _ := strings.Cut(pair, " ")
		s := season.Of(file("a.log", duel(known, "Zed")))
		if got := count(s, season.Query{}).Lookalike(name, []string{"Zed"}); (got == known) != near {
			t.Errorf("%s: %s is taken for %q", pair, name, got)
		}
		if doubts := count(s.With(file("b.log", "format 2\n"+duel(name, "Zed"))), season.Query{}).Gaps.Pairs; (len(doubts) == 1) != near {
			t.Errorf("%s: the doubts are %v", pair, doubts)
		}
	}
}

func TestWhatSettlesADoubtAboutAName(t *testing.T) {
	t.Parallel()
	for _, later := range []string{"alias Annie = Ann", "alias Ann = Annie", "alias Annie = Annie", duel("Ann", "Annie")} {
		s := season.Of(file("a.log", duel("Ann", "Zed")+duel("Annie", "Zed")), file("b.log", later))
		if doubts := count(s, season.Query{}).Gaps.Pairs; doubts != nil {
			t.Errorf("%q leaves %v", later, doubts)
		}
	}
}

func TestTwoNamesInALogThatBoyiBeganAreTwoPeople(t *testing.T) {
	t.Parallel()
	if pairs := count(season.Of(file("a.log", "format 2\n"+duel("Ann", "Zed")+duel("Annie", "Zed"))), season.Query{}).Gaps.Pairs; pairs != nil {
		t.Errorf("got %v", pairs)
	}
}

func TestAnAliasOfTwoWhoSatTogetherIsDoubted(t *testing.T) {
	t.Parallel()
	s := season.Of(file("a.log", duel("Ann", "Zed")+duel("Ann", "Bo")), file("b.log", "alias Bo = Ann"))
	if doubts := count(s, season.Query{}).Gaps.Pairs; len(doubts) != 1 || !doubts[0].Aliased {
		t.Errorf("got %v", doubts)
	}
}
