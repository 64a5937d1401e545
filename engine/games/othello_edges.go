package games

import (
	"math/bits"
	"slices"
	"sync"
)

// A shape is something that may stand along an edge, and what it is worth to X.
// Its picture is of the top two rows, from a1: X and O are discs, a dot is a
// free square, and a question mark may be anything.
type shape struct {
	edge, inside string
	early, late  int16
}

const anySquare = '?'

// The worth of a shape slides from early to late between so many free squares.
const earlyShapes, lateShapes = 48, 8

// To try every shape on every edge would be slow. So an edge is seen through
// windows of ten squares, one of which holds any shape. What a window shows is
// a number in base 3, under which a table has the sum of the shapes there.
var windows = [...][]int{
	{0, 1, 2, 3, 4, 5, 6, 7, 9, 14},     // the edge, and the tips of its corners
	{0, 1, 2, 3, 4, 8, 9, 10, 11, 12},   // two rows of five from one corner
	{7, 6, 5, 4, 3, 15, 14, 13, 12, 11}, // and from the other
}

const views = 59049 // 3¹⁰

type edgeTable struct {
	digits [2][256]uint64 // what the discs in each row add to the windows' numbers, which take 16 bits each
	worth  [len(windows)][views]struct{ early, late int16 }
}

var edgeTables = sync.OnceValue(func() *edgeTable {
	t := new(edgeTable)
	for w, window := range windows {
		place := uint64(1) << (16 * w)
		for _, square := range slices.Backward(window) {
			for row := range 256 {
				t.digits[square/8][row] += place * uint64(row>>(square%8)&1)
			}
			place *= 3
		}
	}
	for _, s := range edgeShapes {
		for _, mirror := range [...]int{0, 7} {
			var picture [16]byte
			for square := range picture {
				picture[square^mirror] = (s.edge + s.inside)[square]
			}
			t.add(picture, s.early, s.late)
		}
	}
	return t
})

// add puts a shape into the first window that holds it, for either colour.
func (t *edgeTable) add(picture [16]byte, early, late int16) {
	w := slices.IndexFunc(windows[:], func(window []int) bool {
		for square, mark := range picture {
			if mark != anySquare && !slices.Contains(window, square) {
				return false
			}
		}
		return true
	})
	var fill func(squares []int, view, swapped int)
	fill = func(squares []int, view, swapped int) {
		if len(squares) == 0 {
			t.worth[w][view].early += early
			t.worth[w][view].late += late
			t.worth[w][swapped].early -= early
			t.worth[w][swapped].late -= late
			return
		}
		for digit := range 3 {
			if mark := picture[squares[0]]; mark == anySquare || mark == markOf[digit] {
				fill(squares[1:], 3*view+digit, 3*swapped+(3-digit)%3)
			}
		}
	}
	fill(windows[w], 0, 0)
}

// edgeWorth returns what one side's shapes are worth, less the other's. Each edge is read from both ends.
func edgeWorth(own, other uint64, free int) int {
	t, early, late := edgeTables(), 0, 0
	readTop := func(own, other uint64) {
		seen := t.digits[0][uint8(own)] + t.digits[1][uint8(own>>8)] + 2*(t.digits[0][uint8(other)]+t.digits[1][uint8(other>>8)])
		a, b, c := t.worth[0][uint16(seen)], t.worth[1][uint16(seen>>16)], t.worth[2][uint16(seen>>32)]
		early, late = early+int(a.early+b.early+c.early), late+int(a.late+b.late+c.late)
	}
	for range 2 {
		readTop(own, other)
		readTop(bits.ReverseBytes64(own), bits.ReverseBytes64(other))
		own, other = transpose(own), transpose(other)
	}
	free = min(max(free, lateShapes), earlyShapes)
	return (early*(free-lateShapes) + late*(earlyShapes-free)) / (earlyShapes - lateShapes)
}
