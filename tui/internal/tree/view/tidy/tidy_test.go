package tidy_test

import (
	"math/rand/v2"
	"testing"

	"boyi/tui/internal/tree/view/tidy"
)

func grow(r *rand.Rand, depth int) *tidy.Box {
	b := &tidy.Box{Left: r.IntN(4), Right: r.IntN(7)}
	for range r.IntN(depth + 1) {
		b.Children = append(b.Children, grow(r, depth-1))
	}
	return b
}

func TestNothingOverlapsAndParentsAreCentred(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(3, 4))
	var placer tidy.Placer
	for i := range 2000 {
		root, gap := grow(r, 5), r.IntN(3)
		width := placer.Place(root, gap)
		for level := []*tidy.Box{root}; len(level) > 0; {
			var next []*tidy.Box
			free := 0
			for _, b := range level {
				if b.X-b.Left < free || b.X+b.Right >= width {
					t.Fatalf("tree %d: a box at %d overlaps its neighbour or the edge", i, b.X)
				}
				free, next = b.X+b.Right+1+gap, append(next, b.Children...)
				if last := len(b.Children) - 1; last >= 0 {
					if lean := b.Children[0].X + b.Children[last].X - 2*b.X; lean < -3 || lean > 3 {
						t.Fatalf("tree %d: a parent is %v columns off centre", i, float64(lean)/2)
					}
				}
			}
			level = next
		}
	}
}
