package answer

import (
	"bufio"
	"strings"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
)

func writeLine(w *bufio.Writer, text string) { _, _ = w.WriteString(text + "\n") } // Flush reports a failure

func (v value) WriteText(w *bufio.Writer) {
	if v.traced {
		writeSteps(w, v.trace, v.narrator)
	}
	if v.plan.Deepen {
		v.writePasses(w)
	}
	writeLine(w, v.verdict())
	if best := v.next(engine.Root); best != engine.None {
		writeLine(w, v.bestMove(best))
		writeLine(w, v.Words.Fill("solve.reason", say.Args{"reason": v.reason()}))
		writeLine(w, v.Words.Fill("solve.line", say.Args{"line": v.Line(v.next)}))
	}
	if v.uncut != nil {
		v.uncut.writeMoves(w)
	}
	writeLine(w, v.work())
	if v.trace != nil {
		v.writeCuts(w)
	}
}

// writeSteps numbers the steps of a search. It asks for the narrator of each pass, since in a game each has a tree of its own.
func writeSteps(w *bufio.Writer, trace *search.Trace, narratorOf func(*engine.Tree) *narrate.Narrator) {
	var n *narrate.Narrator
	for step := range trace.Len() + 1 {
		state := trace.At(step)
		if state.Event == search.Start {
			n = narratorOf(state.Tree())
		}
		writeLine(w, say.Int(step)+". "+n.Step(state))
	}
	writeLine(w, "")
}

func (v value) narrator(*engine.Tree) *narrate.Narrator { return v.Narrator }

func (v value) writePasses(w *bufio.Writer) {
	for end := range v.trace.Passes() {
		if best := end.Best(engine.Root); best != engine.None {
			writeLine(w, v.Words.Fill("solve.pass", say.Args{
				"depth": say.Int(end.Lookahead()), "value": v.Words.Number(end.Estimate(engine.Root).Value), "move": v.Move(engine.Root, best),
			}))
		}
	}
}

var boundSigns = map[search.Bound]string{search.Exact: "=", search.AtLeast: "≥", search.AtMost: "≤"}

// moveLine sets a move beside its value. An estimate is never equal to anything.
func moveLine(words *say.Printer, move string, bound search.Bound, value string, isEstimate bool, result string) string {
	sign := boundSigns[bound]
	if isEstimate {
		result = words.Text("solve.an_estimate")
	}
	if isEstimate && bound == search.Exact {
		sign = "≈"
	}
	line := move + " " + words.Symbols(sign) + " " + value
	if result == "" {
		return line
	}
	return words.Fill("solve.noted", say.Args{"line": line, "note": result})
}

func (v value) writeMoves(w *bufio.Writer) {
	place := 0
	for child := range v.Tree.Children(engine.Root) {
		place++
		known, result := v.estimate(child), ""
		name, worth := v.Move(engine.Root, child), v.Words.Number(known.Value)
		if v.IsNumber(child) {
			name = v.Words.Fill("solve.child", say.Args{"position": say.Int(place)})
		}
		if payoffs := v.payoffs(child); payoffs != nil {
			worth = v.Payoffs(payoffs)
		}
		if !v.Tree.HasValues() {
			result = v.Words.Text(map[bool]string{true: "solve.move_wins", false: "solve.move_loses"}[v.Solution.Wins(child)])
		}
		writeLine(w, "  "+moveLine(v.Words, name, known.Bound, worth, v.isEstimate(child), result))
	}
}

func (v value) verdict() string {
	root := v.estimate(engine.Root).Value
	args := say.Args{"value": v.Words.Number(root), "depth": say.Int(v.result().Lookahead)}
	if payoffs := v.payoffs(engine.Root); payoffs != nil {
		args["value"] = v.Payoffs(payoffs)
	}
	switch {
	case !v.result().Proven && v.plan.Static:
		return v.Words.Fill("solve.static", args)
	case !v.result().Proven:
		return v.Words.Fill("solve.estimated", args)
	case v.Tree.HasValues():
		return v.Words.Fill("solve.value", args)
	case root > 0:
		return v.Words.Fill("solve.first_wins", args)
	}
	return v.Words.Fill("solve.first_loses", args)
}

// bestMove gives the move's place too, unless its label alone identifies it.
func (v value) bestMove(best engine.Node) string {
	place, shared := v.Place(engine.Root, best)
	args := say.Args{"move": say.Plain(v.FullName(best)), "position": say.Int(place)}
	if shared || v.Tree.Label(best) == "" {
		return v.Words.Fill("solve.best_unlabelled", args)
	}
	return v.Words.Fill("solve.best", args)
}

func (v value) reason() string {
	if v.followsSolver() {
		return v.Choice(engine.Root)
	}
	return v.Why(v.end)
}

func (v value) work() string {
	read, cut := v.leavesRead()
	parts := []string{v.Words.Fill("solve.work", say.Args{
		"algorithm": v.plan.Title(v.Words), "nodes": say.Count(v.Tree.Len()), "leaves": say.Count(v.leaves),
		"read": say.Count(read), "cut": say.Count(cut),
	})}
	if !v.result().Proven {
		parts = append(parts, v.Words.Fill("solve.also_estimated", say.Args{"count": say.Count(v.end.Count(search.Evaluate))}))
	}
	if v.plan.Table {
		parts = append(parts, v.Words.Fill("solve.also_recalled", say.Args{"count": say.Count(v.end.Count(search.Recall))}))
	}
	return strings.Join(parts, v.Words.Text("explain.semicolon"))
}

// mostCuts is as many as an exam could ask for. The steps of --trace have them all.
const mostCuts = 20

func (v value) writeCuts(w *bufio.Writer) {
	written := 0
	for cut := range v.end.Cuts() {
		switch written {
		case 0:
			writeLine(w, v.Words.Text("solve.cuts"))
		case mostCuts:
			writeLine(w, "  "+v.Words.Fill("solve.more_cuts", say.Args{"count": say.Count(v.end.Count(search.Cut) - written)}))
			return
		}
		writeLine(w, "  "+v.CutLine(cut))
		written++
	}
}

func (c cases) WriteText(w *bufio.Writer) {
	const width = 72
	for i, sample := range c.samples {
		writeLine(w, c.Words.Fill("solve.case_trace", say.Args{"number": say.Int(i + 1), "value": c.Words.Number(c.cases[i].Sample())}))
		writeSteps(w, sample.trace, sample.narrator)
	}
	writeLine(w, c.dependence)
	writeLine(w, c.Words.Fill("solve.cases", say.Args{"algorithm": c.plan.Title(c.Words), "count": say.Count(len(c.cases))}))
	for _, row := range c.Cases(c.cases, c.plan.Algorithm.Prunes(), width) {
		writeLine(w, "  "+row)
	}
}
