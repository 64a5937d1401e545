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
	firstTable []string  // the names in their first game
	lookalikes []*player // earlier players whom they have never sat with
}

func (n *newcomers) confirm(name string) { n.confirmed = append(n.confirmed, name) }

func (n *newcomers) meet(g *scoring.Game) {
	n.games++
	var doubted []*player
	var table []string
	for _, name := range g.Names {
		p := n.player(name)
		if p.lastGame == 0 && len(n.players) < maxCompared {
			if table == nil {
				table = strings.Split(strings.Join(g.Names, "\n"), "\n") // a copy that keeps no log in memory
			}
			p.firstTable = table
		}
		p.lastGame = n.games
		if len(p.lookalikes) > 0 {
			doubted = append(doubted, p)
		}
	}
	for _, p := range doubted {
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
	person, seated, confirmed := t.standings.Name, map[string]bool{}, map[string]bool{}
	for _, p := range t.newcomers.players {
		seated[person(p.name)] = seated[person(p.name)] || p.lastGame > 0
	}
	for _, name := range t.newcomers.confirmed {
		confirmed[person(name)] = true
	}
	for _, p := range t.newcomers.players {
		other := slices.IndexFunc(p.lookalikes, func(other *player) bool { return person(other.name) != person(p.name) })
		twin := slices.IndexFunc(p.firstTable, func(other string) bool { return other != p.name && person(other) == person(p.name) })
		switch {
		case twin >= 0:
			args := say.Args{"name": p.name, "other": p.firstTable[twin]}
			doubts = append(doubts, Warning{p.file, &source.Error{Code: "score.alias_at_table", Args: args}})
		case confirmed[person(p.name)] || p.name != person(p.name):
		case other >= 0:
			args := say.Args{"name": p.name, "known": p.lookalikes[other].name}
			doubts = append(doubts, Warning{p.file, &source.Error{Code: "score.near_name", Args: args}})
		case !seated[p.name]:
			doubts = append(doubts, Warning{p.file, &source.Error{Code: "score.never_seated", Args: say.Args{"name": p.name}}})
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
