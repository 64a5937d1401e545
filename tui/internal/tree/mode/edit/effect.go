package edit

import (
	"boyi/engine"
	"boyi/tui/internal/tree/model/document"
	"boyi/tui/internal/tree/narrate"
)

// An effect is what the last change did to the solution. The zero value is no change yet.
type effect struct {
	before *narrate.Narrator
	origin []engine.Node
	first  []engine.Node // the first few nodes that flipped
	count  int
}

func compare(before *narrate.Narrator, c document.Change) effect {
	const mostListed = 8
	e := effect{before: before, origin: c.Origin}
	for n := range engine.Node(c.Tree.Len()) {
		if e.flipped(c.Solved, n) || e.newMove(c.Solved, n) {
			e.count++
			if len(e.first) < mostListed {
				e.first = append(e.first, n)
			}
		}
	}
	return e
}

// flipped reports whether a node's value changed, or whether it wins.
func (e effect) flipped(now *narrate.Narrator, n engine.Node) bool {
	if e.before == nil || e.origin[n] == engine.None {
		return false
	}
	if !e.before.Tree.HasValues() && !now.Tree.HasValues() {
		return e.before.Solution.Wins(e.origin[n]) != now.Solution.Wins(n)
	}
	if now.Tree.HasPayoffs() || now.Tree.IsLeaf(n) && e.before.Tree.IsLeaf(e.origin[n]) && now.Tree.IsUnknown(n) != e.before.Tree.IsUnknown(e.origin[n]) {
		return e.before.Value(e.origin[n]) != now.Value(n) // there is more to it than one number
	}
	was, is := e.before.Solution.Value(e.origin[n]), now.Solution.Value(n)
	return now.Tree.Prefers(engine.Max, was, is) || now.Tree.Prefers(engine.Min, was, is) // rounding is no change
}

// newMove reports whether the computer would now move elsewhere from a node.
func (e effect) newMove(now *narrate.Narrator, n engine.Node) bool {
	if e.origin[n] == engine.None {
		return false
	}
	was, is := e.before.Solution.Best(e.origin[n]), now.Solution.Best(n)
	return was != engine.None && is != engine.None && e.origin[is] != was
}
