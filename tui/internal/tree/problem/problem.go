// Package problem sets problems and answers them: the levels of random trees,
// sets of equally hard copies, and the model answer. Quiz, the exam's form and
// printed sheets share it, so they ask and answer alike.
package problem

import (
	"context"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/say"
)

// A Problem is a tree, and the search of it that is asked for.
type Problem struct {
	Tree     *engine.Tree
	Settings search.Settings

	// Sums has the leaves whose values are not given, and must be worked out.
	Sums map[engine.Node]Sum
}

// A Sum is the working behind a leaf's value.
type Sum interface {
	// Rule says how any such value is worked out.
	Rule(words *say.Printer) string
	// Working works this one out.
	Working(words *say.Printer, name string) string
}

// end runs the search of a level's problem.
func (p Problem) end() search.State {
	trace, err := search.Record(context.Background(), engine.Solve(p.Tree), p.Settings)
	if err != nil {
		panic(err) // a level's settings suit its trees
	}
	return trace.At(trace.Len())
}

// AnySum returns one of the sums, which are all of a kind, or nil.
func (p Problem) AnySum() Sum { return p.Sums[engine.Node(p.Tree.Len()-1)] }

var tasks = map[search.Algorithm]string{
	search.WinLose: "sheet.task_winlose", search.Minimax: "sheet.task_minimax",
	search.AlphaBeta: "sheet.task_alphabeta", search.AlphaBetaStrict: "sheet.task_alphabeta",
	search.Expectimax: "sheet.task_expectimax", search.MaxN: "sheet.task_maxn",
}

// Task words the question, as a paper would put it.
func (p Problem) Task(words *say.Printer) string {
	switch p.AnySum().(type) {
	case Tally:
		return words.Text("sheet.task_tally")
	case Board:
		return words.Sentences(words.Text("sheet.task_board"), words.Text("sheet.task_minimax"))
	}
	if p.Settings.Deepen {
		return words.Sentences(words.Text(tasks[p.Settings.Algorithm]), words.Text("sheet.task_deepen"))
	}
	return words.Text(tasks[p.Settings.Algorithm])
}

// Convention states all that the answer depends on and textbooks differ about.
func (p Problem) Convention(words *say.Printer) string {
	if sum := p.AnySum(); sum != nil {
		return sum.Rule(words)
	}
	s := p.Settings
	prunes := s.Algorithm.Prunes()
	var sentences []string
	for _, rule := range []struct {
		holds   bool
		message string
	}{
		{s.Algorithm == search.WinLose, "sheet.rule_winlose"},
		{s.Algorithm == search.MaxN, "sheet.rule_maxn"},
		{s.Algorithm != search.WinLose && s.Algorithm != search.MaxN, "sheet.rule_players"},
		{s.Algorithm != search.WinLose && !p.Tree.HasValues(), "sheet.rule_last_move"},
		{p.Tree.HasChance(), "sheet.rule_chance"},
		{s.Lookahead > 0, "sheet.rule_lookahead"},
		{s.Deepen, "sheet.rule_deepen"},
		{s.Table, "sheet.rule_table"},
		{s.Range != search.Range{}, "sheet.rule_range"},
		{prunes && !s.Deepen, orders[s.Order]},
		{s.Algorithm == search.AlphaBeta, "sheet.rule_standard"},
		{s.Algorithm == search.AlphaBetaStrict, "sheet.rule_strict"},
		{prunes, "sheet.rule_names"},
		{prunes && !s.FailHard, "sheet.rule_soft"},
		{s.FailHard, "sheet.rule_hard"},
	} {
		if rule.holds {
			sentences = append(sentences, words.Fill(rule.message, say.Args{
				"depth": say.Int(s.Lookahead), "low": words.Number(s.Range.Low), "high": words.Number(s.Range.High),
			}))
		}
	}
	return words.Sentences(sentences...)
}

var orders = [...]string{
	search.Written: "sheet.rule_written", search.Reverse: "sheet.rule_reverse", search.GuessFirst: "sheet.rule_guess",
	search.BestFirst: "sheet.rule_best", search.WorstFirst: "sheet.rule_worst",
}
