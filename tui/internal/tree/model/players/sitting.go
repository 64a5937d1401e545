package players

import (
	"cmp"
	"math/rand/v2"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
)

// A Sitting is a run of games on one subject.
type Sitting struct {
	Contest
	Choice *settings.Choice // how the computer plays, which Watch shares

	opener     games.Side // has the first move that is not left to chance
	opening    Seating    // of a new game
	tally      [3]int     // of earlier games, by the winner's side
	abandoned  []Contest  // which undo brings back, the latest last
	handedOver bool       // the next move is one that the person has asked for
	guests     []Entrant  // who play in the computer's place. They are never saved
	keeping

	LacksProgram bool // it was saved with someone's program in a seat that the computer now has
}

// Sit begins a run of games between a person and the computer. One of them has the first move that is not left to chance.
func Sit(start subject.Subject, choice *settings.Choice, computerStarts bool) *Sitting {
	opener, dice := start, rand.New(rand.NewPCG(1, 1))
	for draw := 0.0; opener.Turn() == engine.Chance && !subject.IsOver(opener); draw = dice.Float64() { // the first outcome may be to roll again
		opener = opener.Play(Roll(opener, draw))
	}
	s := &Sitting{Choice: choice, opener: cmp.Or(subject.Mover(opener), games.First)}
	s.opening = personAs(s.opener)
	if computerStarts {
		s.opening = personAs(s.opener.Other())
	}
	s.begin(start)
	return s
}

func (s *Sitting) begin(start subject.Subject) {
	s.Contest, s.handedOver = Contest{Start: start, At: start, Seats: s.opening, naming: s.Choice.Only(settings.Naming...)}, false
}

// PersonStarts reports whether the person has the side that moves first, in this game and the next.
func (s *Sitting) PersonStarts() bool { return s.Seats == s.opening && s.Seats.Person() == s.opener }

// Player returns the one who moves next, which is nil for a person or the dice.
func (s *Sitting) Player() Player {
	if s.ToMove() != Machine {
		return nil
	} else if guest, ok := s.Guest(subject.Mover(s.At)); ok {
		return guest
	}
	return Computer(*s.Choice)
}

// Invite seats a player in the computer's place. Two play each other, the first moving first.
func (s *Sitting) Invite(guests []Entrant) {
	s.guests = guests
	if len(guests) > 1 {
		s.Seat(TwoComputers)
	}
}

// Guest returns who has been invited to play a side, if anyone. Against the computer, one guest has the second side.
func (s *Sitting) Guest(side games.Side) (guest Entrant, ok bool) {
	switch {
	case s.guests == nil || s.Seats.Of(side) != Machine:
		return guest, false
	case len(s.guests) > 1:
		return s.guests[side-games.First], true
	}
	return s.guests[0], s.Seats.IsDuel() || side == games.Second
}

// IsDue reports whether the next move takes neither a person nor any thought.
func (s *Sitting) IsDue() bool {
	_, _, isSolved := s.At.Solved()
	return s.ToMove() == Dice || s.ToMove() == Machine && isSolved
}

// Due returns such a move.
func (s *Sitting) Due() engine.Move {
	if s.ToMove() == Dice {
		return Roll(s.At, rand.Float64())
	}
	_, best, _ := s.At.Solved()
	return best
}

// Play makes a legal move for whoever is to move.
func (s *Sitting) Play(move engine.Move) {
	if s.handedOver || s.ToMove() == Person {
		s.uncut = nil
	}
	s.Moves = append(s.Moves, Played{move, s.At, s.ToMove(), s.handedOver || s.isDecision(s.At)})
	s.At, s.handedOver = s.At.Play(move), false
	if s.Done() {
		s.recorded = s.playerNames()
	}
}

// Resign ends the game as a loss for the side that is to move.
func (s *Sitting) Resign() {
	s.Forfeit, s.isClosed, s.recorded = subject.Mover(s.At), true, s.playerNames()
}

// isDecision reports whether undo should stop at a position. Between two computers it stops at each.
func (s *Sitting) isDecision(at subject.Subject) bool {
	return s.Seats == TwoComputers || s.Seats.Of(subject.Mover(at)) == Person && !at.MustPass()
}

