package players

import "boyi/engine/games"

// A Seating says who plays each side. A saved game holds the word.
type Seating string

// The seatings.
const (
	PersonFirst   Seating = "person-computer"
	ComputerFirst Seating = "computer-person"
	TwoPeople     Seating = "person-person"
	TwoComputers  Seating = "computer-computer"
)

// Seatings lists them all.
var Seatings = []Seating{PersonFirst, ComputerFirst, TwoPeople, TwoComputers}

// personAs returns the seating in which the person has a side, and the computer the other.
func personAs(side games.Side) Seating {
	if side == games.Second {
		return ComputerFirst
	}
	return PersonFirst
}

// Person returns the side of the one person who plays the computer, or nobody.
func (s Seating) Person() games.Side {
	return map[Seating]games.Side{PersonFirst: games.First, ComputerFirst: games.Second}[s]
}

// IsDuel reports whether one person plays the computer.
func (s Seating) IsDuel() bool { return s.Person() != games.Nobody }

// A Party is who makes a move.
type Party uint8

// The parties.
const (
	NoOne Party = iota // the game is over
	Person
	Machine
	Dice
)

// Of returns who plays a side.
func (s Seating) Of(side games.Side) Party {
	switch {
	case side == games.Nobody:
		return Dice
	case s == TwoPeople || s.Person() == side:
		return Person
	}
	return Machine
}
