package search

import (
	"math"
	"testing"
)

// The figures are Russell and Norvig's.
func TestUCB1(t *testing.T) {
	t.Parallel()
	children := []Outcomes{{60, 79}, {1, 10}, {2, 11}}
	for exploration, want := range map[float64]int{1.4: 0, 1.5: 2} {
		best, most := -1, 0.0
		for i, child := range children {
			if mean, bonus := child.ucb1(math.Log(100), exploration); mean+bonus > most {
				best, most = i, mean+bonus
			}
		}
		if best != want {
			t.Errorf("with C = %v it takes child %d, want %d", exploration, best, want)
		}
	}
}