// HandOver gives this move to the computer, and the other side to the person.
func (s *Sitting) HandOver() {
	s.seatPerson(subject.Mover(s.At).Other())
	s.handedOver = true
}

func (s *Sitting) seatPerson(side games.Side) {
	if s.Seats.Person() != side {
		s.swapTally()
	}
	s.Seats = personAs(side)
	if s.IsOpening() {
		s.opening = s.Seats
	}
}

// swapTally follows a change of sides, so that the wins go with those who won them.
func (s *Sitting) swapTally() {
	s.tally[games.First], s.tally[games.Second] = s.tally[games.Second], s.tally[games.First]
}

// NextSeats returns who plays the next move: in this game, or in the one after it.
func (s *Sitting) NextSeats() Seating {
	if s.Done() {
		return s.opening
	}
	return s.Seats
}

// Seat changes who plays, in the games to come and in this one unless it is over.
func (s *Sitting) Seat(seats Seating) {
	s.opening, s.tally = seats, [3]int{}
	if s.wasPlayedOut() {
		return
	}
	s.Seats = seats
	for i, played := range s.Moves {
		s.Moves[i].decided = s.isDecision(played.From)
	}
}

// goBack returns to the position after so many of the moves.
func (s *Sitting) goBack(moves int) {
	if moves < len(s.Moves) {
		s.At, s.Moves = s.Moves[moves].From, s.Moves[:moves:moves]
	}
	s.Reopen()
	s.handedOver, s.uncut = false, nil
}

// Retry returns to before one of the moves of the history, for a person to make it.
func (s *Sitting) Retry(move int) {
	all := s.History()
	if given := len(all) - len(s.Moves); move < given {
		s.Start, s.At, s.Moves = all[move].From, all[move].From, nil
		s.naming = s.naming.With(settings.Position, settings.Plan{Position: s.Start.(subject.Ruled).String()})
		s.Restore(s.Contest)
		s.goBack(0)
	} else {
		s.goBack(move - given)
	}
	if mover := subject.Mover(s.At); mover != games.Nobody && (s.Seats != TwoPeople || s.Called != [2]string{}) {
		opening := s.opening // a try is no choice of sides for the games to come
		s.seatPerson(mover)
		s.Called, s.opening = [2]string{}, opening
	}
}

// Restore puts a game back as it was.
func (s *Sitting) Restore(c Contest) {
	if c.Seats.Person() != s.Seats.Person() && s.Seats.IsDuel() {
		s.swapTally()
	}
	s.Contest, s.handedOver = c, false
	*s.Choice = s.Choice.Without(settings.Naming...).And(s.naming)
}

// HasAbandoned reports whether undo would bring back an unfinished game.
func (s *Sitting) HasAbandoned() bool { return len(s.abandoned) > 0 && !s.HasDecision() }

// Undo goes back to the person's last decision. With none, it brings back the game that was
// abandoned for this one, or else goes to the start. Either way the person is to move.
func (s *Sitting) Undo() {
	if last := len(s.abandoned) - 1; s.HasAbandoned() {
		s.Restore(s.abandoned[last])
		s.abandoned = s.abandoned[:last]
		return
	}
	moves := len(s.Moves) - 1
	for moves > 0 && !s.Moves[moves].decided {
		moves--
	}
	s.goBack(max(moves, 0))
	if s.ToMove() == Machine && s.Seats.IsDuel() {
		s.seatPerson(subject.Mover(s.At))
	}
}

// Again begins another game. An unfinished one is kept for Undo.
func (s *Sitting) Again() {
	s.tally = s.Tally()
	s.abandon()
	if s.opening.IsDuel() && s.Seats.IsDuel() {
		s.seatPerson(s.opening.Person())
	}
	s.begin(s.Start)
}

// Restart is Again from another position, which the choice now names.
func (s *Sitting) Restart(start subject.Subject) {
	s.abandon()
	s.tally = [3]int{}
	s.begin(start)
}

func (s *Sitting) abandon() {
	if s.IsWorthKeeping() {
		s.abandoned = append(s.abandoned, s.Contest)
	}
}

// Tally counts the games by the winner's side, with this one if it is over: an undo takes its result back.
func (s *Sitting) Tally() [3]int {
	tally := s.tally
	if s.wasPlayedOut() && s.Called == [2]string{} {
		tally[s.Winner()]++
	}
	return tally
}
