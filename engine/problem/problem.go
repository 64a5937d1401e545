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
	Tree     *engine.Tree
	Settings search.Settings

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

// end runs the search of a level's problem.
func (p Problem) end() search.State {
	w, err := p.Work()
	if err != nil {
		panic(err) // a level's settings suit its trees
	}
	return w.Trace.At(w.Trace.Len())
}

// AnySum returns one of the sums, which are all of a kind, or nil.
func (p Problem) AnySum() Sum { return p.Sums[engine.Node(p.Tree.Len()-1)] }

// IsTally reports whether the problem is about UCB1.
func (p Problem) IsTally() bool {
	_, ok := p.AnySum().(Tally)
	return ok
}
