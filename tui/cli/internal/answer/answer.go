// Package answer is what boyi solve finds and prints.
package answer

import (
	"bufio"
	"context"
	"runtime"

	"boyi/engine"
	"boyi/engine/eval"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/narrate"
)

// An Answer can be printed for people or for programs. A failure to write is left in the writer.
type Answer struct {
	findings
	IsAbridged bool // the search was recorded, but is too large to keep every step of

	words   *say.Printer
	plan    settings.Plan
	thought *eval.Thought // of a search by rules
}

// findings are what one kind of search has to say.
type findings interface {
	WriteText(*bufio.Writer)
	report() report
}

// tracedNodes is how much of a game's search is kept for its working. All of tic-tac-toe fits.
const tracedNodes = 600_000

// Wanted is what an answer has besides the value and the best move.
type Wanted struct {
	Trace     bool // its working
	EveryMove bool // a value for each move, and not a bound

	Progress func(eval.Thought) // if set, is told each time that the search knows more
}

// Find searches a subject, with a plan that suits it. If ctx ends first, the answer may have what is known so far.
func Find(ctx context.Context, words *say.Printer, s subject.Subject, plan settings.Plan, wanted Wanted) (a Answer, err error) {
	a.words, a.plan = words, plan
	if position, isRuled := s.(subject.Ruled); isRuled && wanted.EveryMove && !subject.IsOver(s) && !plan.Static {
		g := game{Plan: plan, Words: words, hasEveryMove: true}
		g.Thought, g.options, err = everyMove(ctx, position, plan)
		if g.Thought != nil {
			a.findings, a.thought = g, g.Thought
		}
		return a, err
	}
	request := subject.Request{Progress: wanted.Progress}
	if wanted.Trace {
		request.Budget = tracedNodes
	}
	found, err := s.Search(ctx, plan, request)
	switch {
	case err != nil && found != nil && found.Thought != nil: // it has been stopped
		a.findings = stoppedAt(game{Thought: found.Thought, Plan: plan, Words: words, options: optionsOf(found.Thought)})
	case err != nil:
	case found.Selection != nil:
		a.findings = selection{found}
	case plan.BestCase:
		a.findings = bestCase{valueOf(found, wanted.Trace)}
	case plan.Static && found.Thought != nil && !subject.IsOver(s):
		a.findings, a.thought = static{game{Thought: found.Thought, Plan: plan, Words: words}}, found.Thought
	case found.Thought != nil:
		a.findings, a.thought = game{Thought: found.Thought, Plan: plan, Words: words, options: optionsOf(found.Thought)}, found.Thought
		a.IsAbridged = found.Trace != nil && found.Trace.At(found.Trace.Len()).Count(search.Summarize) > 0
	case found.Unknown != nil && !plan.Unknown.IsGiven && wanted.EveryMove:
		err = say.Fail("solve.every_move_unknown", nil)
	case found.Unknown != nil && !plan.Unknown.IsGiven:
		a.findings, err = findCases(ctx, found.Unknown, plan, wanted.Trace)
	default:
		v := valueOf(found, wanted.Trace)
		if wanted.EveryMove && !plan.Static {
			v.uncut, err = everyBranch(ctx, s, v)
		}
		a.findings = v
	}
	return a, err
}

// IsEmpty reports whether there is nothing to write.
func (a Answer) IsEmpty() bool { return a.findings == nil }

// WriteJSON writes the answer as one line.
func (a Answer) WriteJSON(w *bufio.Writer) {
	_ = say.WriteJSON(w, a.report()) // it can all be encoded, and Flush reports a failure to write
}

// Release lets the next search by rules take this one's memory.
func (a Answer) Release() { freeTable(a.thought, a.plan) }

// freeTable is for the textbook's. The strong search keeps its own for the next.
func freeTable(t *eval.Thought, plan settings.Plan) {
	const large = 100_000
	if t != nil && t.Visited > large && !plan.Strong {
		runtime.GC()
	}
}

