// Package generate turns what people ask for into the trees of package games.
// The screen and boyi new share it, so a seed gives the same tree in both.
package generate

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/source"
	"boyi/tui/internal/say"
)

// seeds is how many seeds the program picks from: few enough digits to read out to a class.
const seeds = 10_000

// NewSeed picks one, for a tree that nobody has named.
func NewSeed() int64 { return rand.Int64N(seeds) }

// Source returns the random numbers of a seed.
func Source(seed int64) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// Random asks for a random tree. The zero value is three moves deep and three wide.
type Random struct {
	games.Shape
	Seed     int64
	LastMove bool
}

// Tree makes the tree.
func (r Random) Tree() (*engine.Tree, error) {
	const usual = 3
	shape := r.Shape
	if shape.Nodes == 0 && shape.Depth == 0 {
		shape.Depth = usual
	}
	if shape.Nodes == 0 && shape.Branch == 0 {
		shape.Branch = usual
	}
	if !r.LastMove {
		shape.Low, shape.High = -20, 20
	} else if shape.Chance {
		return nil, say.Fail("games.chance_needs_values", nil)
	}
	return games.Random(Source(r.Seed), shape)
}

// Numbers reads whole numbers with spaces or commas between them.
func Numbers(text string) ([]int, error) {
	var numbers []int
	for _, field := range strings.Fields(strings.ReplaceAll(strings.Map(source.Fold, text), ",", " ")) {
		number, err := strconv.ParseUint(field, 10, 31)
		if err != nil && strings.Trim(field, "0123456789") != "" { // one that is merely huge is refused for its size
			return nil, say.Fail("games.not_a_count", say.Args{"found": field})
		}
		numbers = append(numbers, int(number))
	}
	return numbers, nil
}

// Heaps reads the heaps of a game of Nim.
func Heaps(text string) ([]int, error) {
	heaps, err := Numbers(text)
	if err == nil && len(heaps) == 0 {
		err = say.Fail("games.no_heaps", nil)
	}
	return heaps, err
}
