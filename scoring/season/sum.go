package season

import (
	"slices"

	"boyi/engine/source"
	"boyi/scoring"
	"boyi/scoring/gamelog"
)

// A Sum adds up games as they come, evening by evening. Its memory does not
// grow with the number of games. The zero Sum is empty and ready to use.
type Sum struct {
	standings scoring.Standings
	evenings  []evening
	next      string // the evening of the games to come
	newcomers newcomers
	gaps      Gaps
	remarks   []Remark
}

// An evening remembers the standings that it began with.
type evening struct {
	name   string
	before []scoring.Standing
}

// Gaps are what anyone who reads the standings must be told.
type Gaps struct {
	Games int      // not counted: in doubt, or unfinished
	Logs  int      // not read to their end
	Pairs []Pair   // of names
	Rules []string // the names of the sets that have scored a game; more than one is a gap
}

// From names the file of the games that follow, and says whether it has a "format" line.
func (t *Sum) From(path string, versioned bool) {
	t.next, t.newcomers.file, t.newcomers.versioned = Evening(path), path, versioned
	t.newcomers.company++
}

// Add counts a game. One that is in doubt counts for nothing, and puts no name on the list.
func (t *Sum) Add(g *gamelog.Account, rules *scoring.RuleSet) {
	if !g.Counts() {
		t.gaps.Games++
	}
	if g.Doubts != nil {
		return
	}
	if len(t.evenings) == 0 || t.evenings[len(t.evenings)-1].name != t.next {
		t.evenings = append(t.evenings, evening{t.next, t.standings.Ranking()})
	}
	if g.End.Winner() != scoring.NoCamp && !slices.Contains(t.gaps.Rules, rules.Name) {
		t.gaps.Rules = append(t.gaps.Rules, rules.Name)
	}
	t.newcomers.meet(&g.Round)
	t.standings.Add(g.Round, &g.End, rules)
}

// Alias merges two names in all the games, earlier or later.
func (t *Sum) Alias(aliases ...gamelog.Alias) {
	for _, alias := range aliases {
		t.standings.Alias(alias.Other, alias.Name)
		t.newcomers.confirmed = append(t.newcomers.confirmed, alias.Name)
	}
}

// A Query picks the games of a season to count, and the rules to count them by.
type Query struct {
	Evening string // if not empty, only the games of this one
	Until   Place  // if not zero, only the games before this one

	// Rules returns those of a game of a file. After an error, the game does not count.
	Rules func(File, *gamelog.Account) (*scoring.RuleSet, error)

	// Each, if not nil, is shown the games as they are counted, and stops that by returning false.
	Each func(File, *gamelog.Account, *scoring.RuleSet) bool
}

// Count adds some of the season's games to a tally, under all of its aliases. It reports whether it has come to their end.
func (s *Season) Count(t *Sum, q Query) bool {
	for _, f := range s.Files {
		t.Alias(f.Log.Aliases()...)
	}
	last := len(s.Files) - 1
	if at := indexOf(s.Files, q.Until.Path); at >= 0 {
		last = at
	}
	for _, f := range s.Files[:last+1] {
		rivalry := slices.IndexFunc(s.Rivals, func(pair [2]File) bool { return pair[0].Path == f.Path || pair[1].Path == f.Path })
		switch {
		case q.Evening != "" && Evening(f.Path) != q.Evening:
		case rivalry >= 0:
			t.leaveOutRival(f, s.Rivals[rivalry], q.Evening != "")
		case !s.countFile(t, f, q):
			return false
		}
	}
	return true
}

// leaveOutRival takes the games of two versions of a log to be as many as the fuller has.
func (t *Sum) leaveOutRival(f File, pair [2]File, tonightOnly bool) {
	if f.Path == pair[0].Path || tonightOnly && Evening(pair[0].Path) != Evening(f.Path) {
		t.gaps.Games += f.Log.Len()
		t.remark(pair[1].Path, &source.Error{Code: "score.rivals", Args: source.Args{"other": baseName(pair[0].Path)}})
	}
}

func (s *Season) countFile(t *Sum, f File, q Query) bool {
	t.From(f.Path, f.Log.Versioned())
	index := 0
	for g := range f.Log.All() {
		if (Place{f.Path, index}) == q.Until {
			return true
		}
		index++
		g = s.Settle(g)
		rules, err := q.Rules(f, g)
		for _, doubt := range g.Doubts {
			t.remark(f.Path, doubt.Error)
		}
		if err != nil {
			t.gaps.Games++
			t.remark(f.Path, err)
			continue
		}
		t.Add(g, rules)
		if q.Each != nil && !q.Each(f, g, rules) {
			return false
		}
	}
	if f.Fault() != nil {
		t.gaps.Logs++
		t.remark(f.Path, f.Fault())
	}
	return true
}

// maxRemarks is more than anyone would read before mending the first.
const maxRemarks = 100

func (t *Sum) remark(path string, err error) {
	if len(t.remarks) < maxRemarks && !slices.ContainsFunc(t.remarks, func(r Remark) bool { return r.File == path && r.Err.Error() == err.Error() }) {
		t.remarks = append(t.remarks, Remark{path, err})
	}
}

// Faults returns the first reasons that [Season.Count] met to leave games out.
func (t *Sum) Faults() []Remark { return t.remarks }

// A Criterion is what players are ranked by.
type Criterion uint8

// The orders.
const (
	ByTotal Criterion = iota
	ByAverage
)

// A Ranking is the standings, with each evening's share in them.
type Ranking struct {
	Order    Criterion
	Rows     []Row
	Evenings []string // oldest first
	Games    int      // that have counted
	Gaps     Gaps

	standings *scoring.Standings
}

// A Row is one player's standing. Its TotalAfter gives the running total for a chart.
type Row struct {
	scoring.Standing
	Evenings []Share // one for each of the table's
}

// A Share is what a player made of one evening. It is zero if they stayed away.
type Share struct{ Points, Games int }

// Table ranks the players.
func (t *Sum) Table(order Criterion) Ranking {
	table := Ranking{Order: order, Games: t.standings.Games(), Gaps: t.gaps, standings: &t.standings}
	table.Gaps.Pairs = t.pairs()
	ranking := t.standings.Ranking()
	if order == ByAverage {
		ranking = t.standings.RankingByAverage()
	}
	for _, p := range ranking {
		table.Rows = append(table.Rows, Row{p, make([]Share, len(t.evenings))})
	}
	after := t.shares(ranking)
	for i, e := range slices.Backward(t.evenings) {
		before := t.shares(e.before)
		for _, row := range table.Rows {
			row.Evenings[i] = Share{after[row.Name].Points - before[row.Name].Points, after[row.Name].Games - before[row.Name].Games}
		}
		table.Evenings, after = append(table.Evenings, e.name), before
	}
	slices.Reverse(table.Evenings)
	return table
}

// shares adds up some standings under the names that their players have now.
func (t *Sum) shares(ranking []scoring.Standing) map[string]Share {
	shares := map[string]Share{}
	for _, p := range ranking {
		name := t.standings.Name(p.Name)
		shares[name] = Share{shares[name].Points + p.Total, shares[name].Games + p.Played.Total()}
	}
	return shares
}

// Find returns the row of a player, by any of their names. It is the zero Row
// for someone who has not played.
func (t Ranking) Find(name string) Row {
	if t.standings == nil {
		return Row{}
	}
	name = t.standings.Name(name)
	at := slices.IndexFunc(t.Rows, func(row Row) bool { return row.Name == name })
	if at < 0 {
		return Row{}
	}
	return t.Rows[at]
}
