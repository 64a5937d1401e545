package gamelog

import (
	"slices"

	"boyi/engine/source"
	"boyi/scoring"
)

// A Doubt is a question that must be answered before a game can count. See [Log.Answer].
type Doubt struct {
	*source.Error
	About Matter
	Name  string // that a doubt about a seat or a fine asks after
	Named []int  // the seats that an unread line mentions

	item int
}

// A Matter is what a doubt asks.
type Matter uint8

// The matters.
const (
	AboutPlay   Matter = iota // who killed whom here?
	AboutResult               // is a kill missing, or the result wrong?
	AboutLine                 // what does this line, outside the play, say?
	AboutRoster               // who played?
	AboutSeat                 // is this a player?
	AboutFine                 // whose points are these?
	AboutRepeat               // was this game played twice, or written twice?
	AboutRoles                // what were the roles that nobody turned up?
)

// Players is the names that are known to be players'. Such a name answers a
// doubt about it, in whichever game or log it is met.
type Players map[string]bool

func (p Players) add(name string) { p[nameKey(name)] = true }

func (p Players) has(name string) bool { return p[nameKey(name)] }

// Settle returns the game without the doubts that the players answer. If one of
// them is called 张伟(大), that is not 张伟 playing 大.
func (p Players) Settle(g *Account) *Account {
	if g.Doubts == nil && g.bracketed == nil {
		return g
	}
	settled := *g
	settled.Names, settled.Generals, settled.Adjustments, settled.Doubts = slices.Clone(g.Names), slices.Clone(g.Generals), slices.Clone(g.Adjustments), nil
	for _, seat := range g.bracketed {
		if whole := g.fullName(seat); p.has(whole) {
			settled.Rename(seat, whole)
			settled.Generals[seat] = ""
		}
	}
	for _, doubt := range g.Doubts {
		if doubt.Name == "" || !p.has(doubt.Name) {
			settled.Doubts = append(settled.Doubts, doubt)
		}
	}
	settled.rule()
	return &settled
}

// rule makes the table's ruling follow the doubts. A game that lacks roles has no winner anyway.
func (g *Account) rule() {
	g.End.Rule(g.Ruling)
	if len(g.Doubts) > 0 && g.Doubts[0].About != AboutRoles {
		g.End.Rule(scoring.Doubted)
	}
}

// waitsForName reports whether a later game could answer one of the doubts.
func (g *Account) waitsForName() bool {
	return slices.ContainsFunc(g.Doubts, func(d Doubt) bool { return d.Name != "" })
}
