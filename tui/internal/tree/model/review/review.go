// Package review judges a finished game again, to find where it was lost and how that is punished.
//
// A [Review] hands out the searches that it needs as tasks, which may run on all cores at once.
package review

import (
	"context"
	"slices"
	"time"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/search"
	"boyi/tui/internal/tree/model/players"
	"boyi/tui/internal/tree/model/subject"
)

// Judges are who searches: one for every move, and one for where the game was decided.
type Judges struct{ Quick, Careful players.Player }

// UsualJudges review a game in a few seconds.
func UsualJudges() Judges {
	return Judges{players.Computer(players.Within(80 * time.Millisecond)), players.Computer(players.Within(500 * time.Millisecond))}
}

// A Review is a game, and what has been found out about it so far.
type Review struct {
	Moves  []players.Played
	End    subject.Subject
	Winner games.Side

	judges    Judges
	positions []position // before each move, and at the end
	verdicts  []Verdict  // of those, with hindsight
}

// A position has its own verdict, and that after its best move if another was played.
type position struct {
	own, best *Verdict
	isBusy    bool
	isCareful bool
}

// New judges at once all that needs no search.
func New(moves []players.Played, end subject.Subject, winner games.Side, judges Judges) *Review {
	r := &Review{Moves: moves, End: end, Winner: winner, judges: judges}
	r.positions, r.verdicts = make([]position, len(moves)+1), make([]Verdict, len(moves)+1)
	for i := range r.positions {
		if _, ok := known(r.At(i)); ok {
			r.positions[i] = r.task(i, false)(context.Background()).position
		}
	}
	r.lookBack()
	return r
}

// At returns the position after so many of the moves.
func (r *Review) At(moves int) subject.Subject {
	if moves == len(r.Moves) {
		return r.End
	}
	return r.Moves[moves].From
}

// A Task is a search that a review needs. It touches nothing else, so it can run in the background.
type Task func(context.Context) Finding

// A Finding is what a task has found, for [Review.Add].
type Finding struct {
	Err error

	index    int
	position position
}

func (r *Review) task(i int, carefully bool) Task {
	at, judge, played := r.At(i), r.judges.Quick, search.NoMove
	if carefully {
		judge = r.judges.Careful
	}
	if i < len(r.Moves) {
		played = r.Moves[i].Move
	}
	return func(ctx context.Context) Finding {
		own, err := Judge(ctx, judge, at)
		found := Finding{err, i, position{own: &own, isCareful: carefully}}
		if move := own.Best(); err == nil && move != search.NoMove && played != search.NoMove && move != played {
			best, err := Judge(ctx, judge, at.Play(move))
			found.Err, found.position.best = err, &best
		}
		return found
	}
}

// Next returns a task that nobody has yet, or nil. It works back from the end.
func (r *Review) Next() Task {
	i, carefully := r.unjudged(), false
	if i < 0 && !r.isBusy() {
		i, carefully = r.undecided(), true
	}
	if i < 0 {
		return nil
	}
	r.positions[i].isBusy = true
	return r.task(i, carefully)
}

func (r *Review) isBusy() bool {
	return slices.ContainsFunc(r.positions, func(p position) bool { return p.isBusy })
}

func (r *Review) unjudged() int {
	for i, p := range slices.Backward(r.positions) {
		if p.own == nil && !p.isBusy {
			return i
		}
	}
	return -1
}

// undecided returns the last move that is proven to lose from a position that is not, unless it has had a
// careful search or the game was hopeless. That search either finds a move that holds, or an earlier loss.
func (r *Review) undecided() int {
	for i := len(r.Moves) - 1; i >= 0; i-- {
		c, _ := r.Compare(i)
		if own := r.Verdict(i); c.Loses() && !own.Proven {
			if r.positions[i].isCareful || subject.Mover(c.From).Sign()*own.Lean <= -hopeless && c.Played.EndsIn == 0 {
				break
			}
			return i
		}
	}
	return -1
}

// Add takes in what a task has found.
func (r *Review) Add(f Finding) {
	r.positions[f.index] = f.position
	r.lookBack()
}

// Abandon forgets the tasks that are under way, so that Next gives them out again.
func (r *Review) Abandon() {
	for i := range r.positions {
		r.positions[i].isBusy = false
	}
}

// Judged returns how many of the positions have a verdict, and how many there are.
func (r *Review) Judged() (done, all int) {
	for _, p := range r.positions {
		if p.own != nil {
			done++
		}
	}
	return done, len(r.positions)
}

// IsComplete reports whether there is nothing more to find.
func (r *Review) IsComplete() bool {
	done, all := r.Judged()
	return done == all && !r.isBusy() && r.undecided() < 0
}

// Has reports whether the position after so many moves has been judged.
func (r *Review) Has(moves int) bool { return r.positions[moves].own != nil }

