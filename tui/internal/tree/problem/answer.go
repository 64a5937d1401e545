package problem

import (
	"slices"
	"strings"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
)

// An Answer is a model answer, as a student would write it on a paper.
type Answer struct {
	Working []string // a line for each node, in the order in which the search settles them
	Cuts    []string // the cuts again, in brief
	Result  string
}

// mostSteps bounds the working of a large tree, which nobody would copy out.
const mostSteps = 3000

// Answer writes out a search of the problem.
func (p Problem) Answer(n *narrate.Narrator, trace *search.Trace) Answer {
	w := writer{n}
	end := trace.At(trace.Len())
	a := Answer{Result: w.result(end)}
	_, isTally := p.AnySum().(Tally)
	for step := range min(trace.Len(), mostSteps) + 1 {
		s := trace.At(step)
		switch {
		case s.Event == search.Start && trace.Settings().Deepen:
			a.Working = append(a.Working, w.Words.Fill("sheet.answer_pass", say.Args{"depth": say.Int(s.Lookahead())}))
		case s.Event == search.Read && p.Sums != nil:
			a.Working = append(a.Working, p.Sums[s.Node].Working(w.Words, w.Name(s.Node)))
		case s.Event == search.Recall:
			a.Working = append(a.Working, w.Result(s))
		case s.Event == search.Finish && !isTally:
			a.Working = append(a.Working, w.finish(s))
		case s.Event == search.Cut && s.Lookahead() == end.Lookahead():
			a.Cuts = append(a.Cuts, w.Words.Fill("sheet.answer_cut_brief", w.cutArgs(s)))
		}
	}
	if trace.Len() > mostSteps {
		a.Working = append(a.Working, w.Words.Text("sheet.answer_too_long"))
	}
	if isTally {
		a.Result = w.Words.Fill("sheet.answer_tally", say.Args{"next": w.Name(end.Best(engine.Root)), "move": w.Name(p.MostVisited())})
	}
	return a
}

// Text returns the working and the result, a line each.
func (a Answer) Text() string {
	return strings.Join(slices.Concat(a.Working, []string{a.Result}), "\n")
}

type writer struct{ *narrate.Narrator }

// finish says how a node gets its value.
func (w writer) finish(s search.State) string {
	kind, before := w.Tree.Kind(s.Node), s.Trace().At(s.Step-1)
	if s.Trace().HasLabels() || s.Trace().HasPayoffs() || kind == engine.Chance && before.Event != search.Cut {
		return w.Result(s)
	}
	value := s.Estimate(s.Node).Value
	args := say.Args{"node": w.Name(s.Node), "player": w.Player(kind), "value": w.Words.Number(value)}
	if before.Event == search.Cut {
		args["cut"] = w.cut(before)
		return w.Words.Fill("sheet.answer_cut", args)
	}
	var values []string
	for _, child := range s.Order(s.Node) {
		values = append(values, w.Words.Number(s.Estimate(child).Value))
	}
	args["choice"] = kind.String() + "(" + strings.Join(values, ", ") + ")"
	if s.Estimate(s.Best(s.Node)).Value != value {
		return w.Words.Fill("sheet.answer_clamped", args)
	}
	return w.Words.Fill("sheet.answer_value", args)
}

// cut compares the node's own α or β with its ancestor's, and names the cut.
func (w writer) cut(s search.State) string {
	cause, args := s.Cause(), w.cutArgs(s)
	if cause.Ancestor == engine.None || cause.Kind == search.RangeCut {
		return w.Words.Fill("sheet.answer_other_cut", args)
	}
	message, signs := "sheet.answer_alpha_cut", [...]string{"≤", "<"}
	if cause.Kind == search.BetaCut {
		message, signs = "sheet.answer_beta_cut", [...]string{"≥", ">"}
	}
	args["sign"] = w.Words.Symbols(signs[0])
	if s.Trace().Algorithm() == search.AlphaBetaStrict {
		args["sign"] = signs[1]
	}
	args["own"], args["limit"] = w.Words.Number(s.Estimate(s.Node).Value), w.Words.Number(cause.Limit.Value)
	args["ancestor"] = w.Name(cause.Ancestor)
	return w.Words.Fill(message, args)
}

func (w writer) cutArgs(s search.State) say.Args {
	return say.Args{"node": w.Name(s.Node), "name": w.CutName(s.Cause().Kind), "rest": w.Names(s.Unread())}
}

// result gives the root's value, the best move and the work done.
func (w writer) result(end search.State) string {
	trace, best := end.Trace(), end.Best(engine.Root)
	if trace.HasLabels() {
		return w.Choice(engine.Root)
	}
	read, _ := end.Leaves()
	args := say.Args{
		"node": w.Name(engine.Root), "value": strings.TrimPrefix(w.Known(end, engine.Root), "="),
		"read": say.Count(read), "leaves": say.Count(w.Tree.Leaves(engine.Root)),
	}
	sentences := []string{w.Words.Fill("sheet.answer_root", args)}
	if best != engine.None && w.Tree.Kind(engine.Root) != engine.Chance {
		sentences = append(sentences, w.Words.Fill("sheet.answer_move", say.Args{"move": w.Move(engine.Root, best)}))
	}
	if (trace.HasWindows() || trace.Settings().Table) && end.Count(search.Evaluate) == 0 {
		sentences = append(sentences, w.Words.Fill("sheet.answer_read", args))
	}
	return w.Words.Sentences(sentences...)
}
