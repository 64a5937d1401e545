package narrate

import (
	"boyi/engine"
	"boyi/engine/problem"
	"boyi/engine/search"
	"boyi/tui/internal/say"
)

var tasks = map[search.Algorithm]string{
	search.WinLose: "sheet.task_winlose", search.Minimax: "sheet.task_minimax",
	search.AlphaBeta: "sheet.task_alphabeta", search.AlphaBetaStrict: "sheet.task_alphabeta",
	search.Expectimax: "sheet.task_expectimax", search.MaxN: "sheet.task_maxn", search.MonteCarlo: "sheet.task_tally",
}

// Task words a problem, as a paper would put it.
func Task(words *say.Printer, p problem.Problem) string {
	switch p.AnySum().(type) {
	case problem.Tally:
		return words.Text("sheet.task_tally")
	case problem.Board:
		return words.Sentences(words.Text("sheet.task_board"), words.Text("sheet.task_minimax"))
	}
	if p.Settings.Deepen {
		return words.Sentences(words.Text(tasks[p.Settings.Algorithm]), words.Text("sheet.task_deepen"))
	}
	return words.Text(tasks[p.Settings.Algorithm])
}

// Convention states all that the answer depends on and textbooks differ about.
func Convention(words *say.Printer, p problem.Problem) string {
	switch sum := p.AnySum().(type) {
	case problem.Board:
		return words.Text("sheet.rule_board")
	case problem.Tally:
		return words.Sentences(words.Text("sheet.rule_tally"), UCB1(words, sum))
	}
	s := p.Settings
	if s.Algorithm == search.MonteCarlo {
		return words.Sentences(words.Text("sheet.rule_tally"), Formula(words, s.Exploration))
	}
	prunes := s.Algorithm.Prunes()
	var sentences []string
	for _, rule := range []struct {
		holds   bool
		message string
	}{
		{s.Algorithm == search.WinLose && !p.Tree.IsMisere(), "sheet.rule_leaf_wins"},
		{s.Algorithm == search.WinLose && p.Tree.IsMisere(), "explain.start_misere"},
		{s.Algorithm == search.WinLose, "sheet.rule_winlose"},
		{s.Algorithm == search.MaxN, "sheet.rule_maxn"},
		{s.Algorithm != search.WinLose && s.Algorithm != search.MaxN, "sheet.rule_players"},
		{s.Algorithm != search.WinLose && !p.Tree.HasValues() && !p.Tree.IsMisere(), "sheet.rule_last_move"},
		{s.Algorithm != search.WinLose && p.Tree.IsMisere(), "sheet.rule_misere"},
		{p.Tree.HasChance(), "sheet.rule_chance"},
		{s.Lookahead > 0, "sheet.rule_lookahead"},
		{s.Table, "sheet.rule_table"},
		{s.Range != search.Range{}, "sheet.rule_range"},
		{prunes || s.Order != search.Written, orderRules[s.Order]},
		{s.Deepen, "sheet.rule_deepen"},
		{p.OwnLimits, "sheet.rule_own"},
		{s.Algorithm == search.AlphaBeta && p.OwnLimits, "sheet.rule_own_standard"},
		{s.Algorithm == search.AlphaBetaStrict && p.OwnLimits, "sheet.rule_own_strict"},
		{s.Algorithm == search.AlphaBeta && !p.OwnLimits, "sheet.rule_standard"},
		{s.Algorithm == search.AlphaBetaStrict && !p.OwnLimits, "sheet.rule_strict"},
		{prunes, "sheet.rule_names"},
		{prunes && !s.FailHard, "sheet.rule_soft"},
		{s.FailHard, "sheet.rule_hard"},
	} {
		if rule.holds {
			sentences = append(sentences, words.Fill(rule.message, say.Args{
				"depth": say.Int(s.Depth()), "low": words.Number(s.Range.Low), "high": words.Number(s.Range.High),
			}))
		}
	}
	return words.Sentences(sentences...)
}

var orderRules = [...]string{
	search.Written: "sheet.rule_written", search.Reverse: "sheet.rule_reverse", search.GuessFirst: "sheet.rule_guess",
	search.BestFirst: "sheet.rule_best", search.WorstFirst: "sheet.rule_worst",
}

// UCB1 states the formula, with the logarithm worked out.
func UCB1(words *say.Printer, t problem.Tally) string {
	return words.Fill("sheet.formula_tally", say.Args{"total": say.Int(t.Total), "log": words.Number(t.Log())})
}

// Working works out the value of a leaf.
func (n *Narrator) Working(sum problem.Sum, leaf engine.Node) string {
	args := say.Args{"node": n.Name(leaf), "value": n.Words.Number(sum.Value())}
	if t, ok := sum.(problem.Tally); ok {
		args["wins"], args["visits"], args["total"] = say.Int(t.Wins), say.Int(t.Visits), say.Int(t.Total)
		return n.Words.Fill("sheet.tally_working", args)
	}
	board, _ := sum.(problem.Board)
	x, o := board.OpenLines()
	args["x"], args["o"] = say.Int(x), say.Int(o)
	return n.Words.Fill("sheet.board_working", args)
}
