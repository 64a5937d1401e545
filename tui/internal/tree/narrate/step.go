package narrate

import (
	"cmp"
	"math"
	"slices"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/say"
)

// Step says what happens in one step of a search of the narrator's tree.
func (n *Narrator) Step(s search.State) string {
	var text string
	switch s.Event {
	case search.Start:
		return n.start(s)
	case search.Enter:
		text = n.Words.Sentences(n.enter(s), n.inheritance(s), n.order(s))
	case search.Rise:
		text = n.Words.Sentences(n.rise(s), n.tightening(s), n.nearMiss(s))
	case search.Cut:
		text = n.cut(s)
	default:
		text = n.Result(s)
	}
	if s.EndsPass() && s.LineEnd() != engine.Root {
		return n.Words.Sentences(text, n.conclusion(s))
	}
	return text
}

var orderSentences = [...]string{
	search.Reverse: "explain.start_reverse", search.GuessFirst: "explain.start_guess",
	search.BestFirst: "explain.start_best", search.WorstFirst: "explain.start_worst",
}

// start says what a pass sets out to do, and how it departs from the usual.
func (n *Narrator) start(s search.State) string {
	settings := s.Trace().Settings()
	args := say.Args{
		"node": n.Name(engine.Root), "depth": say.Int(s.Lookahead()),
		"below": n.Sign(s, "≤", "<"), "above": n.Sign(s, "≥", ">"),
	}
	if settings.Static {
		return n.Words.Text("explain.start_static")
	} else if found := s.Trace().Result(); found.IsPartial && found.Lookahead == s.Lookahead() {
		return n.Words.Sentences(n.Words.Fill("explain.start_pass", args), n.Words.Text("explain.start_partial"))
	} else if s.Step > 0 {
		return n.Words.Fill("explain.start_pass", args)
	}
	var sentences []string
	for _, part := range []struct {
		applies bool
		message string
	}{
		{n.isBestCase, "explain.start_best_case"},
		{n.Tree.IsMisere(), "explain.start_misere"},
		{!n.OwnLimits, settings.Algorithm.Messages().Start},
		{n.OwnLimits, "explain.start_own"},
		{settings.Order != search.Written, orderSentences[settings.Order]},
		{settings.FailHard, "explain.start_hard"},
		{settings.Table, "explain.start_table"},
		{settings.Strong, "explain.start_strong"},
		{settings.Deepen, "explain.start_deepen"},
		{!settings.Deepen && s.Lookahead() > 0, "explain.start_lookahead"},
	} {
		if part.applies {
			sentences = append(sentences, n.Words.Fill(part.message, args))
		}
	}
	return n.Words.Sentences(sentences...)
}

// Sign returns one comparison if the search cuts a tie, and the other if it does not.
func (n *Narrator) Sign(s search.State, standard, strict string) string {
	if s.Trace().Algorithm().Cuts(0, 0) {
		return n.Words.Symbols(standard)
	}
	return strict
}

// BestPlay returns the moves of best play that a pass has found at its end, for [Narrator.Line].
func (n *Narrator) BestPlay(end search.State) func(engine.Node) engine.Node {
	return func(node engine.Node) engine.Node { return n.Tree.Toward(node, end.LineEnd()) }
}

func (n *Narrator) conclusion(s search.State) string {
	next := n.BestPlay(s)
	args := say.Args{"line": n.Line(next), "depth": say.Int(s.Lookahead())}
	if s.Count(search.Evaluate) > 0 {
		return n.Words.Fill("explain.best_line_so_far", args)
	}
	line := n.Words.Fill("explain.best_line", args)
	if move := n.Solution.Best(engine.Root); !n.Tree.HasValues() && move != next(engine.Root) {
		return n.Words.Sentences(line, n.Words.Fill("explain.by_height", say.Args{"move": n.Name(move)}))
	}
	return line
}

// Limits returns α and β at a node as arguments for a message.
func (n *Narrator) Limits(s search.State, node engine.Node) say.Args {
	alpha, beta := s.Window(node)
	return say.Args{"node": n.Name(node), "alpha": n.Number(alpha.Value), "beta": n.Number(beta.Value)}
}

func (n *Narrator) enter(s search.State) string {
	trace, kind := s.Trace(), n.Tree.Kind(s.Node)
	message := byKind{engine.Max: "explain.enter_max", engine.Min: "explain.enter_min", engine.Chance: "explain.enter_chance"}[kind]
	if trace.HasLabels() {
		message = "explain.enter_winlose"
	} else if trace.HasPayoffs() && kind != engine.Chance {
		message = "explain.enter_payoffs"
	}
	return n.Words.Fill(message, say.Args{"node": n.distinct(s.Node), "count": say.Count(n.Tree.Degree(s.Node)), "player": n.Mover(s.Node)})
}

