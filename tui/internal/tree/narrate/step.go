package narrate

import (
	"cmp"
	"strings"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/say"
)

// Step says what happens in one step of a search of the narrator's tree.
func (n *Narrator) Step(s search.State) string {
	trace := s.Trace()
	var text string
	switch s.Event {
	case search.Start:
		return n.Words.Fill(trace.Algorithm().Messages().Start, say.Args{
			"node": n.Name(engine.Root), "leaves": say.Count(n.Tree.Leaves(engine.Root)),
		})
	case search.Enter:
		text = n.enter(s)
	case search.Rise:
		text = n.Words.Sentences(n.rise(s), n.tightening(s))
	case search.Cut:
		text = n.cut(s)
	case search.Read, search.Finish:
		text = n.Result(s)
	}
	if s.Step == trace.Len() && n.Solution.Best(engine.Root) != engine.None {
		return n.Words.Sentences(text, n.conclusion(trace.Algorithm()))
	}
	return text
}

func (n *Narrator) conclusion(algorithm search.Algorithm) string {
	line := n.Words.Fill("explain.best_line", say.Args{"line": n.Line(algorithm)})
	if move := n.Solution.Best(engine.Root); move != n.Next(engine.Root, algorithm) {
		return n.Words.Sentences(line, n.Words.Fill("explain.by_height", say.Args{"move": n.Name(move)}))
	}
	return line
}

// Limits returns α and β at a node as arguments for a message.
func (n *Narrator) Limits(s search.State, node engine.Node) say.Args {
	alpha, beta := s.Window(node)
	return say.Args{"node": n.Name(node), "alpha": n.Words.Number(alpha.Value), "beta": n.Words.Number(beta.Value)}
}

func (n *Narrator) enter(s search.State) string {
	algorithm, kind := s.Trace().Algorithm(), n.Tree.Kind(s.Node)
	args := n.Limits(s, s.Node)
	args["count"] = say.Count(n.Tree.Degree(s.Node))
	switch {
	case algorithm == search.WinLose:
		return n.Words.Fill("explain.enter_winlose", args)
	case !algorithm.Prunes():
		return n.Words.Fill("explain.enter_"+kind.String(), args)
	case s.Node == engine.Root:
		return n.Words.Sentences(n.Words.Fill("explain.enter_"+kind.String(), args), n.Words.Text("explain.no_limits"))
	}
	return n.Words.Sentences(n.Words.Fill("explain.enter_"+kind.String(), args), n.Words.Fill("explain.inherits", args))
}

// Offer describes a child's value as its parent sees it: "3", "3 from B" or "at most 2 from C".
func (n *Narrator) Offer(s search.State, child engine.Node) string {
	estimate := s.Estimate(child)
	value := n.Words.Number(estimate.Value)
	if n.IsNumber(child) {
		return value
	}
	message := map[search.Bound]string{
		search.Exact: "explain.offer", search.AtLeast: "explain.offer_at_least", search.AtMost: "explain.offer_at_most",
	}[estimate.Bound]
	return n.Words.Fill(message, say.Args{"value": value, "child": n.Name(child)})
}

func (n *Narrator) rise(s search.State) string {
	kind := n.Tree.Kind(s.Node)
	before, now := s.Trace().At(s.Step-1).Estimate(s.Node), s.Estimate(s.Node)
	args := say.Args{
		"node": n.Name(s.Node), "player": n.Player(kind),
		"offer": n.Offer(s, s.Child), "old": n.Words.Number(before.Value),
	}
	switch {
	case kind == engine.Chance:
		args["odds"] = n.Odds(s.Child)
		return n.Words.Fill("explain.rise_chance", args)
	case before.Bound == search.Unknown:
		return n.Words.Fill("explain.rise_first", args)
	case now.Value != before.Value:
		return n.Words.Fill("explain.rise_better_"+kind.String(), args)
	}
	return n.Words.Fill("explain.rise_kept_"+kind.String(), args)
}

