package history

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// The plain model is a list of states and a place in it. A step is the state to go to.
func TestAgreesWithAListOfStates(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		var h History[int]
		states, at := []int{0}, 0
		for fresh, move := range rapid.SliceOf(rapid.SampledFrom([]Move{Edit, Edit, Undo, Undo, Redo, Restart})).Draw(t, "moves") {
			before, to := states[at], at
			switch move {
			case Edit:
				states, to = append(states[:at+1], fresh+1), at+1
			case Restart:
				states, to = []int{fresh + 1}, 0
			case Undo:
				to--
			case Redo:
				to++
			}
			if move == Undo || move == Redo {
				step, ok := h.Next(move)
				if ok != (0 <= to && to < len(states)) || ok != h.Can(move) || ok && step != states[to] {
					t.Fatalf("move %d from place %d of %v gives %d, %t", move, at, states, step, ok)
				}
				if !ok {
					continue
				}
			}
			h, at = h.After(move, before), to
		}
	})
}

func TestALaterMoveLeavesAnEarlierHistoryAlone(t *testing.T) {
	t.Parallel()
	earlier := History[string]{}.After(Edit, "a").After(Edit, "b")
	earlier.After(Undo, "c").After(Edit, "d")
	if step, _ := earlier.Next(Undo); step != "b" {
		t.Errorf("the step back is now %q", step)
	}
}

func TestWithinKeepsTheLatestSteps(t *testing.T) {
	t.Parallel()
	h := History[int]{undo: []int{1, 2, 3, 4}}
	for budget, want := range map[int][]int{10: {1, 2, 3, 4}, 9: {2, 3, 4}, 7: {3, 4}, 6: {4}, 0: {4}} {
		if got := h.Within(budget, func(size int) int { return size }).undo; !slices.Equal(got, want) {
			t.Errorf("within %d: %v, want %v", budget, got, want)
		}
	}
}
