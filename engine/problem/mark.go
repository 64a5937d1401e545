package problem

import (
	"boyi/engine"
	"boyi/engine/search"
)

// A Fault is one way for a paper to differ from the search. Each is the name of its message.
type Fault string

// The faults.
const (
	wrongValue  Fault = "exam.wrong_value"
	noValue     Fault = "exam.no_value"
	missedCut   Fault = "exam.missed_cut"
	NeedlessCut Fault = "exam.needless_cut"
	lateCut     Fault = "exam.late_cut"
	misnamedCut Fault = "exam.misnamed_cut"
)

// A Mistake is a fault, and the step of the search that shows it up.
type Mistake struct {
	Fault Fault
	Step  int
	Node  engine.Node // whose value is wrong, or to which the branch in question leads
}

// Marks are what a paper gets. There is a point for each value and each cut, and a needless cut costs one.
type Marks struct {
	Points   int       // that there were to get
	Mistakes []Mistake // in the order of the search
}

// Score returns the points that were got.
func (r Marks) Score() int { return max(r.Points-len(r.Mistakes), 0) }

// Points returns those that the exam's form gives, or 0 if the problem does not suit it.
func (w Worked) Points() int {
	if !w.SuitsExam() {
		return 0
	}
	end := w.Trace.At(w.Trace.Len())
	return end.Count(search.Finish) + end.Count(search.Cut)
}

// Mark follows the search, and compares the paper with each step. So nothing counts
// that is written where the search never goes: the missed cut has been counted.
func (w Worked) Mark(paper Paper) Marks {
	r := Marks{Points: w.Points()}
	for step := range w.Trace.Len() + 1 {
		s := w.Trace.At(step)
		found := Mistake{Step: step, Node: s.Node}
		switch s.Event {
		case search.Enter, search.Read, search.Evaluate:
			if c, crossed := paper.CutAt(s.Node); crossed && c.First == s.Node && !paper.IsCutOff(w.Tree.Parent(s.Node)) {
				found.Fault = NeedlessCut
			}
		case search.Cut:
			found.Fault, found.Node = markCut(paper, s), s.Unread()[0]
		case search.Finish:
			found.Fault = w.markValue(paper, s)
		}
		if found.Fault != "" {
			r.Mistakes = append(r.Mistakes, found)
		}
	}
	return r
}

func markCut(paper Paper, s search.State) Fault {
	c, written := paper.Cuts[s.Node]
	_, crossed := paper.CutAt(s.Unread()[0])
	switch {
	case !written || paper.IsCutOff(s.Node):
		return missedCut
	case !crossed:
		return lateCut
	case c.Kind != s.Cause().Kind:
		return misnamedCut
	}
	return ""
}

func (w Worked) markValue(paper Paper, s search.State) Fault {
	typed := paper.Values[s.Node]
	given, isNumber := Number(typed)
	switch {
	case typed == "" || paper.IsCutOff(s.Node):
		return noValue
	case !isNumber || !w.Accepts(given, s.Estimate(s.Node).Value):
		return wrongValue
	}
	return ""
}
