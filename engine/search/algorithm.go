// Package search records a tree search as a sequence of steps that can be
// walked in both directions.
//
// [Run] searches once and keeps four bytes a step and a few facts a node. The
// [State] at any step is worked out from those on demand, so going to any step
// takes constant time and a step back restores the state exactly.
package search

import (
	"boyi/engine"
	"boyi/engine/source"
)

// An Algorithm is a way to search a tree. All go depth first, from left to right.
type Algorithm uint8

// The algorithms.
const (
	WinLose         Algorithm = iota // labels each node of a last-move game winning or losing
	Minimax                          // reads every leaf
	AlphaBeta                        // cuts when α ≥ β, and returns fail-soft values
	AlphaBetaStrict                  // cuts only when α > β
	Expectimax                       // minimax that averages at chance nodes
)

// Plain returns the simplest algorithm that can search t: WinLose, Minimax or Expectimax.
func Plain(t *engine.Tree) Algorithm {
	switch {
	case !t.HasValues():
		return WinLose
	case t.HasChance():
		return Expectimax
	}
	return Minimax
}

// String returns "winlose", "minimax", "alphabeta", "alphabeta_strict" or "expectimax".
func (a Algorithm) String() string {
	return [...]string{"winlose", "minimax", "alphabeta", "alphabeta_strict", "expectimax"}[a]
}

// Prunes reports whether a is one of the two kinds of alpha-beta.
func (a Algorithm) Prunes() bool { return a == AlphaBeta || a == AlphaBetaStrict }

// Cuts reports whether a skips the remaining moves of a node with the given limits.
func (a Algorithm) Cuts(alpha, beta float64) bool {
	return a == AlphaBeta && alpha >= beta || a == AlphaBetaStrict && alpha > beta
}

// Check returns a [*source.Error] that says why a cannot search t, or nil if it can.
func (a Algorithm) Check(t *engine.Tree) error {
	switch {
	case a == WinLose && t.HasValues():
		return &source.Error{Code: "search.winlose_on_values"}
	case a == Minimax && t.HasChance():
		return &source.Error{Code: "search.minimax_on_chance"}
	case a.Prunes() && t.HasChance():
		return &source.Error{Code: "search.alphabeta_on_chance"}
	}
	return nil
}
