package search

import "math/bits"

// A table is a transposition table: it remembers, by a position's key, where
// its value lies. It is a hash table that grows until it is large, and from
// then on forgets old positions for new. The zero value is empty.
type table struct {
	slots []slot
	used  int
}

type slot struct {
	key   uint64
	truth Range
	reach int32 // how far the position was from the horizon
	used  bool
}

const (
	fewestSlots = 1 << 8
	mostSlots   = 1 << 21 // 64 MB
	neighbours  = 4       // how many slots a key may choose among, once the table is full grown
)

// slot returns the slot that holds key, or else the one that is to.
func (t *table) slot(key uint64) *slot {
	home, _ := bits.Mul64(key*0x9e3779b97f4a7c15, uint64(len(t.slots))) // Fibonacci hashing
	for i := 0; i < neighbours || len(t.slots) < mostSlots; i++ {
		if s := &t.slots[(int(home)+i)&(len(t.slots)-1)]; !s.used || s.key == key {
			return s
		}
	}
	return &t.slots[home]
}

// lookUp returns what is known under key, if anything is.
func (t *table) lookUp(key uint64) (found *slot, ok bool) {
	if t.used == 0 {
		return nil, false
	}
	found = t.slot(key)
	return found, found.used && found.key == key
}

// find returns where a position's value is known to lie. A search to another
// depth does not count, so that the table never changes a result.
func (t *table) find(key uint64, reach int32) Range {
	if found, ok := t.lookUp(key); ok && found.reach == reach {
		return found.truth
	}
	return everything
}

func (t *table) store(key uint64, reach int32, truth Range) {
	if 2*t.used >= len(t.slots) && len(t.slots) < mostSlots {
		t.grow()
	}
	s := t.slot(key)
	if !s.used {
		t.used++
	} else if s.key == key && s.reach == reach {
		truth = truth.meet(s.truth)
	}
	*s = slot{key, truth, reach, true}
}

func (t *table) grow() {
	old := t.slots
	t.slots = make([]slot, min(max(4*len(old), fewestSlots), mostSlots))
	for _, s := range old {
		if s.used {
			*t.slot(s.key) = s
		}
	}
}

func (t *table) clear() {
	clear(t.slots)
	t.used = 0
}

// remember keeps what was learnt of p, for the table or for the next pass.
func (s *searcher[P]) remember(p P, truth Range) {
	if s.Table || s.Deepen && s.hasKeys {
		s.table.store(s.key(p), s.reach(), truth)
	}
}

// reach numbers the levels from the horizon up, from 1. With no horizon all are alike.
func (s *searcher[P]) reach() int32 {
	if s.horizon == 0 {
		return 0
	}
	return int32(s.horizon - s.depth + 1)
}
