package search

import (
	"cmp"
	"math"
	"slices"

	"boyi/engine"
)

// An Order says which of a position's moves to try first.
type Order uint8

// The orders. Moves that rank alike stay as written, and only Reverse affects a chance node.
const (
	Written    Order = iota // from left to right
	Reverse                 // from right to left
	GuessFirst              // by the game's own hints, or else by estimates
	BestFirst               // by true values: alpha-beta's best case
	WorstFirst              // and its worst
)

// A rank says how good a move is for whoever makes it. More is better.
type rank struct{ value, tieBreak float64 }

var unranked = rank{math.NaN(), math.NaN()} // cmp.Compare puts NaN below everything

type rankedMove struct {
	rank
	move engine.Move
}

// pushMoves appends the moves from p to s.moves, in the order in which to try them.
func (s *searcher[P]) pushMoves(p P) {
	first := len(s.moves)
	hinted := s.Order == GuessFirst && s.guess != nil
	if hinted {
		s.moves = s.guess(p, s.moves)
		// A move that cannot be best may still look best from the horizon. And at the root it is worth showing.
		if s.depth == 1 || s.horizon > 0 && !s.Bounds {
			s.moves = s.withTheRest(p, s.moves, first)
		}
	} else {
		s.moves = s.Moves(p, s.moves)
	}
	moves := s.moves[first:]
	switch {
	case s.Order == Reverse:
		slices.Reverse(moves)
	case s.Order == GuessFirst && !hinted:
		s.sort(p, moves, (*searcher[P]).byEstimate)
	case s.Order == BestFirst, s.Order == WorstFirst:
		s.sort(p, moves, (*searcher[P]).byTruth)
	}
	if s.lastPass.used > 0 && s.depth < s.horizon {
		s.sort(p, s.moves[first:s.lastToTry(first)+1], (*searcher[P]).byLastPass)
	}
}

// withTheRest appends the moves from p that are not among moves[first:].
func (g *game[P]) withTheRest(p P, moves []engine.Move, first int) []engine.Move {
	guessed := len(moves)
	moves = g.Moves(p, moves)
	rest := moves[guessed:]
	if len(rest) == guessed-first {
		rest = nil
	}
	rest = slices.DeleteFunc(rest, func(m engine.Move) bool { return slices.Contains(moves[first:guessed], m) })
	return moves[:guessed+len(rest)]
}

func (s *searcher[P]) sort(p P, moves []engine.Move, by func(s *searcher[P], child P, player int) rank) {
	if len(moves) < 2 || s.Turn(p) == engine.Chance {
		return
	}
	player := s.player(p)
	s.ranked = s.ranked[:0]
	for _, move := range moves {
		s.ranked = append(s.ranked, rankedMove{by(s, s.Play(p, move), player), move})
	}
	slices.SortStableFunc(s.ranked, func(a, b rankedMove) int {
		return cmp.Or(cmp.Compare(b.value, a.value), cmp.Compare(b.tieBreak, a.tieBreak))
	})
	for i, r := range s.ranked {
		moves[i] = r.move
	}
}

// forPlayer turns MAX's value into that of player 0 or 1.
func forPlayer(value float64, player int) float64 { return value * float64(1-2*player) }

func (s *searcher[P]) byEstimate(child P, player int) rank {
	value, over := s.Payoff(child)
	if !over {
		value = s.estimate(child)
	}
	return rank{value: forPlayer(value, player)}
}

func (s *searcher[P]) byTruth(child P, player int) rank {
	worth := s.trueWorth(child, player)
	if s.Order == WorstFirst {
		return rank{value: -worth}
	}
	return rank{value: worth}
}

// trueWorth asks a written tree's solution, or else a search of its own, which counts for nothing.
func (s *searcher[P]) trueWorth(child P, player int) float64 {
	switch {
	case s.worth != nil:
		return s.worth(child, player)
	case s.horizon > 0 && s.depth == s.horizon:
		return s.byEstimate(child, player).value
	}
	settings := Settings{Algorithm: s.Algorithm, Range: s.Range, Table: s.hasKeys && s.Algorithm != MaxN}
	if s.horizon > 0 {
		settings.Lookahead = s.horizon - s.depth
	}
	oracle, _ := newSearcher(s.ctx, s.game, settings) // these ask no more of the game than s does
	found, err := oracle.run(child, everything, nil)
	if err == nil && s.Algorithm == MaxN {
		return found.Payoffs[player]
	}
	return forPlayer(found.Value, player)
}

// byLastPass ranks a move by what it returned. Among equals, a value beats a bound that it may not reach.
func (s *searcher[P]) byLastPass(child P, player int) rank {
	found, ok := s.lastPass.lookUp(s.key(child))
	if !ok {
		return unranked
	}
	least, most := forPlayer(found.truth.Low, player), forPlayer(found.truth.High, player)
	least, most = min(least, most), max(least, most)
	if most == infinity && least > -infinity {
		return rank{least, least}
	}
	return rank{most, least}
}
