package subject

import (
	"context"
	"errors"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/narrate"
)

// A Written is a node of a tree that is written out whole. A move is the node that it leads to.
type Written struct {
	settings.Scope
	Narrator *narrate.Narrator
	Node     engine.Node
}

// OfTree returns the root of a tree.
func OfTree(n *narrate.Narrator) Written { return Written{settings.InTree(n.Tree), n, engine.Root} }

// Turn implements [Subject].
func (w Written) Turn() engine.Kind { return w.Narrator.Tree.Kind(w.Node) }

// Payoff implements [Subject].
func (w Written) Payoff() (value float64, over bool) {
	value, _, _ = w.Solved()
	return value, w.Narrator.Tree.IsLeaf(w.Node)
}

// Moves implements [Subject].
func (w Written) Moves() (moves []engine.Move) {
	for child := range w.Narrator.Tree.Children(w.Node) {
		moves = append(moves, engine.Move(child))
	}
	return moves
}

// MustPass implements [Subject].
func (Written) MustPass() bool { return false }

// Odds implements [Subject].
func (w Written) Odds(m engine.Move) float64 {
	odds, _ := w.Narrator.Tree.Odds(engine.Node(m))
	return odds
}

// Name implements [Subject].
func (w Written) Name(m engine.Move) string { return w.Narrator.FullName(engine.Node(m)) }

// Play implements [Subject].
func (w Written) Play(m engine.Move) Subject {
	w.Node = engine.Node(m)
	return w
}

// Err implements [Subject].
func (Written) Err() error { return nil }

// Blame implements [Subject].
func (w Written) Blame(err error) error {
	if _, ok := errors.AsType[*engine.NodeError](err); ok {
		return errors.New(w.Narrator.Blame(err))
	}
	return err
}

// Solved implements [Subject].
func (w Written) Solved() (value float64, best engine.Move, ok bool) {
	if !w.Narrator.Tree.HasPayoffs() {
		value = w.Narrator.Solution.Value(w.Node)
	}
	return value, engine.Move(w.Narrator.Solution.Best(w.Node)), true
}

// Excerpt implements [Subject].
func (w Written) Excerpt(Cutting) (*Excerpt, error) { return &Excerpt{Tree: w.Narrator.Tree}, nil }

// Search searches the whole tree. An unknown leaf takes the plan's value for it, or else one from its first case.
func (w Written) Search(ctx context.Context, plan settings.Plan, r Request) (*Search, error) {
	n := w.Narrator
	switch {
	case plan.Algorithm == search.MonteCarlo:
		selection, err := search.Choose(n.Tree, plan.Exploration)
		if err != nil {
			return nil, err
		}
		return &Search{Narrator: n.OfTallies(), Subject: w, Plan: plan, Selection: selection}, nil
	case plan.BestCase && n.Tree.IsBlank():
		valued, err := n.BestCase()
		if err != nil {
			return nil, err
		}
		return record(ctx, valued, plan, r)
	case n.Tree.Unknown() == engine.None:
		return record(ctx, n, plan, r)
	case plan.Unknown.IsGiven && r.Budget == 0:
		return record(ctx, n.Supposing(plan.Unknown.Value), plan, r)
	}
	u := &Unknown{Narrator: n}
	u.Cases, u.Err = search.Cases(ctx, n.Tree, plan.Settings) // one value can still be tried
	value := plan.Unknown.Value
	switch {
	case plan.Unknown.IsGiven:
	case u.Cases != nil:
		value = u.Cases[0].Sample()
	default:
		value = min(max(0, plan.Range.Low), plan.Range.High)
	}
	return u.Try(ctx, plan, value)
}

func record(ctx context.Context, n *narrate.Narrator, plan settings.Plan, r Request) (*Search, error) {
	own := *n // since this sets how it speaks
	own.OwnLimits = plan.OwnLimits
	s := &Search{Narrator: &own, Subject: OfTree(n), Plan: plan}
	if r.Budget == 0 && n.Tree.Unknowns() < 2 && plan.Settings == (search.Settings{Algorithm: search.Plain(n.Tree)}) {
		return s, nil // it would read every leaf and find every value, as the solution has
	}
	trace, err := search.Record(ctx, n.Solution, plan.Settings)
	if err != nil {
		return nil, err
	}
	s.Trace = trace
	return s, nil
}

// Arranged returns the tree with tuples as payoffs for max^n, and sorted if the best or the worst move goes first.
func (w Written) Arranged(plan settings.Plan) Subject {
	n := w.Narrator
	if plan.Algorithm == search.MaxN && n.Tree.HasTuples() {
		if folded, err := n.Solution.FoldTuples(); err == nil {
			n = n.Rearranged(folded.Tree, folded.Origin)
		}
	}
	if (plan.Order == search.BestFirst || plan.Order == search.WorstFirst) && n.Tree.Unknowns() == 0 {
		sorted := n.Solution.Sort(plan.Order == search.BestFirst)
		n = n.Rearranged(sorted.Tree, sorted.Origin)
	}
	return OfTree(n)
}