// tightening says what a Rise did to α or β.
func (n *Narrator) tightening(s search.State) string {
	trace := s.Trace()
	if !trace.Algorithm().Prunes() {
		return ""
	}
	args := n.Limits(s, s.Node)
	alpha, beta := s.Window(s.Node)
	var change, outcome string
	switch s.Child {
	case alpha.From:
		change = n.Words.Fill("explain.alpha_rises", args)
	case beta.From:
		change = n.Words.Fill("explain.beta_falls", args)
	}
	switch cuts, last := trace.Algorithm().Cuts(alpha.Value, beta.Value), n.Tree.End(s.Child) == n.Tree.End(s.Node); {
	case cuts && last:
		outcome = n.Words.Text("explain.nothing_to_cut")
	case !cuts && !last && alpha.Value == beta.Value:
		outcome = n.Words.Text("explain.strict_goes_on")
	}
	return n.Words.Sentences(change, outcome)
}

// rivalLimit returns the limit that the other player has set on the node in hand.
// If the parent's own best move would cut as well, it is that, as the plainer reason.
func rivalLimit(t *engine.Tree, s search.State) search.Limit {
	own, rival := s.Window(s.Node)
	secured, order := search.AtMost, 1.0
	if t.Kind(s.Node) == engine.Min {
		own, rival, secured, order = rival, own, search.AtLeast, -1
	}
	if parent := t.Parent(s.Node); parent != engine.None {
		if e := s.Estimate(parent); e.Bound == secured && s.Trace().Algorithm().Cuts(order*own.Value, order*e.Value) {
			return search.Limit{Value: e.Value, From: s.Lead(parent)}
		}
	}
	return rival
}

// IsDeep reports whether a cut at the node in hand is due to an ancestor above its parent.
func IsDeep(t *engine.Tree, s search.State) bool {
	from := rivalLimit(t, s).From
	return from != engine.None && t.Parent(from) != t.Parent(s.Node)
}

// cut names the ancestor whose alternative makes the rest pointless.
func (n *Narrator) cut(s search.State) string {
	kind, rival := n.Tree.Kind(s.Node), rivalLimit(n.Tree, s)
	args := say.Args{
		"node": n.Name(s.Node), "value": n.Words.Number(s.Estimate(s.Node).Value), "player": n.Player(kind),
		"rest": n.Moves(s.Node, n.Tree.Position(s.Child)+1),
	}
	if rival.From == engine.None {
		return n.Words.Fill("explain.cut_unbeatable", args)
	}
	ancestor := n.Tree.Parent(rival.From)
	args["rival"], args["ancestor"] = n.Player(n.Tree.Kind(ancestor)), n.Name(ancestor)
	args["offer"] = n.Offer(s, rival.From)
	reason := "explain.cut_near"
	if IsDeep(n.Tree, s) {
		reason = "explain.cut_deep"
	}
	return n.Words.Sentences(n.Words.Fill("explain.cut_"+kind.String(), args), n.Words.Fill(reason, args))
}

// Result says what a node returns, at the step that reads or finishes it.
func (n *Narrator) Result(s search.State) string {
	algorithm, estimate := s.Trace().Algorithm(), s.Estimate(s.Node)
	args := say.Args{"node": n.Name(s.Node), "value": n.Words.Number(estimate.Value)}
	switch {
	case algorithm == search.WinLose:
		return n.winsOrLoses(s.Node)
	case s.Event == search.Read && !n.Tree.HasValues():
		args["player"] = n.Player(engine.Max + engine.Min - n.Tree.Kind(s.Node))
		return n.Words.Fill("explain.last_move_leaf", args)
	case s.Event == search.Read, !algorithm.Prunes():
		return n.minimaxWorth(s.Node)
	case estimate.Bound == search.AtLeast:
		return n.Words.Fill("explain.returns_at_least", args)
	case estimate.Bound == search.AtMost:
		return n.Words.Fill("explain.returns_at_most", args)
	}
	args["choice"] = n.Tree.Kind(s.Node).String() + "(" + n.children(s.Node, 0, ", ", func(child engine.Node) string {
		return cmp.Or(strings.TrimPrefix(n.Estimate(s.Estimate(child)), "="), "?")
	}) + ")"
	return n.Words.Fill("explain.returns_exact", args)
}
