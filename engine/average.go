package engine

import (
	"math"
	"slices"

	"boyi/engine/internal/mean"
)

// Prefers reports whether player, Max or Min, would rather have a than b.
// An average ties with a value from which it differs only by rounding.
func (t *Tree) Prefers(player Kind, a, b float64) bool {
	if t.hasChance && a != b && mean.Near(a, b) && !(t.isExact(a) && t.isExact(b)) {
		return false
	}
	if player == Min {
		return a < b
	}
	return a > b
}

// isExact reports whether v is free of rounding: whole, or written on a leaf.
func (t *Tree) isExact(v float64) bool {
	if v == math.Trunc(v) {
		return true
	}
	_, written := slices.BinarySearch(t.written(), v)
	return written
}

// writtenValues returns every number on a leaf, sorted.
func (t *Tree) writtenValues() []float64 {
	values := slices.Clone(t.values)
	for _, payoffs := range t.payoffs {
		values = append(values, payoffs...)
	}
	slices.Sort(values)
	return values
}

// average returns the value of a chance node, given those of its children.
func (t *Tree) average(n Node, value func(Node) float64) float64 {
	var m mean.Mean
	for child := range t.Children(n) {
		odds, _ := t.Odds(child)
		m.Add(odds, value(child))
	}
	return m.Value()
}
