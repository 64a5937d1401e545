package scoring

import "slices"

// A Breach is the reason why a roster or a kill is against the rules.
type Breach string

// The faults of a roster, then those of a kill.
const (
	ErrTooMany  Breach = "too many players"
	ErrNoLord   Breach = "no lord"
	ErrTwoLords Breach = "more than one lord"
	ErrNoEnemy  Breach = "neither a rebel nor a spy"

	ErrOver       Breach = "the game is over"
	ErrNoSeat     Breach = "no such seat"
	ErrDeadKiller Breach = "the killer is dead"
	ErrDeadVictim Breach = "the victim is already dead"
	ErrNotDead    Breach = "the player to revive is not dead"
)

func (f Breach) Error() string { return string(f) }

// A Table is a game at one moment. It holds only facts, so that any [RuleSet] can
// score it. The zero Table has no players; [Table.Start] seats them.
type Table struct {
	seats  []seat
	dealt  Counts
	living Counts
	dead   int
	last   Kill
	ruling Ruling
}

type seat struct {
	role      Role
	dead      bool
	outlasted int16          // if dead, the players who were dead before
	victims   [Spy + 1]int16 // other players killed, by their role
}

// winsWith reports whether a side's victory is this player's. Of two Spies, it is only the survivor's.
func (s *seat) winsWith(winner Camp) bool {
	return winner != NoCamp && s.role.Camp() == winner && (s.role != Spy || !s.dead)
}

// Start clears the table and seats players with the given roles, all alive.
// The error is a [Breach].
func (t *Table) Start(roles []Role) error {
	dealt := Count(roles)
	*t = Table{seats: t.seats[:0]}
	switch {
	case len(roles) > MaxPlayers:
		return ErrTooMany
	case dealt[Lord] == 0:
		return ErrNoLord
	case dealt[Lord] > 1:
		return ErrTwoLords
	case dealt[Rebel]+dealt[Spy]+dealt[Unknown] == 0:
		return ErrNoEnemy
	}
	t.seats = slices.Grow(t.seats, len(roles))[:len(roles)]
	for i, role := range roles {
		t.seats[i] = seat{role: role}
	}
	t.dealt, t.living = dealt, dealt
	return nil
}

// Play applies one kill. If that is against the rules, it returns a [Breach] and
// changes nothing.
func (t *Table) Play(k Kill) error {
	if k.Kind != Death {
		k.Killer = NoKiller
	}
	switch {
	case k.Victim < 0 || k.Victim >= len(t.seats) || k.Killer < NoKiller || k.Killer >= len(t.seats):
		return ErrNoSeat
	case t.Over():
		return ErrOver
	case k.Kind == Revival:
		return t.revive(k.Victim)
	case t.seats[k.Victim].dead:
		return ErrDeadVictim
	case k.Killer != NoKiller && t.seats[k.Killer].dead:
		return ErrDeadKiller
	}
	victim := &t.seats[k.Victim]
	victim.dead, victim.outlasted = true, int16(t.dead)
	t.dead++
	t.living[victim.role]--
	if k.Killer != NoKiller && k.Killer != k.Victim {
		t.seats[k.Killer].victims[victim.role]++
	}
	t.last = k
	return nil
}

func (t *Table) revive(seat int) error {
	s := &t.seats[seat]
	if !s.dead {
		return ErrNotDead
	}
	s.dead = false
	t.dead--
	t.living[s.role]++
	return nil
}

// Rule gives the game a ruling. One that is void or drawn is over, and has no winner.
func (t *Table) Rule(ruling Ruling) { t.ruling = ruling }

// Ruling returns what [Table.Rule] was given since the table was started, or else [Valid].
func (t *Table) Ruling() Ruling { return t.ruling }

// Replay starts the table with the roles and plays the kills, up to the first fault.
func (t *Table) Replay(roles []Role, kills []Kill) error {
	err := t.Start(roles)
	for i := 0; err == nil && i < len(kills); i++ {
		err = t.Play(kills[i])
	}
	return err
}

// Players returns the number of seats.
func (t *Table) Players() int { return len(t.seats) }

// Alive reports whether the player in a seat is alive.
func (t *Table) Alive(seat int) bool { return !t.seats[seat].dead }

// Living returns how many players of each role are alive.
func (t *Table) Living() Counts { return t.living }

// Kills returns how many other players the one in a seat has killed.
func (t *Table) Kills(seat int) int {
	kills := 0
	for _, n := range t.seats[seat].victims {
		kills += int(n)
	}
	return kills
}

// Over reports whether the game has ended: the Lord is dead, nobody is left
// who could be his enemy, or a ruling has stopped it.
func (t *Table) Over() bool {
	return t.living[Lord] == 0 || t.living[Rebel]+t.living[Spy]+t.living[Unknown] == 0 || t.ruling != Valid
}

// Winner returns the side that has won. A game that is not over has none, and
// neither has one with a role still unknown, since it cannot be scored.
func (t *Table) Winner() Camp {
	switch {
	case len(t.seats) == 0 || !t.Over() || t.dealt[Unknown] > 0 || t.ruling != Valid:
		return NoCamp
	case t.living[Lord] == 1:
		return LordCamp
	case t.living[Spy] == 1 && t.dead == len(t.seats)-1:
		return SpyCamp
	}
	return RebelCamp
}

// Won reports whether the player in a seat is among the winners. Of two Spies,
// only the survivor is.
func (t *Table) Won(seat int) bool { return t.seats[seat].winsWith(t.Winner()) }

// CanWin reports whether some order of deaths from here makes the side win.
// An unknown role may be any.
func (t *Table) CanWin(side Camp) bool {
	switch {
	case t.Over():
		return side != NoCamp && side == t.Winner()
	case side == SpyCamp:
		return t.living[Spy]+t.living[Unknown] > 0
	case side == RebelCamp: // dead Rebels win too, unless the Lord faces a lone Spy
		return t.living.Total() > 2 || t.living[Spy] == 0
	}
	return side == LordCamp
}
