package games

import "boyi/engine"

// forCorners is the tactics of Othello, where a corner can never be turned.
type forCorners struct{}

func squaresOf(p Position) squares { return p.state.(*stateOf[squares]).p }

func (forCorners) achieves(p Position, m engine.Move) Motif {
	switch {
	case uint64(1)<<m&corners != 0:
		return Motif{Kind: TakesCorner, Gaps: []int{int(m)}}
	case p.Play(m).MustPass():
		return Motif{Kind: LeavesNoMove}
	}
	return Motif{}
}

func (forCorners) neglects(p Position, m engine.Move) Motif {
	before, after := squaresOf(p), squaresOf(p.Play(m))
	if opened := after.legal & corners &^ outflanking(before.waiter, before.mover); opened != 0 {
		return Motif{Kind: OpensCorner, Gaps: cellsOf(opened)}
	} else if near := around(1<<m) & corners & after.empty(); near != 0 {
		return Motif{Kind: BesideCorner, Gaps: cellsOf(near)}
	}
	return Motif{}
}
