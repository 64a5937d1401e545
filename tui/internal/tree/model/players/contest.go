package players

import (
	"slices"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
)

// A Played is a move that has been made.
type Played struct {
	Move engine.Move
	From subject.Subject
	By   Party // which the seats cannot say, since they may have been swapped since

	decided bool // a person made it, or told the computer to
}

// A Contest is one game, as far as it has gone.
type Contest struct {
	Start, At subject.Subject
	Moves     []Played // since the start
	Seats     Seating
	Called    [2]string  // the players' names, if the game comes from a record
	Forfeit   games.Side // who has lost without playing to the end

	isClosed bool            // it goes no further, though there are moves
	recorded [2]string       // the players' names when it ended, which later settings do not change
	naming   settings.Choice // of the start, if it is a game by rules
	uncut    *Contest        // as it was before new rules cut it short, until a person moves
}

// Done reports whether the game is over.
func (c *Contest) Done() bool { return c.isClosed || subject.IsOver(c.At) }

// wasPlayedOut reports whether the game has ended in play, and was not over from its start.
func (c *Contest) wasPlayedOut() bool {
	return c.Done() && len(c.Moves) > 0 || c.Forfeit != games.Nobody
}

// Winner returns who has won, which is nobody in a draw or an unfinished game.
func (c *Contest) Winner() games.Side {
	if c.Forfeit != games.Nobody {
		return c.Forfeit.Other()
	}
	return subject.Winner(c.At)
}

// Reopen takes a forfeit back.
func (c *Contest) Reopen() { c.Forfeit, c.isClosed = games.Nobody, false }

// ToMove returns who moves next.
func (c *Contest) ToMove() Party {
	if c.Done() {
		return NoOne
	}
	return c.Seats.Of(subject.Mover(c.At))
}

// IsOpening reports whether neither side has moved yet.
func (c *Contest) IsOpening() bool {
	return !slices.ContainsFunc(c.Moves, func(played Played) bool { return played.By != Dice })
}

// HasDecision reports whether a person has a move to take back.
func (c *Contest) HasDecision() bool {
	return slices.ContainsFunc(c.Moves, func(played Played) bool { return played.decided })
}

// IsWorthKeeping reports whether the game is unfinished, and someone has had a hand in it.
func (c *Contest) IsWorthKeeping() bool { return !c.Done() && c.HasDecision() }

// Names returns the moves so far, as Replay takes them.
func (c *Contest) Names() (names []string) {
	for _, played := range c.Moves {
		names = append(names, played.From.Name(played.Move))
	}
	return names
}

// History returns all the game's moves: those that were given as its starting position, and those since.
func (c *Contest) History() (all []Played) {
	if start, ok := c.Start.(subject.Ruled); ok {
		for p, move, moved := start.Last(); moved; p, move, moved = p.Last() {
			all = append(all, Played{Move: move, From: start.At(p), By: c.Seats.Of(games.SideOf(p.Turn()))})
		}
		slices.Reverse(all)
	}
	return append(all, c.Moves...)
}
