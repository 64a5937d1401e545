package problem

import (
	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/tree/model/settings"
)

// mostExamined is the size of the largest tree that anyone would fill in.
const mostExamined = 400

// SuitsExam reports whether a search can be put in the exam's form, in which
// the leaves are given and each node above them gets one number.
func SuitsExam(t *engine.Tree, s search.Settings) bool {
	return t.HasValues() && t.Unknown() == engine.None && 1 < t.Len() && t.Len() <= mostExamined && isOnePlainPass(s)
}

func isOnePlainPass(s search.Settings) bool {
	byValue := s.Algorithm == search.Minimax || s.Algorithm == search.Expectimax || s.Algorithm.Prunes()
	return byValue && !s.Deepen && !s.Table && s.Range == search.Range{} && s.Order <= search.Reverse
}

// SuitsExam reports whether the level's problems can be put in the exam's form.
func (l Level) SuitsExam() bool {
	return isOnePlainPass(recipes[l].settings) && l != Evaluation && l != UCB
}

// ExamChoice asks for alpha-beta, as exams do, unless an algorithm has been chosen or the tree rules it out.
func ExamChoice(c settings.Choice, t *engine.Tree) settings.Choice {
	if _, given := c.Algorithm(); given || search.AlphaBeta.Check(t) != nil {
		return c
	}
	return c.WithKnown("algo", search.AlphaBeta.String())
}
