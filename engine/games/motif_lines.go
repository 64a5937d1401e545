package games

import (
	"slices"

	"boyi/engine"
)

// inARow is the tactics of a game that is won by so many in a straight line.
type inARow int

func (n inARow) achieves(p Position, m engine.Move) Motif {
	after, cell, side := p.Play(m), p.Cell(m), SideOf(p.Turn())
	if line := after.Picture().Line; line != nil {
		return Motif{Kind: Completes, Pieces: line}
	}
	wins, later := n.wins(after, side)
	threes := slices.DeleteFunc(n.openThrees(after, side), func(three Motif) bool { return !slices.Contains(three.Pieces, cell) })
	faced, _ := n.wins(p, side.Other())
	atCell := func(threat Motif) bool { return slices.Contains(threat.Gaps, cell) }
	standing, _ := n.wins(after, side.Other())
	if threat := join(Threat, wins...); standing == nil && len(threat.Gaps) > 1 {
		return join(Fork, threat)
	} else if standing == nil && threat.Gaps != nil {
		over := threat.Gaps[0] - after.Picture().Width
		if i := slices.IndexFunc(later, func(l Motif) bool { return l.Gaps[0] == over }); i >= 0 {
			return join(Stack, threat, later[i])
		}
	}
	switch block := slices.IndexFunc(faced, atCell); {
	case standing != nil: // nothing else counts while the other side can win
		return Motif{}
	case wins != nil && len(threes) > 0:
		return join(FourThree, append(wins, threes[0])...)
	case len(threes) > 1:
		return join(DoubleThree, threes...)
	case block >= 0:
		return join(BlocksWin, faced[block])
	case wins != nil:
		return join(Threat, wins...)
	}
	if theirs := n.openThrees(p, side.Other()); theirs != nil && n.openThrees(after, side.Other()) == nil {
		return Motif{Kind: BlocksThree, Pieces: theirs[0].Pieces}
	} else if len(threes) > 0 {
		return threes[0]
	}
	return Motif{}
}

func (n inARow) neglects(p Position, m engine.Move) Motif {
	after, side := p.Play(m), SideOf(p.Turn())
	faced, _ := n.wins(p, side.Other())
	left, _ := n.wins(after, side.Other())
	own, _ := n.wins(after, side)
	threes := n.openThrees(after, side.Other())
	switch {
	case len(join(Threat, faced...).Gaps) > 1: // one of them had to be left
		return Motif{}
	case left != nil && faced != nil && left[0].Gaps[0] == faced[0].Gaps[0]:
		return join(IgnoresWin, left[0])
	case left != nil:
		return join(PlaysUnder, left[0])
	case own == nil && threes != nil && len(n.openThrees(p, side.Other())) == len(threes):
		return join(IgnoresThree, threes[0])
	}
	return Motif{}
}

// wins returns each line that lacks one piece of a side's. Those in later have a gap that no disc can rest in yet.
func (n inARow) wins(p Position, side Side) (now, later []Motif) {
	grid := p.Picture()
	for cells := range grid.stretches(int(n)) {
		threat, ok := grid.lackingOne(cells, side)
		if !ok {
			continue
		}
		if under := threat.Gaps[0] + grid.Width; p.game.Look == Drops && under < len(grid.Cells) && grid.Cells[under] == Nobody {
			later = append(later, threat)
		} else {
			now = append(now, threat)
		}
	}
	return now, later
}

// openThrees returns each three that one more stone would make a four with both ends free. Its gaps are the points that do so.
func (n inARow) openThrees(p Position, side Side) (threes []Motif) {
	if p.game.Look != Stones {
		return nil
	}
	grid := p.Picture()
	for cells := range grid.stretches(int(n) + 1) {
		three, ok := grid.lackingOne(cells[1:n], side)
		if !ok || grid.Cells[cells[0]] != Nobody || grid.Cells[cells[n]] != Nobody {
			continue
		}
		if i := slices.IndexFunc(threes, func(t Motif) bool { return slices.Equal(t.Pieces, three.Pieces) }); i >= 0 {
			threes[i] = join(OpenThree, threes[i], three)
		} else {
			threes = append(threes, join(OpenThree, three))
		}
	}
	return threes
}

// lackingOne reports whether all of some cells but one are a side's, and that one is free.
func (grid Picture) lackingOne(cells []int, side Side) (m Motif, ok bool) {
	if !grid.holds(cells, side, len(cells)-1) {
		return m, false
	}
	gap := slices.IndexFunc(cells, func(cell int) bool { return grid.Cells[cell] == Nobody })
	return Motif{Pieces: slices.Concat(cells[:gap], cells[gap+1:]), Gaps: []int{cells[gap]}}, true
}

// join returns a motif with the cells of some others, each once.
func join(kind MotifKind, parts ...Motif) Motif {
	m := Motif{Kind: kind}
	for _, part := range parts {
		m.Pieces, m.Gaps = append(m.Pieces, part.Pieces...), append(m.Gaps, part.Gaps...)
	}
	slices.Sort(m.Pieces)
	slices.Sort(m.Gaps)
	m.Pieces, m.Gaps = slices.Compact(m.Pieces), slices.Compact(m.Gaps)
	return m
}
