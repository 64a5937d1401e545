package problem

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	seeded "boyi/tui/internal/tree/model/generate"
	"boyi/tui/internal/tree/narrate"
)

func TestReleasedLevelsAndSeedsKeepTheirTrees(t *testing.T) {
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
		if got := level.Draw(seeded.Source(seed)).Text(); got != want {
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
	for level := WinLose; level <= LastLevel; level++ {
		for seed := range int64(2) {
			copies := level.Copies(seeded.Source(seed), 120)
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

func TestEveryLevelIsWordedInBothLanguages(t *testing.T) {
	for _, language := range []say.Language{say.English, say.Chinese} {
		words := &say.Printer{Language: language}
		for level := WinLose; level <= LastLevel; level++ {
			p := level.Draw(seeded.Source(1))
			answer := p.Answer(narrate.New(words, p.Tree), p.end().Trace())
			text := p.Task(words) + p.Convention(words) + answer.Text()
			if len(answer.Working) < 3 || strings.ContainsAny(text, "{}") || strings.Contains(text, "sheet.") {
				t.Errorf("level %d:\n%s", level, text)
			}
		}
	}
}

func TestTheModelAnswerToRussellAndNorvigsTree(t *testing.T) {
	read, _ := notation.Read("[[3,12,8],[2,4,6],[14,5,2]]", notation.Options{})
	p := Problem{Tree: read.Tree, Settings: search.Settings{Algorithm: search.AlphaBeta}}
	const want = `B (MIN) = min(3, 12, 8) = 3
C (MIN) = 2: its β 2 ≤ α 3 at A, so an α-cut skips 4 and 6
D (MIN) = min(14, 5, 2) = 2
A (MAX) = max(3, 2, 2) = 3
A is worth 3. The best move is B. 7 of 9 leaves are read.`
	if got := p.Answer(narrate.New(&say.Printer{}, p.Tree), p.end().Trace()).Text(); got != want {
		t.Errorf("the answer is\n%s", got)
	}
}

func TestSumsAgreeWithPublishedFigures(t *testing.T) {
	// Nilsson: with X in the centre, O's corner is worth 1 and O's edge 2.
	if corner, edge := (Board{0: 'O', 4: 'X'}), (Board{1: 'O', 4: 'X'}); corner.value() != 1 || edge.value() != 2 {
		t.Errorf("a corner is worth %d and an edge %d", corner.value(), edge.value())
	}
	// Russell and Norvig's three moves, by a calculator.
	for tally, want := range map[Tally]float64{{60, 79, 100}: 1.10, {1, 10, 100}: 1.06, {2, 11, 100}: 1.10} {
		if tally.value() != want {
			t.Errorf("%v scores %v, want %v", tally, tally.value(), want)
		}
	}
}
