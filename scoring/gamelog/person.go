package gamelog

import (
	"slices"

	"boyi/scoring"
)

// theKiller stands where a seat does, for "himself".
const theKiller = -3

// A person is a player as a sentence speaks of them.
type person struct {
	word   string // that stands for them
	seat   int
	role   scoring.Role // if the sentence gives it
	byRole bool         // the role is all that it gives
	asked  bool         // a question mark follows
}

// people reads: people = person {("and" | "、") person}.
// A plain comma counts only in a list that ends with "and".
func (p *parser) people(list []person, t tokens) (all []person, rest tokens, ok bool) {
	who, t, ok := p.person(t)
	list = append(list, who)
	all, rest = list, t
	for ok && t.starts(and, stop) {
		next := t.skip(stop)
		joined := next.starts(and)
		if !joined && p.textOf(t[:1]) != "," {
			break
		}
		who, after, isPerson := p.person(next.skip(and))
		if !isPerson || joined && who.seat == scoring.NoKiller {
			break
		}
		list, t = append(list, who), after
		if joined || p.enumerates {
			all, rest = list, t
		}
	}
	return all, rest, ok
}

// person reads: person = [role] [seat] name ["/" general] {tag} | role | seat | "himself" | "lightning".
func (p *parser) person(t tokens) (who person, rest tokens, ok bool) {
	t = t.skip(article)
	switch inner := t.skip(opening); {
	case inner.starts(lightning) && t.starts(opening):
		return person{seat: scoring.NoKiller}, inner[1:].skip(closing), true
	case inner.starts(lightning):
		return person{seat: scoring.NoKiller}, inner[1:], true
	case inner.starts(role) && inner[1:].skip(closing, stop).starts(name):
		who.role, t = scoring.Role(inner[0].value), inner[1:].skip(closing, stop)
	}
	if t.starts(seatNumber) && t[1:].starts(name) && p.cast.inSeat(int(t[0].value)) == int(t[1].value) {
		t = t[1:]
	}
	switch word := t.first(); {
	case word.class == name:
		who.seat = int(word.value)
	case word.class == seatNumber:
		who.seat = p.cast.inSeat(int(word.value))
	case word.class == role && word.value != 0 && p.textOf(t[1:min(2, len(t))]) != ":": // "Rebel: Dies Irae" is a seat
		who.seat, who.byRole = p.cast.withRole(scoring.Role(word.value)), true
	case word.class == self:
		who.seat = theKiller
	default:
		return person{}, t, false
	}
	who.word = p.textOf(t[:1])
	who, rest = p.tags(who, skipSecondGeneral(t[1:]))
	return who, rest, true
}

// skipSecondGeneral drops the rest of a client's 主将/副将, unless it is another player.
func skipSecondGeneral(t tokens) tokens {
	if !t.starts(slash) {
		return t
	}
	length := slices.IndexFunc(t[1:], func(word token) bool {
		return word.class.isVerb() || slices.Contains([]class{is, role, stop, opening}, word.class)
	})
	if length < 0 {
		length = len(t) - 1
	}
	if length == 1 && t[1].class == name {
		return t
	}
	return t[1+length:]
}

// tags reads: tag = role | "(" (role | "you" | number) ")".
func (p *parser) tags(who person, t tokens) (person, tokens) {
	for {
		next := t.skip(stop)
		if next.starts(opening) {
			length := slices.IndexFunc(next, func(word token) bool { return word.class == closing })
			if length > 1 && isSeatTag(p.textOf(next[1:length])) {
				t = next[length+1:]
				continue
			}
		}
		shown, rest, ok := p.role(next)
		if !ok || !who.agrees(shown) {
			return who, t
		}
		who, t = who.with(shown), rest
	}
}

// role reads a role, bare or in brackets, that is said of someone: not the
// subject of a remark, as it is in 主公弃牌 and "rebels win".
func (p *parser) role(t tokens) (shown person, rest tokens, ok bool) {
	if t.starts(opening) && t[1:].starts(role) && t[2:].starts(closing) {
		return person{role: scoring.Role(t[1].value)}, t[3:], true
	}
	if !t.starts(role) || t[1:].starts(other) && (t[0].to == t[1].from || !startsHan(p.text[t[1].from:])) {
		return person{}, t, false
	}
	return person{role: scoring.Role(t[0].value), asked: p.textOf(t[:1]) == "?"}, t[1:], true
}

func (who person) agrees(shown person) bool {
	return who.role == scoring.Unknown || shown.role == scoring.Unknown || who.role == shown.role
}

func (who person) with(shown person) person {
	who.role, who.asked = max(who.role, shown.role), who.asked || shown.asked
	return who
}
