package answer

import (
	"bufio"
	"encoding/json"
	"strings"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/narrate"
)

// This file has the answers that are not a value and a best move.

// A selection is the answer for a written tree of wins and visits.
type selection struct{ *subject.Search }

func (s selection) WriteText(w *bufio.Writer) {
	writeLine(w, narrate.Formula(s.Words, s.Plan.Exploration))
	writeLine(w, s.SelectionAnswer(s.Selection, s.Plan.Exploration).Text())
}

func (s selection) report() report {
	r := report{
		Value: s.mean(s.Selection.Of(s.Selection.Best())), Best: s.move(s.Selection.Best()),
		Nodes: s.Tree.Len(), Leaves: countLeaves(s.Tree), Algorithm: s.Plan.Algorithm.String(), Playouts: s.Selection.Visits(engine.Root),
	}
	for _, c := range s.Selection.Choices(engine.Root) {
		r.Moves = append(r.Moves, moveReport{
			Move: s.move(c.Node), Value: s.mean(c), Bound: bounds[search.Exact], Estimate: true, Playouts: c.Visits, UCB1: say.JSONAverage(c.Score()),
		})
	}
	for _, n := range s.Selection.Path[1:] {
		r.Select = append(r.Select, s.move(n))
	}
	return r
}

// mean puts a move's wins on the scale of a game's playouts, from -1 to 1. It is null for one that has not been tried.
func (selection) mean(c search.UCB1) json.RawMessage {
	if c.Visits == 0 {
		return nil
	}
	return say.JSONAverage(2*c.Mean - 1)
}

func (s selection) move(n engine.Node) json.RawMessage {
	if name, _, _ := search.Tally(s.Tree.Label(n)); name != "" {
		return quoted(name)
	}
	return json.RawMessage(say.Int(s.Tree.Position(n) + 1))
}

// A bestCase is the least that alpha-beta can read of a tree without values. The values that bring it about are only an example.
type bestCase struct{ value }

func (b bestCase) WriteText(w *bufio.Writer) {
	const mostListed = 100
	if b.traced {
		writeSteps(w, b.trace, b.narrator)
	}
	writeLine(w, b.work())
	b.writeCuts(w)
	var values []string
	for _, v := range b.Tree.Numbers() {
		if len(values) == mostListed {
			return
		}
		values = append(values, b.Words.Number(v))
	}
	writeLine(w, b.Words.Fill("solve.best_case", say.Args{"values": strings.Join(values, " ")}))
}

func (b bestCase) report() report {
	r := b.value.report()
	r.Value, r.Best, r.Moves = nil, nil, nil
	return r
}

// static is the estimate of a position by rules, with no search.
type static struct{ game }

func (s static) WriteText(w *bufio.Writer) {
	writeLine(w, s.Words.Fill("solve.static", say.Args{"value": s.Words.Number(s.Value)}))
	for _, line := range narrate.EstimateWorking(s.Words, s.From, s.Plan.Eval) {
		writeLine(w, "  "+line)
	}
}

func (s static) report() report {
	r := s.game.report()
	r.Value, r.Lookahead = s.value(s.Value), 0
	return r
}
