package scoring

import "strconv"

// MaxPlayers is the most players that a game can have.
const MaxPlayers = 1000

// NoKiller is the killer in a death that nobody caused.
const NoKiller = -1

// A Kill is a death, or the undoing of one. Seats are counted from 0.
type Kill struct {
	Killer int // a seat, possibly the victim's own, or NoKiller
	Victim int
	Kind   Fate
}

// A Fate says what befell the victim of a [Kill]. Only a Death has a killer.
type Fate uint8

// The kinds.
const (
	Death     Fate = iota
	Surrender      // counts as a death
	Revival        // the victim is alive again, and whoever killed them keeps the point
)

// A Ruling says whether a game counts.
type Ruling uint8

// The rulings. A game that is void or drawn has no winner, whoever died in it.
const (
	Valid Ruling = iota
	Void
	Drawn
	Doubted // its log has not been understood, so not even its points by hand count
)

// An Adjustment is points given or taken by hand. It holds whatever becomes of
// its game, and its player need not sit in that game.
type Adjustment struct {
	Name   string
	Points int
	Reason string // may be empty
}

// A Round is who played and who killed whom.
type Round struct {
	Names []string // by seat; nil if the players have only seat numbers
	Roles []Role   // by seat
	Kills []Kill   // in order

	Ruling      Ruling
	Adjustments []Adjustment // a player who sits here is named as in Names
}

// Name returns the name of the player in a seat, or else the seat's number.
func (g Round) Name(seat int) string {
	if g.Names == nil {
		return strconv.Itoa(seat)
	}
	return g.Names[seat]
}
