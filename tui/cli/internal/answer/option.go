package answer

import (
	"boyi/engine/eval"
	"boyi/engine/games"
	"boyi/engine/search"
)

// An option is a move of a game by rules, and what is known of its value.
type option struct {
	search.Option
	isEstimate bool // an estimate or a sample may stand behind the value
}

// optionsOf returns the moves that one search has tried.
func optionsOf(t *eval.Thought) (options []option) {
	for _, o := range t.Moves {
		options = append(options, option{o, isEstimate(t, o)})
	}
	return options
}

// isEstimate tells from a search's result what its moves rest on. A win that
// ends a search proves the position's value, and nothing about the other moves.
func isEstimate(t *eval.Thought, o search.Option) bool {
	_, endedByWin := games.Score(t.Value)
	score, decided := games.Score(o.Value)
	switch {
	case o.Playouts > 0:
		return true
	case t.From.Play(o.Move).Moves() == nil, t.Lookahead == 0:
		return false
	case t.Proven && (!endedByWin || t.From.Game().PlaysOn()): // it took no estimate at all
		return false
	}
	return !decided || !o.Bound.Promises(score) || mayImprove(t.From, o.Value, t.Lookahead)
}

// mayImprove reports whether a win that a search has seen may be bettered: by a larger one, or a quicker one beyond its horizon.
func mayImprove(p games.Position, value float64, lookahead int) bool {
	score, _ := games.Score(value)
	return p.Game().PlaysOn() || p.MovesToWin(score) > lookahead+2
}