// Verdict returns the one on the position after so many moves.
func (r *Review) Verdict(moves int) Verdict { return r.verdicts[moves] }

// lookBack works out the verdicts. Hindsight sees further than a search: a move that leads to a proven win proves one before it.
func (r *Review) lookBack() {
	for i, p := range slices.Backward(r.positions) {
		if p.own == nil {
			continue
		}
		r.verdicts[i] = *p.own
		if p.own.Proven || i == len(r.Moves) || !r.verdicts[i+1].Proven {
			continue
		}
		played, later := r.Moves[i], r.verdicts[i+1]
		if mover := subject.Mover(played.From); len(played.From.Moves()) == 1 || mover != games.Nobody && later.Winner() == mover {
			r.verdicts[i] = later.before(played.Move)
			r.verdicts[i].Search = p.own.Search
		}
	}
}

// Compare sets a move beside the best one, once both have been judged.
func (r *Review) Compare(move int) (c Comparison, ok bool) {
	played := Option{r.Moves[move].Move, r.Verdict(move + 1)}
	c = Comparison{From: r.Moves[move].From, Played: played, Best: played}
	if p := r.positions[move]; p.best != nil && isBetter(subject.Mover(c.From), *p.best, played.Verdict) {
		c.Best = Option{p.own.Best(), *p.best}
	}
	return c, r.Has(move) && r.Has(move+1)
}

// Grade returns that of a move. The winner is not blamed for passing up a proven win, since the move may have won too.
func (r *Review) Grade(move int) Grade {
	c, ok := r.Compare(move)
	if !ok || c.Grade() == Mistake && subject.Mover(c.From) == r.Winner && c.Best.Proven && !c.Loses() {
		return Sound
	}
	return c.Grade()
}

// FirstBlunder returns a side's first move that threw away a win or a draw.
func (r *Review) FirstBlunder(side games.Side) (move int, found bool) {
	for i, played := range r.Moves {
		if subject.Mover(played.From) == side && r.Grade(i) == Blunder {
			return i, true
		}
	}
	return 0, false
}

// Erred reports whether a side went wrong. Where a search has to guess at that, it did if it lost.
func (r *Review) Erred(side games.Side) bool {
	if _, _, isSolved := r.At(0).Solved(); !isSolved {
		return r.Winner == side.Other()
	}
	_, found := r.FirstBlunder(side)
	return found
}

// TurningPoint returns the move that lost the game: the loser's last blunder, or else the move that cost it most.
// In a draw it is the last that threw a win away. A blunder whose loss is too far off to show gives way to a later
// mistake that brought the loss within sight.
func (r *Review) TurningPoint() (move int, found bool) {
	if !r.IsComplete() {
		return 0, false
	}
	most, hastening := 0.0, -1
	for i, played := range slices.Backward(r.Moves) {
		c, _ := r.Compare(i)
		switch grade := r.Grade(i); {
		case subject.Mover(played.From) == r.Winner:
		case grade == Blunder && c.Loses() && c.Played.EndsIn > LongestLine && hastening >= 0:
			return hastening, true
		case grade == Blunder && (r.Winner == games.Nobody || c.Loses()):
			return i, true
		case r.Winner == games.Nobody:
		case c.Hastens():
			hastening = i
		case c.Cost() > most:
			move, most, found = i, c.Cost(), true
		}
	}
	if hastening >= 0 {
		return hastening, true
	}
	return move, found
}

// ProvenLoss returns the first of the loser's moves from which on each is proven to lose.
func (r *Review) ProvenLoss() (move int, found bool) {
	for i := len(r.Moves) - 1; i >= 0 && r.Winner != games.Nobody && r.Verdict(i+1).Winner() == r.Winner; i-- {
		if subject.Mover(r.At(i)) == r.Winner.Other() {
			move, found = i, true
		}
	}
	return move, found
}

// Try judges another move than the one that was played. It may be slow, and like a [Task] it can run in the background.
func (r *Review) Try(move int, other engine.Move) func(context.Context) (Comparison, error) {
	first, _ := r.Compare(move)
	before := r.Verdict(move)
	return func(ctx context.Context) (Comparison, error) {
		c := Comparison{From: first.From, Best: first.Best, Played: first.Best}
		if other == first.Best.Move {
			return c, nil
		}
		after, err := Judge(ctx, r.judges.Careful, c.From.Play(other))
		if !after.Proven && before.Winner() == subject.Mover(c.From).Other() { // where every move loses, this one does
			after.Value, after.Lean, after.Proven = c.Best.Value, before.Lean, true
		}
		c.Played = Option{other, after}
		if !isBetter(subject.Mover(c.From), c.Best.Verdict, after) {
			c.Best = c.Played
		}
		return c, err
	}
}
