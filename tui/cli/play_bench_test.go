package cli_test

import (
	"bytes"
	"io"
	"math/rand/v2"
	"strconv"
	"testing"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/tui/cli"
)

// randomPlayInput returns a tree in which each node hangs from a random earlier
// one, and one whole game on it. Labels are single letters, as the published program needs.
func randomPlayInput(nodes int) []byte {
	random := rand.New(rand.NewPCG(1, 2))
	children := make([][]int, nodes)
	for n := 1; n < nodes; n++ {
		parent := random.IntN(n)
		children[parent] = append(children[parent], n)
	}
	var b engine.Builder
	var add func(n int)
	add = func(n int) {
		b.Open(string(rune('a' + random.IntN(26))))
		for _, child := range children[n] {
			add(child)
		}
		b.Close()
	}
	add(0)
	tree, _ := b.Tree()
	var input bytes.Buffer
	_ = notation.Write(&input, tree, notation.List)
	input.WriteString("1\n")
	for at, s := engine.Root, engine.Solve(tree); at != engine.None && !tree.IsLeaf(at); at = s.Best(at + 1) {
		input.WriteString(tree.Label(at+1) + "\n")
	}
	return append(input.Bytes(), "n\n"...)
}

func BenchmarkPlayBesideBaseline(b *testing.B) {
	besideBaseline(b, "BOYI_BASELINE_TREE", func() []byte { return randomPlayInput(1_000_000) }, "play", "--style", "compact")
}

// BenchmarkPlay shows how time and memory grow with the tree. About a third of
// the time goes to reading the list, and a third to solving it.
func BenchmarkPlay(b *testing.B) {
	for nodes := 100_000; nodes <= engine.MaxNodes; nodes *= 10 {
		b.Run(strconv.Itoa(nodes), func(b *testing.B) {
			input := randomPlayInput(nodes)
			b.ReportAllocs()
			for b.Loop() {
				if code := cli.Run([]string{"play"}, bytes.NewReader(input), io.Discard, io.Discard); code != 0 {
					b.Fatalf("exit %d", code)
				}
			}
		})
	}
}
