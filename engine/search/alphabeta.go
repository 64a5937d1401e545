package search

import "boyi/engine"

// alphaBeta returns the value of p and the move that leads to it.
//
// alpha is what MAX is already sure of elsewhere, and beta is what MIN is. If the
// value lies between them, it is exact. Otherwise one of the players will keep
// play from coming here, so a bound is enough, and the other moves need no search.
func alphaBeta[P any](s *searcher[P], p P, alpha, beta float64) (value float64, best engine.Move) {
	if value, known := s.recall(p, alpha, beta); known {
		return value, NoMove // p has been searched before
	}
	if value, isLeaf := s.leaf(p); isLeaf {
		return value, NoMove // the game is over, or the search looks no further
	}
	alpha, beta = s.enter(p)
	switch s.Turn(p) {
	case engine.Max:
		value, best = maxValue(s, p, alpha, beta)
	case engine.Min:
		value, best = minValue(s, p, alpha, beta)
	case engine.Chance:
		value, best = chanceValue(s, p, alpha, beta), NoMove
	}
	if s.FailHard {
		value = min(max(value, alpha), beta)
	}
	return s.leave(value), best
}

func maxValue[P any](s *searcher[P], p P, alpha, beta float64) (value float64, best engine.Move) {
	value, best = -infinity, NoMove
	for move, child := range s.children(p, &best) {
		v, _ := alphaBeta(s, child, alpha, beta)
		if best == NoMove || s.above(v, value) {
			value, best, alpha = v, move, max(alpha, v)
		}
		if s.crossed(alpha, beta) {
			break // a β-cut: MIN has a better choice further up
		}
	}
	return value, best
}

func minValue[P any](s *searcher[P], p P, alpha, beta float64) (value float64, best engine.Move) {
	value, best = infinity, NoMove
	for move, child := range s.children(p, &best) {
		v, _ := alphaBeta(s, child, alpha, beta)
		if best == NoMove || s.above(value, v) {
			value, best, beta = v, move, min(beta, v)
		}
		if s.crossed(alpha, beta) {
			break // an α-cut: MAX has a better choice further up
		}
	}
	return value, best
}

// crossed reports whether alpha ≥ beta, or under the strict rule whether alpha > beta.
func (s *searcher[P]) crossed(alpha, beta float64) bool {
	if s.Algorithm == AlphaBetaStrict {
		return s.above(alpha, beta)
	}
	return !s.above(beta, alpha)
}

// above reports whether a > b, by more than the rounding of an average.
func (s *searcher[P]) above(a, b float64) bool { return a > b && (s.exceeds == nil || s.exceeds(a, b)) }
