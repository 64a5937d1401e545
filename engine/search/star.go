package search

import "boyi/engine/internal/mean"

// chanceValue is alpha-beta at a chance node: Ballard's Star1. Every leaf lies
// in a known range, so the outcomes not yet searched can move the average only
// so far. Once it cannot end between alpha and beta, they are cut.
func chanceValue[P any](s *searcher[P], p P, alpha, beta float64) float64 {
	low, high := s.Range.Low, s.Range.High
	var sum mean.Mean
	for child, odds := range s.outcomes(p) {
		if odds == 0 {
			alphaBeta(s, child, -infinity, infinity) // it counts for nothing
			continue
		}
		// The window in which this outcome must lie, for the average to lie in ours.
		least, most := sum.Needs(odds, high, alpha), sum.Needs(odds, low, beta)
		value, _ := alphaBeta(s, child, least, most)
		sum.Add(odds, value)
		if s.crossed(least, value) {
			return min(sum.With(high), alpha)
		}
		if s.crossed(value, most) {
			return max(sum.With(low), beta)
		}
	}
	return sum.Value()
}
