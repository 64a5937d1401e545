package games

import (
	"cmp"
	"math"
	"math/bits"
	"regexp"

	"boyi/engine"
)

var othelloGame = Game{
	Name: "othello", Title: "games.othello", About: "games.othello_about", Rules: "games.othello_rules",
	Sides: [2]string{"games.side_black", "games.side_white"}, Look: Discs, Scale: 400, playsOn: true, tactics: forCorners{},
	Features: othelloFeatures, Evaluations: othelloEvaluations,
	open: fromMoves[squares](othello{}, newSquares(1<<28|1<<35, 1<<27|1<<36, 0)), move: regexp.MustCompile(`^(?i:pass|[a-h][1-8])`),
	badMove: "games.bad_square", illegal: "games.illegal_disc",
	board: &boardForm{width: 8, height: 8, row: "...OX...", moves: "f5d6", arrange: arrangeSquares},
}

// othello is played on eight squares by eight. A move is a square, from 0 for
// a1 at the top left, and a set of squares is a uint64. A finished game is
// worth the difference in discs, and the free squares go to the winner.
type othello struct{}

const noSquare engine.Move = 64 // a pass

const (
	corners    = 0x8100000000000081
	fileA      = 0x0101010101010101
	fileH      = 0x8080808080808080
	sides      = fileA | fileH
	ends       = 0xff000000000000ff
	innerFiles = 0x7e7e7e7e7e7e7e7e // b to g: a run of discs within them cannot wrap round
)

// squares is a position.
type squares struct {
	mover, waiter uint64 // the discs of the side to move, and of the other
	legal         uint64
	side          int
}

func newSquares(mover, waiter uint64, side int) squares {
	return squares{mover, waiter, outflanking(mover, waiter), side}
}

func arrangeSquares(cells []Side, mover Side) (state, error) {
	return newState(othello{}, newSquares(setOf(cells, mover), setOf(cells, mover.Other()), int(mover-First))), nil
}

func (p squares) empty() uint64 { return ^(p.mover | p.waiter) }
func (p squares) free() int     { return bits.OnesCount64(p.empty()) }

// runs returns the unbroken runs of discs that lead away from some squares, each way along a step.
func runs(from, discs uint64, step uint) (forward, back uint64) {
	forward, back = discs&(from<<step), discs&(from>>step)
	forward, back = forward|discs&(forward<<step), back|discs&(back>>step)
	pairs := discs & (discs << step) // let the runs grow by two at a time, up to six
	forward, back = forward|pairs&(forward<<(2*step)), back|pairs>>step&(back>>(2*step))
	return forward | pairs&(forward<<(2*step)), back | pairs>>step&(back>>(2*step))
}

// outflanking returns the squares where a disc of one side would turn some of the other's.
func outflanking(own, other uint64) uint64 {
	inner := other & innerFiles
	east, west := runs(own, inner, 1)
	south, north := runs(own, other, 8)
	southWest, northEast := runs(own, inner, 7)
	southEast, northWest := runs(own, inner, 9)
	beyond := east<<1 | west>>1 | south<<8 | north>>8 | southWest<<7 | northEast>>7 | southEast<<9 | northWest>>9
	return beyond &^ (own | other)
}

// rays has the squares that lie in each direction from a square. The first four lead to higher bits.
var rays = func() (rays [64][8]uint64) {
	for square := range rays {
		for i, step := range [...][2]int{{1, 0}, {-1, 1}, {0, 1}, {1, 1}, {-1, 0}, {1, -1}, {0, -1}, {-1, -1}} {
			for x, y := square%8+step[0], square/8+step[1]; min(x, y) >= 0 && max(x, y) < 8; x, y = x+step[0], y+step[1] {
				rays[square][i] |= 1 << (8*y + x)
			}
		}
	}
	return rays
}()

