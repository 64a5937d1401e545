package season

import (
	"cmp"
	"slices"
	"strings"

	"boyi/engine/source"
	"boyi/scoring"
	"boyi/tui/internal/say"
)

// Lookalike returns the known player that a new name may be meant for, or "".
// It cannot be meant for one of the others who sit at the same table.
func (t Table) Lookalike(name string, others []string) string {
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
	var t Tally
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

// newcomers watches for names that are close to earlier ones. Two that have sat
// in one game are two people.
type newcomers struct {
	file      string
	games     int
	players   []*player // in order of appearance
	byName    map[string]*player
	confirmed []string // stand on the right of an alias
}

type player struct {
	name, file string
	letters    []rune
	lastGame   int       // from 1; 0 if they have only had points by hand
	firstTable []*player // everyone in their first game
	lookalikes []*player // earlier players whom they have never sat with
}

func (n *newcomers) confirm(name string) { n.confirmed = append(n.confirmed, name) }

func (n *newcomers) meet(g *scoring.Game) {
	n.games++
	table := make([]*player, len(g.Names))
	for seat, name := range g.Names {
		p := n.player(name)
		if p.lastGame == 0 {
			p.firstTable = table
		}
		table[seat], p.lastGame = p, n.games
	}
	for _, p := range table {
		p.lookalikes = slices.DeleteFunc(p.lookalikes, func(other *player) bool { return other.lastGame == n.games })
	}
	for _, adjustment := range g.Adjustments {
		n.player(adjustment.Name)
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
			if alike(p.letters, earlier.letters) {
				p.lookalikes = append(p.lookalikes, earlier)
			}
		}
	}
	n.players, n.byName[p.name] = append(n.players, p), p
	return p
}

// Doubts returns a warning for each name that may be another player's, that an
// alias gives to two people, or that has points by hand but never a seat.
func (t *Tally) Doubts() (doubts []Warning) {
	person, seated, confirmed := map[*player]string{}, map[string]bool{}, map[string]bool{}
	for _, p := range t.newcomers.players {
		person[p] = t.standings.Name(p.name)
		seated[person[p]] = seated[person[p]] || p.lastGame > 0
	}
	for _, name := range t.newcomers.confirmed {
		confirmed[t.standings.Name(name)] = true
	}
	for _, p := range t.newcomers.players {
		warn := func(code string, args say.Args) {
			doubts = append(doubts, Warning{p.file, &source.Error{Code: code, Args: args}})
		}
		if p.name != person[p] { // an alias, or another spelling
			if twin := slices.IndexFunc(p.firstTable, func(other *player) bool { return other != p && person[other] == person[p] }); twin >= 0 {
				warn("score.alias_at_table", say.Args{"name": p.name, "other": p.firstTable[twin].name})
			}
			continue
		}
		near := slices.IndexFunc(p.lookalikes, func(other *player) bool { return person[other] != person[p] })
		switch {
		case confirmed[p.name]:
		case near >= 0:
			warn("score.near_name", say.Args{"name": p.name, "known": p.lookalikes[near].name})
		case !seated[p.name]:
			warn("score.never_seated", say.Args{"name": p.name})
		}
	}
	return doubts
}
