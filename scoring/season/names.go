package season

import (
	"cmp"
	"slices"
	"strings"

	"boyi/engine/source"
	"boyi/scoring"
)

// Lookalike returns the known player that a new name may be meant for, or "".
// It cannot be meant for one of the others who sit at the same table.
func (t Ranking) Lookalike(name string, others []string) string {
	if t.standings == nil || t.standings.Name(name) != "" {
		return ""
	}
	typed := letters(name)
	for _, row := range t.Rows {
		seated := func(other string) bool { return t.standings.Name(other) == row.Name }
		if alike(typed, letters(row.Name)) && !slices.ContainsFunc(others, seated) {
			return row.Name
		}
	}
	return ""
}

// Renamed returns some names as the season's standings have them, once its aliases are followed.
func (s *Season) Renamed(names []string) (renamed []string) {
	var t Sum
	for _, f := range s.Files {
		t.Alias(f.Log.Aliases()...)
	}
	for _, name := range names {
		renamed = append(renamed, cmp.Or(t.standings.Name(name), name))
	}
	return renamed
}

// maxCompared bounds the work of comparing each name with all the earlier ones.
const maxCompared = 500

// newcomers watches for names that are close to earlier ones. Two that have sat in one
// game are two people, and so are two in a log that boyi began, since it asked then.
type newcomers struct {
	file      string
	versioned bool
	company   int       // numbers the games, or the logs that boyi began
	players   []*player // in order of appearance
	byName    map[string]*player
	confirmed []string // stand on the right of an alias
}

type player struct {
	name, file string
	letters    []rune
	company    int       // the last that they were in
	firstTable []*player // everyone in their first game
	lookalikes []*player // earlier players, who have not been seen to be others
	followers  []*player // the later players whose lookalike this one is
}

func (n *newcomers) meet(g *scoring.Round) {
	if !n.versioned {
		n.company++
	}
	table := make([]*player, len(g.Names))
	for seat, name := range g.Names {
		p := n.player(name)
		if p.firstTable == nil {
			p.firstTable = table
		}
		table[seat], p.company = p, n.company
	}
	for _, seated := range table {
		for _, p := range append(slices.Clip(seated.followers), seated) {
			p.lookalikes = slices.DeleteFunc(p.lookalikes, func(other *player) bool { return other.company == p.company })
		}
	}
}

func (n *newcomers) player(name string) *player {
	if p := n.byName[name]; p != nil {
		return p
	}
	if n.byName == nil {
		n.byName = map[string]*player{}
	}
	p := &player{name: strings.Clone(name), file: n.file, letters: letters(name)}
	if len(n.players) < maxCompared {
		for _, earlier := range n.players {
			if alike(p.letters, earlier.letters) || strings.HasPrefix(name, earlier.name+"(") || strings.HasPrefix(earlier.name, name+"(") {
				p.lookalikes, earlier.followers = append(p.lookalikes, earlier), append(earlier.followers, p)
			}
		}
	}
	n.players, n.byName[p.name] = append(n.players, p), p
	return p
}

// A Pair is two names that may be one player's, or that an alias makes one though they sat together.
type Pair struct {
	File        string // where Name first comes
	Name, Known string
	Aliased     bool
}

// Err returns the question that the pair raises.
func (p Pair) Err() error {
	if p.Aliased {
		return &source.Error{Code: "score.alias_at_table", Args: source.Args{"name": p.Name, "known": p.Known}}
	}
	return &source.Error{Code: "score.near_name", Args: source.Args{"name": p.Name, "known": p.Known}}
}

func (t *Sum) pairs() (pairs []Pair) {
	person, confirmed := map[*player]string{}, map[string]bool{}
	for _, p := range t.newcomers.players {
		person[p] = t.standings.Name(p.name)
	}
	for _, name := range t.newcomers.confirmed {
		confirmed[t.standings.Name(name)] = true
	}
	for _, p := range t.newcomers.players {
		twin := slices.IndexFunc(p.firstTable, func(other *player) bool { return other != p && person[other] == person[p] })
		near := slices.IndexFunc(p.lookalikes, func(other *player) bool { return person[other] != person[p] })
		switch {
		case p.name != person[p] && twin >= 0:
			pairs = append(pairs, Pair{p.file, p.name, p.firstTable[twin].name, true})
		case p.name == person[p] && !confirmed[p.name] && near >= 0:
			pairs = append(pairs, Pair{p.file, p.name, p.lookalikes[near].name, false})
		}
	}
	return pairs
}
