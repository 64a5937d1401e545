package notation

import (
	"math"

	"boyi/engine"
)

// isProper reports whether v lies between 0 and 1, as odds do.
func isProper(v float64) bool { return 0 < v && v < 1 }

// isWhole reports whether odds, which may have been rounded, sum to 1.
func isWhole(sum float64) bool { return math.Abs(sum-1) < 0.01 }

// checkEvenOdds doubts a chance node that has been given no odds, if the
// numbers at its children would do as odds, as in "0.9 3" and "0.1 5".
func (p *parser) checkEvenOdds(t *engine.Tree) {
	if !t.HasChance() || t.HasPayoffs() {
		return
	}
	for n := range engine.Node(min(t.Len(), sampled)) {
		if t.Declared(n) != engine.Chance || t.IsLeaf(n) {
			continue
		}
		if _, given := t.Odds(n + 1); !given && isWhole(fractionsBelow(t, n)) {
			if !(reading{parser: p, tree: t}).isOwnOutput() {
				p.doubt(p.place(n), "notation.even_odds", "")
			}
			return
		}
	}
}

// fractionsBelow sums the proper fractions that the children of n have for labels, or else for values.
func fractionsBelow(t *engine.Tree, n engine.Node) (sum float64) {
	for child := range t.Children(n) {
		v, _ := Number(t.Label(child))
		if !isProper(v) && t.IsLeaf(child) {
			v = t.Value(child)
		}
		if isProper(v) {
			sum += v
		}
	}
	return sum
}
