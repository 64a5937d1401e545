package narrate

import (
	"cmp"
	"strings"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/say"
)

// Known returns what a search knows of a node in a few characters: =3, ≤2, =(1,2,6), ≈3 if it
// rests on estimates, 2? if it is tentative, or who wins. It is "" if the search knows nothing.
func (n *Narrator) Known(s search.State, node engine.Node) string {
	switch known := s.Estimate(node); {
	case known.Bound != search.Unknown && n.IsWon(known.Value):
		return n.wonNote(known, s.Status(node) == search.Done)
	case known.Bound == search.Exact && s.IsEstimated(node):
		return n.EstimateSign() + n.Found(s, node)
	}
	return n.bounded(s, node)
}

// bounded returns a node's value after the sign of its bound.
func (n *Narrator) bounded(s search.State, node engine.Node) string {
	value := n.Found(s, node)
	switch s.Estimate(node).Bound {
	case search.Exact:
		return "=" + value
	case search.AtLeast:
		return n.Words.Symbols("≥") + value
	case search.AtMost:
		return n.Words.Symbols("≤") + value
	case search.Tentative:
		return value + "?"
	}
	return ""
}

// Found returns the number, or the payoffs, that a search has for a node.
func (n *Narrator) Found(s search.State, node engine.Node) string {
	if payoffs := s.Payoffs(node); payoffs != nil {
		return n.Payoffs(payoffs)
	}
	return n.Number(s.Estimate(node).Value)
}

// Result says what a node returns, at the step that answers or finishes it.
func (n *Narrator) Result(s search.State) string {
	value := n.Found(s, s.Node)
	hedged := byBound{search.AtLeast: "explain.at_least", search.AtMost: "explain.at_most"}[s.Estimate(s.Node).Bound]
	args := say.Args{"node": n.Name(s.Node), "value": n.Words.Fill(cmp.Or(hedged, "explain.exactly"), say.Args{"value": value})}
	switch labels := s.Trace().HasLabels(); {
	case labels && s.Event == search.Recall:
		return n.Words.Fill("explain.recall_label", args)
	case labels && !n.Tree.HasValues():
		return n.winsOrLoses(s.Node)
	case s.Event == search.Recall:
		return n.Words.Fill("explain.recall", args)
	case s.Event == search.Dismiss && s.Trace().Settings().Strong:
		return n.Words.Fill("explain.short_cut", args)
	case s.Event == search.Dismiss:
		return n.Words.Fill("explain.dismiss", args)
	case s.Event == search.Summarize:
		args["count"] = say.Count(s.Hidden(s.Node))
		return n.Words.Fill("explain.summarize", args)
	case s.Event == search.Evaluate:
		return n.Words.Fill("explain.evaluate", say.Args{"node": n.Name(s.Node), "value": value})
	case s.Event == search.Finish:
		return n.finish(s)
	case !n.Tree.HasValues():
		message, mover := "explain.last_move_leaf", n.Player(engine.Max+engine.Min-n.Tree.Kind(s.Node))
		if n.Tree.IsMisere() {
			message = "explain.misere_leaf"
		}
		return n.Words.Fill(message, say.Args{"player": mover, "node": n.Name(s.Node), "value": value})
	}
	return n.leafWorth(s.Node, value)
}

func (n *Narrator) finish(s search.State) string {
	known, kind := s.Estimate(s.Node), n.Tree.Kind(s.Node)
	args := say.Args{"node": n.Name(s.Node), "value": n.Found(s, s.Node)}
	shown := func(node engine.Node) string {
		if child := s.Estimate(node); child.Bound != search.Unknown && n.IsWon(child.Value) {
			return n.Known(s, node)
		}
		return cmp.Or(strings.TrimPrefix(n.bounded(s, node), "="), n.unseen(s))
	}
	messages := byBound{
		search.AtLeast: "explain.returns_at_least", search.AtMost: "explain.returns_at_most", search.Tentative: "explain.returns_window",
	}
	if lead := s.Lead(s.Node); lead != engine.None && s.Estimate(lead).Value != known.Value {
		args["best"] = n.Found(s, lead)
		messages[search.AtLeast], messages[search.AtMost] = "explain.returns_beta", "explain.returns_alpha"
	}
	switch {
	case known.Bound != search.Exact:
		return n.Words.Fill(messages[known.Bound], args)
	case !s.Trace().HasWindows() || kind == engine.Chance:
		return n.innerWorth(s.Node, s.Best(s.Node), shown, s.Trace().HasPayoffs())
	}
	args["choice"] = kind.String() + "(" + n.children(s.Node, s.Best(s.Node), ", ", shown) + ")"
	if s.IsEstimated(s.Node) && !n.IsWon(known.Value) {
		return n.Words.Fill("explain.returns_estimate", args)
	}
	return n.Words.Fill("explain.returns_exact", args)
}

// unseen writes the value of a child that was cut. That leaves its parent exact only at an end of the known range.
func (n *Narrator) unseen(s search.State) string {
	leaves := s.Trace().Settings().Range
	switch {
	case leaves == search.Range{}:
		return "?"
	case n.Tree.Kind(s.Node) == engine.Min:
		return n.Words.Symbols("≥") + n.Number(leaves.Low)
	}
	return n.Words.Symbols("≤") + n.Number(leaves.High)
}

// Why gives the reason for the root's move, by what a pass has found at its end.
func (n *Narrator) Why(end search.State) string {
	best := n.BestPlay(end)(engine.Root)
	reason := n.wants(engine.Root, best, n.Move(engine.Root, best), n.Found(end, best), end.Trace().HasPayoffs())
	for move := range n.Tree.Children(engine.Root) {
		if move != best && end.Estimate(move).Bound == search.Exact && n.gain(end, move) == n.gain(end, best) {
			return n.Words.Sentences(reason, n.Words.Text("explain.tied_first"))
		}
	}
	return reason
}

// gain returns the number by which the root's player judges a move.
func (n *Narrator) gain(end search.State, move engine.Node) float64 {
	if payoffs := end.Payoffs(move); payoffs != nil {
		return payoffs[n.Tree.Player(engine.Root)]
	}
	return end.Estimate(move).Value
}
