package answer

import (
	"bufio"
	"math"
	"slices"
	"strconv"
	"strings"

	"boyi/engine"
	"boyi/engine/eval"
	"boyi/engine/games"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/narrate"
)

// A game is the answer about a position of a game by rules.
type game struct {
	*eval.Thought
	Plan  settings.Plan
	Words *say.Printer

	options      []option
	hasEveryMove bool
}

// hasValue is false for a move that was taken with no search.
func hasValue(t *eval.Thought) bool { return t.Proven || !t.IsBlind() }

// isOnlyDecided reports whether the search has found who wins, but not the final score.
func (g game) isOnlyDecided() bool {
	_, decided := games.Score(g.Value)
	return decided && !g.Proven
}

// WriteText writes the answer for people.
func (g game) WriteText(w *bufio.Writer) {
	if g.Sampling != nil {
		g.writePlayouts(w)
	} else if g.Trace != nil {
		writeSteps(w, g.Trace, g.narrator)
	}
	if hasValue(g.Thought) {
		writeLine(w, g.verdict())
	}
	if g.Best != search.NoMove {
		g.writeChoice(w)
	} else if g.options == nil {
		return
	}
	g.writeOptions(w)
	if g.hasEveryMove && g.Plan.Time > 0 {
		writeLine(w, g.sharing())
	}
	writeLine(w, g.Words.Fill("games.work", say.Args{"algorithm": g.title(), "count": say.Count(g.Visited)}))
}

func (g game) writeChoice(w *bufio.Writer) {
	best := "solve.best"
	if g.From.Game().Look == games.Heaps { // where a move is named by what it leaves
		best = "games.best_leaves"
	}
	writeLine(w, g.Words.Fill(best, say.Args{"move": g.From.Name(g.Best)}))
	writeLine(w, g.Words.Fill("solve.reason", say.Args{"reason": narrate.Reason(g.Words, g.Thought, g.Reason(), g.Words.Text("games.other_side"))}))
	if len(g.Line) > 1 {
		writeLine(w, g.Words.Fill("games.expects", say.Args{"line": strings.Join(g.From.Names(g.Line), " ")}))
	}
	g.writeEstimate(w)
}

// sharing says how the moves have shared a time limit.
func (g game) sharing() string {
	args := say.Args{"time": g.Plan.Time.String(), "depth": say.Int(g.Lookahead)}
	switch {
	case g.Playouts > 0:
		return g.Words.Fill("games.shared_sampled", args)
	case slices.ContainsFunc(g.options, func(o option) bool { return o.isEstimate }):
		return g.Words.Fill("games.shared_evenly", args)
	}
	return g.Words.Fill("games.shared_enough", args)
}

func (g game) title() string {
	if g.Plan.Strongest {
		return g.Words.Text("games.strongest")
	}
	return g.Plan.Title(g.Words)
}

func (g game) verdict() string {
	score, _ := g.Score()
	args := say.Args{"value": g.Words.Number(score), "depth": say.Int(g.Lookahead)}
	switch {
	case g.Playouts > 0:
		best := g.options[slices.IndexFunc(g.options, func(o option) bool { return o.Move == g.Best })]
		if best.IsSure {
			args["result"] = g.win("games.wins", score)
			return g.Words.Fill("games.value_sure", args)
		}
		args["value"], args["count"], args["all"] = mean(score), say.Count(best.Playouts), say.Count(g.Playouts)
		return g.Words.Fill("games.value_sampled", args)
	case g.isOnlyDecided():
		args["result"] = g.leastWin(score)
		if g.From.Game().PlaysOn() && !g.From.Game().HasMargin(score) {
			return g.Words.Fill("games.value_won", args)
		}
		return g.Words.Fill("games.value_decided", args)
	case !g.Proven:
		return g.Words.Fill("games.value_estimated", args)
	case g.From.Moves() == nil && score != 0:
		args["side"] = g.name(games.Favoured(score))
		return g.Words.Fill("games.value_over", args)
	}
	args["result"] = g.result(score, search.Exact)
	if args["result"] == "" {
		return g.Words.Fill("solve.value", args)
	}
	return g.Words.Fill("games.value_proven", args)
}

