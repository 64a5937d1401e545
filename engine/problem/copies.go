package problem

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"boyi/engine"
	"boyi/engine/notation"
)

// MostCopies is far fewer than any level has problems, so Copies always finds enough.
const MostCopies = 1000

// An effort is how much work a problem is, and what it is worth.
type effort struct{ cuts, read, points int }

// A standard is the effort that all copies share.
type standard struct {
	effort
	slack int // in points
}

func (s standard) admits(e effort) bool {
	return e.cuts == s.cuts && max(e.read-s.read, s.read-e.read) <= 1 && s.points <= e.points && e.points <= s.points+s.slack
}

// A candidate is a problem with what a neighbour could copy from its answer.
type candidate struct {
	Problem
	effort
	best   int           // the best move's place
	places []engine.Node // of its cuts
}

func candidateOf(p Problem) candidate {
	w := p.worked()
	end := w.Trace.At(w.Trace.Len())
	c := candidate{Problem: p, best: w.Tree.Position(max(w.Best(), engine.Root))}
	for cut := range end.Cuts() {
		c.places = append(c.places, cut.Node)
	}
	c.read, _ = end.Leaves()
	c.cuts, c.points = len(c.places), w.Points()
	return c
}

// Copies returns problems for a class. All differ, and none has a tie that makes a convention matter. They have
// the same shape and number of cuts, the same points if the level allows it, and the leaves that they read differ by at most two.
// Each move is the best equally often, and the cuts fall in as many places as they can. The first copies do not depend on how many follow.
func (l Level) Copies(r *rand.Rand, count int) (copies []Problem) {
	f := l.family(r)
	var turns []int
	for len(copies) < count {
		if len(turns) == 0 {
			turns = r.Perm(len(f.waiting))
		}
		copies, turns = append(copies, f.take(turns[0])), turns[1:]
	}
	return copies
}

// A family is a supply of problems of one shape and effort.
type family struct {
	next    func() (Problem, bool) // and whether it will do
	usual   standard
	waiting [][]candidate // by best move
	seen    map[string]bool
	cutAt   map[engine.Node]int // how often, in the copies so far
}

// take returns, of a few problems with some best move, the one whose cuts are in the least used places.
func (f *family) take(best int) Problem {
	const few = 16
	for len(f.waiting[best]) < few {
		if p, ok := f.next(); ok {
			f.offer(candidateOf(p))
		}
	}
	wear := func(c candidate) (sum int) {
		for _, place := range c.places {
			sum += f.cutAt[place]
		}
		return sum
	}
	slices.SortStableFunc(f.waiting[best][:few], func(a, b candidate) int { return wear(a) - wear(b) })
	taken := f.waiting[best][0]
	f.waiting[best] = slices.Delete(f.waiting[best], few-1, few)[1:] // without the worst, or such ones would pile up
	for _, place := range taken.places {
		f.cutAt[place]++
	}
	return taken.Problem
}

func (f *family) offer(c candidate) {
	if f.usual.admits(c.effort) && !f.seen[c.key()] {
		f.seen[c.key()], f.waiting[c.best] = true, append(f.waiting[c.best], c)
	}
}

// family settles on a shape in which every move can be the best.
func (l Level) family(r *rand.Rand) *family {
	const tries, enough = 1000, 5 // a shape that seldom gives a good problem is dropped
	recipe := recipes[l]
	for {
		model := l.Draw(r)
		if !model.passes(recipe.prints) {
			continue
		}
		next := func() (Problem, bool) {
			p := model
			if recipe.vary == nil {
				p = recipe.candidate(r)
			} else {
				p.Tree = recipe.vary(r, model.Tree)
			}
			return p, p.passes(recipe.prints) && p.passes(recipe.suits) && hasNoTies(p)
		}
		var sample []candidate
		for range tries {
			if p, ok := next(); ok {
				sample = append(sample, candidateOf(p))
			}
		}
		moves := model.Tree.Degree(engine.Root)
		// A tree with only one shape may give up a point for the sake of the best move. Any other is drawn again.
		for slack := 0; slack == 0 || slack == 1 && recipe.vary == nil; slack++ {
			if usual, rarest := fairest(sample, moves, slack, recipe.vary != nil); rarest >= enough {
				return &family{next, usual, make([][]candidate, moves), map[string]bool{}, map[engine.Node]int{}}
			}
		}
	}
}

// fairest returns the standard under which a sample's rarest best move is most common, and how common.
// If the cuts must move, no place may have one nine times in ten.
func fairest(sample []candidate, moves, slack int, cutsMustMove bool) (usual standard, rarest int) {
	weighed := map[effort]bool{}
	for _, c := range sample {
		if weighed[c.effort] {
			continue
		}
		weighed[c.effort] = true
		tried := standard{c.effort, slack}
		counts, cutAt, admitted := make([]int, moves), map[engine.Node]int{}, 0
		for _, other := range sample {
			if tried.admits(other.effort) {
				admitted++
				counts[other.best]++
				for _, place := range other.places {
					cutAt[place]++
				}
			}
		}
		isStuck := slices.ContainsFunc(slices.Collect(maps.Values(cutAt)), func(cuts int) bool { return 10*cuts > 9*admitted })
		if slices.Min(counts) > rarest && (!cutsMustMove || !isStuck) {
			usual, rarest = tried, slices.Min(counts)
		}
	}
	return usual, rarest
}

// Text writes the tree as text that reads back.
func (p Problem) Text() string {
	var text strings.Builder
	_ = notation.Write(&text, p.Tree, notation.List) // it fails only as its writer does
	return strings.TrimSpace(text.String())
}

// key tells problems apart by what a student is given.
func (p Problem) key() string { return fmt.Sprint(p.Text(), p.Sums) }
