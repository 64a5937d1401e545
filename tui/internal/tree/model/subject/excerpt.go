package subject

import (
	"cmp"
	"math"
	"slices"

	"boyi/engine"
	"boyi/engine/eval"
	"boyi/engine/games"
)

// An Excerpt is a subject as a tree. Of a game by rules it is a few moves, with estimates at its leaves.
type Excerpt struct {
	Tree *engine.Tree

	from  games.Position
	lines [][]engine.Move // to each node; nil if the tree is whole
}

// A Cutting says how much of a game to write out.
type Cutting struct {
	Depth int
	Width int    // how many of each position's moves, the likeliest; 0 for all
	Eval  string // "" for the game's own estimate
	Blank bool   // the estimates are left out
	Named bool   // nodes are labelled with their moves
}

// IsWhole reports whether the tree is all of its subject.
func (e *Excerpt) IsWhole() bool { return e.lines == nil }

// Line returns where an excerpt that is not whole begins, and the moves from there to a node.
func (e *Excerpt) Line(n engine.Node) (from games.Position, moves []engine.Move) {
	return e.from, e.lines[n]
}

// A cutter writes an excerpt.
type cutter struct {
	Cutting
	engine.Builder
	lines     [][]engine.Move
	estimator func(features []float64) float64
}

// Excerpt fails if the tree would pass the engine's limits.
func (r Ruled) Excerpt(cutting Cutting) (*Excerpt, error) {
	estimator, err := eval.Estimator(r.Game(), cutting.Eval)
	if err != nil {
		return nil, err
	}
	c := &cutter{Cutting: cutting, estimator: estimator}
	c.add(c.Open(""), r.Position, nil)
	tree, err := c.Tree()
	return &Excerpt{tree, r.Position, c.lines}, cmp.Or(r.Err(), err)
}

// add fills in and closes the open node n.
func (c *cutter) add(n engine.Node, p games.Position, line []engine.Move) {
	defer c.Close()
	c.lines = append(c.lines, line)
	c.SetKind(n, p.Turn())
	if len(line) == c.Depth || p.Moves() == nil {
		c.SetValue(n, c.value(p))
		return
	}
	for _, move := range c.moves(p) {
		label := ""
		if c.Named {
			label = p.Name(move)
		}
		child := c.Open(label)
		if p.Turn() == engine.Chance {
			c.SetOdds(child, p.Odds(move))
		}
		c.add(child, p.Play(move), append(slices.Clip(line), move))
	}
}

// value returns a position's estimate. A game that is won is worth infinity, as the textbooks have it, unless that would be averaged.
func (c *cutter) value(p games.Position) float64 {
	switch payoff, over := p.Payoff(); {
	case over && payoff != 0 && !p.Offers().Chance:
		return math.Copysign(math.Inf(1), payoff)
	case over:
		return payoff
	case c.Blank:
		return 0
	}
	return p.Estimate(c.estimator)
}

// moves returns the likeliest moves, in the game's own order.
func (c *cutter) moves(p games.Position) []engine.Move {
	moves := p.Moves()
	if c.Width == 0 || len(moves) <= c.Width || p.Turn() == engine.Chance {
		return moves
	}
	worth := map[engine.Move]float64{}
	for _, move := range moves {
		worth[move] = games.SideOf(p.Turn()).Sign() * c.value(p.Play(move))
	}
	best := slices.SortedStableFunc(slices.Values(moves), func(a, b engine.Move) int { return cmp.Compare(worth[b], worth[a]) })[:c.Width]
	return slices.DeleteFunc(moves, func(move engine.Move) bool { return !slices.Contains(best, move) })
}
