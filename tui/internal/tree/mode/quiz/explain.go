package quiz

import (
	"math"

	"boyi/engine"
	"boyi/engine/problem"
	"boyi/engine/search"
	"boyi/tui/internal/say"
)

// wordings has each kind's question and, if it has two choices, those.
var wordings = [...]struct{ ask, yes, no string }{
	problem.AskAlpha:   {ask: "quiz.ask_alpha"},
	problem.AskBeta:    {ask: "quiz.ask_beta"},
	problem.AskCut:     {"quiz.ask_cut", "quiz.yes_cut", "quiz.no_cut"},
	problem.AskTable:   {"quiz.ask_table", "quiz.yes_table", "quiz.no_table"},
	problem.AskSum:     {ask: "quiz.ask_estimate"},
	problem.AskValue:   {ask: "quiz.ask_value"},
	problem.AskWins:    {"quiz.ask_wins", "quiz.yes_wins", "quiz.no_wins"},
	problem.AskMove:    {ask: "quiz.ask_move"},
	problem.AskFirst:   {ask: "quiz.ask_first"},
	problem.AskVisited: {ask: "quiz.ask_visited"},
}

// text words a question.
func (r *round) text(q problem.Question) string {
	state, ask := r.Trace.At(q.Step), wordings[q.Kind].ask
	args := say.Args{"node": r.Name(q.Node), "depth": say.Int(state.Lookahead())}
	situation := ""
	switch {
	case q.Kind <= problem.AskTable && state.Event != search.Rise:
		situation = r.Words.Fill("quiz.arrived", args)
	case q.Kind <= problem.AskTable:
		args["offer"], args["next"] = r.Offer(state, state.Child), r.Name(r.nextBranch(state))
		situation = r.Words.Fill("quiz.received", args)
	case r.problem.IsTally() && q.Kind == problem.AskSum:
		ask = "quiz.ask_ucb"
	case r.problem.IsTally() && q.Kind == problem.AskMove:
		ask = "quiz.ask_next_playout"
	case r.Trace.HasPayoffs():
		ask, args["player"] = "quiz.ask_player", r.Mover(q.Node)
	case r.Trace.HasLabels() && q.Kind == problem.AskMove:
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
func (r *round) name(q problem.Question, a answer) string {
	switch {
	case q.Kind.PicksChild():
		return r.Name(r.Tree.Child(q.Node, int(a)))
	case r.problem.Choices(q) == 0:
		return r.Words.Number(a)
	case a == problem.Yes:
		return r.Words.Text(wordings[q.Kind].yes)
	}
	return r.Words.Text(wordings[q.Kind].no)
}

// reason says why the right answer is right.
func (r *round) reason(q problem.Question) string {
	state := r.Trace.At(q.Step)
	args := r.Limits(state, q.Node)
	alpha, beta := state.Window(q.Node)
	switch {
	case r.OwnLimits && q.Kind <= problem.AskBeta:
		return r.Step(state)
	case r.OwnLimits && q.Kind == problem.AskCut && r.problem.Answer(q) == problem.Yes:
		return r.Step(r.Trace.At(q.Step + 1))
	case r.OwnLimits && q.Kind == problem.AskCut:
		return r.Words.Fill("quiz.own_limits_apart", args)
	case q.Kind == problem.AskAlpha:
		return r.limitReason(state, alpha, engine.Max)
	case q.Kind == problem.AskBeta:
		return r.limitReason(state, beta, engine.Min)
	case q.Kind == problem.AskCut && r.problem.Answer(q) == problem.Yes:
		return r.Words.Sentences(r.Words.Fill("quiz.limits_cross", args), r.Step(r.Trace.At(q.Step+1)))
	case q.Kind == problem.AskCut && alpha.Value == beta.Value:
		return r.Words.Text("explain.strict_goes_on")
	case q.Kind == problem.AskCut:
		return r.Words.Fill("quiz.limits_apart", args)
	case q.Kind == problem.AskTable && r.problem.Answer(q) == problem.No:
		return r.Words.Fill("quiz.not_in_table", args)
	case q.Kind == problem.AskSum:
		return r.Working(r.problem.Sums[q.Node], q.Node)
	case q.Kind.PicksChild():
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

func (r *round) moveReason(q problem.Question) string {
	state, best := r.Trace.At(q.Step), r.problem.Move(q)
	args := say.Args{"move": r.Name(best), "value": r.Words.Number(state.Estimate(best).Value)}
	switch {
	case q.Kind == problem.AskVisited:
		return r.Words.Fill("quiz.most_visited", args)
	case q.Kind == problem.AskFirst:
		return r.Words.Fill("quiz.tried_first", args)
	case r.problem.IsTally():
		return r.Words.Fill("quiz.highest_ucb", args)
	case r.isTrue(state) && best == r.Solution.Best(q.Node), q.Node != engine.Root:
		return r.Choice(q.Node)
	}
	return r.Why(state)
}

// isTrue reports whether a pass goes by the leaves alone, and so agrees with the tree's solution.
func (r *round) isTrue(state search.State) bool { return state.Count(search.Evaluate) == 0 }

// remark states a fact about a wrong answer, if there is one to state. It never says how the student came by it.
func (r *round) remark(q problem.Question, given answer) string {
	switch {
	case math.IsNaN(given) || r.accepts(q, given):
		return ""
	case q.Kind <= problem.AskBeta && !r.OwnLimits:
		return r.limitRemark(q, given)
	case q.Kind == problem.AskMove:
		return r.moveRemark(q, r.Tree.Child(q.Node, int(given)))
	}
	return ""
}

func (r *round) limitRemark(q problem.Question, given answer) string {
	other := problem.Question{Kind: problem.AskAlpha + problem.AskBeta - q.Kind, Step: q.Step, Node: q.Node}
	earlier := problem.Question{Kind: q.Kind, Step: q.Step - 1, Node: q.Node}
	names := [...]string{problem.AskAlpha: "α", problem.AskBeta: "β"}
	args := say.Args{"given": r.Words.Number(given), "node": r.Name(q.Node)}
	switch {
	case given == r.problem.Answer(other):
		args["limit"] = r.Words.Symbols(names[other.Kind])
		return r.Words.Fill("quiz.is_other_limit", args)
	case r.Trace.At(q.Step).Event == search.Rise && given == r.problem.Answer(earlier):
		args["limit"] = r.Words.Symbols(names[q.Kind])
		return r.Words.Fill("quiz.is_earlier_limit", args)
	}
	return ""
}

func (r *round) moveRemark(q problem.Question, given engine.Node) string {
	state := r.Trace.At(q.Step)
	found := state.Estimate(given)
	args := say.Args{"move": r.Name(given), "known": r.Known(state, given), "value": r.Value(given)}
	switch {
	case r.Trace.HasLabels():
		return r.Worth(given)
	case r.problem.IsTally() || found.Bound == search.Unknown || found.Bound == search.Exact:
		return "" // the tree shows all that there is to say
	case r.isTrue(state):
		return r.Words.Fill("quiz.is_bound_of", args)
	}
	return r.Words.Fill("quiz.is_bound", args)
}
