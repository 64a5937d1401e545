package quiz

import (
	"boyi/engine"
	"boyi/engine/search"
)

// A kind is a kind of question. At one step they are asked in this order.
type kind uint8

const (
	askAlpha kind = iota
	askBeta
	askCut
	askTable // is this position searched, or found in the table?
	askSum   // a leaf's value, which is to be worked out
	askValue
	askWins
	askMove
	askFirst   // which move will the next pass try first?
	askVisited // which move would Monte Carlo tree search play?
)

// picksChild reports whether the answer is one of the node's children.
func (k kind) picksChild() bool { return k >= askMove }

// A question stops a search at a step and asks about a node.
type question struct {
	kind kind
	step int
	node engine.Node
}

// An answer is a number, or the position of a choice. A skipped question's is NaN.
type answer = float64

// The choices of a question with two.
const (
	yes answer = iota // winning, cut, or in the table
	no
)

func yesIf(condition bool) answer {
	if condition {
		return yes
	}
	return no
}

// right returns the answer to a question.
func (r *round) right(q question) answer {
	state := r.Trace.At(q.step)
	alpha, beta := state.Window(q.node)
	switch q.kind {
	case askAlpha:
		return alpha.Value
	case askBeta:
		return beta.Value
	case askCut:
		return yesIf(r.Trace.At(q.step+1).Event == search.Cut)
	case askTable:
		return yesIf(state.Event == search.Recall)
	case askSum, askValue:
		return state.Estimate(q.node).Value
	case askWins:
		return yesIf(r.Solution.Wins(q.node))
	}
	return answer(r.Tree.Position(r.rightChild(q)))
}

func (r *round) rightChild(q question) engine.Node {
	switch {
	case q.kind == askVisited:
		return r.problem.MostVisited()
	case q.kind == askFirst:
		return r.Trace.At(q.step + 1).Order(q.node)[0]
	case r.Trace.HasLabels():
		return r.Solution.Best(q.node)
	}
	return r.Trace.At(q.step).Best(q.node)
}

func (r *round) accepts(q question, given answer) bool {
	return r.problem.Accepts(r.Words, given, r.right(q))
}

// choices returns how many a question has, or 0 if it wants a number.
func (r *round) choices(q question) int {
	switch {
	case q.kind.picksChild():
		return r.Tree.Degree(q.node)
	case q.kind == askCut, q.kind == askTable, q.kind == askWins:
		return 2
	}
	return 0
}
