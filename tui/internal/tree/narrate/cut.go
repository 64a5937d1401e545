package narrate

import (
	"math"
	"slices"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/say"
)

// cutMessages names each kind of cut: in a word or two, in a sentence, and in one for a deep cut.
var cutMessages = [...]struct{ name, is, isDeep string }{
	search.AlphaCut: {"explain.alpha_cut", "explain.is_alpha_cut", "explain.is_deep_alpha_cut"},
	search.BetaCut:  {"explain.beta_cut", "explain.is_beta_cut", "explain.is_deep_beta_cut"},
	search.RangeCut: {"explain.range_cut", "explain.is_range_cut", "explain.is_range_cut"},
}

// CutName returns a name such as α-cut.
func (n *Narrator) CutName(kind search.CutKind) string { return n.Words.Text(cutMessages[kind].name) }

// CutLine sums up a Cut step: its name, where it is, what caused it and what it skips.
func (n *Narrator) CutLine(s search.State) string {
	cause := s.Cause()
	args := say.Args{"name": n.CutName(cause.Kind), "node": n.distinct(s.Node), "rest": n.Names(s.Unread())}
	if cause.Ancestor == engine.None {
		return n.Words.Fill("explain.cut_line_alone", args)
	}
	args["ancestor"] = n.Name(cause.Ancestor)
	return n.Words.Fill("explain.cut_line", args)
}

// unread names the moves that a Cut skips.
func (n *Narrator) unread(s search.State) string {
	if n.givesAway(s.Unread()) {
		return n.Words.Text("explain.the_rest")
	}
	return n.Names(s.Unread())
}

// givesAway reports whether naming some unread nodes would tell a value that is to stay hidden.
func (n *Narrator) givesAway(nodes []engine.Node) bool {
	return n.Discreet && slices.ContainsFunc(nodes[:min(len(nodes), mostListed)], n.IsNumber)
}

// cut says what the node in hand is held to, why that makes the rest pointless, and what such a cut is called.
func (n *Narrator) cut(s search.State) string {
	cause, kind := s.Cause(), n.Tree.Kind(s.Node)
	args := say.Args{
		"node": n.Name(s.Node), "value": n.Found(s, s.Node), "player": n.Player(kind), "rest": n.unread(s),
		"rival": n.Player(cause.Player), "limit": n.Number(cause.Limit.Value),
	}
	name := cutMessages[cause.Kind].is
	secured := cause.Ancestor != engine.None
	if secured {
		args["ancestor"], args["offer"] = n.Name(cause.Ancestor), n.Offer(s, cause.Limit.From)
	}
	held, reason := n.held(s, cause), "explain.cut_near"
	switch {
	case !secured && math.IsInf(cause.Limit.Value, 0):
		held, reason = "", "explain.cut_unbeatable"
	case !secured && cause.Kind != search.RangeCut && s.OnlyAsks(s.Node):
		reason = "explain.cut_answers"
	case !secured && cause.Kind == search.RangeCut:
		reason = "explain.cut_at_range"
	case !secured:
		reason = "explain.cut_inherited"
	case s.Estimate(cause.Limit.From).Value != cause.Limit.Value:
		reason = "explain.cut_through_chance"
	case n.OwnLimits && kind == engine.Min:
		held, reason, args["sign"] = "", "explain.cut_own_alpha", n.Sign(s, "≤", "<")
	case n.OwnLimits && kind == engine.Max:
		held, reason, args["sign"] = "", "explain.cut_own_beta", n.Sign(s, "≥", ">")
	case s.IsDeepCut():
		reason, name = "explain.cut_deep", cutMessages[cause.Kind].isDeep
	}
	return n.Words.Sentences(held, n.Words.Fill(reason, args), n.Words.Text(name))
}

// held says what the node in hand is already known to be worth, at most or at least.
func (n *Narrator) held(s search.State, cause search.Cause) string {
	args := say.Args{"node": n.Name(s.Node), "value": n.Found(s, s.Node)}
	prospects, atChance := s.Prospects()
	leaves := s.Trace().Settings().Range
	switch {
	case atChance && cause.Player == engine.Max:
		args["value"], args["end"] = n.Number(prospects.High), n.Number(leaves.High)
		return n.Words.Fill("explain.cut_chance_low", args)
	case atChance:
		args["value"], args["end"] = n.Number(prospects.Low), n.Number(leaves.Low)
		return n.Words.Fill("explain.cut_chance_high", args)
	case cause.Player == engine.Max:
		return n.Words.Fill("explain.cut_min", args)
	}
	return n.Words.Fill("explain.cut_max", args)
}
