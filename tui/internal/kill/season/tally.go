package season

import (
	"cmp"
	"path/filepath"
	"slices"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/kill/club"
	"boyi/tui/internal/say"
)

// A Tally adds up games as they come, evening by evening. Its memory does not
// grow with the number of games. The zero Tally is empty and ready to use.
type Tally struct {
	standings scoring.Standings
	evenings  []evening
	next      string // the evening of the games to come
	newcomers newcomers
	faults    []error
	rules     []string // the names of those that have scored a game
}

// An evening remembers the standings that it began with.
type evening struct {
	name   string
	before []scoring.Standing
}

// From names the file of the games that follow.
func (t *Tally) From(path string) {
	t.next, t.newcomers.file = Evening(path), path
}

// Add counts a game.
func (t *Tally) Add(g *gamelog.Game, rules *scoring.Rules) {
	if len(t.evenings) == 0 || t.evenings[len(t.evenings)-1].name != t.next {
		t.evenings = append(t.evenings, evening{t.next, t.standings.Ranking()})
	}
	if !slices.Contains(t.rules, rules.Name) {
		t.rules = append(t.rules, rules.Name)
	}
	t.newcomers.meet(&g.Game)
	t.standings.Add(g.Game, &g.End, rules)
}

// Alias merges two names in all the games, earlier or later.
func (t *Tally) Alias(aliases ...gamelog.Alias) {
	for _, alias := range aliases {
		t.standings.Alias(alias.Other, alias.Name)
		t.newcomers.confirm(alias.Name)
	}
}

// A Query picks the games of a season to count, and the rules to count them by.
type Query struct {
	Evening string    // if not empty, only the games of this one
	Until   Place     // if not zero, only the games before this one
	Rules   *club.Set // if not nil, overrides what the logs name
}

// A Place is a game of a season: its file, and its index there.
type Place struct {
	Path string
	Game int
}

// Count adds up some of the season's games, under all of its aliases. It returns
// nil if progress stops it. A game whose rules cannot be read counts by the default.
func (s *Season) Count(q Query, progress Progress) *Tally {
	t, done, total := new(Tally), 0, 0
	for _, f := range s.Files {
		t.Alias(f.Log.Aliases()...)
		total += f.Log.Len()
	}
	last := len(s.Files) - 1
	if at := indexOf(s.Files, q.Until.Path); at >= 0 {
		last = at
	}
	for i, f := range s.Files[:last+1] {
		if q.Evening != "" && Evening(f.Path) != q.Evening {
			continue
		}
		t.From(f.Path)
		book, first := club.Book{Chosen: q.Rules, Folder: filepath.Dir(f.Path)}, done
		for g := range f.Log.Outcomes() {
			if i == last && q.Until.Path != "" && done-first == q.Until.Game {
				break
			}
			set, err := book.For(g.Rules)
			t.Add(g, &set.Rules)
			t.note(f.Path, g, cmp.Or(err, set.Check(&g.End)))
			done++
			if !progress.goOn(done, total) {
				return nil
			}
		}
	}
	return t
}

// maxFaults is more than anyone would read before mending the first.
const maxFaults = 100

// note keeps the warnings about a game, and what is wrong with its rules unless that is known.
func (t *Tally) note(path string, g *gamelog.Game, inRules error) {
	if len(t.faults) >= maxFaults {
		return
	}
	if inRules != nil && !slices.ContainsFunc(t.faults, func(known error) bool { return known.Error() == inRules.Error() }) {
		t.faults = append(t.faults, inRules)
	}
	for _, warning := range g.Warnings {
		t.faults = append(t.faults, say.InFile(filepath.Base(path), warning))
	}
}

// Faults returns the first reasons that [Season.Count] met to doubt a game's scores.
func (t *Tally) Faults() []error { return t.faults }

// Rules names the rule sets that the games were scored by.
func (t *Tally) Rules() []string { return t.rules }

// An Order is what players are ranked by.
type Order uint8

// The orders.
const (
	ByTotal Order = iota
	ByAverage
)

// A Table is the standings, with each evening's share in them.
type Table struct {
	Order    Order
	Rows     []Row
	Evenings []string // oldest first
	Games    int      // that have counted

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
func (t *Tally) Table(order Order) Table {
	table := Table{Order: order, Games: t.standings.Games(), standings: &t.standings}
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
func (t *Tally) shares(ranking []scoring.Standing) map[string]Share {
	shares := map[string]Share{}
	for _, p := range ranking {
		name := t.standings.Name(p.Name)
		shares[name] = Share{shares[name].Points + p.Total, shares[name].Games + p.Played.Total()}
	}
	return shares
}

// Find returns the row of a player, by any of their names. It is the zero Row
// for someone who has not played.
func (t Table) Find(name string) Row {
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
