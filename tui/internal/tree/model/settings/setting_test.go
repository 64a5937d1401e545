package settings_test

import (
	"math"
	"strings"
	"testing"

	"boyi/engine/notation"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/settings"
)

const (
	plain = "[[3,12],[2,4]]"
	dice  = "A(B:chance(1,2),3)"
)

func read(t *testing.T, text string) settings.Scope {
	t.Helper()
	result, err := notation.Read(text, notation.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return settings.InTree(result.Tree)
}

func parse(t *testing.T, words string) settings.Choice {
	t.Helper()
	c, err := settings.Parse(strings.Fields(words)...)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestWordsBecomeSettings(t *testing.T) {
	t.Parallel()
	for words, want := range map[string]search.Settings{
		"":                               {Algorithm: search.Minimax},
		"cut=strict":                     {Algorithm: search.AlphaBetaStrict},
		"cut=strict algo=minimax":        {Algorithm: search.Minimax},
		"return=hard order=reverse":      {Algorithm: search.AlphaBeta, FailHard: true, Order: search.Reverse},
		"range=[－2，∞] lookahead=2 table": {Algorithm: search.AlphaBeta, Range: search.Range{Low: -2, High: math.Inf(1)}, Lookahead: 2, Table: true},
	} {
		if got, err := parse(t, words).Plan(read(t, plain)); err != nil || got.Settings != want {
			t.Errorf("%s: %+v (%v), want %+v", words, got, err, want)
		}
	}
}

func TestBadWordsSayWhatIsExpected(t *testing.T) {
	t.Parallel()
	for word, want := range map[string]string{
		"colour=red": "one of algo, cut", "order=up": "one of written, reverse", "range=2,1": "such as -2,2",
		"range=nan,1": "such as -2,2", "lookahead=-1": "from 0 up", "algo": "one of winlose, minimax",
	} {
		if _, err := settings.Parse(word); err == nil || !strings.Contains(new(say.Printer).Cause(err), want) {
			t.Errorf("%s: %v, want %q", word, err, want)
		}
	}
}

func TestTheScreenKeepsWhatFits(t *testing.T) {
	t.Parallel()
	c := parse(t, "algo=alphabeta return=hard order=reverse lookahead=1")
	if got, want := c.Fit(read(t, dice)).Settings, (search.Settings{Algorithm: search.Expectimax, Order: search.Reverse}); got != want {
		t.Errorf("with chance: %+v, want %+v", got, want)
	}
	c, err := c.Try(read(t, dice), settings.Algorithm, "alphabeta")
	if got := c.Fit(read(t, dice)); err != nil || got.Range != (search.Range{Low: 1, High: 3}) || !got.FailHard {
		t.Errorf("alpha-beta with chance: %+v (%v)", got, err)
	}
	if got := c.Fit(read(t, plain)); got.Algorithm != search.AlphaBeta || got.Range != (search.Range{}) {
		t.Errorf("on leaves outside the range: %+v", got)
	}
}

func TestOnlyWhatAppliesIsOffered(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ tree, words, want string }{
		{plain, "", "algo:minimax,alphabeta order:written,reverse,best,worst"},
		{"[[[1,2],[3,4]],[[5,6],[7,8]]]", "algo=expectimax", "algo:minimax,alphabeta,expectimax,maxn order:written,reverse,best,worst"},
		{dice, "range=0,5", "algo:alphabeta,expectimax cut:standard,strict return:soft,hard limits:both,own range:1,3,0,5 order:written,reverse,best,worst"},
	} {
		var rows []string
		for _, s := range settings.ForTrees {
			if words := parse(t, c.words).Offers(read(t, c.tree), s); words != nil {
				rows = append(rows, s.Name+":"+strings.Join(words, ","))
			}
		}
		if got := strings.Join(rows, " "); got != c.want {
			t.Errorf("%s %s offers %s", c.tree, c.words, got)
		}
	}
}
