package games

import (
	"math/bits"

	"boyi/engine"
)

// What a search is told about Connect Four beyond its rules: keys, bounds and an order of moves.

func (connectFour) plainKey(p rack) uint64 { return p.mover + (p.mover | p.waiter) }

// Key is the same for mirror images, and forgets the colour of any disc that can no longer be part of a four.
func (connectFour) Key(p rack) uint64 {
	empty := p.empty()
	mover, waiter := p.mover&inFours(p.mover|empty), p.waiter&inFours(p.waiter|empty)
	live := mover + (p.mover | p.waiter) // as in plainKey, the sum loses nothing
	return mix(mix(live)^waiter) + mix(mix(mirror(live))^mirror(waiter))
}

func mirror(cells uint64) uint64 { return bits.ReverseBytes64(cells) >> 8 }

// inFours returns those of some cells that lie in a four of them.
func inFours(cells uint64) uint64 {
	along := func(step uint) uint64 {
		first := fours(cells, step)
		half := first | first<<step
		return half | half<<(2*step)
	}
	return along(up) | along(across) | along(rising) | along(falling)
}

// safe returns the cells in which the mover can play without losing to the next disc.
func (p rack) safe() uint64 {
	cells := p.playable()
	if forced := cells & p.waiterWins; forced&(forced-1) != 0 {
		return 0
	} else if forced != 0 {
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
	}
	return boundsForFirst(discs&1, least, most)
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
	var list shortlist
	for _, m := range [...]engine.Move{3, 2, 4, 1, 5, 0, 6} {
		if cell := cells & columnOf(m); cell != 0 {
			moves = list.insert(moves, m, bits.OnesCount64(completing(p.mover|cell)&p.empty()))
		}
	}
	return moves
}
