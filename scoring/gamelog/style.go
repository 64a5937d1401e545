package gamelog

import (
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
	adjust, alias                        string
}

var phrasings = [...]phrasing{
	English: {
		[]string{"?", "lord", "loyalist", "rebel", "spy"}, []string{"", "void", "draw"},
		"kills", "dies", "surrenders", "revives", "is", "adjust", "alias",
	},
	Chinese: {
		[]string{"?", "主公", "忠臣", "反贼", "内奸"}, []string{"", "作废", "平局"},
		"杀死", "阵亡", "投降", "复活", "是", "调整", "别名",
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

func (s Style) entry(names []string, e Entry) (lines []string) {
	p, name := s.phrasing(), names[e.Seat]
	switch {
	case e.Kind == scoring.Surrender:
		lines = append(lines, spacedOut(name, p.surrenders))
	case e.Kind == scoring.Revival:
		lines = append(lines, spacedOut(name, p.revives))
	case e.Dies && e.Killer == scoring.NoKiller:
		lines = append(lines, spacedOut(name, p.dies))
	case e.Dies:
		lines = append(lines, spacedOut(names[e.Killer], p.kills, name))
	}
	switch {
	case e.Role == scoring.Unknown:
	case e.Kind == scoring.Revival: // on a line of its own, it would be another entry
		lines[0] += " (" + p.roles[e.Role] + ")"
	default:
		lines = append(lines, spacedOut(name, p.is, p.roles[e.Role]))
	}
	return lines
}

func (s Style) seat(g *Game, seat int) string {
	name, role := g.Names[seat], s.phrasing().roles[g.Roster[seat]]
	if _, unnumbered := cutNumbering(name + " "); unnumbered == "" && g.General(seat) != "" {
		role = "(" + role + ")" // or "2号 主公 曹操" would seat 曹操
	}
	return spacedOut(name, role, g.General(seat))
}

func (s Style) roster(g *Game) []string {
	lines := dealLines(g.Deal)
	for seat := range g.Names {
		lines = append(lines, s.seat(g, seat))
	}
	return lines
}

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

func (s Style) adjustment(a scoring.Adjustment) []string {
	return []string{spacedOut(s.phrasing().adjust, a.Name, fmt.Sprintf("%+d", a.Points), Name(a.Reason))}
}

func (s Style) alias(a Alias) []string {
	return []string{spacedOut(s.phrasing().alias, a.Other, "=", a.Name)}
}

// game words a whole game, to follow some others and the rules in force after them.
func (s Style) game(g *Game, others int, rules string) []string {
	lines := []string{"", "game " + strconv.Itoa(others+1)}
	if changed := g.Rules != rules && g.Rules != ""; changed && others == 0 {
		lines = slices.Insert(lines, 0, "rules "+g.Rules)
	} else if changed { // above the heading, it could be taken for the last game's
		lines = append(lines, "rules "+g.Rules)
	}
	lines = append(lines, s.roster(g)...)
	for _, e := range g.Entries {
		lines = append(lines, s.entry(g.Names, e)...)
	}
	for _, a := range g.Adjustments {
		lines = append(lines, s.adjustment(a)...)
	}
	return append(lines, s.ruling(g.Ruling)...)
}

// styleOf returns the language that most of a game's words are in, or else the given one.
func (p *patch) styleOf(g *Game, otherwise Style) Style {
	var votes [len(phrasings)]int
	for _, number := range g.layout.lines() {
		text, _, _ := strings.Cut(strings.ToLower(fold(*p.line(number))), "#")
		for style, words := range phrasings {
			for _, word := range slices.Concat(words.roles[scoring.Lord:], []string{words.kills, words.dies}) {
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
