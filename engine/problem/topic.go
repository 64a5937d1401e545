package problem

import (
	"boyi/engine/search"
)

// A Topic is a kind of question as the student knows it. One that has been missed comes back.
type Topic struct {
	Word  string // in saved progress, so it never changes
	Name  string // a message
	Level Level  // that practises it
}

var (
	winOrLose  = Topic{"wins", "quiz.topic_wins", WinLose}
	threeRules = Topic{"rules", "quiz.topic_rules", WinLose}
	values     = Topic{"value", "quiz.topic_value", Minimax}
	bestMove   = Topic{"move", "quiz.topic_move", FirstCuts}
	limits     = Topic{"limits", "quiz.topic_limits", AlphaBeta}
	cutOffs    = Topic{"cut", "quiz.topic_cut", AlphaBeta}
	deepCuts   = Topic{"deep", "quiz.level_deep", DeepCuts}
	chance     = Topic{"chance", "quiz.level_chance", Chance}
	wholePaper = Topic{"exam", "quiz.topic_exam", Exam}
	evaluation = Topic{"evaluation", "quiz.level_evaluation", Evaluation}
	lookahead  = Topic{"lookahead", "quiz.level_lookahead", Lookahead}
	tables     = Topic{"table", "quiz.level_table", Table}
	deepening  = Topic{"deepen", "quiz.level_deepen", Deepening}
	sampling   = Topic{"ucb", "quiz.level_ucb", UCB}
	players    = Topic{"players", "quiz.level_players", Players}
)

// Topics lists them all.
func Topics() []Topic {
	return []Topic{
		winOrLose, threeRules, values, bestMove, limits, cutOffs, deepCuts, chance,
		wholePaper, evaluation, lookahead, tables, deepening, sampling, players,
	}
}

// WholePaper returns the topic of a paper that is marked as a whole.
func WholePaper() Topic { return wholePaper }

// Includes lets ordinary cut-offs into a review of deep ones, or every answer would be yes.
func (t Topic) Includes(other Topic) bool { return t == other || t == deepCuts && other == cutOffs }

// Topic returns what a question is about.
func (w Worked) Topic(q Question) Topic {
	settings, state := w.Trace.Settings(), w.Trace.At(q.Step)
	switch {
	case w.IsTally():
		return sampling
	case q.Kind == AskSum:
		return evaluation
	case q.Kind == AskTable:
		return tables
	case q.Kind == AskWins:
		return winOrLose
	case q.Kind == AskAlpha, q.Kind == AskBeta:
		return limits
	case q.Kind == AskCut && w.Trace.At(q.Step+1).Event == search.Cut && state.IsDeepCut():
		return deepCuts
	case q.Kind == AskCut:
		return cutOffs
	case w.Trace.HasLabels():
		return threeRules
	case w.Trace.HasPayoffs():
		return players
	case settings.Deepen:
		return deepening
	case settings.Lookahead > 0:
		return lookahead
	case w.Tree.HasChance():
		return chance
	case q.Kind == AskMove:
		return bestMove
	}
	return values
}
