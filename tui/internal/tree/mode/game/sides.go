package game

import (
	"boyi/engine"
	"boyi/engine/games"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/theme"
)

// A seating says who plays each side. A saved game holds the word.
type seating string

const (
	personFirst   seating = "person-computer"
	computerFirst seating = "computer-person"
	twoPeople     seating = "person-person"
	twoComputers  seating = "computer-computer"
)

var allSeats = []seating{personFirst, computerFirst, twoPeople, twoComputers}

func (s seating) isPerson(side games.Side) bool {
	return s == twoPeople || s == personFirst && side == games.First || s == computerFirst && side == games.Second
}

// isDuel reports whether one person plays the computer.
func (s seating) isDuel() bool { return s == personFirst || s == computerFirst }

// name returns what to call a side after "for": you, the computer, or else its name in the game.
func (s seating) name(words *say.Printer, g *games.Game, side games.Side) string {
	switch {
	case !s.isDuel():
		return words.Text(g.Sides[side-games.First])
	case s.isPerson(side):
		return words.Text("game.you")
	}
	return words.Text("board.the_computer")
}

var sideStyles = [...]theme.Style{games.Nobody: theme.Warn, games.First: theme.Max, games.Second: theme.Min}

func opponent(side games.Side) games.Side { return games.First + games.Second - side }

func moverAt(p games.Position) games.Side {
	if p.Turn() == engine.Min {
		return games.Second
	}
	return games.First
}

// winnerOf returns who has won, which is nobody in a draw or an unfinished game.
func winnerOf(p games.Position) games.Side {
	if value, over := p.Payoff(); over {
		return games.Favoured(value)
	}
	return games.Nobody
}

func isOver(p games.Position) bool {
	_, over := p.Payoff()
	return over
}

func mustPass(p games.Position) bool {
	moves := p.Moves()
	return len(moves) == 1 && p.Cell(moves[0]) < 0
}
