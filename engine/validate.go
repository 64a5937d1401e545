package engine

import (
	"math"
	"slices"
	"strconv"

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

func (t *Tree) checkShape() error {
	switch {
	case t.Len() == 0:
		return &NodeError{Node: None, Code: "tree.empty"}
	case t.Len() > MaxNodes:
		return &NodeError{MaxNodes, "tree.too_large", source.Args{"limit": strconv.Itoa(MaxNodes)}}
	case int(t.end[Root]) < t.Len():
		return &NodeError{Node: t.end[Root], Code: "tree.second_root"}
	}
	return nil
}

func (t *Tree) checkGame() error {
	if t.givenOdds(Root) {
		return &NodeError{Node: Root, Code: "tree.stray_odds"}
	}
	for n := range Node(t.Len()) {
		switch hasValue := t.HasValues() && !math.IsNaN(t.values[n]); {
		case t.IsLeaf(n) && !hasValue:
			return &NodeError{Node: n, Code: "tree.no_value"}
		case !t.IsLeaf(n) && hasValue:
			return &NodeError{Node: n, Code: "tree.inner_value"}
		}
		if err := t.checkOdds(n); err != nil {
			return err
		}
	}
	return t.checkAverages()
}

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
	}
	return nil
}

// checkAverages refuses a chance node between ∞ and -∞, which has no value.
func (t *Tree) checkAverages() error {
	if !t.hasChance || !slices.Contains(t.values, math.Inf(1)) || !slices.Contains(t.values, math.Inf(-1)) {
		return nil
	}
	for n, value := range slices.Backward(Solve(t).values) {
		if math.IsNaN(value) {
			return &NodeError{Node: Node(n), Code: "tree.no_average"}
		}
	}
	return nil
}

func shortNumber(v float64) string { return strconv.FormatFloat(v, 'g', 8, 64) }
