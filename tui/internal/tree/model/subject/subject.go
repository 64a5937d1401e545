// Package subject is what is played or searched: a written tree, or a game by
// rules. Modes, commands and lesson pages take a [Subject], and work on either.
package subject

import (
	"context"
	"strings"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/tui/internal/tree/model/settings"
)

// A Subject is a position, with all that follows from it. It is immutable.
type Subject interface {
	settings.Scope

	// Turn returns who moves: Max, Min or Chance.
	Turn() engine.Kind
	// Payoff returns what MAX gets, if the game is over. With a payoff for each player nobody wins, and it is 0.
	Payoff() (value float64, over bool)
	// Moves returns the legal moves, or nil if the game is over.
	Moves() []engine.Move
	// MustPass reports whether the only move is no decision at all.
	MustPass() bool
	// Odds returns the probability of a move that chance makes.
	Odds(engine.Move) float64
	// Name returns a legal move as players write it.
	Name(engine.Move) string
	// Play returns the subject after a legal move.
	Play(engine.Move) Subject
	// Err returns the failure of rules that have broken.
	Err() error
	// Blame returns an error with the name of the node that is at fault, if one is.
	Blame(error) error

	// Solved returns the value and the best move, if they are known without a search.
	Solved() (value float64, best engine.Move, ok bool)
	// Search runs a plan that suits the subject. If ctx ends first, it may return what it has together with the error.
	Search(ctx context.Context, plan settings.Plan, r Request) (*Search, error)
	// Arranged returns the subject as a plan's search of it is best seen.
	Arranged(settings.Plan) Subject
	// Excerpt returns the subject as a tree: all of it if it is written, and else as much as the cutting says.
	Excerpt(Cutting) (*Excerpt, error)
}

// IsOver reports whether the game has ended.
func IsOver(s Subject) bool {
	_, over := s.Payoff()
	return over
}

// Winner returns who has won, which is nobody in a draw or an unfinished game.
func Winner(s Subject) games.Side {
	if value, over := s.Payoff(); over {
		return games.Favoured(value)
	}
	return games.Nobody
}

// Mover returns the side that is to move, or nobody if it is chance.
func Mover(s Subject) games.Side { return games.SideOf(s.Turn()) }

// Find returns the first legal move with a name, in either case.
func Find(s Subject, name string) (m engine.Move, ok bool) {
	for _, m := range s.Moves() {
		if strings.EqualFold(s.Name(m), name) {
			return m, true
		}
	}
	return 0, false
}
