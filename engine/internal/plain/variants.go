package plain

import (
	"cmp"
	"math"
	"slices"

	"boyi/engine"
)

// A Search is minimax or alpha-beta with an exam's variations, in one recursive function.
type Search struct {
	Prune, Strict, Hard, Reverse bool
	Low, High                    float64 // the range of the leaves
	Limit                        int     // 0 for none

	// Rank, if set, says which move to try first: the highest for MAX.
	Rank func(child *Node, turn engine.Kind) float64

	Read    []engine.Node // leaves
	Visited int
	Returns map[*Node]float64
	Moments []Moment
}

// A Moment is α and β at a node, just after a child has returned.
type Moment struct {
	Node        engine.Node
	Alpha, Beta float64
}

// Value searches n, which lies at a depth.
func (s *Search) Value(n *Node, turn engine.Kind, depth int, alpha, beta float64) (v float64) {
	s.Visited++
	defer func() { s.Returns[n] = v }()
	if len(n.Children) == 0 {
		s.Read = append(s.Read, n.ID)
	}
	if len(n.Children) == 0 || depth > 0 && depth == s.Limit {
		return n.Value
	}
	if max(alpha, s.Low) < min(beta, s.High) {
		alpha, beta = max(alpha, s.Low), min(beta, s.High)
	}
	here, next := n.players(turn)
	if here == engine.Chance {
		v = s.average(n, next, depth, alpha, beta)
	} else {
		v = s.extreme(n, here, next, depth, alpha, beta)
	}
	if s.Hard {
		return min(max(v, alpha), beta)
	}
	return v
}

func (s *Search) cuts(alpha, beta float64) bool {
	return s.Prune && (alpha > beta || alpha == beta && !s.Strict)
}

func (s *Search) ordered(n *Node, here, next engine.Kind) []*Node {
	children := slices.Clone(n.Children)
	if s.Reverse {
		slices.Reverse(children)
	}
	if s.Rank != nil && here != engine.Chance {
		slices.SortStableFunc(children, func(a, b *Node) int {
			if here == engine.Max {
				a, b = b, a
			}
			return cmp.Compare(s.Rank(a, next), s.Rank(b, next))
		})
	}
	return children
}

func (s *Search) extreme(n *Node, here, next engine.Kind, depth int, alpha, beta float64) float64 {
	var values []float64
	for _, child := range s.ordered(n, here, next) {
		c := s.Value(child, next, depth+1, alpha, beta)
		values = append(values, c)
		if here == engine.Max {
			alpha = max(alpha, c)
		} else {
			beta = min(beta, c)
		}
		s.Moments = append(s.Moments, Moment{n.ID, alpha, beta})
		if s.cuts(alpha, beta) {
			break
		}
	}
	if here == engine.Max {
		return slices.Max(values)
	}
	return slices.Min(values)
}

// average is Star1 as Ballard gives it.
func (s *Search) average(n *Node, next engine.Kind, depth int, alpha, beta float64) float64 {
	sum, left := 0.0, 1.0
	for _, child := range s.ordered(n, engine.Chance, next) {
		odds := cmp.Or(child.Odds, 1/float64(len(n.Children)))
		left -= odds
		a, b := math.Inf(-1), math.Inf(1)
		if s.Prune {
			a, b = (alpha-sum-left*s.High)/odds, (beta-sum-left*s.Low)/odds
		}
		c := s.Value(child, next, depth+1, a, b)
		sum += odds * c
		if s.cuts(a, c) {
			return sum + left*s.High
		}
		if s.cuts(c, b) {
			return sum + left*s.Low
		}
	}
	return sum
}

// MaxN returns what each player gets from n, where player is to move.
func (n *Node) MaxN(player int) []float64 {
	if len(n.Children) == 0 {
		return n.Payoffs
	}
	var best []float64
	if n.Kind == engine.Chance {
		best = make([]float64, len(n.Payoffs))
		for _, child := range n.Children {
			for i, payoff := range child.MaxN(player) {
				best[i] += cmp.Or(child.Odds, 1/float64(len(n.Children))) * payoff
			}
		}
		return best
	}
	for _, child := range n.Children {
		if payoffs := child.MaxN((player + 1) % len(n.Payoffs)); best == nil || payoffs[player] > best[player] {
			best = payoffs
		}
	}
	return best
}
