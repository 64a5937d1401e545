package problem

import (
	"boyi/engine"
	"boyi/engine/search"
)

// A QuestionKind is a kind of question. At one step they are asked in this order.
type QuestionKind uint8

// The kinds.
const (
	AskAlpha QuestionKind = iota
	AskBeta
	AskCut
	AskTable // is this position searched, or found in the table?
	AskSum   // a leaf's value, which is to be worked out
	AskValue
	AskWins
	AskMove
	AskFirst   // which move will the next pass try first?
	AskVisited // which move would Monte Carlo tree search play?
)

// PicksChild reports whether the answer is one of the node's children.
func (k QuestionKind) PicksChild() bool { return k >= AskMove }

// A Question stops a search at a step and asks about a node.
type Question struct {
	Kind QuestionKind
	Step int
	Node engine.Node
}

// The choices of a question with two.
const (
	Yes float64 = iota // winning, cut, or in the table
	No
)

func yesIf(condition bool) float64 {
	if condition {
		return Yes
	}
	return No
}

// Answer returns the answer to a question: a number, or the position of a choice.
func (w Worked) Answer(q Question) float64 {
	state := w.Trace.At(q.Step)
	alpha, beta := state.Window(q.Node)
	if w.OwnLimits && q.Kind <= AskBeta {
		return state.Estimate(state.Best(q.Node)).Value
	}
	switch q.Kind {
	case AskAlpha:
		return alpha.Value
	case AskBeta:
		return beta.Value
	case AskCut:
		return yesIf(w.Trace.At(q.Step+1).Event == search.Cut)
	case AskTable:
		return yesIf(state.Event == search.Recall)
	case AskSum, AskValue:
		return state.Estimate(q.Node).Value
	case AskWins:
		return yesIf(w.Solution.Wins(q.Node))
	}
	return float64(w.Tree.Position(w.Move(q)))
}

// Move returns the answer to a question that picks a child, as that child.
func (w Worked) Move(q Question) engine.Node {
	switch {
	case q.Kind == AskVisited:
		return w.MostVisited()
	case q.Kind == AskFirst:
		return w.Trace.At(q.Step + 1).Order(q.Node)[0]
	case w.Trace.HasLabels():
		return w.Solution.Best(q.Node)
	}
	return w.Trace.At(q.Step).Best(q.Node)
}

// Choices returns how many a question has, or 0 if it wants a number.
func (w Worked) Choices(q Question) int {
	switch {
	case q.Kind.PicksChild():
		return w.Tree.Degree(q.Node)
	case q.Kind == AskCut, q.Kind == AskTable, q.Kind == AskWins:
		return 2
	}
	return 0
}
