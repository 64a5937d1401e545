package search

import (
	"cmp"
	"context"
	"slices"

	"boyi/engine"
	"boyi/engine/source"
)

// A Sampling is a finished Monte Carlo search, as steps that can be walked in
// both directions. It is safe for concurrent use.
type Sampling struct {
	settings Settings
	result   Result
	tree     *engine.Tree
	nodes    []sampled // by the tree's numbers
	rounds   []round
	rollout  func(line []engine.Move, playout int) []engine.Move
}

type sampled struct {
	move     engine.Move
	mover    int
	playouts []int32    // the recorded ones that went through it, from 0
	scores   []Outcomes // after each of those
	final    Outcomes
	winner   int // as in a sampleNode, at the end
	provenBy int // so many of the recorded playouts; 0 if not by those
}

// A round is one recorded playout.
type round struct {
	from    engine.Node
	expands bool
	payoff  float64
	end     int // its last step
}

// Sample is [Search] with [MonteCarlo] that also records itself. The first
// budget playouts become steps, and one more step stands for any others.
//
// If ctx ends first, Sample returns its error together with what it had done.
func Sample[P any](ctx context.Context, rules engine.Rules[P], start P, settings Settings, budget int, progress func(Result)) (*Sampling, error) {
	settings.Algorithm = MonteCarlo
	g := gameOf(rules)
	if err := settings.check(g.nature); err != nil {
		return nil, err
	} else if _, over := rules.Payoff(start); over {
		return nil, &source.Error{Code: "games.game_over"}
	} else if rules.Turn(start) == engine.Chance {
		return nil, &source.Error{Code: "games.dice_move"}
	}
	s := &sampler[P]{game: g, Settings: settings}
	s.log = make([]playout, 0, max(budget, 1))
	result, stopped := monteCarlo(ctx, s, start, progress)
	if result.Playouts == 0 || g.failure() != nil {
		return nil, cmp.Or(g.failure(), stopped)
	}
	r := &Sampling{settings: settings, result: result}
	r.rollout = func(line []engine.Move, playout int) (moves []engine.Move) {
		again, p := &sampler[P]{game: g}, start
		for _, move := range line {
			p = g.Play(p, move)
		}
		playOut(again, p, again.diceFor(settings.Seed, playout), &moves)
		return moves
	}
	numbers, err := writeSamples(r, g, start, &s.sampleTree)
	if err != nil {
		return nil, err
	}
	r.replay(s.log, numbers)
	return r, stopped
}

// writeSamples makes the tree: the nodes that the recorded playouts grew, and every move from the root.
// It returns each one's number there.
func writeSamples[P any](r *Sampling, g game[P], root P, t *sampleTree) (numbers map[int32]engine.Node, err error) {
	var b engine.Builder
	grown := int32(t.log[len(t.log)-1].nodes)
	numbers = map[int32]engine.Node{}
	var add func(n int32, p P, name string)
	add = func(n int32, p P, name string) {
		node := t.nodes[n]
		numbers[n] = b.Open(name)
		r.nodes = append(r.nodes, sampled{move: node.move, mover: int(node.mover), final: node.Outcomes, winner: int(node.winner)})
		b.SetKind(numbers[n], g.Turn(p))
		children := slices.DeleteFunc(t.children(n), func(child int32) bool { return n != 0 && child >= grown })
		if len(children) == 0 {
			b.SetValue(numbers[n], node.meanForMax())
		}
		rolled := 0.0 // the odds of those that have come up
		for i := 0; node.isChance && i < len(children); i++ {
			rolled += g.odds(p, t.nodes[children[i]].move)
		}
		for _, child := range children {
			move := t.nodes[child].move
			add(child, g.Play(p, move), g.Name(p, move))
			if node.isChance {
				b.SetOdds(numbers[child], g.odds(p, move)/rolled)
			}
		}
		b.Close()
	}
	add(0, root, "")
	r.tree, err = b.Tree()
	return numbers, err
}

// replay gives each node its history, and each playout its steps.
func (r *Sampling) replay(log []playout, numbers map[int32]engine.Node) {
	steps := 0
	for i, p := range log {
		from := numbers[p.from]
		steps += r.tree.Depth(from) + 2 // a step down for each move, then the playout and the way back
		r.rounds = append(r.rounds, round{from, r.nodes[from].playouts == nil, p.payoff, steps})
		for n, proven := from, p.proven; n != engine.None; n, proven = r.tree.Parent(n), proven-1 {
			node := &r.nodes[n]
			if proven > 0 && node.provenBy == 0 {
				node.provenBy = i + 1
			}
			score := node.scoreAfter(i)
			score.add(p.payoff, node.mover)
			node.playouts, node.scores = append(node.playouts, int32(i)), append(node.scores, score)
		}
	}
}

// scoreAfter returns a node's score after so many of the recorded playouts.
func (n *sampled) scoreAfter(playouts int) Outcomes {
	visits, _ := slices.BinarySearch(n.playouts, int32(playouts))
	if visits == 0 {
		return Outcomes{}
	}
	return n.scores[visits-1]
}

// Result returns what it found.
func (r *Sampling) Result() Result { return r.result }

// Tree returns every node that any step has, with moves for labels.
func (r *Sampling) Tree() *engine.Tree { return r.tree }

// Moves returns the moves that lead to n from the position given to [Sample].
func (r *Sampling) Moves(n engine.Node) (moves []engine.Move) {
	for ; n != engine.Root; n = r.tree.Parent(n) {
		moves = append(moves, r.nodes[n].move)
	}
	slices.Reverse(moves)
	return moves
}

// Len returns the number of steps, which is also the number of the last.
func (r *Sampling) Len() int { return r.endOf(r.result.Playouts) }

// endOf returns the step that completes so many playouts.
func (r *Sampling) endOf(playouts int) int {
	switch {
	case playouts <= 0:
		return 0
	case playouts > len(r.rounds):
		return r.endOf(len(r.rounds)) + 1
	}
	return r.rounds[playouts-1].end
}

// Jump returns the step that ends the playout so many on from a step, or back if that is negative.
// The end of one that is under way counts as the first on.
func (r *Sampling) Jump(step, playouts int) int {
	m := r.At(step)
	from := min(m.Playout, len(r.rounds)+1)
	if playouts > 0 {
		from = m.done()
	}
	return r.endOf(min(from+playouts, r.result.Playouts))
}
