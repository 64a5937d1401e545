package search

import (
	"cmp"
	"slices"

	"boyi/engine"
)

// This file keeps Monte Carlo search from overlooking the obvious. A node is a proven
// win if its player can win at once or has a move to one, and a proven loss if every move leads to one.

// newNode looks whether the game is over at p, or can be won at once.
func (s *sampler[P]) newNode(p P, move engine.Move, mover int8) sampleNode {
	n := sampleNode{move: move, mover: mover}
	if payoff, over := s.Payoff(p); over {
		n.winner = int8(cmp.Compare(payoff, 0))
		return n
	}
	s.moves = s.Moves(p, s.moves[:0])
	n.untried, n.isChance = int32(len(s.moves)), s.hasChance && s.Turn(p) == engine.Chance
	if !n.isChance && s.winAtOnce(p) >= 0 {
		n.winner = int8(s.sign(p))
	}
	return n
}

// winAtOnce returns the place among s.moves of one that does, or -1.
func (s *sampler[P]) winAtOnce(p P) int {
	sign := s.sign(p)
	return slices.IndexFunc(s.moves, func(move engine.Move) bool {
		payoff, over := s.Payoff(s.Play(p, move))
		return over && sign*payoff > 0
	})
}

// untriedMove returns the most plausible move from n that has no node yet.
func (s *sampler[P]) untriedMove(n int32, p P) engine.Move {
	if s.guess != nil {
		s.moves = s.withTheRest(p, s.guess(p, s.moves[:0]), 0)
	} else {
		s.moves = s.Moves(p, s.moves[:0])
	}
	if n == 0 && s.nodes[n].winner != 0 { // any other such node gets no children
		promote(s.moves, s.winAtOnce(p))
	}
	return s.moves[len(s.moves)-int(s.nodes[n].untried)]
}

// mayWiden reports whether n is to get another child. Beyond the width, that takes the square of their number in visits.
func (s *sampler[P]) mayWiden(n int32) bool {
	if s.nodes[n].untried == 0 || s.isFull() {
		return false
	} else if s.Width == 0 {
		return true
	}
	tried := 0
	for child := s.nodes[n].child; child != 0; child = s.nodes[child].sibling {
		tried++
	}
	return tried < s.Width || tried*tried < s.nodes[n].Visits || s.isDesperate(n)
}

// isDesperate reports whether every move from n that has been tried is proven to lose, and there are others.
func (t *sampleTree) isDesperate(n int32) bool {
	return t.nodes[n].untried > 0 && !t.isFull() && t.allLose(n)
}

func (t *sampleTree) allLose(n int32) bool {
	child := t.nodes[n].child
	for child != 0 && t.nodes[child].standing() < 0 {
		child = t.nodes[child].sibling
	}
	return child == 0
}

// backUpProof proves what it can above n, and returns how many nodes from n up are proven.
func (t *sampleTree) backUpProof(n int32) (proven int) {
	for ; t.nodes[n].winner != 0; n = t.nodes[n].parent {
		proven++
		up := t.nodes[n].parent
		if n == 0 || t.nodes[up].isChance || t.nodes[n].standing() < 0 && (t.nodes[up].untried > 0 || !t.allLose(up)) {
			break
		}
		t.nodes[up].winner = t.nodes[n].winner
	}
	return proven
}

// standing is 1 if the move to n is proven to win, -1 if to lose, and else 0.
func (n *sampleNode) standing() int { return int(n.winner) * int(1-2*n.mover) }
