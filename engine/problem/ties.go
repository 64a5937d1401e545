package problem

import (
	"slices"

	"boyi/engine"
	"boyi/engine/search"
)

// hasNoTies reports whether every textbook gives the same answer: cutting on
// equality or not makes no difference, and there is one best move.
func hasNoTies(p Problem) bool {
	end := p.end()
	switch {
	case end.Trace().HasLabels(): // the exercise has one rule for its ties
		return true
	case end.Trace().HasPayoffs():
		return hasClearChoices(p.Tree)
	case !slices.Equal(steps(end.Trace()), steps(p.Under(Conventions{Strict: true}).end().Trace())):
		return false
	}
	if p.Settings.Algorithm.Prunes() { // a bound may hide a tie
		p.Settings.Algorithm = search.Minimax
	}
	for pass := range p.end().Trace().Passes() {
		for move := range p.Tree.Children(engine.Root) {
			if move != pass.Best(engine.Root) && pass.Estimate(move).Value == pass.Estimate(engine.Root).Value {
				return false
			}
		}
	}
	return true
}

// steps returns the node in hand at each step.
func steps(trace *search.Trace) []engine.Node {
	nodes := make([]engine.Node, trace.Len())
	for step := range nodes {
		nodes[step] = trace.At(step).Node
	}
	return nodes
}

// hasClearChoices reports whether no player is ever torn between two moves. With
// more than two players such a tie would change what the others get.
func hasClearChoices(t *engine.Tree) bool {
	solution := engine.Solve(t)
	for n := engine.Root + 1; int(n) < t.Len(); n++ {
		parent := t.Parent(n)
		player := t.Player(parent)
		if n != solution.Best(parent) && solution.Payoffs(n)[player] == solution.Payoffs(parent)[player] {
			return false
		}
	}
	return true
}
