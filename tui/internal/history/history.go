// Package history is undo and redo. It keeps the order of the steps, and each
// tab says what a step is: a version of a tree, or an edit of a log's file.
package history

import "slices"

// A Move is what a change does to a history.
type Move uint8

// The moves.
const (
	Edit Move = iota
	Undo
	Redo
	Restart // a change that puts all earlier ones out of reach
)

// A History is the steps that lead back, and forward again. It is immutable, so
// a command may keep one. The zero value has none.
type History[Step any] struct{ undo, redo []Step }

// Next returns the step that an Undo or a Redo would take.
func (h History[Step]) Next(m Move) (step Step, ok bool) {
	steps := h.undo
	if m == Redo {
		steps = h.redo
	}
	if len(steps) == 0 {
		return step, false
	}
	return steps[len(steps)-1], true
}

// Can reports whether an Undo or a Redo has a step to take.
func (h History[Step]) Can(m Move) bool {
	_, ok := h.Next(m)
	return ok
}

// After returns the history once a move has been made, given the step that reverses it.
func (h History[Step]) After(m Move, reverse Step) History[Step] {
	push := func(steps []Step) []Step { return append(slices.Clip(steps), reverse) }
	pop := func(steps []Step) []Step { return steps[:max(len(steps)-1, 0)] }
	switch m {
	case Edit:
		return History[Step]{undo: push(h.undo)}
	case Undo:
		return History[Step]{pop(h.undo), push(h.redo)}
	case Redo:
		return History[Step]{push(h.undo), pop(h.redo)}
	}
	return History[Step]{}
}

// Within forgets the oldest steps back until the rest fit a budget. The latest always stays.
func (h History[Step]) Within(budget int, size func(Step) int) History[Step] {
	for i, step := range slices.Backward(h.undo) {
		budget -= size(step)
		if budget < 0 && i < len(h.undo)-1 {
			return History[Step]{slices.Clone(h.undo[i+1:]), h.redo} // a copy, so that the others can be freed
		}
	}
	return h
}
