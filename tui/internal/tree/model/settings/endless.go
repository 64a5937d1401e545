package settings

import (
	"math"

	"boyi/engine/games"
	"boyi/engine/search"
	"boyi/tui/internal/say"
)

// This file refuses a search that nobody would wait for. In doubt it lets one run.

const (
	patience   = 3600      // seconds
	tableHolds = 2_000_000 // positions; past that a search keeps finding them again
	tableSaves = 1e4       // a table saves a search of a board at most about so many times its work
)

// positionsASecond is about how many a plain search visits.
func positionsASecond(g *games.Game) float64 {
	if g.IsOwn() {
		return 100_000
	}
	return 10_000_000
}

func (at gameScope) isEndless(p Plan) bool {
	switch {
	case p.Time > 0 || p.Algorithm.Samples() || p.Bounds && at.Offers().Solution:
		return false
	case p.Lookahead == 0 && at.isLarge() && !at.Game().IsOwn():
		return !p.Strong || at.SecondsToEnd() > patience
	case p.Deepen && !at.Game().PlaysOn(): // a quick win would end it
		return false
	case p.Table && at.Game().IsOwn(), (p.Bounds || p.Table && p.Algorithm.Prunes()) && at.Game().Look != games.Heaps: // nothing says what those will take
		return false
	}
	work := at.TreeSize(p.Lookahead)
	if p.Algorithm.Prunes() { // at its best
		work = math.Sqrt(work)
	}
	if positions := at.Positions(p.Symmetry); p.Table && positions <= tableHolds {
		return false
	} else if p.Table && math.IsInf(positions, 1) {
		work /= tableSaves
	}
	return work > patience*positionsASecond(at.Game())
}

// endless returns the error for such a search, which names the settings that would let it finish.
func (at gameScope) endless(c Choice, p Plan) error {
	if !at.isEndless(p) {
		return nil
	}
	withTable, strongest := c.With(Table, Plan{Settings: search.Settings{Table: true}}), c.Only(Naming...)
	switch {
	case p.Lookahead > 0:
		return say.Fail("games.too_far_ahead", say.Args{"depth": say.Int(p.Lookahead)})
	case !p.Table && at.Game().Solved && withTable.suits(at) && at.Positions(false) <= tableHolds:
		return say.Fail("games.needs_table", nil)
	case !p.Strongest && !at.isLarge() && !at.isEndless(at.resolve(strongest)):
		return say.Fail("games.needs_strongest", nil)
	}
	return say.Fail("games.needs_limit", nil)
}
