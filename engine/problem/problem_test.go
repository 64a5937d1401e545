package problem

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"math/rand/v2"

	"boyi/engine"
	"boyi/engine/notation"
)

func seeded(seed int64) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func TestReleasedLevelsAndSeedsKeepTheirTrees(t *testing.T) {
	t.Parallel()
	text, err := os.ReadFile("testdata/released.txt")
	if err != nil || len(text) == 0 {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		var level Level
		var seed int64
		var want string
		if _, err := fmt.Sscan(line, &level, &seed, &want); err != nil {
			t.Fatal(err)
		}
		if got := level.Draw(seeded(seed)).Text(); got != want {
			t.Errorf("level %d, seed %d is %s, want %s", level, seed, got, want)
		}
	}
}

// A textbook is alpha-beta written out again, to count with.
type textbook struct {
	tree   *engine.Tree
	strict bool
	read   []engine.Node
	cuts   int
}

func (b *textbook) value(n engine.Node, alpha, beta float64) float64 {
	if b.tree.IsLeaf(n) {
		b.read = append(b.read, n)
		return b.tree.Value(n)
	}
	isMax := b.tree.Depth(n)%2 == 0
	best := math.Inf(1)
	if isMax {
		best = -best
	}
	for child := range b.tree.Children(n) {
		if alpha > beta || alpha == beta && !b.strict {
			b.cuts++
			break
		}
		if v := b.value(child, alpha, beta); isMax {
			best, alpha = max(best, v), max(alpha, v)
		} else {
			best, beta = min(best, v), min(beta, v)
		}
	}
	return best
}

func searchByTheBook(t *engine.Tree, strict bool) textbook {
	b := textbook{tree: t, strict: strict}
	b.value(engine.Root, math.Inf(-1), math.Inf(1))
	return b
}

// shape ignores the order of children, which is all that a tree without numbers can vary.
func shape(t *engine.Tree, n engine.Node) string {
	var below []string
	for child := range t.Children(n) {
		below = append(below, shape(t, child))
	}
	if !t.HasValues() {
		slices.Sort(below)
	}
	return "(" + strings.Join(below, "") + ")"
}

func TestCopiesDifferAndAreEquallyHard(t *testing.T) {
	t.Parallel()
	for level := WinLose; level <= LastLevel; level++ {
		for seed := range int64(2) {
			copies := level.Copies(seeded(seed), 120)
			first, seen := copies[0], map[string]bool{}
			for _, p := range copies {
				seen[p.key()] = true
				if _, err := notation.Read(p.Text(), notation.Options{}); err != nil || shape(p.Tree, 0) != shape(first.Tree, 0) {
					t.Fatalf("level %d: %s is not like %s (%v)", level, p.Text(), first.Text(), err)
				}
				if p.Settings != alphaBeta {
					continue
				}
				standard, strict, model := searchByTheBook(p.Tree, false), searchByTheBook(p.Tree, true), searchByTheBook(first.Tree, false)
				spread := len(standard.read) - len(model.read)
				if standard.cuts == 0 || standard.cuts != model.cuts || max(spread, -spread) > 2 || !slices.Equal(standard.read, strict.read) {
					t.Fatalf("level %d: %s gives %+v and strictly %+v, and the first copy %+v", level, p.Text(), standard, strict, model)
				}
			}
			if len(seen) != 120 {
				t.Errorf("level %d, seed %d: %d different copies", level, seed, len(seen))
			}
		}
	}
}

func TestANeighboursAnswerIsNoHelp(t *testing.T) {
	t.Parallel()
	const class = 36
	for _, level := range []Level{2, 3, 4, 5, 6, 7} {
		copies := level.Copies(seeded(1), class)
		best, cutAt := map[int]int{}, map[engine.Node]int{}
		for _, p := range copies {
			best[p.Tree.Position(engine.Solve(p.Tree).Best(engine.Root))]++
			for cut := range p.end().Cuts() {
				cutAt[cut.Node]++
			}
		}
		moves := copies[0].Tree.Degree(engine.Root)
		for place := range moves {
			if best[place] != class/moves {
				t.Errorf("level %d: the best move falls %v", level, best)
			}
		}
		for _, count := range cutAt {
			if (level == 5 || level == 7) && count > class*5/6 {
				t.Errorf("level %d: the cuts fall %v", level, cutAt)
			}
		}
		if few := level.Copies(seeded(1), 5); few[4].key() != copies[4].key() {
			t.Errorf("level %d: the fifth copy depends on how many follow", level)
		}
	}
}

func TestSumsAgreeWithPublishedFigures(t *testing.T) {
	t.Parallel()
	// Nilsson: with X in the centre, O's corner is worth 1 and O's edge 2.
	if corner, edge := (Board{0: 'O', 4: 'X'}), (Board{1: 'O', 4: 'X'}); corner.Value() != 1 || edge.Value() != 2 {
		t.Errorf("a corner is worth %v and an edge %v", corner.Value(), edge.Value())
	}
	// Russell and Norvig's three moves, by a calculator.
	for tally, want := range map[Tally]float64{{60, 79, 100}: 1.10, {1, 10, 100}: 1.06, {2, 11, 100}: 1.10} {
		if tally.Value() != want {
			t.Errorf("%v scores %v, want %v", tally, tally.Value(), want)
		}
	}
}