// result says how the game ends, given a score that rests on no estimate. It is "" if that does not tell.
func (g game) result(score float64, bound search.Bound) string {
	switch {
	case !bound.Promises(score), g.From.Offers().Chance: // where a score is an average
		return ""
	case score == 0:
		return g.Words.Text("games.a_draw")
	case bound == search.Exact && g.From.MovesToWin(score) > 0:
		return g.win("games.wins_in", score)
	}
	return g.win("games.wins", score)
}

// leastWin words a win that a deeper search might better.
func (g game) leastWin(score float64) string {
	switch {
	case g.From.MovesToWin(score) > 0:
		return g.win("games.wins_within", score)
	case g.From.Game().HasMargin(score):
		return g.win("games.wins_by_at_least", score)
	}
	return g.win("games.wins", score)
}

// win fills in a message about a win. It counts the winner's own moves.
func (g game) win(message string, score float64) string {
	return g.Words.Fill(message, say.Args{
		"side": g.name(games.Favoured(score)), "moves": say.Int((g.From.MovesToWin(score) + 1) / 2), "margin": g.Words.Number(math.Abs(score)),
	})
}

func mean(value float64) string {
	return strconv.FormatFloat(math.Round(100*value)/100+0, 'f', 2, 64) // never -0
}

// writeEstimate shows how the position at the end of the expected line comes to the value.
func (g game) writeEstimate(w *bufio.Writer) {
	j, ok := g.Estimate(g.Plan.Eval)
	if !ok {
		return
	}
	var working []string
	for _, term := range j.Terms {
		working = append(working, term.Working)
	}
	sum := strings.ReplaceAll(strings.Join(working, " + "), "+ -", "- ")
	writeLine(w, g.Words.Fill("games.estimate", say.Args{"formula": say.Plain(j.Formula), "working": sum, "value": g.Words.Number(j.Value)}))
}

func (g game) writeOptions(w *bufio.Writer) {
	const mostListed = 16
	for i, o := range g.options {
		if i == mostListed && !g.hasEveryMove {
			writeLine(w, "  "+g.Words.Fill("solve.more_cuts", say.Args{"count": say.Count(len(g.options) - i)}))
			return
		}
		writeLine(w, "  "+g.optionLine(o))
	}
}

func (g game) optionLine(o option) string {
	move := g.From.Name(o.Move)
	score, decided := games.Score(o.Value)
	switch {
	case o.IsSure:
		return g.Words.Fill("games.option_sure", say.Args{"move": move, "result": g.win("games.wins", score), "count": say.Count(o.Playouts)})
	case o.Playouts > 0:
		return g.Words.Fill("games.option_sampled", say.Args{"move": move, "value": mean(score), "count": say.Count(o.Playouts)})
	case decided && !o.Bound.Promises(score):
		return g.Words.Fill("games.option_no_better", say.Args{"move": move})
	case decided && o.isEstimate:
		return g.Words.Fill("games.option_decided", say.Args{"move": move, "result": g.leastWin(score)})
	}
	return moveLine(g.Words, move, o.Bound, g.Words.Number(score), o.isEstimate, g.result(score, o.Bound))
}

func (g game) name(side games.Side) string { return narrate.SideName(g.Words, g.From.Game(), side) }

func (g game) narrator(pass *engine.Tree) *narrate.Narrator {
	n := narrate.OfGame(g.Words, pass, g.From)
	n.OwnLimits = g.Plan.OwnLimits
	return n
}

func (g game) writePlayouts(w *bufio.Writer) {
	for step := range g.Sampling.Len() + 1 {
		m := g.Sampling.At(step)
		if m.Phase != search.BackUp {
			continue
		}
		path := g.Sampling.Moves(m.Node)
		rollout, payoff := m.Rollout()
		names := g.From.Names(append(path, rollout...))
		message := "games.playout"
		if m.Winner(m.Node) != 0 {
			message = "games.playout_sure"
		}
		writeLine(w, g.Words.Fill(message, say.Args{
			"number": say.Int(m.Playout), "value": g.Words.Number(payoff),
			"path": strings.Join(names[:len(path)], " "), "rollout": strings.Join(names[len(path):], " "),
		}))
	}
	writeLine(w, "")
}
