package gamelog_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"boyi/scoring"
	"boyi/scoring/gamelog"
)

func sample(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// The scores are those that the releases which wrote these logs gave.
func TestRecordedLogsKeepTheirScores(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{
		"recorded1.log": "[7 7 5 0 0] [0 0 0 0 0]",
		"recorded2.log": "[1 6 0 0 0 6 8 6] [10 9 0 0 0 8 0 8] [8 8 0 8 0 0 0] [12 0 1 0 9 9 9 0]",
	} {
		var scores []string
		for g := range gamelog.Parse(sample(t, name), nil).All() {
			if rules := scoring.HDOJ(); g.Doubts == nil && g.Rules == rules.Name {
				scores = append(scores, fmt.Sprint(rules.Totals(nil, &g.Round, &g.End)))
			}
		}
		if got := strings.Join(scores, " "); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

// Each line of written.jsonl has a log with odd names as the release with format 2 wrote it, and what that release read from it.
func TestLogsWithOddNamesStayReadable(t *testing.T) {
	t.Parallel()
	for line := range strings.Lines(sample(t, "written.jsonl")) {
		var c [2]string
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			t.Fatal(err)
		}
		g := gamelog.Parse(c[0], nil).Game(0)
		if got := fmt.Sprintf("%q %v %v %v %v %v;", g.Names, g.Roles, g.Kills, g.Ruling, g.Adjustments, g.End.Winner()); got != c[1] || g.Doubts != nil {
			t.Errorf("%s got %s (%v)\nwant %s", c[0], got, g.Doubts, c[1])
		}
	}
}

func TestWhatBoyiWritesOpensWhole(t *testing.T) {
	t.Parallel()
	word := rapid.SampledFrom(strings.Fields("Ann 老王 (曹操) 杀死 死 kills is Lord rebel 主公 忠 2号 12 game void 迟到 和 / @ 投降 胜 rules adjust 21:05 ?"))
	name := rapid.Custom(func(t *rapid.T) string { return strings.Join(rapid.SliceOfN(word, 1, 3).Draw(t, "words"), "") })
	rapid.Check(t, func(t *rapid.T) {
		names := rapid.SliceOfNDistinct(name, 5, 5, strings.ToLower).Draw(t, "names")
		g, rules := randomGame(t, names), scoring.Official()
		g.End.Rule(g.Ruling)
		log, err := gamelog.Parse("", nil).Add(g, gamelog.Style(rapid.IntRange(0, 1).Draw(t, "style")))
		if err != nil {
			t.Fatal(err)
		}
		read := gamelog.Parse(log.Text(), nil).Game(0)
		if got, want := rules.Totals(nil, &read.Round, &read.End), rules.Totals(nil, &g.Round, &g.End); !slices.Equal(got, want) || read.Doubts != nil || read.Rules != rules.Name {
			t.Fatalf("%s got %v (%v), want %v", log.Text(), got, read.Doubts, want)
		}
	})
}
