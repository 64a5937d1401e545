package gamelog

import (
	"slices"
	"strings"

	"boyi/scoring"
)

// A log with a "format" line is mostly boyi's own, and boyi writes any name as it
// is: Lord Byron, 2号, 迟到. So a line that is just what style.go would write
// has that reading, whatever else the grammar could make of it.

// readStored reports whether a line is a seat, an entry or a ruling as boyi writes it, and takes it in.
func (r *Reader) readStored(l *line, text string) bool {
	d := &r.draft
	if e, ok := d.storedEntry(text); ok {
		d.addEntry(l, part{item: item{entry: e}})
		return true
	}
	for _, p := range phrasings {
		if at := slices.Index(p.rulings, text); at > 0 {
			d.addClauses(l, []clause{{verb: meaning{class: ruling, value: int16(at)}}}, stamp{})
			return true
		}
	}
	s, isSeat := storedSeat(text)
	switch cardsLeft := d.cast.deal.Total() - len(d.cast.players); {
	case isSeat && !d.closed && d.sameRoster == nil && cardsLeft > 0:
	case r.readDirective(l, text):
		return true
	case !isSeat || d.closed || d.sameRoster != nil || d.cast.deal.Total() > 0 || d.isHidden(s.name) || d.seemsTyped(s):
		return false
	}
	d.seat(l, s)
	return true
}

func (d *draft) storedEntry(text string) (e Entry, ok bool) {
	for seat, who := range d.cast.players {
		if len(text) <= len(who.name) || text[len(who.name)] != ' ' || !strings.HasPrefix(text, who.name) {
			continue
		}
		verb, last, _ := strings.Cut(text[len(who.name)+1:], " ")
		victim := slices.IndexFunc(d.cast.players, func(p player) bool { return p.name == last })
		for _, p := range phrasings {
			shown := scoring.Role(max(slices.Index(p.roles, strings.Trim(last, "()")), 0))
			switch {
			case verb == p.kills && victim >= 0:
				return Entry{Seat: victim, Dies: true, Killer: seat}, true
			case verb == p.is && shown != scoring.Unknown && (d.closed || who.shown == scoring.Unknown):
				return Entry{Seat: seat, Role: shown}, shown != scoring.Lord || who.shown == scoring.Unknown || who.dead // or it may begin the next roster
			case verb == p.dies && last == "":
				return Entry{Seat: seat, Dies: true, Killer: scoring.NoKiller}, true
			case verb == p.surrenders && last == "":
				return EntryOf(scoring.Kill{Victim: seat, Kind: scoring.Surrender}, shown), true
			case verb == p.revives && (last == "" || shown != scoring.Unknown):
				return Entry{Seat: seat, Role: shown, Kind: scoring.Revival}, true
			}
		}
	}
	return e, false
}

// storedSeat reads: seat = name " " role [" " general]. No name that boyi writes has a comma, or a number before it.
func storedSeat(text string) (s seating, ok bool) {
	words := strings.Split(text, " ")
	for at := len(words) - 1; at > 0 && !ok; at-- {
		for _, p := range phrasings {
			if role := slices.Index(p.roles, strings.Trim(words[at], "()")); role >= 0 && (words[at][0] != '(' || at < len(words)-1) {
				s, ok = seating{name: strings.Join(words[:at], " "), role: scoring.Role(role), general: strings.Join(words[at+1:], " "), stored: true}, true
				break
			}
		}
	}
	_, unnumbered := cutNumbering(s.name)
	return s, ok && !strings.ContainsAny(text, ",;、") && (unnumbered == s.name || unnumbered == "" || !strings.Contains(s.name, " ")) && s.name == strings.TrimSpace(s.name)
}

// seemsTyped reports whether a seat that no "roles" line counts is rather two, or a line such as "A killed B rebel".
func (d *draft) seemsTyped(s seating) bool {
	seats, _ := parseRow(spacedOut(s.name, English.phrasing().roles[s.role], s.general))
	words, t := strings.Fields(s.name), d.cast.lex(s.name)
	holdsRole := len(words) > 2 && !isRoleWord(words[0]) && slices.ContainsFunc(words[1:len(words)-1], isRoleWord) || s.general != "" && isRoleWord(words[0])
	return len(seats) > 1 && holdsRole || len(words) > 1 && t.starts(name) && t.tellsOfDeath()
}
