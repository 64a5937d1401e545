package search

import (
	"context"
	"math"

	"boyi/engine"
	"boyi/engine/source"
)

// Record records a search of a solved tree, which may be of any depth. The
// search finds every value for itself: the solution serves only to put the
// best or the worst move first. Record fails if [Settings.Check] does, or if
// ctx ends.
func Record(ctx context.Context, solution *engine.Solution, settings Settings) (*Trace, error) {
	if settings.Algorithm.has(samples) {
		return nil, &source.Error{Code: "games.needs_rules"}
	} else if err := settings.Check(solution.Tree()); err != nil {
		return nil, err
	}
	return record(ctx, solution, settings)
}

func record(ctx context.Context, solution *engine.Solution, settings Settings) (*Trace, error) {
	tree := solution.Tree()
	s, err := newSearcher(ctx, gameOnTree(solution), settings)
	if err != nil {
		return nil, err
	}
	trace := &Trace{settings: settings}
	s.observer, s.listsOptions = newRecorder(trace, tree, solution.Height(engine.Root)), false
	s.moves = make([]engine.Move, 0, tree.Degree(engine.Root)) // which may be a million
	trace.result, err = s.run(engine.Root, everything, nil)
	if err != nil {
		return nil, err
	}
	if settings.Algorithm.has(labels) { // the exercise breaks ties by height
		trace.last().lineEnd = lineEnd(solution)
	}
	return trace, nil
}

func lineEnd(s *engine.Solution) engine.Node {
	n := engine.Root
	for s.Best(n) != engine.None {
		n = s.Best(n)
	}
	return n
}

// written is the rules of a written tree: a position is a node, and a move is the node that it leads to.
type written struct{ tree *engine.Tree }

func (w written) Turn(n engine.Node) engine.Kind                { return w.tree.Kind(n) }
func (w written) Play(_ engine.Node, m engine.Move) engine.Node { return engine.Node(m) }
func (w written) Name(_ engine.Node, m engine.Move) string      { return w.tree.Label(engine.Node(m)) }

func (w written) Moves(n engine.Node, moves []engine.Move) []engine.Move {
	for child := range w.tree.Children(n) {
		moves = append(moves, engine.Move(child))
	}
	return moves
}

func (w written) Payoff(n engine.Node) (value float64, over bool) {
	if !w.tree.IsLeaf(n) {
		return 0, false
	}
	return w.tree.Value(n), true
}

// key tells apart the copies of a position in which different players move, unless that is no matter.
func (w written) key(n engine.Node) uint64 {
	key := uint64(w.tree.Original(n)) << 8
	if w.tree.IsLeaf(n) && w.tree.HasValues() {
		return key
	}
	return key | uint64(w.tree.Player(n))
}

// estimate is NaN where the tree gives none.
func (w written) estimate(n engine.Node) float64 {
	if estimate, ok := w.tree.Estimate(n); ok {
		return estimate
	}
	return math.NaN()
}

func (w written) odds(_ engine.Node, m engine.Move) float64 {
	odds, _ := w.tree.Odds(engine.Node(m))
	return odds
}

func natureOf(t *engine.Tree) nature {
	return nature{
		isWritten: true, isLastMove: !t.HasValues(), hasChance: t.HasChance(), hasPayoffs: t.HasPayoffs(),
		hasKeys: true, hasEstimates: true, // checkHorizon says where one is missing
		hasGuesses: t.HasEstimates(),
	}
}

func gameOnTree(solution *engine.Solution) game[engine.Node] {
	tree := solution.Tree()
	w := written{tree}
	g := game[engine.Node]{
		Rules: w, nature: natureOf(tree),
		key: w.key, estimate: w.estimate, odds: w.odds, player: tree.Player, payoffs: tree.Payoffs,
		height: solution.Height,
		worth:  func(n engine.Node, player int) float64 { return solution.Payoffs(n)[player] },
	}
	if tree.HasChance() {
		g.exceeds = func(a, b float64) bool { return tree.Prefers(engine.Max, a, b) }
	}
	return g
}
