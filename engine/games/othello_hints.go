package games

import (
	"math/bits"
	"sync"

	"boyi/engine"
)

func (othello) Bounds(squares) (low, high float64) { return -64, 64 }

// Guess puts first the moves that leave the fewest replies, now and later.
func (g othello) Guess(p squares, moves []engine.Move) []engine.Move {
	return g.ranked(p, moves, func(after squares) int {
		empty := after.empty()
		return -4*choices(after.legal) - bits.OnesCount64(empty&around(after.waiter)) -
			4*bits.OnesCount64(after.waiter&besideCorners(empty))
	})
}

// ponder is Guess by the evaluation. A move that leaves few replies still comes sooner, since it is soon proven.
func (g othello) ponder(p squares, moves []engine.Move) []engine.Move {
	const worthTheTime = 12 // free squares
	if p.free() < worthTheTime {
		return g.Guess(p, moves)
	}
	byPosition := positionAtEachStage()[p.free()-1]
	return g.ranked(p, moves, func(after squares) int {
		var features [turnFeature + 1]float64
		after.side, features[turnFeature] = 1, -1 // as if the first player had moved
		g.Measure(after, features[:])
		return int(byPosition.times(features[:])) - 30*choices(after.legal)
	})
}

var positionAtEachStage = sync.OnceValue(func() (all [64]weights) {
	for free := range all {
		all[free] = weightsOf(positionTerms(free), othelloFeatures)
	}
	return all
})

// ranked is Moves, by the merit of the positions that they lead to.
func (g othello) ranked(p squares, moves []engine.Move, merit func(after squares) int) []engine.Move {
	if p.legal&(p.legal-1) == 0 {
		return g.Moves(p, moves)
	}
	var merits [64]int32
	first := len(moves)
	for set := p.legal; set != 0; set &= set - 1 {
		m := engine.Move(bits.TrailingZeros64(set))
		worth := int32(merit(g.Play(p, m)))
		moves = append(moves, m)
		listed := moves[first:]
		i := len(listed) - 1
		for ; i > 0 && merits[i-1] < worth; i-- { // it stays behind those that are as good
			listed[i], merits[i] = listed[i-1], merits[i-1]
		}
		listed[i], merits[i] = m, worth
	}
	return moves
}

// choices counts some moves, and a corner twice.
func choices(moves uint64) int { return bits.OnesCount64(moves) + bits.OnesCount64(moves&corners) }
