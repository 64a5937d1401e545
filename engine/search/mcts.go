package search

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"

	"boyi/engine"
)

// monteCarlo grows a tree by one node for each random game, until it has played
// enough or ctx ends. The best move is the one that it tried most, and the value
// is that move's mean result: 1 if MAX always won, and -1 if MIN did.
func monteCarlo[P any](ctx context.Context, s *sampler[P], root P, progress func(Result)) (Result, error) {
	s.nodes, s.visited = []sampleNode{{move: NoMove, mover: int8(1 - s.player(root)), untried: s.countMoves(root)}}, 1
	if err := ctx.Err(); err != nil {
		return Result{Best: NoMove, Visited: s.visited}, err
	}
	for {
		n, p := selectLeaf(s, root)
		n, p = expand(s, n, p)
		payoff := playOut(s, p, s.diceFor(s.Seed, s.playouts), nil)
		s.backUp(n, payoff)

		const reportEvery = 1 << 11
		var stopped error
		if s.playouts != s.Playouts {
			stopped = cmp.Or(s.failure(), ctx.Err())
		}
		isLast := s.playouts == s.Playouts || stopped != nil
		if progress != nil && (isLast || s.playouts%reportEvery == 0) {
			progress(s.result())
		}
		if isLast {
			return s.result(), stopped
		}
	}
}

// selectLeaf goes down by UCB1, to a node with a move that is still untried or with none at all.
func selectLeaf[P any](s *sampler[P], p P) (int32, P) {
	nodes, n := s.nodes, int32(0)
	for nodes[n].child != 0 && (nodes[n].untried == 0 || s.isFull()) {
		best, most := n, -infinity
		logVisits := math.Log(float64(nodes[n].Visits))
		for child := nodes[n].child; child != 0; child = nodes[child].sibling {
			mean, bonus := nodes[child].ucb1(logVisits, s.Exploration)
			if mean+bonus >= most { // the children are listed from right to left, and ties go left
				best, most = child, mean+bonus
			}
		}
		n, p = best, s.Play(p, nodes[best].move)
		s.visited++
	}
	return n, p
}

// expand adds a node for the leftmost untried move from n, if there is one.
func expand[P any](s *sampler[P], n int32, p P) (int32, P) {
	t := &s.sampleTree
	if t.nodes[n].untried == 0 || t.isFull() {
		return n, p
	}
	s.moves = s.Moves(p, s.moves[:0])
	move := s.moves[len(s.moves)-int(t.nodes[n].untried)]
	next, child := s.Play(p, move), int32(len(t.nodes))
	t.add(sampleNode{
		move: move, mover: int8(s.player(p)), untried: s.countMoves(next), parent: n, sibling: t.nodes[n].child,
	})
	t.nodes[n].child = child
	t.nodes[n].untried--
	s.visited++
	return child, next
}

// playOut plays at random to the end, and returns the payoff. It adds the moves to a line, if there is one.
func playOut[P any](s *sampler[P], p P, dice *rand.Rand, line *[]engine.Move) float64 {
	for {
		if payoff, over := s.Payoff(p); over {
			return payoff
		}
		s.moves = s.Moves(p, s.moves[:0])
		move := s.moves[dice.IntN(len(s.moves))]
		if line != nil {
			*line = append(*line, move)
		}
		p = s.Play(p, move)
		s.visited++
	}
}

// backUp adds a game to each node from n to the root.
func (t *sampleTree) backUp(n int32, payoff float64) {
	if t.playouts < cap(t.log) {
		t.log = append(t.log, playout{n, payoff, len(t.nodes)})
	}
	t.playouts++
	for ; n != 0; n = t.nodes[n].parent {
		t.nodes[n].add(payoff, int(t.nodes[n].mover))
	}
	t.nodes[0].add(payoff, int(t.nodes[0].mover))
}

// Outcomes are how the playouts through a node have gone for the player who moves into it.
type Outcomes struct {
	Wins   float64 // a draw counts half
	Visits int
}

func (r *Outcomes) add(payoff float64, player int) {
	r.Wins += float64(1+cmp.Compare(forPlayer(payoff, player), 0)) / 2
	r.Visits++
}

// ucb1 returns how well a move has done, and a bonus that grows while it is left untried.
func (r Outcomes) ucb1(logParentVisits, exploration float64) (mean, bonus float64) {
	visits := float64(r.Visits)
	return r.Wins / visits, exploration * math.Sqrt(logParentVisits/visits)
}
