// Package mean averages the outcomes of a chance node. The solver and the
// searches share it, so that they round alike.
package mean

import "math"

// rounding is the relative error within which two averages count as equal.
const rounding = 1e-12

// Near reports whether a and b may differ only by rounding.
func Near(a, b float64) bool {
	gap := math.Abs(a - b)
	return a == b || !math.IsInf(gap, 0) && gap <= rounding*min(math.Abs(a), math.Abs(b))
}

// A Mean is a weighted average in the making. The zero value has no terms.
type Mean struct {
	sum, size float64
	low, high float64
	odds      float64 // of the terms so far
}

// Add takes in an outcome.
func (m *Mean) Add(odds, value float64) {
	if odds == 0 {
		return // 0 × ∞ counts for nothing
	}
	if m.odds == 0 {
		m.low, m.high = value, value
	}
	m.odds += odds
	m.low, m.high = min(m.low, value), max(m.high, value)
	term := float64(odds * value) // the conversion forbids a fused multiply, which rounds differently
	m.sum, m.size = m.sum+term, m.size+math.Abs(term)
}

// Value returns the average of outcomes whose odds sum to 1.
func (m *Mean) Value() float64 {
	return min(max(m.total(), m.low), m.high) // equal outcomes average to themselves
}

func (m *Mean) total() float64 {
	if math.Abs(m.sum) < rounding*m.size {
		return 0 // terms that cancel leave only rounding, and 0 is a draw
	}
	return m.sum
}

// With returns the average if all the outcomes still to come are worth rest.
func (m *Mean) With(rest float64) float64 {
	whole := *m
	whole.Add(m.left(0), rest)
	return whole.Value()
}

// Needs returns what the next outcome, of the given odds, must be worth for the
// average to come to goal, if all that follow it are worth rest.
func (m *Mean) Needs(odds, rest, goal float64) float64 {
	var gap Mean
	gap.Add(1, goal)
	gap.Add(1, -m.sum)
	gap.Add(m.left(odds), -rest)
	return gap.total() / odds
}

// left returns the odds of the outcomes that follow the next.
func (m *Mean) left(next float64) float64 {
	if Near(m.odds+next, 1) {
		return 0
	}
	return 1 - m.odds - next
}
