// Package players has those who choose moves, and the run of games that they sit down to.
package players

import (
	"context"
	"time"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
)

// A Player chooses a move in a position. If ctx ends first, it returns its best so far together with the error.
// A person is the nil Player: the screen brings their moves.
type Player interface {
	Choose(ctx context.Context, at subject.Subject, turn Turn) (Decision, error)
}

// A Turn is what a player is told besides the position.
type Turn struct {
	subject.Request
	Luck int64 // varies the play of one who goes by chance
}

// A Decision is a move, and the search that chose it if one did.
type Decision struct {
	Move   engine.Move
	Search *subject.Search
	Notes  []string // what a program printed besides its move
}

// Undecided is the decision of a player who has no move to offer.
var Undecided = Decision{Move: search.NoMove}

// A searcher is a player who searches, by the plan that it gives for each position.
type searcher func(subject.Subject) settings.Plan

func (planFor searcher) Choose(ctx context.Context, at subject.Subject, turn Turn) (Decision, error) {
	if _, best, ok := at.Solved(); ok {
		return Decision{Move: best}, nil
	}
	plan := planFor(at)
	plan.Seed, plan.Static = plan.Seed+turn.Luck, false // to choose a move it must look at them
	found, err := at.Search(ctx, plan, turn.Request)
	if found == nil {
		return Undecided, err
	}
	return Decision{Move: found.Thought.Best, Search: found}, err
}

// Computer returns the player who searches with as much of a choice as suits each position.
func Computer(c settings.Choice) Player {
	return searcher(func(at subject.Subject) settings.Plan { return c.Fit(at) })
}

// Within returns the choice of the best search that takes no longer than some time.
func Within(limit time.Duration) settings.Choice {
	return settings.Choice{}.With(settings.Time, settings.Plan{Time: limit})
}

// Roll returns the move that chance makes for a draw from [0, 1).
func Roll(at subject.Subject, draw float64) engine.Move {
	return engine.Roll(at.Moves(), at.Odds, draw)
}
