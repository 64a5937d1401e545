package search

import (
	"math"
	"math/bits"
)

// A table is a transposition table: it remembers, by a position's key, where
// its value lies. It is a hash table that grows until it is large, and from
// then on forgets those that were cheapest to search. The zero value is empty.
type table struct {
	slots   []slot
	used    int
	hurried bool // the search has a deadline, which a long pause to grow would miss
}

type slot struct {
	key   uint64
	truth Range
	reach int32  // how far the position was from the horizon
	work  uint32 // one more than the positions that it took to find out; 0 in a free slot
}

const (
	fewestSlots  = 1 << 9
	mostSlots    = 1 << 21 // 64 MB
	hurriedSlots = 1 << 19
	neighbours   = 2 // how many slots a key may choose among, in a table that forgets
)

// scatter gives a key one of so many places, by Fibonacci hashing. With four times
// as many, a key of place i has one from 4i to 4i+3, which [notebook.grow] counts on.
func scatter(key uint64, places int) uint64 {
	place, _ := bits.Mul64(key*0x9e3779b97f4a7c15, uint64(places))
	return place
}

// home returns the first slot that a key may take. It shares a line of the processor's cache with the second.
func (t *table) home(key uint64) int { return int(scatter(key, len(t.slots)) &^ 1) }

// slot returns the slot that holds key, or else the one that is to.
func (t *table) slot(key uint64) *slot {
	home := t.home(key)
	cheapest := &t.slots[home]
	for i := 0; i < neighbours || t.canGrow(); i++ {
		s := &t.slots[(home+i)&(len(t.slots)-1)]
		if s.work == 0 || s.key == key {
			return s
		}
		if s.work < cheapest.work {
			cheapest = s
		}
	}
	return cheapest
}

// lookUp returns what is known under key, if anything is.
func (t *table) lookUp(key uint64) (found *slot, ok bool) {
	if t.used == 0 {
		return nil, false
	}
	found = t.slot(key)
	return found, found.work > 0 && found.key == key
}

// find returns where a position's value is known to lie. A search to another
// depth does not count, so that the table never changes a result.
func (t *table) find(key uint64, reach int32) Range {
	if found, ok := t.lookUp(key); ok && found.reach == reach {
		return found.truth
	}
	return everything
}

func (t *table) store(key uint64, reach int32, truth Range, work int) {
	if 2*t.used >= len(t.slots) && t.canGrow() {
		t.grow()
	}
	s := t.slot(key)
	if s.work == 0 {
		t.used++
	} else if s.key == key && s.reach == reach {
		truth = truth.meet(s.truth)
	}
	*s = slot{key, truth, reach, uint32(min(work+1, math.MaxInt32))}
}

func (t *table) canGrow() bool {
	if t.hurried {
		return len(t.slots) < hurriedSlots
	}
	return len(t.slots) < mostSlots
}

func (t *table) grow() {
	old := t.slots
	t.slots = make([]slot, min(max(4*len(old), fewestSlots), mostSlots))
	for _, s := range old {
		if s.work > 0 {
			*t.slot(s.key) = s
		}
	}
}

func (t *table) clear() {
	clear(t.slots)
	t.used = 0
}
