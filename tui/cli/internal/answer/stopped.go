package answer

import (
	"bufio"
	"math"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/say"
)

// unfinished is the answer of a search that was stopped before it had made a whole pass.
type unfinished struct{ game }

// stoppedAt returns the last whole pass, or else what the first has found.
func stoppedAt(g game) findings {
	if hasValue(g.Thought) || g.SoFar == nil {
		return g
	}
	u := unfinished{g}
	t := *g.Thought
	t.Best, t.Line, t.Moves, t.Lookahead = search.NoMove, nil, u.SoFar.Moves, g.Plan.Lookahead
	u.Thought, u.options = &t, optionsOf(&t)
	return u
}

func (u unfinished) isBounded() bool { return !math.IsInf(u.SoFar.Known.High-u.SoFar.Known.Low, 0) }

func (u unfinished) WriteText(w *bufio.Writer) {
	args := say.Args{"low": u.Words.Number(u.SoFar.Known.Low), "high": u.Words.Number(u.SoFar.Known.High)}
	if u.isBounded() {
		writeLine(w, u.Words.Fill("games.value_between", args))
	} else {
		writeLine(w, u.Words.Text("games.value_unknown"))
	}
	if best := u.SoFar.Best; best != search.NoMove {
		args["move"], args["value"] = u.From.Name(best), args["low"]
		if u.From.Turn() == engine.Min {
			args["value"] = args["high"]
		}
		writeLine(w, u.Words.Fill("games.best_so_far", args))
	}
	u.writeOptions(w)
	writeLine(w, u.Words.Fill("games.work", say.Args{"algorithm": u.title(), "count": say.Count(u.Visited)}))
}

func (u unfinished) report() report {
	r := u.game.report()
	r.Value = nil
	if u.isBounded() {
		r.Between = []float64{u.SoFar.Known.Low + 0, u.SoFar.Known.High + 0} // never -0
	}
	if best := u.SoFar.Best; best != search.NoMove {
		r.Best = quoted(u.From.Name(best))
	}
	return r
}
