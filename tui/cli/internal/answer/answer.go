// Package answer is what boyi solve finds and prints.
package answer

import (
	"bufio"
	"context"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/narrate"
)

// An Answer can be printed for people or for programs. A failure to write is left in the writer.
type Answer interface {
	WriteText(*bufio.Writer)
	WriteJSON(*bufio.Writer)
}

// Find searches the narrator's tree, with a plan that suits it. If traced, the answer shows its working.
func Find(ctx context.Context, n *narrate.Narrator, plan settings.Plan, traced bool) (Answer, error) {
	switch {
	case plan.Supposes:
		n = n.Supposing(plan.Supposed)
	case n.Tree.Unknown() != engine.None:
		return findCases(ctx, n, plan, traced)
	}
	return findValue(ctx, n, plan, traced)
}

// A value is the answer for a tree whose leaves are all known.
type value struct {
	*narrate.Narrator
	plan   settings.Plan
	traced bool
	leaves int

	// trace is nil if the search is just the solver's: a plain one reads every
	// leaf and finds every value, so there is nothing to record.
	trace *search.Trace
	end   search.State
}

func findValue(ctx context.Context, n *narrate.Narrator, plan settings.Plan, traced bool) (v value, err error) {
	n.OwnLimits = plan.OwnLimits
	v = value{Narrator: n, plan: plan, traced: traced, leaves: countLeaves(n.Tree)}
	if !traced && plan.Settings == (search.Settings{Algorithm: search.Plain(n.Tree)}) {
		return v, nil
	}
	v.trace, err = search.Record(ctx, n.Solution, plan.Settings)
	if err == nil {
		v.end = v.trace.At(v.trace.Len())
	}
	return v, err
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
	return !v.Tree.HasValues() || v.plan.Order == search.Written && v.plan.Lookahead == 0 && !v.plan.Deepen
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

func findCases(ctx context.Context, n *narrate.Narrator, plan settings.Plan, traced bool) (c cases, err error) {
	c = cases{Narrator: n, plan: plan}
	c.cases, err = search.Cases(ctx, n.Tree, plan.Settings)
	if err != nil {
		return c, err
	}
	for i := 0; traced && i < len(c.cases); i++ {
		sample, err := findValue(ctx, n.Supposing(c.cases[i].Sample()), plan, traced)
		if err != nil {
			return c, err
		}
		c.samples = append(c.samples, sample)
	}
	c.dependence, err = n.Dependence(ctx, plan.Settings)
	return c, err
}
