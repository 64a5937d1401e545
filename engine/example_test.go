package engine_test

import (
	"fmt"

	"boyi/engine"
	"boyi/engine/notation"
)

// The computer cannot win this game, so it keeps it going as long as it can.
func Example() {
	read, _ := notation.Read("(a,(b,(x)),(c,(d),(e,(g),(h)),(f)))", notation.Options{})
	solution := engine.Solve(read.Tree)
	choice := solution.Choose(engine.Root)
	fmt.Println(read.Tree.Label(choice.Move), solution.Wins(choice.Move), choice.Rule == engine.TallestLoss)
	// Output: c false true
}

func ExampleBuilder() {
	var b engine.Builder
	b.Open("root")
	for _, values := range [][]float64{{3, 12}, {2, 40}} {
		b.Open("")
		for _, value := range values {
			b.SetValue(b.Open(""), value)
			b.Close()
		}
		b.Close()
	}
	tree, _ := b.Tree()
	fmt.Println(engine.Solve(tree).Value(engine.Root))
	// Output: 3
}

// An edit makes a new tree, and says where each of its nodes came from.
func ExampleSolution_Delete() {
	read, _ := notation.Read("A(B(3,12),C(2,4))", notation.Options{})
	edit, _ := engine.Solve(read.Tree).Delete(read.Tree.Find(engine.Root, "B"))
	fmt.Println(engine.Solve(edit.Tree).Value(engine.Root), edit.Origin)
	// Output: 2 [0 4 5 6]
}