// WriteRow writes a position by rules, its score for the side to move, and the positions visited.
func (a Answer) WriteRow(w *bufio.Writer, position string) {
	t, text := a.thought, "?"
	isKnown := hasValue(t) || a.plan.Static
	if score, _ := t.Score(); isKnown && t.From.Turn() == engine.Min {
		text = a.words.Number(-score)
	} else if isKnown {
		text = a.words.Number(score)
	}
	writeLine(w, say.Plain(position)+" "+text+" "+say.Int(t.Visited))
}

// A value is the answer for a tree whose leaves are all known.
type value struct {
	*narrate.Narrator
	plan   settings.Plan
	traced bool
	leaves int

	trace *search.Trace // nil if the search is just the solver's
	end   search.State
	uncut *value // a search that has a value for every move, if that is wanted
}

func valueOf(found *subject.Search, traced bool) value {
	v := value{Narrator: found.Narrator, plan: found.Plan, traced: traced, leaves: countLeaves(found.Tree), trace: found.Trace}
	if v.trace != nil {
		v.end = v.trace.At(v.trace.Len())
	}
	return v
}

// countLeaves is Tree.Leaves, without the index that it would build for this one count.
func countLeaves(t *engine.Tree) (leaves int) {
	for n := range engine.Node(t.Len()) {
		if t.IsLeaf(n) {
			leaves++
		}
	}
	return leaves
}

// followsSolver reports whether best play is the solver's. It is unless the
// search looks less far or meets ties in another order; the last-move game's
// ties go by height whatever the search.
func (v value) followsSolver() bool {
	return !v.Tree.HasValues() || v.plan.Order == search.Written && v.plan.Lookahead == 0 && !v.plan.Deepen && v.Tree.Unknowns() < 2
}

// next returns the move of best play at a node on that line, or None.
func (v value) next(n engine.Node) engine.Node {
	if v.followsSolver() {
		return v.Solution.Best(n)
	}
	return v.BestPlay(v.end)(n)
}

func (v value) estimate(n engine.Node) search.Estimate {
	if v.trace == nil {
		return search.Estimate{Value: v.Solution.Value(n), Bound: search.Exact}
	}
	return v.end.Estimate(n)
}

// isEstimate reports whether an estimate may stand behind a node's value.
func (v value) isEstimate(n engine.Node) bool {
	return !v.result().Proven && !v.Tree.IsLeaf(n) && v.end.IsEstimated(n)
}

// payoffs is nil unless the search gives each player one.
func (v value) payoffs(n engine.Node) []float64 {
	switch {
	case v.trace != nil:
		return v.end.Payoffs(n)
	case v.Tree.HasPayoffs():
		return v.Solution.Payoffs(n)
	}
	return nil
}

func (v value) result() search.Result {
	if v.trace == nil {
		return search.Result{Proven: true, Visited: v.Tree.Len()}
	}
	return v.trace.Result()
}

func (v value) leavesRead() (read, cut int) {
	if v.trace == nil {
		return v.leaves, 0
	}
	return v.end.Leaves()
}

// cases is the answer for a tree with an unknown leaf.
type cases struct {
	*narrate.Narrator
	plan       settings.Plan
	cases      []search.Case
	dependence string
	samples    []value // a search in each case, if the working is wanted
}

func findCases(ctx context.Context, u *subject.Unknown, plan settings.Plan, traced bool) (c cases, err error) {
	c = cases{Narrator: u.Narrator, plan: plan, cases: u.Cases}
	if u.Err != nil {
		return c, u.Err
	}
	for i := 0; traced && i < len(c.cases); i++ {
		sample, err := u.Try(ctx, plan, c.cases[i].Sample())
		if err != nil {
			return c, err
		}
		c.samples = append(c.samples, valueOf(sample, traced))
	}
	c.dependence, err = u.Dependence(ctx, plan.Settings)
	return c, err
}
