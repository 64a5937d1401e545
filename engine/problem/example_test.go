package problem_test

import (
	"fmt"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/engine/problem"
	"boyi/engine/search"
)

// A student has every value right on Russell and Norvig's tree, and misses its one cut.
func ExampleWorked_Mark() {
	read, _ := notation.Read("A(B(3,12,8),C(2,4,6),D(14,5,2))", notation.Options{})
	worked, _ := problem.Problem{Tree: read.Tree, Settings: search.Settings{Algorithm: search.AlphaBeta}}.Work()
	paper := worked.Paper()
	paper.Values[engine.Root] = "3"
	for label, value := range map[string]string{"B": "3", "C": "2", "D": "2"} {
		paper.Values[read.Tree.Find(engine.Root, label)] = value
	}
	marks := worked.Mark(paper)
	fmt.Println(marks.Score(), "of", marks.Points, marks.Mistakes[0].Fault)
	// Output: 4 of 5 exam.missed_cut
}
