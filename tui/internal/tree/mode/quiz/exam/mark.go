package exam

import (
	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/problem"
)

// A fault is one way for a paper to differ from the search. Each is the name of its message.
type fault string

const (
	wrongValue  fault = "exam.wrong_value"
	noValue     fault = "exam.no_value"
	missedCut   fault = "exam.missed_cut"
	needlessCut fault = "exam.needless_cut"
	lateCut     fault = "exam.late_cut"
	misnamedCut fault = "exam.misnamed_cut"
)

// A mistake is a fault, and the step of the search that shows it up.
type mistake struct {
	fault fault
	step  int
	node  engine.Node // whose value is wrong, or to which the branch in question leads
}

// A result is a marked paper. There is a point for each value and each cut, and a needless cut costs one.
type result struct {
	points   int       // that there were to get
	mistakes []mistake // in the order of the search
}

func (r result) score() int { return max(r.points-len(r.mistakes), 0) }

// mark follows the search, and compares the paper with each step. So nothing counts
// that is written where the search never goes: the missed cut has been counted.
func (m *Model) mark() *result {
	var r result
	for step := range m.Trace.Len() + 1 {
		s := m.Trace.At(step)
		found := mistake{step: step, node: s.Node}
		switch s.Event {
		case search.Enter, search.Read, search.Evaluate:
			if c, crossed := m.paper.cutAt(s.Node); crossed && c.first == s.Node && !m.paper.isCutOff(m.Tree.Parent(s.Node)) {
				found.fault = needlessCut
			}
		case search.Cut:
			r.points++
			found.fault, found.node = m.markCut(s), s.Unread()[0]
		case search.Finish:
			r.points++
			found.fault = m.markValue(s)
		}
		if found.fault != "" {
			r.mistakes = append(r.mistakes, found)
		}
	}
	return &r
}

func (m *Model) markCut(s search.State) fault {
	c, written := m.paper.cuts[s.Node]
	_, crossed := m.paper.cutAt(s.Unread()[0])
	switch {
	case !written || m.paper.isCutOff(s.Node):
		return missedCut
	case !crossed:
		return lateCut
	case c.kind != s.Cause().Kind:
		return misnamedCut
	}
	return ""
}

func (m *Model) markValue(s search.State) fault {
	typed := m.paper.values[s.Node]
	given, isNumber := problem.Number(typed)
	switch {
	case typed == "" || m.paper.isCutOff(s.Node):
		return noValue
	case !isNumber || !m.problem().Accepts(m.Words, given, s.Estimate(s.Node).Value):
		return wrongValue
	}
	return ""
}

// describe says what the paper has and what the search does.
func (m *Model) describe(wrong mistake) string {
	s := m.Trace.At(wrong.step)
	args := say.Args{"node": m.Name(s.Node), "given": m.paper.values[s.Node], "value": m.Words.Number(s.Estimate(s.Node).Value)}
	switch {
	case s.Event == search.Cut:
		args["name"], args["rest"] = m.CutName(s.Cause().Kind), m.Names(s.Unread())
	case wrong.fault == needlessCut:
		args["parent"] = m.Name(m.Tree.Parent(s.Node))
	}
	return m.Words.Fill(string(wrong.fault), args)
}
