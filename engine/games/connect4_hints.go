package games

import (
	"math/bits"

	"boyi/engine"
)

// What a search is told about Connect Four beyond its rules: keys, bounds and an order of moves.

func (connectFour) Key(p rack) uint64 { return p.mover + (p.mover | p.waiter) }

// MirrorKey is the same for mirror images, and forgets the colour of any disc that can no longer be part of a four.
func (connectFour) MirrorKey(p rack) uint64 {
	empty := p.empty()
	mover, waiter := p.mover&inFours(p.mover|empty), p.waiter&inFours(p.waiter|empty)
	live := mover + (p.mover | p.waiter) // as in Key, the sum loses nothing
	return min(mix(live)^waiter, mix(mirror(live))^mirror(waiter))
}

func mirror(cells uint64) uint64 { return bits.ReverseBytes64(cells) >> 8 }

// inFours returns those of some cells that lie in a four of them.
func inFours(cells uint64) uint64 {
	return inFoursAlong(cells, up) | inFoursAlong(cells, across) | inFoursAlong(cells, rising) | inFoursAlong(cells, falling)
}

func inFoursAlong(cells uint64, step uint) uint64 {
	first := fours(cells, step)
	half := first | first<<step
	return half | half<<(2*step)
}

// safe returns the cells in which the mover can play without losing to the next disc.
func (p rack) safe() uint64 {
	cells := p.playable()
	forced := cells & p.waiterWins
	if forced&(forced-1) != 0 {
		return 0 // there are two threats to stop
	}
	if forced != 0 {
		cells = forced
	}
	return cells &^ (p.waiterWins >> up)
}

func (connectFour) Bounds(p rack) (low, high float64) {
	discs := p.discs()
	least, most := -winWorth(discs+4), winWorth(discs+3)
	switch {
	case p.playable()&p.moverWins != 0:
		least, most = winWorth(discs+1), winWorth(discs+1)
	case p.safe() == 0:
		least, most = -winWorth(discs+2), -winWorth(discs+2)
	default:
		most = min(most, p.againstFollowUp())
	}
	return boundsForFirst(discs&1, least, most)
}

// againstFollowUp returns the most that the mover can get if the other side
// only follows: it answers each disc on top of it, and so gets the even rows.
// Columns with an odd number of empty cells are first evened up in pairs.
//
// For that the empty cells must be even in number. If they are not, the
// follower needs a threat in an odd row, and takes the odd rows of that column.
func (p rack) againstFollowUp() (most int) {
	const unknown = 22
	later := p.empty() &^ p.playable()
	claimed := later & evenRows
	if p.side() == 1 {
		threats := p.waiterWins & later & oddRows
		if threats == 0 {
			return unknown
		}
		claimed ^= later & columnOf(engine.Move(bits.TrailingZeros64(threats)/8))
	}
	unreached := above(claimed & p.waiterWins)
	mover, follower := p.mover|p.empty()&^claimed&^unreached, p.waiter|claimed
	undercut := above(fours(follower, across)) // a row that the follower completes first
	if fours(mover, up)|fours(mover, rising)|fours(mover, falling)|fours(mover, across)&^undercut != 0 {
		return unknown
	}
	if fours(follower, across)|fours(follower, rising)|fours(follower, falling)|claimed&p.waiterWins == 0 {
		return 0
	}
	return -winWorth(42 - bits.OnesCount64(unreached))
}

// above returns the cells that lie over some others.
func above(cells uint64) uint64 {
	const overTheTop = bottomRow << 6
	cells |= overTheTop
	lowest := cells &^ (cells - bottomRow) // of each column
	return allCells &^ (lowest<<1 - bottomRow)
}

// Guess leaves out the moves that lose at once, and puts first those that make the most threats.
func (connectFour) Guess(p rack, moves []engine.Move) []engine.Move {
	cells := p.playable() & p.moverWins
	if cells == 0 {
		cells = p.safe()
	}
	if cells == 0 {
		cells = p.playable()
	}
	if cells&(cells-1) == 0 {
		return append(moves, engine.Move(bits.TrailingZeros64(cells)/8))
	}
	var ranks columnRanks
	for left := ranks.fill(p, cells); left > 0; left-- {
		moves = append(moves, ranks.takeBest())
	}
	return moves
}

// columnRanks has a number for each column, which is 0 if it is not to be played. From its highest
// bits down it holds the merit, how near the middle the column is, and the column. To pick the largest takes no branch.
type columnRanks [8]int

var nearMiddle = [8]int{2, 4, 6, 7, 5, 3, 1}

// fill ranks some playable cells, and returns how many they are.
func (r *columnRanks) fill(p rack, cells uint64) (count int) {
	const leastMerit = -4
	unblocked := ^above(p.waiterWins & p.empty())
	for ; cells != 0; cells &= cells - 1 {
		column := bits.TrailingZeros64(cells) / 8 % 8
		r[column] = (p.merit(cells&-cells, unblocked)-leastMerit)<<6 | nearMiddle[column]<<3 | column
		count++
	}
	return count
}

func (r *columnRanks) takeBest() engine.Move {
	column := max(r[0], r[1], r[2], r[3], r[4], r[5], r[6]) & 7
	r[column] = 0
	return engine.Move(column)
}

// merit counts the threats that a disc would leave. One counts more if no threat of the other side's
// lies under it, and more again in a row that will fall to the mover. To play under one's own threat throws it away.
func (p rack) merit(cell, unblocked uint64) int {
	threats := completing(p.mover|cell) & p.empty()
	first := threats & unblocked
	return bits.OnesCount64(threats) + bits.OnesCount64(first) + bits.OnesCount64(first&(oddRows<<p.side())) -
		4*bits.OnesCount64(cell<<up&p.moverWins)
}
