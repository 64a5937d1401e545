package problem

import (
	"boyi/engine"
	"boyi/engine/search"
)

// Conventions are the details in which a teacher's textbook may differ from the usual.
type Conventions struct {
	Strict    bool // cut only when α > β
	FailHard  bool
	OwnLimits bool // a MAX node has only its own α, and a MIN node its own β
	Reverse   bool // search from right to left
}

// Under returns a level's problem under those of some conventions that bear on it.
// From right to left it is the tree's mirror image, and so has the cuts that its level promises.
func (p Problem) Under(c Conventions) Problem {
	if p.Settings.Algorithm.Prunes() {
		p.Settings.FailHard, p.OwnLimits = c.FailHard, c.OwnLimits
		if c.Strict {
			p.Settings.Algorithm = search.AlphaBetaStrict
		}
	}
	if c.Reverse && (p.Settings.Algorithm.Prunes() || p.Settings.Table) {
		p.Tree, p.Settings.Order = engine.Solve(p.Tree).Mirror().Tree, search.Reverse
	}
	return p
}
