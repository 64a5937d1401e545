package engine

import (
	"math"
	"slices"
	"strconv"

	"boyi/engine/internal/mean"
	"boyi/engine/source"
)

// A NodeError says why the nodes given to a [Builder] do not make a game.
// Code and Args are as in [source.Error], which a reader makes of it by
// finding the node in its text.
type NodeError struct {
	Node Node
	Code string
	Args source.Args
}

func (e *NodeError) Error() string {
	cause := source.Error{Code: e.Code, Args: e.Args}
	return "#" + strconv.Itoa(int(e.Node)) + ": " + cause.Error()
}

// oddsSlack lets probabilities such as 0.3333333 be written out.
const oddsSlack = 1e-6

func (t *Tree) checkShape(overflowed bool) error {
	switch {
	case t.Len() == 0:
		return &NodeError{Node: None, Code: "tree.empty"}
	case t.Len() > MaxNodes:
		return &NodeError{MaxNodes, "tree.too_large", source.Args{"limit": strconv.Itoa(MaxNodes)}}
	case overflowed:
		return &NodeError{Root, "tree.too_many_repeats", source.Args{"limit": strconv.Itoa(MaxNodes)}}
	case int(t.end[Root]) < t.Len():
		return &NodeError{Node: t.end[Root], Code: "tree.second_root"}
	}
	return nil
}

// maxPlayers is the most payoffs that a leaf can have.
const maxPlayers = 100

// countPlayers checks that all leaves agree on the number of players, and notes it.
func (t *Tree) countPlayers() error {
	if !t.HasPayoffs() {
		return nil
	}
	t.players = 0
	for n := range Node(t.Len()) {
		payoffs, given := t.payoffs[n]
		_, estimated := t.Estimate(n)
		found := strconv.Itoa(max(len(payoffs), 1))
		switch {
		case estimated || given && !t.IsLeaf(n):
			return &NodeError{Node: n, Code: "tree.payoffs_inner"}
		case !t.IsLeaf(n):
		case slices.ContainsFunc(payoffs, math.IsNaN):
			return &NodeError{Node: n, Code: "tree.no_value"}
		case len(payoffs) < 2 || len(payoffs) > maxPlayers:
			return &NodeError{n, "tree.payoffs_count", source.Args{"found": found, "limit": strconv.Itoa(maxPlayers)}}
		case t.players == 0:
			t.players = len(payoffs)
		case t.players != len(payoffs):
			return &NodeError{n, "tree.payoffs_differ", source.Args{"found": found, "expected": strconv.Itoa(t.players)}}
		}
	}
	return nil
}

func (t *Tree) checkGame() error {
	if t.Unknown() != None && t.hasChance {
		return &NodeError{Node: t.Unknown(), Code: "tree.unknown_with_chance"}
	}
	if t.givenOdds(Root) {
		return &NodeError{Node: Root, Code: "tree.stray_odds"}
	}
	for n := range Node(t.Len()) {
		if hasValue := t.HasValues() && !math.IsNaN(t.values[n]); hasValue != t.IsLeaf(n) {
			return misplacedValue(n, hasValue)
		}
		if err := t.checkOdds(n); err != nil {
			return err
		}
	}
	return t.checkAverages()
}

func misplacedValue(n Node, hasValue bool) error {
	if hasValue {
		return &NodeError{Node: n, Code: "tree.inner_value"}
	}
	return &NodeError{Node: n, Code: "tree.no_value"}
}

// checkOdds also scales the odds that it accepts to sum to 1.
func (t *Tree) checkOdds(n Node) error {
	if t.odds == nil {
		return nil
	}
	sum, given, missing := 0.0, false, None
	for child := range t.Children(n) {
		switch p := t.odds[child]; {
		case math.IsNaN(p):
			if missing == None {
				missing = child
			}
		case t.Kind(n) != Chance:
			return &NodeError{Node: child, Code: "tree.stray_odds"}
		case p < 0 || p > 1:
			return &NodeError{child, "tree.odds_range", source.Args{"found": shortNumber(p)}}
		default:
			sum, given = sum+p, true
		}
	}
	switch {
	case given && missing != None:
		return &NodeError{Node: missing, Code: "tree.odds_missing"}
	case given && math.Abs(sum-1) > oddsSlack:
		return &NodeError{n, "tree.odds_sum", source.Args{"sum": shortNumber(sum)}}
	case given && !mean.Near(sum, 1):
		for child := range t.Children(n) {
			t.odds[child] /= sum
		}
	}
	return nil
}

// checkAverages refuses a chance node between ∞ and -∞, which has no value.
func (t *Tree) checkAverages() error {
	if !t.hasChance {
		return nil
	}
	bothInfinities := slices.Contains(t.values, math.Inf(1)) && slices.Contains(t.values, math.Inf(-1))
	if !bothInfinities && !t.HasPayoffs() {
		return nil
	}
	s := Solve(t)
	for n, value := range slices.Backward(s.values) {
		if math.IsNaN(value) || t.HasPayoffs() && slices.ContainsFunc(s.payoffs[n], math.IsNaN) {
			return &NodeError{Node: Node(n), Code: "tree.no_average"}
		}
	}
	return nil
}

func shortNumber(v float64) string { return strconv.FormatFloat(v, 'g', 8, 64) }
