package problem

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"boyi/engine"
	"boyi/engine/search"
)

// A Board is a position in tic-tac-toe, row by row. Its value is the number of
// lines that are open to X, less those open to O.
type Board [9]byte

// Empty is a cell without a mark.
const Empty = 0

var lines = [...][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}

// linesWithout counts the lines that are open to the other side.
func (b Board) linesWithout(mark byte) (count int) {
	for _, line := range lines {
		if b[line[0]] != mark && b[line[1]] != mark && b[line[2]] != mark {
			count++
		}
	}
	return count
}

// OpenLines counts the lines that each side could still complete.
func (b Board) OpenLines() (x, o int) { return b.linesWithout('O'), b.linesWithout('X') }

// Value returns the board's estimate.
func (b Board) Value() float64 {
	x, o := b.OpenLines()
	return float64(x - o)
}

// boards makes a tree of two moves by X, each with two replies, from a position with a mark of each side.
func boards(r *rand.Rand) Problem {
	cells := r.Perm(len(Board{}))
	var start Board
	start[cells[0]], start[cells[1]] = 'X', 'O'
	sums := map[engine.Node]Sum{}
	var b engine.Builder
	b.Open("A")
	for move := range 2 {
		b.Open(engine.Letters(1+move, 'A'))
		for reply := range 2 {
			board := start
			board[cells[2+move]], board[cells[4+2*move+reply]] = 'X', 'O'
			leaf := b.Open(engine.Letters(3+2*move+reply, 'A'))
			b.SetValue(leaf, board.Value())
			b.Close()
			sums[leaf] = board
		}
		b.Close()
	}
	b.Close()
	return Problem{Tree: must(b.Tree()), Sums: sums}
}

// A Tally is what Monte Carlo tree search knows of a move. Its value is its UCB1 score.
type Tally struct {
	Wins, Visits int
	Total        int // the parent's visits
}

// UCB1 works out the formula.
func (t Tally) UCB1() search.UCB1 {
	return search.Outcomes{Wins: float64(t.Wins), Visits: t.Visits}.Under(t.Total, math.Sqrt2)
}

// Value returns the score, to two decimals.
func (t Tally) Value() float64 { return hundredths(t.UCB1().Score()) }

func hundredths(v float64) float64 { return math.Round(v*100) / 100 }

// Log returns the logarithm in UCB1, as a student is given it.
func (t Tally) Log() float64 { return hundredths(math.Log(float64(t.Total))) }

// tallies makes a root with three moves, each named with its wins and visits.
func tallies(r *rand.Rand) Problem {
	visits := []int{2 + r.IntN(15), 2 + r.IntN(15), 2 + r.IntN(15)}
	total := visits[0] + visits[1] + visits[2]
	sums := map[engine.Node]Sum{}
	var b engine.Builder
	b.Open("A")
	for move, n := range visits {
		tally := Tally{Wins: r.IntN(n + 1), Visits: n, Total: total}
		leaf := b.Open(engine.Letters(1+move, 'A') + " " + strconv.Itoa(tally.Wins) + "/" + strconv.Itoa(n))
		b.SetValue(leaf, tally.Value())
		b.Close()
		sums[leaf] = tally
	}
	b.Close()
	return Problem{Tree: must(b.Tree()), Sums: sums}
}

// MostVisited returns the move that Monte Carlo tree search would play if it stopped now.
func (p Problem) MostVisited() engine.Node {
	return slices.MaxFunc(slices.Collect(p.Tree.Children(engine.Root)), func(a, b engine.Node) int { return p.visits(a) - p.visits(b) })
}

func (p Problem) visits(n engine.Node) int {
	tally, _ := p.Sums[n].(Tally)
	return tally.Visits
}

// hasClearTallies reports whether rounding cannot change the move to try next,
// and whether, as in a real search, the most visited move is the one that wins most often.
func hasClearTallies(p Problem) bool {
	const margin = 0.05
	next, favourite := engine.Solve(p.Tree).Best(engine.Root), p.MostVisited()
	rate := func(n engine.Node) float64 { return p.Sums[n].(Tally).UCB1().Mean }
	for move := range p.Tree.Children(engine.Root) {
		if move != next && p.Tree.Value(next)-p.Tree.Value(move) < margin {
			return false
		}
		if move != favourite && (p.visits(move) == p.visits(favourite) || rate(move) >= rate(favourite)) {
			return false
		}
	}
	return true
}
