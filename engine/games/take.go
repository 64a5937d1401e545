package games

import (
	"slices"
	"strconv"
	"strings"

	"boyi/engine"
)

var takeGame = Game{
	Name: "take", Title: "games.take", About: "games.take_about", Rules: "games.take_rules",
	Sides: heapSides, Look: Heaps, start: "21:1,2,3", Solved: true, Scale: 1,
	Features:    []Feature{stonesLeft, turn},
	Evaluations: []Evaluation{noEvaluation},
	open:        openTake,
}

// take has one heap, and a few amounts that a move may take from it. A move is its amount.
type take struct {
	heapGame[pile]
	amounts []int  // rising
	wins    []bool // whether the mover does, by the stones that are left
}

type pile struct{ stones, side int }

// openTake reads the heap and the amounts, as in 9:1,2,3. The amounts may be left out if they are those.
func openTake(text string, misere bool) (s state, moves string, err error) {
	const mostAmounts = 50
	heap, _, listed := strings.Cut(text, ":")
	stones, err := readCounts(text, 0, len(heap), 0, 1, mostStones)
	amounts := []int{1, 2, 3}
	if err == nil && listed {
		amounts, err = readCounts(text, len(heap)+1, len(text), 1, mostAmounts, mostStones)
	}
	if err != nil {
		return nil, "", err
	}
	slices.Sort(amounts)
	g := take{heapGame: heapGame[pile]{misere}, amounts: slices.Compact(amounts)}
	for left := range stones[0] + 1 {
		wins := misere && left < g.amounts[0]
		for _, amount := range g.amounts {
			wins = wins || amount <= left && !g.wins[left-amount]
		}
		g.wins = append(g.wins, wins)
	}
	return newState(g, pile{stones: stones[0]}), "", nil
}

func (take) Turn(p pile) engine.Kind { return turnOf(p.side) }

func (g take) Moves(p pile, moves []engine.Move) []engine.Move {
	for _, amount := range g.amounts {
		if amount <= p.stones {
			moves = append(moves, engine.Move(amount))
		}
	}
	return moves
}

func (take) Play(p pile, m engine.Move) pile { return pile{p.stones - int(m), 1 - p.side} }

func (g take) Payoff(p pile) (value float64, over bool) {
	return g.ending(p.side), p.stones < g.amounts[0]
}

func (take) Name(p pile, m engine.Move) string   { return strconv.Itoa(p.stones - int(m)) }
func (g take) Bounds(p pile) (low, high float64) { return certain(p.side, g.wins[p.stones]) }

// Guess takes the least first, so as to play on when losing, unless the most would win at once.
func (g take) Guess(p pile, moves []engine.Move) []engine.Move {
	first := len(moves)
	moves = g.Moves(p, moves)
	if _, ends := g.Payoff(g.Play(p, moves[len(moves)-1])); ends && !g.misere {
		slices.Reverse(moves[first:])
	}
	return moves
}

func (g take) MirrorKey(p pile) uint64 { return g.Key(p) }
func (take) Key(p pile) uint64         { return uint64(2*p.stones + p.side) }

func (take) Positions(p pile, _ bool) float64 { return float64(2 * (p.stones + 1)) }

func (take) Measure(p pile, features []float64) { features[0] = float64(p.stones) }
func (take) Picture(p pile) Picture             { return Picture{Heaps: []int{p.stones}} }
func (take) Cell(pile, engine.Move) int         { return 0 }
func (g take) Text(p pile) string               { return strconv.Itoa(p.stones) + ":" + writeCounts(g.amounts) }
