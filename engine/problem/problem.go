// Package problem sets problems and marks them: the levels of random trees, sets
// of equally hard copies, the questions of a quiz, and the exam's paper.
package problem

import (
	"context"

	"boyi/engine"
	"boyi/engine/search"
)

// A Problem is a tree, and the search of it that is asked for.
type Problem struct {
	Tree      *engine.Tree
	Settings  search.Settings
	OwnLimits bool // see [Conventions]

	// Sums has the leaves whose values are not given, and must be worked out.
	Sums map[engine.Node]Sum
}

// A Sum is the working behind a leaf's value: a [Board] or a [Tally].
type Sum interface{ Value() float64 }

// A Worked is a problem together with its search, from which the answers are read.
type Worked struct {
	Problem
	Solution *engine.Solution
	Trace    *search.Trace
}

// Work searches the problem. It fails if the settings do not suit the tree.
func (p Problem) Work() (Worked, error) {
	solution := engine.Solve(p.Tree)
	trace, err := search.Record(context.Background(), solution, p.Settings)
	return Worked{p, solution, trace}, err
}

// worked searches a level's problem.
func (p Problem) worked() Worked {
	w, err := p.Work()
	if err != nil {
		panic(err) // a level's settings suit its trees
	}
	return w
}

func (p Problem) end() search.State {
	trace := p.worked().Trace
	return trace.At(trace.Len())
}

// Best returns the best move from the root, or None. The last-move game has a rule of its own for ties.
func (w Worked) Best() engine.Node {
	if w.Trace.HasLabels() {
		return w.Solution.Best(engine.Root)
	}
	return w.Trace.At(w.Trace.Len()).Best(engine.Root)
}

// AnySum returns one of the sums, which are all of a kind, or nil.
func (p Problem) AnySum() Sum { return p.Sums[engine.Node(p.Tree.Len()-1)] }

// IsTally reports whether the problem is about UCB1.
func (p Problem) IsTally() bool {
	_, ok := p.AnySum().(Tally)
	return ok
}
