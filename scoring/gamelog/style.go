package gamelog

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"boyi/engine/source"
	"boyi/scoring"
)

// A Style is a language for new lines. It counts only where the log's own lines
// show none, and every reader reads both.
type Style uint8

// The styles.
const (
	English Style = iota
	Chinese
)

// A phrasing is the words that a style writes.
type phrasing struct {
	roles                                []string
	rulings                              []string
	kills, dies, surrenders, revives, is string
	adjust, alias, copyOf, noCopyOf      string
	comma                                string
}

var phrasings = [...]phrasing{
	English: {
		[]string{"?", "lord", "loyalist", "rebel", "spy"}, []string{"", "void", "draw"},
		"kills", "dies", "surrenders", "revives", "is", "adjust", "alias", "copy of ", "not a copy of ", ", ",
	},
	Chinese: {
		[]string{"?", "主公", "忠臣", "反贼", "内奸"}, []string{"", "作废", "平局"},
		"杀死", "阵亡", "投降", "复活", "是", "调整", "别名", "副本：", "不是副本：", "，",
	},
}

func (s Style) phrasing() *phrasing {
	if s == Chinese {
		return &phrasings[Chinese]
	}
	return &phrasings[English]
}

// spacedOut joins words with spaces.
func spacedOut(words ...string) string { return strings.TrimSpace(strings.Join(words, " ")) }

func (s Style) entry(names []string, e Entry) string {
	p, name := s.phrasing(), names[e.Seat]
	switch {
	case e.Kind == scoring.Surrender:
		return spacedOut(name, p.surrenders)
	case e.Kind == scoring.Revival && e.Role != scoring.Unknown: // on a line of its own, it would be another entry
		return spacedOut(name, p.revives, "("+p.roles[e.Role]+")")
	case e.Kind == scoring.Revival:
		return spacedOut(name, p.revives)
	case !e.Dies:
		return spacedOut(name, p.is, p.roles[e.Role])
	case e.Killer == scoring.NoKiller:
		return spacedOut(name, p.dies)
	}
	return spacedOut(names[e.Killer], p.kills, name)
}

func (s Style) entries(names []string, entries []Entry) (lines []string) {
	for _, e := range entries {
		for _, part := range e.parts() {
			lines = append(lines, s.entry(names, part))
		}
	}
	return lines
}

func (s Style) seat(g *Account, seat int) string {
	name, role := g.Names[seat], s.phrasing().roles[g.Roster[seat]]
	if _, unnumbered := cutNumbering(name + " "); unnumbered == "" && g.General(seat) != "" {
		role = "(" + role + ")" // or "2号 主公 曹操" would seat 曹操
	}
	return spacedOut(name, role, g.General(seat))
}

func (s Style) seats(g *Account) (lines []string) {
	for seat := range g.Names {
		lines = append(lines, s.seat(g, seat))
	}
	return lines
}

func (s Style) roster(g *Account) []string { return append(dealLines(g.Deal), s.seats(g)...) }

// Row returns a game's roster on one line.
func (s Style) Row(g *Account) string { return strings.Join(s.seats(g), s.phrasing().comma) }

func dealLines(deal scoring.Counts) []string {
	if deal.Total() == 0 {
		return nil
	}
	return []string{"roles " + dealText(deal)}
}

func (s Style) ruling(r scoring.Ruling) []string {
	if r == scoring.Valid {
		return nil
	}
	return []string{s.phrasing().rulings[r]}
}

func (s Style) adjustment(a scoring.Adjustment) string {
	return spacedOut(s.phrasing().adjust, a.Name, fmt.Sprintf("%+d", a.Points), Name(a.Reason))
}

func (s Style) adjustments(g *Account) (lines []string) {
	for _, a := range g.Adjustments {
		lines = append(lines, s.adjustment(a))
	}
	return lines
}

func (s Style) alias(a Alias) string { return spacedOut(s.phrasing().alias, a.Other, "=", a.Name) }

func (s Style) kinship(k Kinship) string {
	if k.IsCopy {
		return s.phrasing().copyOf + k.File
	}
	return s.phrasing().noCopyOf + k.File
}

// item words one of a game's.
func (s Style) item(g *Account, it item) string {
	switch it.kind {
	case dealItem:
		return dealLines(g.Deal)[0]
	case seatItem:
		return s.seat(g, it.entry.Seat)
	case entryItem:
		return s.entry(g.Names, it.entry)
	case adjustmentItem:
		return s.adjustment(g.Adjustments[it.entry.Seat])
	case rulingItem:
		return s.ruling(g.Ruling)[0]
	}
	return it.text
}

// heading words the start of a game that follows some others, and the rules in force after them.
func heading(g *Account, others int, rules string) []string {
	lines, wanted := []string{"", "game " + strconv.Itoa(others+1)}, cmp.Or(g.Rules, rules, scoring.Official().Name)
	switch {
	case wanted == rules:
		return lines
	case others == 0:
		return slices.Insert(lines, 0, "rules "+wanted)
	}
	return append(lines, "rules "+wanted) // above the heading, it could be taken for the last game's
}

func (s Style) game(g *Account, others int, rules string) []string {
	return slices.Concat(heading(g, others, rules), s.roster(g), s.entries(g.Names, g.Entries), s.adjustments(g), s.ruling(g.Ruling))
}

// transcript words all that a log in any format says of a game.
func (s Style) transcript(g *Account, others int, rules string) []string {
	if g.items == nil { // the judge format
		numbered := &Account{Rules: g.Rules, Roster: g.Roles}
		for seat := range g.Roles {
			numbered.Names = append(numbered.Names, g.Name(seat))
		}
		for _, k := range g.Kills {
			numbered.Entries = append(numbered.Entries, EntryOf(k, scoring.Unknown))
		}
		return s.game(numbered, others, rules)
	}
	lines := heading(g, others, rules)
	for i, it := range g.items {
		isDoubted := slices.ContainsFunc(g.Doubts, func(d Doubt) bool { return d.item == i && d.About == AboutPlay })
		switch {
		case it.kind == entryItem && isDoubted: // it must be asked about again
			lines = append(lines, s.item(g, it)+"?")
		case it.kind == unreadItem || it.kind >= dealItem:
			lines = append(lines, s.item(g, it))
		}
	}
	return lines
}

// styleOf returns the language that most of the words of some lines are in, or else the given one.
func styleOf(lines []string, otherwise Style) Style {
	var votes [len(phrasings)]int
	for _, line := range lines {
		text, _, _ := strings.Cut(strings.ToLower(fold(line)), "#")
		for style, words := range phrasings {
			for _, word := range slices.Concat(words.roles[scoring.Lord:], []string{strings.TrimSuffix(words.kills, "死"), words.dies}) {
				votes[style] += strings.Count(text, word)
			}
		}
	}
	switch {
	case votes[Chinese] > votes[English]:
		return Chinese
	case votes[English] > votes[Chinese]:
		return English
	}
	return otherwise
}

// Name returns a player's name as a log would give it back: with single spaces,
// accents composed, and full-width letters and marks in their plain form.
func Name(typed string) string { return strings.Join(strings.Fields(fold(source.Normal(typed))), " ") }
