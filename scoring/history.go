package scoring

import (
	"cmp"
	"slices"
)

const maxMilestones = 128

// A history is a player's running total, kept in a fixed amount of memory: when
// it is full, every other milestone is dropped.
type history struct {
	milestones []milestone
	noted      int // totals so far
	halved     int // times; one total in 2^halved is kept, and the latest
}

// A milestone is a player's total after so many games had counted.
type milestone struct{ games, total int }

func (h *history) note(games, total int) {
	switch stride := 1 << h.halved; {
	case h.noted%stride != 0: // the last was kept only for being the latest
		h.milestones = h.milestones[:len(h.milestones)-1]
	case len(h.milestones) == maxMilestones:
		for i := range maxMilestones / 2 {
			h.milestones[i] = h.milestones[2*i+1]
		}
		h.milestones = h.milestones[:maxMilestones/2]
		h.halved++
	}
	h.milestones = append(h.milestones, milestone{games, total})
	h.noted++
}

func (h history) totalAfter(games int) int {
	later, _ := slices.BinarySearchFunc(h.milestones, games+1, func(m milestone, games int) int {
		return cmp.Compare(m.games, games)
	})
	if later == 0 {
		return 0
	}
	return h.milestones[later-1].total
}

// plus returns the sum of two histories. It is for reading, and shares no memory with them.
func (h history) plus(other history) history {
	sum := slices.Concat(h.milestones, other.milestones)
	for i, m := range sum {
		sum[i].total = h.totalAfter(m.games) + other.totalAfter(m.games)
	}
	slices.SortFunc(sum, func(a, b milestone) int { return cmp.Compare(a.games, b.games) })
	return history{milestones: sum}
}
