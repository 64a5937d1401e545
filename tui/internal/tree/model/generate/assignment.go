package generate

import (
	"math/rand/v2"

	"boyi/engine/problem"
)

// An Assignment names a random problem, so that a whole class can be given the same one.
type Assignment struct {
	Level problem.Level
	Seed  int64
	Copy  int // from 1, for the problem on that copy of a sheet
}

// Problem returns it, and the random numbers that are left for choosing its questions.
func (a Assignment) Problem(c problem.Conventions) (problem.Problem, *rand.Rand) {
	r := Source(a.Seed)
	if a.Copy > 0 {
		return a.Level.Copies(r, a.Copy)[a.Copy-1].Under(c), r
	}
	return a.Level.Draw(r).Under(c), r
}
