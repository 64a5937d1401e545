package problem

import (
	"boyi/engine/search"
)

// mostExamined is the size of the largest tree that anyone would fill in.
const mostExamined = 400

// SuitsExam reports whether the problem can be put in the exam's form, in which
// the leaves are given and each node above them gets one number.
func (p Problem) SuitsExam() bool {
	t := p.Tree
	return p.Sums == nil && t.HasValues() && t.Unknowns() == 0 && 1 < t.Len() && t.Len() <= mostExamined && isOnePlainPass(p.Settings)
}

func isOnePlainPass(s search.Settings) bool {
	byValue := s.Algorithm == search.Minimax || s.Algorithm == search.Expectimax || s.Algorithm.Prunes()
	return byValue && !s.Deepen && !s.Static && !s.Table && s.Range == search.Range{} && s.Order <= search.Reverse
}

// SuitsExam reports whether the level's problems can be put in the exam's form.
func (l Level) SuitsExam() bool {
	return isOnePlainPass(recipes[l].settings) && l != Evaluation && l != UCB
}
