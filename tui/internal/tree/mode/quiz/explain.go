package quiz

import (
	"math"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/say"
)

// wordings has each kind's question and, if it has two choices, those.
var wordings = [...]struct{ ask, yes, no string }{
	askAlpha:   {ask: "quiz.ask_alpha"},
	askBeta:    {ask: "quiz.ask_beta"},
	askCut:     {"quiz.ask_cut", "quiz.yes_cut", "quiz.no_cut"},
	askTable:   {"quiz.ask_table", "quiz.yes_table", "quiz.no_table"},
	askSum:     {ask: "quiz.ask_estimate"},
	askValue:   {ask: "quiz.ask_value"},
	askWins:    {"quiz.ask_wins", "quiz.yes_wins", "quiz.no_wins"},
	askMove:    {ask: "quiz.ask_move"},
	askFirst:   {ask: "quiz.ask_first"},
	askVisited: {ask: "quiz.ask_visited"},
}

// text words a question.
func (r *round) text(q question) string {
	state, ask := r.Trace.At(q.step), wordings[q.kind].ask
	args := say.Args{"node": r.Name(q.node), "depth": say.Int(state.Lookahead())}
	situation := ""
	switch {
	case q.kind <= askTable && state.Event != search.Rise:
		situation = r.Words.Fill("quiz.arrived", args)
	case q.kind <= askTable:
		args["offer"], args["next"] = r.Offer(state, state.Child), r.Name(r.nextBranch(state))
		situation = r.Words.Fill("quiz.received", args)
	case r.isTally() && q.kind == askSum:
		ask = "quiz.ask_ucb"
	case r.isTally() && q.kind == askMove:
		ask = "quiz.ask_next_playout"
	case r.Trace.HasPayoffs():
		ask, args["player"] = "quiz.ask_player", r.Mover(q.node)
	case r.Trace.HasLabels() && q.kind == askMove:
		ask = "quiz.ask_computer"
	case state.Lookahead() > 0:
		situation = r.Words.Fill("quiz.looking", args)
	}
	return r.Words.Sentences(situation, r.Words.Fill(ask, args))
}

// nextBranch returns the child that comes after a Rise, whether it is searched or cut.
func (r *round) nextBranch(rise search.State) engine.Node {
	next := r.Trace.At(rise.Step + 1)
	if next.Event == search.Cut {
		return next.Unread()[0]
	}
	return next.Node
}

// name words an answer.
func (r *round) name(q question, a answer) string {
	switch {
	case q.kind.picksChild():
		return r.Name(r.Tree.Child(q.node, int(a)))
	case r.choices(q) == 0:
		return r.Words.Number(a)
	case a == yes:
		return r.Words.Text(wordings[q.kind].yes)
	}
	return r.Words.Text(wordings[q.kind].no)
}

// reason says why the right answer is right.
func (r *round) reason(q question) string {
	state := r.Trace.At(q.step)
	args := r.Limits(state, q.node)
	alpha, beta := state.Window(q.node)
	switch {
	case q.kind == askAlpha:
		return r.limitReason(state, alpha, engine.Max)
	case q.kind == askBeta:
		return r.limitReason(state, beta, engine.Min)
	case q.kind == askCut && r.right(q) == yes:
		return r.Words.Sentences(r.Words.Fill("quiz.limits_cross", args), r.Step(r.Trace.At(q.step+1)))
	case q.kind == askCut && alpha.Value == beta.Value:
		return r.Words.Text("explain.strict_goes_on")
	case q.kind == askCut:
		return r.Words.Fill("quiz.limits_apart", args)
	case q.kind == askTable && r.right(q) == no:
		return r.Words.Fill("quiz.not_in_table", args)
	case q.kind == askSum:
		return r.problem.Sums[q.node].Working(r.Words, r.Name(q.node))
	case q.kind.picksChild():
		return r.moveReason(q)
	}
	return r.Result(state)
}