// turned returns the discs that a new one on a square turns.
func turned(square int, own, other uint64) uint64 {
	ray, stops := &rays[square&63], ^other
	return turnedUp(ray[0], own, stops) | turnedUp(ray[1], own, stops) | turnedUp(ray[2], own, stops) | turnedUp(ray[3], own, stops) |
		turnedDown(ray[4], own, stops) | turnedDown(ray[5], own, stops) | turnedDown(ray[6], own, stops) | turnedDown(ray[7], own, stops)
}

// turnedUp returns the squares of a ray that come before its lowest stop, if that is an own disc.
// It has no branch, since the processor could not foresee one.
func turnedUp(ray, own, stops uint64) uint64 {
	stops &= ray
	before := int64(stops&-stops&own) - 1
	return ray & uint64(before&^(before>>63))
}

// turnedDown does the same from the highest stop.
func turnedDown(ray, own, stops uint64) uint64 {
	stop := uint64(1) << ((bits.Len64(stops&ray|1) - 1) & 63)
	return ray & -((stop & ray & own) << 1)
}

func (othello) Turn(p squares) engine.Kind { return turnOf(p.side) }

func (othello) Moves(p squares, moves []engine.Move) []engine.Move {
	if p.legal == 0 {
		return append(moves, noSquare)
	}
	for set := p.legal; set != 0; set &= set - 1 {
		moves = append(moves, engine.Move(bits.TrailingZeros64(set)))
	}
	return moves
}

func (othello) Play(p squares, m engine.Move) squares {
	if m == noSquare {
		return newSquares(p.waiter, p.mover, 1-p.side)
	}
	gain := turned(int(m), p.mover, p.waiter)
	return newSquares(p.waiter&^gain, p.mover|gain|1<<(m&63), 1-p.side)
}

func (othello) Payoff(p squares) (value float64, over bool) {
	if p.legal != 0 || outflanking(p.waiter, p.mover) != 0 {
		return 0, false
	}
	return forFirst(p.side, finalLead(p.mover, p.waiter)), true
}

// finalLead returns what a finished game is worth to one side.
func finalLead(own, other uint64) int {
	lead := bits.OnesCount64(own) - bits.OnesCount64(other)
	return lead + cmp.Compare(lead, 0)*bits.OnesCount64(^(own|other))
}

func (othello) Name(_ squares, m engine.Move) string {
	if m == noSquare {
		return pass
	}
	return string([]byte{'a' + byte(m%8), '1' + byte(m/8)})
}

func (g othello) MirrorKey(p squares) uint64 {
	key := g.Key(p)
	for i := range 7 { // two mirrors, taken by turns, meet all eight images
		flip := bits.ReverseBytes64
		if i%2 == 1 {
			flip = transpose
		}
		p.mover, p.waiter = flip(p.mover), flip(p.waiter)
		key = min(key, g.Key(p))
	}
	return key
}

// transpose swaps rows for columns: first in blocks of four, then of two, then of one.
func transpose(set uint64) uint64 {
	swap := func(mask uint64, distance uint) {
		differ := mask & (set ^ set<<distance)
		set ^= differ | differ>>distance
	}
	swap(0x0f0f0f0f00000000, 28)
	swap(0x3333000033330000, 14)
	swap(0x5500550055005500, 7)
	return set
}

func (othello) Key(p squares) uint64           { return mix(mix(p.mover)^p.waiter) + uint64(p.side) }
func (othello) SecondsToEnd(p squares) float64 { return math.Pow(2.5, float64(p.free()-20)) }

func (othello) Cell(_ squares, m engine.Move) int {
	if m == noSquare {
		return -1
	}
	return int(m)
}

// bySide returns black's discs, and white's.
func (p squares) bySide() (black, white uint64) {
	if p.side == 0 {
		return p.mover, p.waiter
	}
	return p.waiter, p.mover
}

func (othello) Picture(p squares) Picture {
	black, white := p.bySide()
	grid := newGrid(8, 8, func(column, row int) Side { return ownerOf(1<<(8*row+column), black, white) })
	grid.Columns, grid.Rows = Letters(8), Numbers(8)
	return grid
}
