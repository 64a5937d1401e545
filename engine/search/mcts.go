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
//
// Random games alone would overlook a win in one among many moves. So it also
// tries the plausible moves first, and backs up what is proven: see mcts_proof.go.
func monteCarlo[P any](ctx context.Context, s *sampler[P], root P, progress func(Result)) (Result, error) {
	watch := newLookout(ctx, &s.game)
	s.add(s.newNode(root, NoMove, int8(1-s.player(root))))
	s.visited = 1
	if err := ctx.Err(); err != nil {
		return Result{Best: NoMove, Visited: s.visited}, err
	}
	for {
		n, p := selectLeaf(s, root)
		payoff := float64(s.nodes[n].winner)
		if payoff == 0 {
			payoff = playOut(s, p, s.diceFor(s.Seed, s.playouts), nil)
		}
		s.backUp(n, payoff)

		var stopped error
		isLast := s.Playouts > 0 && s.playouts >= s.Playouts && !s.isDesperate(0)
		if !isLast {
			stopped = watch.look(s.visited)
		}
		if broken := s.failure(); broken != nil {
			return Result{Best: NoMove}, broken
		}
		isLast = isLast || stopped != nil
		const reportEvery = 1 << 9
		if progress != nil && (isLast || s.playouts%reportEvery == 0) {
			progress(s.result())
		}
		if isLast {
			return s.result(), stopped
		}
	}
}

// selectLeaf goes down by UCB1, until it can add a node or comes to one that needs none below it.
func selectLeaf[P any](s *sampler[P], p P) (int32, P) {
	dice := s.diceFor(^s.Seed, s.playouts)
	for n := int32(0); ; {
		var next int32
		switch node := &s.nodes[n]; {
		case n != 0 && (node.winner != 0 || node.Visits == 0), node.child == 0 && node.untried == 0:
			return n, p
		case node.isChance:
			next = roll(s, n, p, dice)
		case s.mayWiden(n):
			next = expand(s, n, p, s.untriedMove(n, p))
		default:
			next = s.bestByUCB1(n)
		}
		if next == 0 { // the tree is full
			return n, p
		}
		n, p = next, s.Play(p, s.nodes[next].move)
		s.visited++
	}
}

// bestByUCB1 returns the child of n with the highest score, of those that are as good as any is proven to be.
func (s *sampler[P]) bestByUCB1(n int32) (best int32) {
	standing, most := -1, -infinity
	logVisits := math.Log(float64(s.nodes[n].Visits))
	for i := s.nodes[n].child; i != 0; i = s.nodes[i].sibling {
		child := &s.nodes[i]
		mean, bonus := child.ucb1(logVisits, s.Exploration)
		if child.standing() > standing || child.standing() == standing && mean+bonus >= most { // the children are listed from right to left, and ties go left
			best, standing, most = i, child.standing(), mean+bonus
		}
	}
	return best
}

// expand adds a node for a move from n.
func expand[P any](s *sampler[P], n int32, p P, move engine.Move) int32 {
	mover := s.nodes[n].mover // the dice's results count for whoever has rolled them
	if !s.nodes[n].isChance {
		mover = int8(s.player(p))
	}
	node := s.newNode(s.Play(p, move), move, mover)
	node.parent, node.sibling = n, s.nodes[n].child
	s.add(node)
	s.nodes[n].child = int32(len(s.nodes) - 1)
	s.nodes[n].untried--
	return s.nodes[n].child
}

// roll returns the child of a chance node that the dice give.
func roll[P any](s *sampler[P], n int32, p P, dice *rand.Rand) int32 {
	move := s.anyMove(p, dice)
	for child := s.nodes[n].child; child != 0; child = s.nodes[child].sibling {
		if s.nodes[child].move == move {
			return child
		}
	}
	if s.isFull() {
		return 0
	}
	return expand(s, n, p, move)
}

// playOut plays at random to the end, and returns the payoff. It adds the moves to a line, if there is one.
func playOut[P any](s *sampler[P], p P, dice *rand.Rand, line *[]engine.Move) float64 {
	for {
		if payoff, over := s.Payoff(p); over {
			return payoff
		}
		move := s.anyMove(p, dice)
		if line != nil {
			*line = append(*line, move)
		}
		p = s.Play(p, move)
		s.visited++
	}
}

// backUp adds a game to each node from n to the root.
func (t *sampleTree) backUp(n int32, payoff float64) {
	proven := t.backUpProof(n)
	if t.playouts < cap(t.log) {
		t.log = append(t.log, playout{n, payoff, len(t.nodes), proven})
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
