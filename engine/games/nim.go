package games

import (
	"slices"

	"boyi/engine"
)

var nimGame = Game{
	Name: "nim", Title: "games.nim", About: "games.nim_about", Rules: "games.nim_rules",
	Sides: heapSides, Look: Heaps, start: "1,3,5,7", Solved: true, Scale: 1,
	Features:    []Feature{stonesLeft, heapsLeft, {"nimsum", "games.feature_nimsum"}, turn},
	Evaluations: []Evaluation{noEvaluation},
	open:        openNim,
}

// nim lets a move take any number of stones from one heap.
type nim struct {
	heapGame[nimHeaps]
	count int // of heaps
}

type nimHeaps struct {
	sizes [maxHeaps]uint16
	side  int
}

// mostStones limits all the heaps together. A move is its heap times this, plus the stones that it leaves there.
const mostStones = 2000

func newNim(sizes []int, misere bool) (rules nim, start nimHeaps) {
	for i, size := range sizes {
		start.sizes[i] = uint16(size)
	}
	return nim{heapGame[nimHeaps]{misere}, len(sizes)}, start
}

func openNim(text string, misere bool) (s state, moves string, err error) {
	sizes, err := readCounts(text, 0, len(text), 0, maxHeaps, mostStones)
	rules, start := newNim(sizes, misere)
	return newState(rules, start), "", err
}

func (nim) Turn(p nimHeaps) engine.Kind { return turnOf(p.side) }

func (g nim) Moves(p nimHeaps, moves []engine.Move) []engine.Move {
	for heap, size := range p.sizes[:g.count] {
		for left := int(size) - 1; left >= 0; left-- {
			moves = append(moves, engine.Move(heap*mostStones+left))
		}
	}
	return moves
}

func (nim) Play(p nimHeaps, m engine.Move) nimHeaps {
	p.sizes[m/mostStones], p.side = uint16(m%mostStones), 1-p.side
	return p
}

func (g nim) Payoff(p nimHeaps) (value float64, over bool) {
	return g.ending(p.side), p.sizes == [maxHeaps]uint16{}
}

func (g nim) Name(p nimHeaps, m engine.Move) string { return g.Text(g.Play(p, m)) }

// tally returns the stones, the heaps that have any, and the nim-sum: the sizes added in binary with no carries.
func (g nim) tally(p nimHeaps) (stones, heaps, sum int) {
	for _, size := range p.sizes[:g.count] {
		stones, heaps, sum = stones+int(size), heaps+min(int(size), 1), sum^int(size)
	}
	return stones, heaps, sum
}

// Bounds is Bouton's theorem: the mover wins unless the nim-sum is 0. Misère
// play differs only when no heap has more than one stone.
func (g nim) Bounds(p nimHeaps) (low, high float64) {
	stones, heaps, sum := g.tally(p)
	if g.misere && stones == heaps {
		return certain(p.side, sum == 0)
	}
	return certain(p.side, sum != 0)
}

// Guess begins with the largest heap, so that a player who is losing takes one stone from it and plays on.
func (g nim) Guess(p nimHeaps, moves []engine.Move) []engine.Move {
	largest := 0
	for heap, size := range p.sizes[:g.count] {
		if size > p.sizes[largest] {
			largest = heap
		}
	}
	var alone nimHeaps
	alone.sizes[largest], p.sizes[largest] = p.sizes[largest], 0
	return g.Moves(p, g.Moves(alone, moves))
}

// MirrorKey ignores the order of the heaps.
func (g nim) MirrorKey(p nimHeaps) uint64 {
	key := uint64(p.side)
	for _, size := range p.sizes[:g.count] {
		key += mix(uint64(size))
	}
	return key
}

func (g nim) Key(p nimHeaps) uint64 {
	key := uint64(p.side)
	for _, size := range p.sizes[:g.count] {
		key = mix(key) + uint64(size)
	}
	return key
}

// Positions counts each heap's sizes. Mirrored, it counts the ways to give the heaps, from the smallest up, sizes that never fall.
func (g nim) Positions(p nimHeaps, mirrored bool) float64 {
	sizes := slices.Sorted(slices.Values(p.sizes[:g.count]))
	endingIn, all := []float64{1}, 1.0 // by the last heap's size
	for _, size := range sizes {
		if !mirrored {
			all *= float64(size + 1)
			continue
		}
		endingIn, all = append(endingIn, make([]float64, int(size)+1-len(endingIn))...), 0
		for left := range endingIn {
			if left > 0 {
				endingIn[left] += endingIn[left-1]
			}
			all += endingIn[left]
		}
	}
	return 2 * all
}

func (g nim) Measure(p nimHeaps, features []float64) {
	stones, heaps, sum := g.tally(p)
	features[0], features[1], features[2] = float64(stones), float64(heaps), float64(sum)
}

func (g nim) Picture(p nimHeaps) (picture Picture) {
	for _, size := range p.sizes[:g.count] {
		picture.Heaps = append(picture.Heaps, int(size))
	}
	return picture
}

func (nim) Cell(_ nimHeaps, m engine.Move) int { return int(m / mostStones) }
func (g nim) Text(p nimHeaps) string           { return writeCounts(g.Picture(p).Heaps) }
