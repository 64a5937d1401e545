package eval

import (
	"math"
	"slices"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/search"
)

// A Thought is a search of one position.
type Thought struct {
	search.Result
	From      games.Position
	Algorithm search.Algorithm

	// One of these is set if the search was recorded.
	Trace    *search.Trace
	Sampling *search.Sampling
}

// Score returns the value for the first player on the game's own scale, and
// whether it is the result of a game, as against an estimate or a mean.
func (t Thought) Score() (score float64, isResult bool) {
	score, decided := games.Score(t.Value)
	return score, decided || t.Proven
}

// Outcome returns who wins with best play, if the search has proven it, and
// Nobody for a draw. The end is inMoves away, counting both sides'; 0 if that is not known.
func (t Thought) Outcome() (winner games.Side, inMoves int, proven bool) {
	score, proven := t.Score()
	if !proven || t.From.Offers().Chance && !slices.Contains(t.From.Wins(), t.Best) { // an average proves no winner
		return games.Nobody, 0, false
	}
	return games.Favoured(score), t.From.MovesToWin(score), true
}

// Lean returns whom the search favours, from -1 for the second player to 1 for the first. Only a proof reaches an end.
func (t Thought) Lean() float64 {
	const surest = 0.8
	winner, _, proven := t.Outcome()
	switch {
	case proven:
		return winner.Sign()
	case t.IsBlind():
		return 0
	case t.Algorithm == search.MonteCarlo:
		return surest * t.Value
	}
	return surest * math.Tanh(t.Value/t.From.Game().Scale)
}

// Estimate returns the working of the estimate at the end of the expected line, if that is where the value comes from.
// It is not if the line stops at the table or at the end of the game, or if no formula stands behind the estimate.
func (t Thought) Estimate(formula string) (Judgement, bool) {
	const rounding = 1e-6
	judged, err := Judge(t.From.After(t.Line...), formula)
	return judged, err == nil && judged.Formula != "0" && !t.Proven && t.Lookahead > 0 && len(t.Line) >= t.Lookahead && math.Abs(judged.Value-t.Value) < rounding
}

// IsBlind reports whether the move was taken with no search behind it.
func (t Thought) IsBlind() bool { return t.Moves == nil }

// A Reason is the plainest thing that can be said for a move.
type Reason struct {
	Ground Ground
	Threat string // a move that would win at once: the other side's under Blocks, and otherwise the mover's
	Forced bool   // under Blocks, every other move loses at once
}

// A Ground is a kind of reason. The first that holds is given.
type Ground uint8

// The grounds.
const (
	WinsNow   Ground = iota
	OnlyMove         // there is no other
	Guesses          // nothing was searched
	Overlooks        // another move wins at once
	Blocks           // most other moves let the other side win at once
	Forks            // whatever the reply, the mover wins next
	Proves           // see [Thought.Outcome]
	Threatens        // after most replies the mover wins next
	Tactic           // see [games.Position.Achieves]
	Samples          // it did best in random games
	Averages         // it is the best on average, over all the dice
	Estimates        // it leads to the best estimate
)

// Reason returns why the best move is best. The game must not be over. A threat
// is only given as the reason if the search looked far enough to see it.
func (t Thought) Reason() Reason {
	moves, after := t.From.Moves(), t.From.Play(t.Best)
	_, _, proven := t.Outcome()
	switch {
	case slices.Contains(t.From.Wins(), t.Best):
		return Reason{Ground: WinsNow}
	case len(moves) == 1:
		return Reason{Ground: OnlyMove}
	case t.IsBlind():
		return Reason{Ground: Guesses}
	case !proven && !t.Proven && t.From.Wins() != nil:
		return Reason{Ground: Overlooks, Threat: t.From.Name(t.From.Wins()[0])}
	}
	faced, losing := threatIn(t.From)
	made, lost := threatIn(after)
	if after.Turn() == t.From.Turn() || after.Turn() == engine.Chance { // the other side has no reply to make
		lost = 0
	}
	replies := len(after.Moves())
	switch {
	case t.sees(3) && lost > 0 && lost == replies:
		return Reason{Ground: Forks, Threat: made}
	case t.sees(2) && 2*losing >= len(moves) && after.Wins() == nil:
		return Reason{Ground: Blocks, Threat: faced, Forced: losing == len(moves)-1}
	case proven:
		return Reason{Ground: Proves}
	case t.sees(3) && 2*lost > replies:
		return Reason{Ground: Threatens, Threat: made}
	case t.From.Achieves(t.Best).Kind != games.NoMotif:
		return Reason{Ground: Tactic}
	case t.Algorithm == search.MonteCarlo:
		return Reason{Ground: Samples}
	case t.Proven:
		return Reason{Ground: Averages}
	}
	return Reason{Ground: Estimates}
}

func (t Thought) sees(moves int) bool { return t.Proven || t.Lookahead == 0 || t.Lookahead >= moves }

// threatIn returns how many moves from p let the other side win at once, and the commonest way in which it does.
func threatIn(p games.Position) (threat string, blunders int) {
	times := map[string]int{}
	for _, b := range p.Blunders() {
		reply := p.Play(b.Move).Name(b.Reply)
		times[reply]++
		if times[reply] > times[threat] {
			threat = reply
		}
		blunders++
	}
	return threat, blunders
}
