package problem

import (
	"math/rand/v2"
	"slices"

	"boyi/engine"
	"boyi/engine/games"
)

// random returns a tree of a shape that is known to be valid.
func random(r *rand.Rand, shape games.Shape) *engine.Tree { return must(games.Random(r, shape)) }

func must(t *engine.Tree, err error) *engine.Tree {
	if err != nil {
		panic(err) // every level is tested
	}
	return t
}

func shaped(shape games.Shape) func(*rand.Rand) Problem {
	return func(r *rand.Rand) Problem { return Problem{Tree: random(r, shape)} }
}

// rebuilt copies a tree's shape and labels, and lets fill add to each node.
func rebuilt(t *engine.Tree, fill func(b *engine.Builder, n engine.Node)) *engine.Tree {
	var b engine.Builder
	for n, down := range t.Tour(engine.Root) {
		if down {
			fill(&b, b.Open(t.Label(n)))
		} else {
			b.Close()
		}
	}
	return must(b.Tree())
}

func digit(r *rand.Rand) float64 { return float64(r.IntN(10)) }

// refilled gives a tree's leaves new digits.
func refilled(r *rand.Rand, t *engine.Tree) *engine.Tree {
	return rebuilt(t, func(b *engine.Builder, n engine.Node) {
		if t.IsLeaf(n) {
			b.SetValue(n, digit(r))
		}
	})
}

// shuffled varies a tree that has no numbers to change: it reorders each node's children, and deals the names again.
func shuffled(r *rand.Rand, t *engine.Tree) *engine.Tree {
	var b engine.Builder
	names := r.Perm(t.Len())
	var add func(n engine.Node)
	add = func(n engine.Node) {
		b.Open(engine.Letters(names[n], 'a'))
		children := slices.Collect(t.Children(n))
		for _, i := range r.Perm(len(children)) {
			add(children[i])
		}
		b.Close()
	}
	add(engine.Root)
	return must(b.Tree())
}

// estimated makes a tree whose inner nodes have estimates that are near the truth, as real ones are.
func estimated(r *rand.Rand) Problem {
	const mostError = 4
	t := random(r, games.Shape{Depth: 3, Branch: 2, Low: 5, High: 19})
	truth := engine.Solve(t)
	return Problem{Tree: rebuilt(t, func(b *engine.Builder, n engine.Node) {
		if t.IsLeaf(n) {
			b.SetValue(n, t.Value(n))
		} else if n != engine.Root {
			b.SetEstimate(n, truth.Value(n)+float64(r.IntN(2*mostError+1)-mostError))
		}
	})}
}

// transposed makes a tree in which three moves have two replies each, among only four positions, so that some come twice.
func transposed(r *rand.Rand) Problem {
	const moves, positions = 3, 4
	var b engine.Builder
	var built []engine.Node
	b.Open("A")
	for move := range moves {
		b.Open(engine.Letters(1+move, 'A'))
		known := len(built)
		for _, position := range r.Perm(positions)[:2] {
			if position < known {
				b.Repeat(built[position])
				continue
			}
			built = append(built, b.Open(engine.Letters(1+moves+len(built), 'A')))
			for range 2 {
				b.SetValue(b.Open(""), digit(r))
				b.Close()
			}
			b.Close()
		}
		b.Close()
	}
	b.Close()
	return Problem{Tree: must(b.Tree())}
}

func threePlayers(r *rand.Rand) Problem {
	t := random(r, games.Shape{Depth: 3, Branch: 2, High: 1})
	return Problem{Tree: rebuilt(t, func(b *engine.Builder, n engine.Node) {
		if t.IsLeaf(n) {
			b.SetPayoffs(n, []float64{digit(r), digit(r), digit(r)})
		}
	})}
}
