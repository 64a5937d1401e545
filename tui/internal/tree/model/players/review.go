package players

import (
	"math"
	"slices"

	"boyi/engine/games"
	"boyi/tui/internal/tree/model/subject"
)

// A Review is a finished game judged again, move by move from its end, to find where it was lost.
type Review struct {
	Moves     []Played
	End       subject.Subject
	Decisions []Decision // for each move, once it has been judged
	Leans     []float64  // before each move and at the end: from -1 if the second player wins to 1 if the first does
	Pending   int        // how many moves are still to be judged

	isExact bool // nothing had to be searched
}

// NewReview judges at once all that needs no search.
func NewReview(c Contest) *Review {
	count := len(c.Moves)
	r := &Review{Moves: c.Moves, End: c.At, Decisions: make([]Decision, count), Leans: make([]float64, count+1), Pending: count}
	r.Leans[count] = r.Winner().Sign()
	for r.Pending > 0 {
		value, best, ok := r.Next().Solved()
		if !ok {
			break
		}
		r.Pending--
		r.Decisions[r.Pending].Move, r.Leans[r.Pending] = best, games.Favoured(value).Sign()
	}
	r.isExact = r.Pending == 0
	return r
}

// Winner returns who won, which is nobody in a draw.
func (r *Review) Winner() games.Side { return subject.Winner(r.End) }

// Next returns the latest position that is still to be judged.
func (r *Review) Next() subject.Subject { return r.Moves[r.Pending-1].From }

// Add takes in a search of the next position.
func (r *Review) Add(d Decision) {
	r.Pending--
	i := r.Pending
	r.Decisions[i], r.Leans[i] = d, d.Search.Lean()
	// Hindsight sees further than a search: a move that leads to a proven win proves one before it.
	if later := r.Leans[i+1]; math.Abs(later) == 1 && (games.Favoured(later) == r.mover(i) || d.Move == r.Moves[i].Move) {
		r.Leans[i] = later
	}
}

func (r *Review) mover(move int) games.Side { return subject.Mover(r.Moves[move].From) }

// change returns how a game stood for the mover, before a move and after it.
func (r *Review) change(move int) (before, after float64) {
	sign := r.mover(move).Sign()
	return sign * r.Leans[move], sign * r.Leans[move+1]
}

// FirstMistake returns a side's first move that threw away a win or a draw.
func (r *Review) FirstMistake(side games.Side) (move int, found bool) {
	for i := r.Pending; i < len(r.Moves); i++ {
		if before, after := r.change(i); r.mover(i) == side && after < before {
			return i, true
		}
	}
	return 0, false
}

// Erred reports whether a side went wrong. Where a search has to guess at that, it did if it lost.
func (r *Review) Erred(side games.Side) bool {
	if !r.isExact {
		return r.Winner() == side.Other()
	}
	_, found := r.FirstMistake(side)
	return found
}

// hopeless is the lean against a side from which a game is as good as lost.
const hopeless = 0.6

// TurningPoint returns the move that lost the game: the loser's last from a
// position not yet proven lost, if that lost it, and else the one that cost most.
// In a draw it is a move that threw a proven win away.
func (r *Review) TurningPoint() (move int, found bool) {
	if r.Pending > 0 {
		return 0, false
	}
	most := 0.0
	for i, played := range slices.Backward(r.Moves) {
		switch before, after := r.change(i); {
		case r.mover(i) == r.Winner() || played.Move == r.Decisions[i].Move || r.Winner() == games.Nobody && before < 1:
		case after == -1 && before > -hopeless:
			return i, true
		case before-after > most:
			move, most, found = i, before-after, true
		}
	}
	return move, found
}
