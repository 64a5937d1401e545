package gamelog

import (
	"boyi/engine/source"
	"boyi/scoring"
)

// An Account is a game as a log gives it. Its Roles include those that later lines
// reveal or that follow from the cards, and its Kills stop at its first doubt.
type Account struct {
	scoring.Round
	End      scoring.Table   // after the last kill; it has no players if the roster is in doubt
	Rules    string          // "hdoj", "official" or a .toml file
	Warnings []*source.Error // only in the judge format
	Doubts   []Doubt         // any of them keeps the game from counting

	// Only in a table log:
	Generals []string       // by seat, or nil if nobody has one
	Deal     scoring.Counts // the role cards in play, if the log says
	Roster   []scoring.Role // the roles as the roster gives them
	Entries  []Entry        // what happened, in order
	Pasted   bool           // it is a client's log, a sheet, or newest first: not one to write in

	items     []item
	bracketed []int // the seats that were written as 老王(曹操)
	inherited bool  // its roster is the last game's
	next      int   // the item before which a forgotten kill belongs
}

// General returns the general that the player in a seat plays, or "".
func (g *Account) General(seat int) string {
	if seat >= len(g.Generals) {
		return ""
	}
	return g.Generals[seat]
}

func (g *Account) setGeneral(seat int, general string) {
	if g.Generals == nil && general != "" {
		g.Generals = make([]string, len(g.Names))
	}
	if g.Generals != nil {
		g.Generals[seat] = general
	}
}

// fullName is how a roster gives a player and a general in one.
func (g *Account) fullName(seat int) string {
	if g.General(seat) == "" {
		return g.Names[seat]
	}
	return g.Names[seat] + "(" + g.General(seat) + ")"
}

// Rename calls the player in a seat by another name, in the points by hand too.
func (g *Account) Rename(seat int, name string) {
	for i, a := range g.Adjustments {
		if a.Name == g.Names[seat] {
			g.Adjustments[i].Name = name
		}
	}
	g.Names[seat] = name
}

// Counts reports whether the game has a result: a winner, or a ruling that it has none.
func (g *Account) Counts() bool {
	return g.Doubts == nil && (g.End.Winner() != scoring.NoCamp || g.Ruling != scoring.Valid)
}

// An Entry is a death, a role turned up, or both; or else a revival.
type Entry struct {
	Seat   int
	Dies   bool         // also by surrender
	Killer int          // if Dies: a seat or [scoring.NoKiller]
	Role   scoring.Role // Unknown if the entry does not say
	Kind   scoring.Fate
}

// EntryOf returns the entry for a kill that turns up a role, which may be Unknown.
func EntryOf(k scoring.Kill, role scoring.Role) Entry {
	switch k.Kind {
	case scoring.Revival:
		return Entry{Seat: k.Victim, Role: role, Kind: k.Kind}
	case scoring.Surrender:
		k.Killer = scoring.NoKiller
	}
	return Entry{Seat: k.Victim, Dies: true, Killer: k.Killer, Role: role, Kind: k.Kind}
}

// Kill returns the entry as a step of the game. It reports false for one that only turns up a role.
func (e Entry) Kill() (scoring.Kill, bool) {
	if !e.Dies {
		e.Killer = scoring.NoKiller
	}
	return scoring.Kill{Killer: e.Killer, Victim: e.Seat, Kind: e.Kind}, e.Dies || e.Kind == scoring.Revival
}

// parts returns the entry as it is written, a line each: a death, and then its role.
func (e Entry) parts() []Entry {
	if !e.Dies || e.Role == scoring.Unknown {
		return []Entry{e}
	}
	shown := Entry{Seat: e.Seat, Role: e.Role}
	e.Role = scoring.Unknown
	return []Entry{e, shown}
}

// An item is one thing that a log says of a game. boyi writes each on a line of
// its own, but a person may put several on one.
type item struct {
	kind  itemKind
	line  int    // its number
	text  string // as it was typed
	entry Entry  // of an entryItem; of a seatItem or an adjustmentItem, its Seat is the index
}

type itemKind uint8

const (
	asideItem itemKind = iota // a title, or a client's chatter
	unreadItem
	headingItem
	rulesItem
	aliasItem
	dealItem
	seatItem
	entryItem
	resultItem
	adjustmentItem
	rulingItem
)
