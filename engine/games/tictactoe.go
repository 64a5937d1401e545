package games

import (
	"math/bits"
	"regexp"
	"slices"
	"strings"

	"boyi/engine"
)

var ticTacToeGame = Game{
	Name: "tictactoe", Title: "games.tictactoe", About: "games.tictactoe_about", Rules: "games.tictactoe_rules",
	Sides: [2]string{"games.side_x", "games.side_o"}, Look: Marks, Solved: true, Scale: 6, tactics: inARow(3),
	Features: []Feature{
		{"x1", "games.feature_x1"}, {"o1", "games.feature_o1"},
		{"x2", "games.feature_x2"}, {"o2", "games.feature_o2"},
		{"x_open", "games.feature_x_open"}, {"o_open", "games.feature_o_open"},
		turn,
	},
	Evaluations: []Evaluation{
		{Name: "open-lines", About: "games.eval_open_lines", Terms: []WeightedTerm{{"games.term_open", 1, "x_open", "o_open"}}},
		{Name: "lines", About: "games.eval_lines", Terms: []WeightedTerm{{"games.term_twos", 3, "x2", "o2"}, {"games.term_ones", 1, "x1", "o1"}}},
		noEvaluation,
	},
	open: fromMoves[marks](ticTacToe{}, marks{}), move: regexp.MustCompile(`^[xoXO]?[1-9]`),
	lastMove: func(score int, _ bool) int { return 10 - score },
	badMove:  "games.bad_cell", illegal: "games.illegal_mark",
	board: &boardForm{width: 3, height: 3, line: 3, row: "XO.", moves: "X5O1", arrange: arrangeMarks},
}

// ticTacToe is the simplest game here, and the one to read first. A move is a
// cell from 0 to 8. A win is worth 1 more than the free cells left.
type ticTacToe struct{}

// marks has a bit for each cell of X, and for each cell of O.
type marks [2]uint16

// In octal, each digit is a row.
var threeInARow = [...]uint16{0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124}

func (p marks) free() int { return 9 - bits.OnesCount16(p[0]|p[1]) }
func (p marks) side() int { return 1 - p.free()%2 }

func (p marks) isFree(cell engine.Move) bool { return (p[0]|p[1])>>cell&1 == 0 }

// lineOf returns a side's three in a row, or 0.
func (p marks) lineOf(side int) uint16 {
	for _, line := range threeInARow {
		if p[side]&line == line {
			return line
		}
	}
	return 0
}

func (ticTacToe) Turn(p marks) engine.Kind { return turnOf(p.side()) }

func (ticTacToe) Moves(p marks, moves []engine.Move) []engine.Move {
	for cell := range engine.Move(9) {
		if p.isFree(cell) {
			moves = append(moves, cell)
		}
	}
	return moves
}

func (ticTacToe) Play(p marks, cell engine.Move) marks {
	p[p.side()] |= 1 << cell
	return p
}

func (ticTacToe) Payoff(p marks) (value float64, over bool) {
	moved := 1 - p.side()
	if p.lineOf(moved) != 0 {
		return forFirst(moved, p.free()+1), true
	}
	return 0, p.free() == 0
}

func (ticTacToe) Name(p marks, cell engine.Move) string {
	return string([]byte{"XO"[p.side()], '1' + byte(cell)})
}

// Bounds says that nobody wins before their next move.
func (ticTacToe) Bounds(p marks) (low, high float64) {
	return boundsForFirst(p.side(), 1-p.free(), p.free())
}

// Guess tries the centre, then the corners, then the edges.
func (ticTacToe) Guess(p marks, moves []engine.Move) []engine.Move {
	for _, cell := range [...]engine.Move{4, 0, 2, 6, 8, 1, 3, 5, 7} {
		if p.isFree(cell) {
			moves = append(moves, cell)
		}
	}
	return moves
}

func (g ticTacToe) MirrorKey(p marks) uint64 {
	key := g.Key(p)
	for symmetry := 1; symmetry < 8; symmetry++ {
		var turned marks
		for cell := range 9 {
			turned[0] |= p[0] >> cell & 1 << image(cell, 3, symmetry)
			turned[1] |= p[1] >> cell & 1 << image(cell, 3, symmetry)
		}
		key = min(key, g.Key(turned))
	}
	return key
}

func (ticTacToe) Key(p marks) uint64         { return uint64(p[0])<<9 | uint64(p[1]) }
func (ticTacToe) SecondsToEnd(marks) float64 { return 0 }

// openLines is the place of x_open among the features.
const openLines = 4

func (ticTacToe) Measure(p marks, features []float64) {
	clear(features)
	for _, line := range threeInARow {
		for side := range p {
			if p[1-side]&line != 0 {
				continue
			}
			features[openLines+side]++
			if count := bits.OnesCount16(p[side] & line); count == 1 || count == 2 {
				features[2*(count-1)+side]++
			}
		}
	}
}

func (g ticTacToe) Cells(p marks, feature int) (cells []int) {
	if feature < openLines {
		return g.Picture(p).lineCells(3, feature)
	}
	for count := range 4 {
		cells = append(cells, g.Picture(p).inLines(3, First+Side(feature%2), count)...)
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

func (ticTacToe) Cell(_ marks, cell engine.Move) int { return int(cell) }

func (ticTacToe) Picture(p marks) Picture {
	owner := func(column, row int) Side { return ownerOf(1<<(3*row+column), uint64(p[0]), uint64(p[1])) }
	return newGrid(3, 3, owner).withLine(3)
}

func (g ticTacToe) Text(p marks) string { return strings.Join(g.Picture(p).Lines(), "/") }

func marksOf(cells []Side) marks {
	return marks{uint16(setOf(cells, First)), uint16(setOf(cells, Second))}
}

func arrangeMarks(cells []Side, _ Side) (state, error) {
	return newState(ticTacToe{}, marksOf(cells)), nil
}
