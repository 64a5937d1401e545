package gamelog

import (
	"slices"

	"boyi/scoring"
)

// A cast is the players of one game as the lines so far show them. It says who
// is meant by a name, a general, a role or a seat's number.
type cast struct {
	lexer
	players []player
	deal    scoring.Counts // zero if the log does not say
}

type player struct {
	seating
	item  int
	shown scoring.Role // by the roster or since
	dead  bool
	named bool // by a line of play
}

// clear empties the table and keeps the memory.
func (c *cast) clear() {
	c.names.clear()
	c.players, c.deal = c.players[:0], scoring.Counts{}
}

// seat adds a player, unless the name is taken.
func (c *cast) seat(s seating, item int) bool {
	seat := len(c.players)
	entry := c.names.entry(trimStops(s.name))
	if entry.class == name && !entry.second {
		return false
	}
	*entry = meaning{class: name, value: int16(seat)}
	c.players = append(c.players, player{seating: s, item: item, shown: s.role})

	c.alsoCall(seat, s.general)
	if person, general, tagged := cutTag(s.name); tagged {
		c.alsoCall(seat, person)
		if _, isNumber := parseNumber(general); !isNumber {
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
		*entry = meaning{class: name, value: int16(seat), second: true}
	case entry.second && int(entry.value) != seat:
		entry.value = several
	}
}

// link lets either name of an alias stand for the player who has the other.
func (c *cast) link(a Alias) {
	if seat, ok := c.find(a.Name); ok {
		c.alsoCall(seat, a.Other)
	} else if seat, ok := c.find(a.Other); ok {
		c.alsoCall(seat, a.Name)
	}
}

// find returns the seat of the one player who is called so.
func (c *cast) find(word string) (seat int, ok bool) {
	m := c.names.lookUp(trimStops(word))
	return int(m.value), m.class == name && m.value != several
}

// roles returns those that have been shown, by seat.
func (c *cast) roles() []scoring.Role {
	roles := make([]scoring.Role, len(c.players))
	for seat, p := range c.players {
		roles[seat] = p.shown
	}
	return roles
}

// seatsOf returns the players that a sentence speaks of: one, or with wholeSide
// all the living Rebels. It returns nil if the words do not say which.
func (c *cast) seatsOf(who person, wholeSide bool) []int {
	switch {
	case who.seat == several:
		return nil
	case who.class == name:
		c.players[who.seat].named = true
		fallthrough
	case who.seat != byRole:
		return []int{who.seat}
	}
	roles := c.roles()
	deduce(roles, c.deal)
	hidden, dealt := c.deal.Hidden(roles)
	mayBeHidden := dealt && hidden[who.role] > 0 || !dealt && who.role != scoring.Lord
	var all, living []int
	for seat, role := range roles {
		if role == who.role || role == scoring.Unknown && mayBeHidden {
			all = append(all, seat)
			if !c.players[seat].dead {
				living = append(living, seat)
			}
		}
	}
	isHidden := func(seat int) bool { return roles[seat] == scoring.Unknown }
	for _, seats := range [...][]int{all, living} {
		if len(seats) == 1 && !isHidden(seats[0]) {
			return seats
		}
	}
	if wholeSide && who.role == scoring.Rebel && !slices.ContainsFunc(living, isHidden) {
		return living
	}
	return nil
}

// deduce fills in the unknown roles, if the cards that a deal has left are all alike.
func deduce(roles []scoring.Role, deal scoring.Counts) {
	role := deal.Deduce(roles)
	for seat := range roles {
		if roles[seat] == scoring.Unknown {
			roles[seat] = role
		}
	}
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
