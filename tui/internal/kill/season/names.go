package season

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/unicode/norm"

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

// letters returns a name without its case, accents, spaces and punctuation.
func letters(name string) []rune {
	return slices.DeleteFunc([]rune(norm.NFD.String(strings.ToLower(name))), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsPunct(r) || unicode.Is(unicode.Mn, r)
	})
}

// alike reports whether two names differ as little as two spellings of one do.
func alike(a, b []rune) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	if len(a) < 2 || len(b)-len(a) > 2 {
		return false
	}
	length, chinese := len(a), unicode.Is(unicode.Han, b[0])
	for len(a) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	atEnd := len(a) == 0
	for len(a) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	switch {
	case len(b) == 0: // José and Jose
		return true
	case slices.ContainsFunc(a, unicode.IsDigit) || slices.ContainsFunc(b, unicode.IsDigit): // numbered to tell them apart
		return false
	case len(a) == 0: // Jon and John, Ann and Annie, 小明 and 王小明
		return len(b) == 1 || atEnd && length >= 3
	case len(a) == 2 && len(b) == 2: // Brian and Brain
		return a[0] == b[1] && a[1] == b[0]
	case len(b) > 1:
		return false
	case chinese: // 张角 and 张脚, but not 小李 and 小王
		return length >= 3 || soundAlike(a[0], b[0])
	}
	return length >= 4 // Sara and Sera, but not Tim and Tom
}

// soundAlike reports whether an input method could offer one Chinese character
// for the other. GB 2312 lists the common ones in the order of their sounds.
func soundAlike(a, b rune) bool {
	const perRow, perSound = 94, 20
	codes, err := simplifiedchinese.GBK.NewEncoder().Bytes([]byte(string([]rune{a, b})))
	if err != nil || len(codes) != 4 {
		return false
	}
	distance := (int(codes[0])-int(codes[2]))*perRow + int(codes[1]) - int(codes[3])
	return -perSound <= distance && distance <= perSound
}
