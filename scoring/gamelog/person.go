package gamelog

import "boyi/scoring"

// These stand where a seat does, until the game so far says which it is.
const (
	several   = -2 // a word that fits more than one player, or none
	theKiller = -3 // "himself"
	byRole    = -4 // "the Spy"
)

// A person is a player as a sentence speaks of them.
type person struct {
	word  string // that stands for them
	class class  // of that word
	seat  int
	role  scoring.Role // if the sentence gives it
}

func (who person) agrees(shown scoring.Role) bool {
	return who.role == scoring.Unknown || shown == scoring.Unknown || who.role == shown
}

// people reads: people = person {("and" | "、") person}.
// A plain comma counts only in a list that ends with "and".
func (p *parser) people(t tokens) (all []person, rest tokens, ok bool) {
	first, t, ok := p.person(t)
	list := []person{first}
	all, rest = list, t
	for ok && (t.starts(and) || t.starts(stop) && p.textOf(t[:1]) == ",") {
		next := t.skip(stop)
		who, after, isPerson := p.person(next.skip(and))
		if !isPerson || who.seat == scoring.NoKiller || (who.class == number) != (first.class == number) { // in 1、张角死了 it is numbering
			break
		}
		list, t = append(list, who), after
		if next.starts(and) {
			all, rest = list, t
		}
	}
	return all, rest, ok
}

// victims is people, unless all but the first begin the next clause, as in "A kills B and C kills D".
func (p *parser) victims(t tokens) (all []person, rest tokens, ok bool) {
	all, rest, ok = p.people(t)
	if next := rest.skip(leadIn).first().class; len(all) > 1 && (next.isVerb() || next == is || next == wins || next == reward) {
		_, rest, ok = p.person(t)
		all = all[:1]
	}
	return all, rest, ok
}

// person reads: person = [role] [seat] name [role] | role | seat | "himself" | "lightning".
func (p *parser) person(t tokens) (who person, rest tokens, ok bool) {
	t = t.skip(article)
	switch inner := t.skip(opening); {
	case inner.starts(lightning) && t.starts(opening):
		return person{seat: scoring.NoKiller}, inner[1:].skip(closing), true
	case inner.starts(lightning):
		return person{seat: scoring.NoKiller}, inner[1:], true
	case inner.starts(role) && inner[1:].skip(closing).starts(name):
		who.role, t = scoring.Role(inner[0].value), inner[1:].skip(closing)
	}
	if t.starts(seatNumber) && t[1:].starts(name) && p.cast.inSeat(int(t[0].value)) == int(t[1].value) {
		t = t[1:]
	}
	switch word := t.first(); {
	case word.class == name:
		who.seat = int(word.value)
	case word.class == seatNumber, word.class == number:
		who.seat = p.cast.inSeat(int(word.value))
	case word.class == role && word.value != 0:
		who.seat, who.role = byRole, scoring.Role(word.value)
	case word.class == self:
		who.seat = theKiller
	default:
		return person{}, t, false
	}
	who.word, who.class, rest = p.textOf(t[:1]), t[0].class, t[1:]
	if shown, after, ok := roleTag(rest); ok && who.seat != byRole && who.agrees(shown) && !after.starts(name, wins, reward) {
		who.role, rest = max(who.role, shown), after
	}
	return who, rest, true
}

// roleTag reads a role, bare or in brackets.
func roleTag(t tokens) (shown scoring.Role, rest tokens, ok bool) {
	switch {
	case t.starts(opening) && t[1:].starts(role) && t[2:].starts(closing):
		return scoring.Role(t[1].value), t[3:], true
	case t.starts(role) && t[0].value != 0:
		return scoring.Role(t[0].value), t[1:], true
	}
	return scoring.Unknown, t, false
}