// inheritance says where a node's α and β come from.
func (n *Narrator) inheritance(s search.State) string {
	if !s.Trace().HasWindows() || n.OwnLimits {
		return ""
	}
	alpha, beta := s.Window(s.Node)
	message := "explain.inherits"
	switch parent := n.Tree.Parent(s.Node); {
	case s.OnlyAsks(s.Node):
		message = "explain.only_asks"
	case parent != engine.None && n.Tree.Kind(parent) == engine.Chance:
		message = "explain.inherits_from_chance"
	case parent != engine.None:
	case math.IsInf(alpha.Value, -1) && math.IsInf(beta.Value, 1):
		message = "explain.no_limits"
	case s.Trace().Settings().Range != search.Range{}:
		message = "explain.in_range"
	}
	return n.Words.Fill(message, n.Limits(s, s.Node))
}

// order names a node's moves, if they are not to be tried as written.
func (n *Narrator) order(s search.State) string {
	if n.Tree.Degree(s.Node) > mostListed {
		return ""
	}
	if order := s.Order(s.Node); !slices.IsSorted(order) && !n.givesAway(order) {
		return n.Words.Fill("explain.enter_order", say.Args{"moves": n.Names(order)})
	}
	return ""
}

// byBound holds a message for each way in which a value may stand to the truth.
type byBound [search.Tentative + 1]string

// Offer describes a child's value as its parent sees it: "3", "3 from B" or "at most 2 from C".
func (n *Narrator) Offer(s search.State, child engine.Node) string {
	if n.IsNumber(child) {
		return n.Found(s, child)
	}
	message := byBound{search.AtLeast: "explain.offer_at_least", search.AtMost: "explain.offer_at_most"}[s.Estimate(child).Bound]
	return n.Words.Fill(cmp.Or(message, "explain.offer"), say.Args{"value": n.Found(s, child), "child": n.Name(child)})
}

func (n *Narrator) rise(s search.State) string {
	kind, before := n.Tree.Kind(s.Node), s.Trace().At(s.Step-1)
	args := say.Args{"node": n.Name(s.Node), "offer": n.Offer(s, s.Child)}
	if kind == engine.Chance {
		args["odds"] = n.Odds(s.Child)
		return n.Words.Fill("explain.rise_chance", args)
	}
	args["player"], args["old"] = n.Player(kind), n.Found(before, s.Node)
	first, better, kept := "explain.rise_first", "explain.rise_better_max", "explain.rise_kept_max"
	if kind == engine.Min {
		better, kept = "explain.rise_better_min", "explain.rise_kept_min"
	}
	if s.Trace().HasPayoffs() {
		first, better, kept = "explain.rise_payoffs_first", "explain.rise_payoffs_better", "explain.rise_payoffs_kept"
		args["player"], args["best"] = n.Mover(s.Node), args["old"]
		player := n.Tree.Player(s.Node)
		args["share"], args["old"] = n.share(s.Payoffs(s.Child), player), n.share(before.Payoffs(s.Node), player)
	}
	switch {
	case before.Lead(s.Node) == engine.None:
		return n.Words.Fill(first, args)
	case s.Lead(s.Node) == s.Child:
		return n.Words.Fill(better, args)
	}
	return n.Words.Fill(kept, args)
}

// share returns a player's part of some payoffs, if there are any.
func (n *Narrator) share(payoffs []float64, player int) string {
	if payoffs == nil {
		return ""
	}
	return n.Number(payoffs[player])
}

// tightening says what a Rise did to α or β, or to the prospects of a chance node.
func (n *Narrator) tightening(s search.State) string {
	if !s.Trace().HasWindows() {
		return ""
	}
	if prospects, ok := s.Prospects(); ok && prospects.Low < prospects.High {
		return n.Words.Fill("explain.prospects", say.Args{
			"node": n.Name(s.Node), "low": n.Number(prospects.Low), "high": n.Number(prospects.High),
		})
	}
	switch alpha, beta := s.Window(s.Node); {
	case n.OwnLimits && s.Lead(s.Node) == s.Child:
		message := byKind{engine.Max: "explain.own_alpha", engine.Min: "explain.own_beta"}[n.Tree.Kind(s.Node)]
		return n.Words.Fill(message, say.Args{"node": n.Name(s.Node), "value": n.Found(s, s.Node)})
	case s.Child == alpha.From:
		return n.Words.Fill("explain.alpha_rises", n.Limits(s, s.Node))
	case s.Child == beta.From:
		return n.Words.Fill("explain.beta_falls", n.Limits(s, s.Node))
	}
	return ""
}

// nearMiss says why a Rise that looks like a cut-off brings none.
func (n *Narrator) nearMiss(s search.State) string {
	if !s.Trace().HasWindows() || n.Tree.Kind(s.Node) == engine.Chance {
		return ""
	}
	alpha, beta := s.Window(s.Node)
	switch next := s.Trace().At(s.Step + 1).Event; {
	case next == search.Finish && s.Trace().Algorithm().Cuts(alpha.Value, beta.Value):
		return n.Words.Text("explain.nothing_to_cut")
	case next != search.Finish && next != search.Cut && alpha.Value == beta.Value:
		return n.Words.Text("explain.strict_goes_on")
	}
	return ""
}
