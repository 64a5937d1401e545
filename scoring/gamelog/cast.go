package gamelog

import (
	"slices"
	"strings"

	"boyi/scoring"
)

// several is the seat of a word that fits more than one player.
const several = -2

// A cast is the players of one game as the lines so far show them. It says who
// is meant by a name, a general, a role or a seat's number.
type cast struct {
	lexer
	players []player
	deal    scoring.Counts // zero if the log does not say
}

type player struct {
	name   string
	number int // of the seat, if the roster writes one
	role   scoring.Role
	dead   bool
}

// clear empties the table and keeps the memory.
func (c *cast) clear() {
	c.names.clear()
	c.players, c.deal = c.players[:0], scoring.Counts{}
}

// seat adds a player, unless the name is taken.
func (c *cast) seat(s seating) bool {
	seat := len(c.players)
	entry := c.names.entry(trimStops(s.name))
	if entry.class == name && !entry.loose {
		return false
	}
	*entry = meaning{class: name, value: int16(seat)}
	c.players = append(c.players, player{name: s.name, number: s.number, role: s.role})

	c.alsoCall(seat, s.general)
	if person, general, tagged := cutTag(s.name); tagged {
		c.alsoCall(seat, person)
		if !isSeatTag(general) {
			c.alsoCall(seat, general)
		}
	}
	return true
}

// alsoCall gives a player a second name, which yields to anyone's first.
func (c *cast) alsoCall(seat int, word string) {
	word = trimStops(word)
	if word == "" {
		return
	}
	entry := c.names.entry(word)
	switch {
	case entry.class != name:
		*entry = meaning{class: name, value: int16(seat), loose: true}
	case entry.loose && int(entry.value) != seat:
		entry.value = several
	}
}

// isSeatTag reports whether the text in brackets after a name is a client's: a seat, or "you".
func isSeatTag(tag string) bool {
	_, isNumber := parseNumber(tag)
	return isNumber || isOneOf(tag, "你", "you")
}

// find returns the seat of the one player who is called so.
func (c *cast) find(word string) (seat int, ok bool) {
	m := c.names.lookUp(trimStops(word))
	return int(m.value), m.class == name && m.value != several
}

// nearest returns the name that a word is most likely a slip for, or "". It is
// none of those beside it, since few players kill themselves.
func (c *cast) nearest(word string, beside ...token) string {
	var names []string
	for seat, p := range c.players {
		if !slices.ContainsFunc(beside, func(t token) bool { return t.class == name && int(t.value) == seat }) {
			names = append(names, p.name)
		}
	}
	return nearest(word, names)
}

// beginsAnother reports whether a player's name is the beginning of another's.
func (c *cast) beginsAnother(seat int) bool {
	key := nameKey(c.players[seat].name)
	return slices.ContainsFunc(c.players, func(p player) bool {
		return len(p.name) > len(key) && nameKey(p.name) != key && strings.HasPrefix(nameKey(p.name), key)
	})
}

// note follows the game, for the sake of withRole.
func (c *cast) note(e Entry) {
	p := &c.players[e.Seat]
	if p.role == scoring.Unknown {
		p.role = e.Role
	}
	if _, isKill := e.Kill(); isKill {
		p.dead = e.Dies
	}
}

// withRole returns the seat of the one player, or else the one living player,
// who can be meant by a role.
func (c *cast) withRole(wanted scoring.Role) int {
	roles := make([]scoring.Role, len(c.players))
	for seat, p := range c.players {
		roles[seat] = p.role
	}
	fillUnknown(roles, c.deal.Deduce(roles))
	hidden, dealt := c.deal.Hidden(roles)
	mayBeHidden := dealt && hidden[wanted] > 0 || !dealt && wanted != scoring.Lord
	var all, living []int
	for seat, role := range roles {
		if role == wanted || role == scoring.Unknown && mayBeHidden {
			all = append(all, seat)
			if !c.players[seat].dead {
				living = append(living, seat)
			}
		}
	}
	for _, seats := range [...][]int{all, living} {
		if len(seats) == 1 && roles[seats[0]] == wanted {
			return seats[0]
		}
	}
	return several
}

// inSeat returns the seat that people at the table call by a number: the one that
// the roster numbers so, or else by counting from 1.
func (c *cast) inSeat(number int) int {
	counted := number <= len(c.players)
	for seat, p := range c.players {
		if p.number == number {
			return seat
		}
		_, isNumber := parseNumber(p.name)
		counted = counted && p.number == 0 && !isNumber && lexicon.lookUp(p.name).class != seatNumber
	}
	if !counted {
		return several
	}
	return number - 1
}
