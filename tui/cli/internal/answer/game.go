package answer

import (
	"bufio"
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

// A Game is the answer about a position of a game by rules.
type Game struct {
	eval.Thought
	Plan  settings.Plan
	Words *say.Printer
}

// IsAbridged reports whether the search was recorded, but too large to keep every step of.
func (g Game) IsAbridged() bool {
	return g.Trace != nil && g.Trace.At(g.Trace.Len()).Count(search.Summarize) > 0
}

// hasValue is false for a move that was taken with no search.
func (g Game) hasValue() bool { return g.Proven || !g.IsBlind() }

// WriteRow writes the position, its score for the side to move, and the positions visited.
func (g Game) WriteRow(w *bufio.Writer, position string) {
	score, _ := g.Score()
	if g.From.Turn() == engine.Min {
		score = -score
	}
	text := "?"
	if g.hasValue() {
		text = g.Words.Number(score)
	}
	writeLine(w, say.Plain(position)+" "+text+" "+say.Int(g.Visited))
}

// WriteText writes the answer for people.
func (g Game) WriteText(w *bufio.Writer) {
	if g.Sampling != nil {
		g.writePlayouts(w)
	} else if g.Trace != nil {
		writeSteps(w, g.Trace, g.narrator)
	}
	if g.hasValue() {
		writeLine(w, g.verdict())
	}
	if g.Best == search.NoMove {
		return
	}
	best := "solve.best"
	if g.From.Game().Look == games.Heaps { // where a move is named by what it leaves
		best = "games.best_leaves"
	}
	writeLine(w, g.Words.Fill(best, say.Args{"move": g.From.Name(g.Best)}))
	writeLine(w, g.Words.Fill("solve.reason", say.Args{"reason": g.reason()}))
	if len(g.Line) > 1 {
		writeLine(w, g.Words.Fill("games.expects", say.Args{"line": strings.Join(g.From.Names(g.Line), " ")}))
	}
	g.writeEstimate(w)
	g.writeOptions(w)
	writeLine(w, g.Words.Fill("games.work", say.Args{"algorithm": g.title(), "count": say.Count(g.Visited)}))
}

func (g Game) title() string {
	if g.Plan.Strongest {
		return g.Words.Text("games.strongest")
	}
	return g.Plan.Title(g.Words)
}

func (g Game) verdict() string {
	score, _ := g.Score()
	winner, moves, proven := g.Outcome()
	args := say.Args{
		"value": g.Words.Number(score), "depth": say.Int(g.Lookahead), "count": say.Count(g.Playouts), "moves": say.Int(moves),
	}
	if winner != games.Nobody {
		args["side"] = g.name(winner)
	}
	switch {
	case !proven && g.Playouts > 0:
		args["value"] = strconv.FormatFloat(score, 'f', 2, 64)
		return g.Words.Fill("games.value_sampled", args)
	case !proven:
		return g.Words.Fill("games.value_estimated", args)
	case winner == games.Nobody:
		return g.Words.Fill("games.value_drawn", args)
	case g.Best == search.NoMove:
		return g.Words.Fill("games.value_over", args)
	case moves > 0:
		return g.Words.Fill("games.value_won_in", args)
	}
	return g.Words.Fill("games.value_won", args)
}

var reasons = [...]string{
	eval.WinsNow: "games.why_wins", eval.OnlyMove: "games.why_only", eval.Guesses: "games.why_guesses",
	eval.Blocks: "games.why_blocks", eval.Forks: "games.why_forks", eval.Proves: "games.why_proves",
	eval.Threatens: "games.why_threatens", eval.Samples: "games.why_samples", eval.Estimates: "games.why_estimates",
}

func (g Game) reason() string {
	why := g.Reason()
	if why.Forced {
		return g.Words.Fill("games.why_forced", say.Args{"threat": why.Threat})
	}
	return g.Words.Fill(reasons[why.Ground], say.Args{"threat": why.Threat})
}

// writeEstimate shows how the position at the end of the expected line comes to the value.
func (g Game) writeEstimate(w *bufio.Writer) {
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

var boundSigns = map[search.Bound]string{search.Exact: "=", search.AtLeast: "≥", search.AtMost: "≤"}

func (g Game) writeOptions(w *bufio.Writer) {
	const mostListed = 16
	for i, option := range g.Moves {
		if i == mostListed {
			writeLine(w, "  "+g.Words.Fill("solve.more_cuts", say.Args{"count": say.Count(len(g.Moves) - i)}))
			return
		}
		args := say.Args{"move": g.From.Name(option.Move), "bound": g.Words.Symbols(boundSigns[option.Bound]), "value": g.worth(option.Value)}
		if option.Playouts > 0 {
			args["value"], args["count"] = strconv.FormatFloat(option.Value, 'f', 2, 64), say.Count(option.Playouts)
			writeLine(w, "  "+g.Words.Fill("games.option_sampled", args))
		} else {
			writeLine(w, "  "+args["move"]+" "+args["bound"]+" "+args["value"])
		}
	}
}

// worth words a value, which among estimates may stand for a win.
func (g Game) worth(value float64) string {
	score, decided := games.Score(value)
	if !decided {
		return g.Words.Number(value)
	}
	return g.Words.Fill("games.option_won", say.Args{"value": g.Words.Number(score), "side": g.name(games.Favoured(score))})
}

func (g Game) name(side games.Side) string {
	return g.Words.Text(g.From.Game().Sides[side-games.First])
}

func (g Game) narrator(pass *engine.Tree) *narrate.Narrator {
	n := narrate.OfGame(g.Words, pass)
	n.OwnLimits = g.Plan.OwnLimits
	return n
}

func (g Game) writePlayouts(w *bufio.Writer) {
	for step := range g.Sampling.Len() + 1 {
		m := g.Sampling.At(step)
		if m.Phase != search.BackUp {
			continue
		}
		path := g.Sampling.Moves(m.Node)
		rollout, payoff := m.Rollout()
		names := g.From.Names(append(path, rollout...))
		writeLine(w, g.Words.Fill("games.playout", say.Args{
			"number": say.Int(m.Playout), "value": g.Words.Number(payoff),
			"path": strings.Join(names[:len(path)], " "), "rollout": strings.Join(names[len(path):], " "),
		}))
	}
	writeLine(w, "")
}
