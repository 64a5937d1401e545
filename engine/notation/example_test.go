package notation_test

import (
	"errors"
	"fmt"
	"os"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/engine/source"
)

func ExampleRead() {
	for _, text := range []string{"(a,(b,(x)),(c))", "tree = [[3,12,8], [2,4,6]]", "a: [b, c]\nb=9\nc=-1"} {
		r, err := notation.Read(text, notation.Options{})
		if err != nil {
			fmt.Println(err)
			return
		}
		fmt.Println(r.Notation, r.Tree.Len(), engine.Solve(r.Tree).Value(engine.Root))
	}
	// Output:
	// list 4 1
	// json 9 3
	// adjacency 3 9
}

func ExampleRead_error() {
	_, err := notation.Read("a: [b]\nb: [a]", notation.Options{})
	if e, ok := errors.AsType[*source.Error](err); ok {
		fmt.Println(e.Line, e.Column, e.Code, e.Args["path"])
	}
	// Output: 2 5 notation.cycle a -> b -> a
}

func ExampleWrite() {
	r, err := notation.Read("3 5 6 9", notation.Options{Branch: 2})
	if err == nil {
		err = notation.Write(os.Stdout, r.Tree, notation.Nested)
	}
	if err != nil {
		fmt.Println(err)
	}
	// Output: [[3,5],[6,9]]
}
