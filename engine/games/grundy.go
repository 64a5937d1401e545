package games

import (
	"math"
	"math/bits"

	"boyi/engine"
)

var grundyGame = Game{
	Name: "grundy", Title: "games.grundy", About: "games.grundy_about", Rules: "games.grundy_rules",
	Sides: heapSides, Look: Heaps, start: "7", Solved: true, Scale: 1,
	Features:    []Feature{stonesLeft, heapsLeft, turn},
	Evaluations: []Evaluation{noEvaluation},
	open:        openGrundy,
}

// grundy lets a move split one heap into two of different sizes.
type grundy struct{ heapGame[coins] }

// mostCoins limits all the heaps together. A move is the size of its heap times this, plus the smaller part.
const mostCoins = 100

// coins is a position. Heaps of one size are all alike, so it only counts them.
type coins struct {
	heaps [mostCoins + 1]uint8 // by size
	side  uint8
}

func openGrundy(text string, misere bool) (s state, moves string, err error) {
	sizes, err := readCounts(text, 0, len(text), 1, mostCoins, mostCoins)
	var p coins
	for _, size := range sizes {
		p.heaps[size]++
	}
	return newState(grundy{heapGame[coins]{misere}}, p), "", err
}

func (grundy) Turn(p coins) engine.Kind { return turnOf(int(p.side)) }

func (grundy) Moves(p coins, moves []engine.Move) []engine.Move {
	for size := mostCoins; size > 2; size-- {
		for part := 1; 2*part < size && p.heaps[size] > 0; part++ {
			moves = append(moves, engine.Move(size*mostCoins+part))
		}
	}
	return moves
}

func (grundy) Play(p coins, m engine.Move) coins {
	size, part := m/mostCoins, m%mostCoins
	p.heaps[size]--
	p.heaps[part]++
	p.heaps[size-part]++
	p.side = 1 - p.side
	return p
}

func (g grundy) Payoff(p coins) (value float64, over bool) {
	p.heaps[1], p.heaps[2] = 0, 0 // these cannot be split
	return g.ending(int(p.side)), p.heaps == coins{}.heaps
}

func (g grundy) Name(p coins, m engine.Move) string { return g.Text(g.Play(p, m)) }

// nimValues has the size of the heap of Nim that each heap is as good as: the
// least that no split of it comes to (Sprague and Grundy).
var nimValues = func() (values [mostCoins + 1]int) {
	for size := range values {
		var reached uint64
		for part := 1; 2*part < size; part++ {
			reached |= 1 << (values[part] ^ values[size-part])
		}
		values[size] = bits.TrailingZeros64(^reached)
	}
	return values
}()

// Bounds knows the winner of normal play. Misère play has no such theory.
func (g grundy) Bounds(p coins) (low, high float64) {
	if g.misere {
		return -1, 1
	}
	sum := 0
	for size, count := range p.heaps {
		sum ^= nimValues[size] * int(count%2)
	}
	return certain(int(p.side), sum != 0)
}

// Guess has no better order than the written one, which draws a lost game out.
func (g grundy) Guess(p coins, moves []engine.Move) []engine.Move { return g.Moves(p, moves) }

// MirrorKey ignores the heaps that cannot be split.
func (g grundy) MirrorKey(p coins) uint64 {
	p.heaps[1], p.heaps[2] = 0, 0
	return g.Key(p)
}

func (grundy) Key(p coins) uint64 {
	key := uint64(p.side)
	for size, count := range p.heaps {
		if count > 0 {
			key += uint64(count) * mix(uint64(size))
		}
	}
	return key
}

// Positions counts the ways to part each heap, or else all the coins, if those are fewer. Mirrored, heaps of two count as ones.
func (grundy) Positions(p coins, mirrored bool) float64 {
	ways := [mostCoins + 1]float64{1}
	for part := 1; part <= mostCoins; part++ {
		for total := part; total <= mostCoins && (part != 2 || !mirrored); total++ {
			ways[total] += ways[total-part]
		}
	}
	apart, coins := 1.0, 0
	for size, count := range p.heaps {
		apart, coins = apart*math.Pow(ways[size], float64(count)), coins+size*int(count)
	}
	return min(apart, ways[coins])
}

func (grundy) Measure(p coins, features []float64) {
	clear(features)
	for size, count := range p.heaps {
		features[0] += float64(size * int(count))
		features[1] += float64(count)
	}
}

// Picture has the largest heap first.
func (grundy) Picture(p coins) (picture Picture) {
	for size := mostCoins; size > 0; size-- {
		for range p.heaps[size] {
			picture.Heaps = append(picture.Heaps, size)
		}
	}
	return picture
}

func (grundy) Cell(p coins, m engine.Move) (heap int) {
	for _, larger := range p.heaps[m/mostCoins+1:] {
		heap += int(larger)
	}
	return heap
}

func (g grundy) Text(p coins) string { return writeCounts(g.Picture(p).Heaps) }