var limitWordings = [...]struct{ set, unset, noNode string }{
	engine.Max: {"quiz.alpha_set", "quiz.alpha_unset", "quiz.alpha_no_node"},
	engine.Min: {"quiz.beta_set", "quiz.beta_unset", "quiz.beta_no_node"},
}

// limitReason names the nodes that a player's limit depends on, and says what they have.
func (r *round) limitReason(state search.State, limit search.Limit, player engine.Kind) string {
	const mostNamed = 4 // the nearest
	var own []engine.Node
	for n := state.Node; n != engine.None && len(own) <= mostNamed; n = r.Tree.Parent(n) {
		if r.Tree.Kind(n) == player {
			own = append([]engine.Node{n}, own...)
		}
	}
	args := say.Args{"node": r.Name(state.Node), "nodes": r.Names(own)}
	if len(own) > mostNamed {
		args["nodes"] = r.Words.Symbols("… ") + r.Names(own[1:])
	}
	switch {
	case len(own) == 0:
		return r.Words.Fill(limitWordings[player].noNode, args)
	case limit.From == engine.None:
		return r.Words.Fill(limitWordings[player].unset, args)
	}
	args["ancestor"], args["value"] = r.Name(r.Tree.Parent(limit.From)), r.Words.Number(limit.Value)
	return r.Words.Fill(limitWordings[player].set, args)
}

func (r *round) moveReason(q question) string {
	state, best := r.Trace.At(q.step), r.rightChild(q)
	args := say.Args{"move": r.Name(best), "value": r.Words.Number(state.Estimate(best).Value)}
	switch {
	case q.kind == askVisited:
		return r.Words.Fill("quiz.most_visited", args)
	case q.kind == askFirst:
		return r.Words.Fill("quiz.tried_first", args)
	case r.isTally():
		return r.Words.Fill("quiz.highest_ucb", args)
	case r.isTrue(state) && best == r.Solution.Best(q.node), q.node != engine.Root:
		return r.Choice(q.node)
	}
	return r.Why(state)
}

// isTrue reports whether a pass goes by the leaves alone, and so agrees with the tree's solution.
func (r *round) isTrue(state search.State) bool { return state.Count(search.Evaluate) == 0 }

// remark states a fact about a wrong answer, if there is one to state. It never says how the student came by it.
func (r *round) remark(q question, given answer) string {
	switch {
	case math.IsNaN(given) || r.accepts(q, given):
		return ""
	case q.kind == askAlpha, q.kind == askBeta:
		return r.limitRemark(q, given)
	case q.kind == askMove:
		return r.moveRemark(q, r.Tree.Child(q.node, int(given)))
	}
	return ""
}

func (r *round) limitRemark(q question, given answer) string {
	other := question{askAlpha + askBeta - q.kind, q.step, q.node}
	earlier := question{q.kind, q.step - 1, q.node}
	names := [...]string{askAlpha: "α", askBeta: "β"}
	args := say.Args{"given": r.Words.Number(given), "node": r.Name(q.node)}
	switch {
	case given == r.right(other):
		args["limit"] = r.Words.Symbols(names[other.kind])
		return r.Words.Fill("quiz.is_other_limit", args)
	case r.Trace.At(q.step).Event == search.Rise && given == r.right(earlier):
		args["limit"] = r.Words.Symbols(names[q.kind])
		return r.Words.Fill("quiz.is_earlier_limit", args)
	}
	return ""
}

func (r *round) moveRemark(q question, given engine.Node) string {
	state := r.Trace.At(q.step)
	found := state.Estimate(given)
	args := say.Args{"move": r.Name(given), "known": r.Known(state, given), "value": r.Value(given)}
	switch {
	case r.Trace.HasLabels():
		return r.Worth(given)
	case r.isTally() || found.Bound == search.Unknown || found.Bound == search.Exact:
		return "" // the tree shows all that there is to say
	case r.isTrue(state):
		return r.Words.Fill("quiz.is_bound_of", args)
	}
	return r.Words.Fill("quiz.is_bound", args)
}
