package quiz

import (
	"slices"

	"boyi/engine/search"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/problem"
)

// A topic is a kind of question as the student knows it. One that has been missed comes back.
type topic struct {
	word  string        // in saved progress, so it never changes
	name  string        // a message
	level problem.Level // that practises it
}

var (
	winOrLose  = topic{"wins", "quiz.topic_wins", problem.WinLose}
	threeRules = topic{"rules", "quiz.topic_rules", problem.WinLose}
	values     = topic{"value", "quiz.topic_value", problem.Minimax}
	bestMove   = topic{"move", "quiz.topic_move", problem.FirstCuts}
	limits     = topic{"limits", "quiz.topic_limits", problem.AlphaBeta}
	cutOffs    = topic{"cut", "quiz.topic_cut", problem.AlphaBeta}
	deepCuts   = topic{"deep", "quiz.level_deep", problem.DeepCuts}
	chance     = topic{"chance", "quiz.level_chance", problem.Chance}
	wholePaper = topic{"exam", "quiz.topic_exam", problem.Exam}
	evaluation = topic{"evaluation", "quiz.level_evaluation", problem.Evaluation}
	lookahead  = topic{"lookahead", "quiz.level_lookahead", problem.Lookahead}
	tables     = topic{"table", "quiz.level_table", problem.Table}
	deepening  = topic{"deepen", "quiz.level_deepen", problem.Deepening}
	sampling   = topic{"ucb", "quiz.level_ucb", problem.UCB}
	players    = topic{"players", "quiz.level_players", problem.Players}

	topics = []topic{
		winOrLose, threeRules, values, bestMove, limits, cutOffs, deepCuts, chance,
		wholePaper, evaluation, lookahead, tables, deepening, sampling, players,
	}
)

func (r *round) topicOf(q question) topic {
	settings, state := r.Trace.Settings(), r.Trace.At(q.step)
	switch {
	case r.isTally():
		return sampling
	case q.kind == askSum:
		return evaluation
	case q.kind == askTable:
		return tables
	case q.kind == askWins:
		return winOrLose
	case q.kind == askAlpha, q.kind == askBeta:
		return limits
	case q.kind == askCut && r.Trace.At(q.step+1).Event == search.Cut && narrate.IsDeep(r.Tree, state):
		return deepCuts
	case q.kind == askCut:
		return cutOffs
	case r.Trace.HasLabels():
		return threeRules
	case r.Trace.HasPayoffs():
		return players
	case settings.Deepen:
		return deepening
	case settings.Lookahead > 0:
		return lookahead
	case r.Tree.HasChance():
		return chance
	case q.kind == askMove:
		return bestMove
	}
	return values
}

// owed returns the topics that have been missed and not made up for, the longest owed first.
func (m *Model) owed() (owed []topic) {
	for _, word := range m.progress.Missed {
		if i := slices.IndexFunc(topics, func(t topic) bool { return t.word == word }); i >= 0 {
			owed = append(owed, topics[i])
		}
	}
	return owed
}
