package search

import (
	"slices"

	"boyi/engine"
)

// lines holds the best line of play so far from each open position, the root's first.
type lines [][]engine.Move

// grow adds empty lines, with room for as many moves as most will need.
func (l lines) grow() lines {
	const size = 16
	for room := range slices.Chunk(make([]engine.Move, size*size), size) {
		l = append(l, room[:0])
	}
	return l
}

// forget empties the line at some depth, before another position is searched there.
func (l lines) forget(depth int) {
	if depth < len(l) {
		l[depth] = l[depth][:0]
	}
}

func (l lines) fromRoot() []engine.Move {
	if len(l) == 0 {
		return nil
	}
	return slices.Clone(l[0])
}

// keep makes a move, and the line that was just found after it, the best from the open position at some depth.
func (l *lines) keep(depth int, move engine.Move) {
	for len(*l) <= depth {
		*l = l.grow()
	}
	(*l)[depth-1] = append(append((*l)[depth-1][:0], move), (*l)[depth]...)
}
