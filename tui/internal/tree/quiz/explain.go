package quiz

import (
	"math"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/treeview"
)

// text words a question.
func (q question) text(s *treeview.Search) string {
	state := s.Trace.At(q.step)
	args := say.Args{"node": s.Name(q.node), "player": s.Player(s.Tree.Kind(q.node))}
	situation := ""
	switch {
	case q.kind > askCut:
	case state.Event == search.Enter:
		situation = s.Words.Fill("quiz.arrived", args)
	default:
		args["offer"] = s.Offer(state, state.Child)
		args["next"] = s.Name(s.Tree.End(state.Child))
		situation = s.Words.Fill("quiz.received", args)
	}
	return s.Words.Sentences(situation, s.Words.Fill("quiz.ask_"+q.kind.String(), args))
}

// name words an answer.
func (q question) name(s *treeview.Search, a answer) string {
	switch {
	case q.kind == askMove:
		return s.Name(s.Tree.Child(q.node, int(a)))
	case q.choices(s.Tree) == 0:
		return s.Words.Number(a)
	case a == yes:
		return s.Words.Text("quiz.yes_" + q.kind.String())
	}
	return s.Words.Text("quiz.no_" + q.kind.String())
}

// reason says why the right answer is right.
func (q question) reason(s *treeview.Search) string {
	state := s.Trace.At(q.step)
	args := s.Limits(state, q.node)
	alpha, beta := state.Window(q.node)
	switch {
	case q.kind == askMove:
		return s.Choice(q.node)
	case q.kind == askValue, q.kind == askWins:
		return s.Result(state)
	case q.kind == askCut && q.right(s) == yes:
		return s.Words.Sentences(s.Words.Fill("quiz.limits_cross", args), s.Step(s.Trace.At(q.step+1)))
	case q.kind == askCut && alpha.Value == beta.Value:
		return s.Words.Text("explain.strict_goes_on")
	case q.kind == askCut:
		return s.Words.Fill("quiz.limits_apart", args)
	}
	limit := alpha
	if q.kind == askBeta {
		limit = beta
	}
	if limit.From == engine.None {
		return s.Words.Text("quiz.no_limit_" + q.kind.String())
	}
	args["offer"], args["ancestor"] = s.Offer(state, limit.From), s.Name(s.Tree.Parent(limit.From))
	return s.Words.Fill("quiz.limit_"+q.kind.String(), args)
}

// slip returns the message that names the known slip behind a wrong answer, or "".
func (q question) slip(s *treeview.Search, given answer) string {
	switch q.kind {
	case askAlpha, askBeta:
		return q.limitSlip(s, given)
	case askCut:
		return q.cutSlip(s, given)
	case askValue:
		return q.valueSlip(s, given)
	case askWins:
		return q.winsSlip(s, given)
	}
	return q.moveSlip(s, s.Tree.Child(q.node, int(given)))
}

func (q question) limitSlip(s *treeview.Search, given answer) string {
	pair := func(step int) (asked, other search.Limit) {
		alpha, beta := s.Trace.At(step).Window(q.node)
		if q.kind == askBeta {
			return beta, alpha
		}
		return alpha, beta
	}
	asked, other := pair(q.step)
	earlier, _ := pair(q.step - 1)
	start, _ := pair(0)
	switch {
	case given == other.Value:
		return "quiz.slip_swapped"
	case given == start.Value && asked.From != engine.None && s.Tree.Parent(asked.From) != q.node:
		return "quiz.slip_not_inherited"
	case given == earlier.Value:
		return "quiz.slip_not_updated"
	}
	return ""
}

func (q question) cutSlip(s *treeview.Search, given answer) string {
	state := s.Trace.At(q.step)
	switch alpha, beta := state.Window(q.node); {
	case alpha.Value == beta.Value:
		return "quiz.slip_convention"
	case given == no && narrate.IsDeep(s.Tree, state):
		return "quiz.slip_deep"
	}
	return ""
}

// spread returns the least, the greatest and the plain mean of the values shown on a node's children.
func spread(s *treeview.Search, n engine.Node) (least, most, mean float64) {
	end := s.Trace.At(s.Trace.Len())
	least, most = math.Inf(1), math.Inf(-1)
	for child := range s.Tree.Children(n) {
		if e := end.Estimate(child); e.Bound != search.Unknown {
			least, most, mean = min(least, e.Value), max(most, e.Value), mean+e.Value/float64(s.Tree.Degree(n))
		}
	}
	return least, most, mean
}

func (q question) valueSlip(s *treeview.Search, given answer) string {
	least, most, mean := spread(s, q.node)
	extreme := near(given, least) || near(given, most)
	kind := s.Tree.Kind(q.node)
	switch atChance := kind == engine.Chance; {
	case atChance && near(given, mean):
		return "quiz.slip_unweighted"
	case atChance && extreme:
		return "quiz.slip_chose_for_dice"
	case least != most && (kind == engine.Max && near(given, least) || kind == engine.Min && near(given, most)):
		return "quiz.slip_opposite"
	}
	return ""
}

func (q question) winsSlip(s *treeview.Search, given answer) string {
	for child := range s.Tree.Children(q.node) {
		if given == yes && !s.Solution.Wins(child) {
			return "quiz.slip_hopeful"
		}
	}
	return "quiz.slip_viewpoint"
}

func (q question) moveSlip(s *treeview.Search, given engine.Node) string {
	solution, best := s.Solution, s.Solution.Best(q.node)
	if s.Tree.HasValues() {
		shown := s.Trace.At(q.step).Estimate(given)
		switch {
		case shown.Value == solution.Value(best) && shown.Bound != search.Exact:
			return "quiz.slip_bound"
		case solution.Value(given) != solution.Value(best):
			return q.valueSlip(s, shown.Value)
		}
	}
	switch {
	case !s.Tree.HasValues() && solution.Wins(given) != solution.Wins(best):
		return "quiz.slip_viewpoint"
	case s.Tree.HasValues() || solution.Height(given) == solution.Height(best):
		return "quiz.slip_leftmost"
	}
	return "quiz.slip_height"
}
