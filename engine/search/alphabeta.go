package search

import "boyi/engine"

// alphaBeta returns the value of p if that lies between alpha, which MAX is
// already sure of elsewhere, and beta, which MIN is. Otherwise play will never
// come here, and a bound on the value is enough.
func alphaBeta[P any](s *searcher[P], p P, alpha, beta float64) float64 {
	var v float64
	switch s.Turn(p) {
	case engine.Max:
		v = maxValue(s, p, alpha, beta)
	case engine.Min:
		v = minValue(s, p, alpha, beta)
	default:
		v = chanceValue(s, p, alpha, beta)
	}
	if s.FailHard {
		return min(max(v, alpha), beta)
	}
	return v
}

func maxValue[P any](s *searcher[P], p P, alpha, beta float64) float64 {
	v := -infinity
	for child := range s.children(p) {
		value := s.value(child, alpha, beta)
		if s.above(value, v) {
			v, alpha = value, max(alpha, value)
			s.choose()
		}
		if s.crossed(alpha, beta) {
			break // a β-cut
		}
	}
	return v
}

func minValue[P any](s *searcher[P], p P, alpha, beta float64) float64 {
	v := infinity
	for child := range s.children(p) {
		value := s.value(child, alpha, beta)
		if s.above(v, value) {
			v, beta = value, min(beta, value)
			s.choose()
		}
		if s.crossed(alpha, beta) {
			break // an α-cut
		}
	}
	return v
}

// crossed reports whether alpha ≥ beta, or under the strict rule whether alpha > beta.
func (s *searcher[P]) crossed(alpha, beta float64) bool {
	if s.Algorithm == AlphaBetaStrict {
		return s.above(alpha, beta)
	}
	return !s.above(beta, alpha)
}
