package problem

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"boyi/engine/notation"
)

// MostCopies is far fewer than any level has problems, so Copies always finds enough.
const MostCopies = 1000

// An effort is how much work a problem is.
type effort struct{ cuts, read int }

func effortOf(p Problem) effort {
	end := p.end()
	read, _ := end.Leaves()
	return effort{countCuts(end, anyCut), read}
}

func (e effort) isLike(other effort) bool {
	return e.cuts == other.cuts && max(e.read-other.read, other.read-e.read) <= 1
}

// Copies returns problems for a class. All differ, and none has a tie that
// makes a convention matter. They have the same shape and the same number of
// cuts, and the leaves that they read differ by at most two.
func (l Level) Copies(r *rand.Rand, count int) []Problem {
	next, usual := l.family(r)
	var copies []Problem
	seen := map[string]bool{}
	for len(copies) < count {
		p, ok := next()
		if ok && effortOf(p).isLike(usual) && !seen[p.key()] {
			seen[p.key()] = true
			copies = append(copies, p)
		}
	}
	return copies
}

// family settles on a shape. It returns a source of candidates of that shape,
// which says whether each will do, and the effort that is usual among those that will.
func (l Level) family(r *rand.Rand) (next func() (Problem, bool), usual effort) {
	const tries, enough = 300, 9 // a shape that seldom gives a good problem is dropped
	recipe := recipes[l]
	for {
		model := l.Draw(r)
		if !model.passes(recipe.prints) {
			continue
		}
		next = func() (Problem, bool) {
			p := model
			if recipe.vary == nil {
				p = recipe.candidate(r)
			} else {
				p.Tree = recipe.vary(r, model.Tree)
			}
			return p, p.passes(recipe.prints) && p.passes(recipe.suits) && hasNoTies(p)
		}
		var efforts []effort
		for range tries {
			p, ok := next()
			if ok {
				efforts = append(efforts, effortOf(p))
			}
		}
		if len(efforts) >= enough {
			slices.SortFunc(efforts, func(a, b effort) int { return cmp.Or(a.cuts-b.cuts, a.read-b.read) })
			return next, efforts[len(efforts)/2]
		}
	}
}

// Text writes the tree as text that reads back.
func (p Problem) Text() string {
	var text strings.Builder
	_ = notation.Write(&text, p.Tree, notation.List) // it fails only as its writer does
	return strings.TrimSpace(text.String())
}

// key tells problems apart by what a student is given.
func (p Problem) key() string { return fmt.Sprint(p.Text(), p.Sums) }
