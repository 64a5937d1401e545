package games

import "math/bits"

// With so few free squares a table costs more than it saves, and then so does sorting the moves.
const (
	tooFewToRemember = 10
	tooFewToSort     = 6
)

func (othello) Finish(p squares, alpha, beta float64) (value float64, positions int, ok bool) {
	if p.free() > tooFewToRemember {
		return 0, 0, false
	}
	low, high := wholeWindow(p.side, alpha, beta, 64)
	var e ending
	lead := e.search(p.mover, p.waiter, p.legal, p.free(), low, high)
	return forFirst(p.side, lead), e.positions, true
}

// An ending is alpha-beta on bare sets of discs. Its values are leads of the side to move, whose discs are own.
type ending struct{ positions int }

const noLead = -65 // less than any

// search tries first the moves that leave the fewest replies.
func (e *ending) search(own, other, legal uint64, free, alpha, beta int) int {
	empty := ^(own | other)
	if leadOver(other) <= alpha { // or else too few are stable, whichever they are
		if most := leadOver(stableAmong(other, empty)); most <= alpha {
			return most
		}
	}
	odd := oddQuarters(empty)
	if free <= tooFewToSort {
		return e.hurry(own, other, legal, odd, free, alpha, beta)
	} else if legal == 0 {
		return e.pass(own, other, free, alpha, beta)
	}
	type option struct {
		own, other, replies uint64
		merit               int
	}
	options := make([]option, 0, tooFewToRemember)
	for ; legal != 0; legal &= legal - 1 {
		disc, gain := legal&-legal, turned(bits.TrailingZeros64(legal), own, other)
		mine, theirs := own|gain|disc, other&^gain
		replies := outflanking(theirs, mine)
		merit := bits.OnesCount64(disc&odd) + 2*bits.OnesCount64(disc&corners) - 2*choices(replies)
		options = append(options, option{mine, theirs, replies, merit})
	}
	best := noLead
	for ; len(options) > 0 && best < beta; options = options[1:] {
		next := 0
		for i := range options { // the first is often enough, so the rest are not sorted
			if options[i].merit > options[next].merit {
				next = i
			}
		}
		o := &options[next]
		e.positions++
		best = max(best, -e.search(o.other, o.own, o.replies, free-1, -beta, -max(alpha, best)))
		*o = options[0]
	}
	return best
}

// hurry tries some squares, which include the legal moves. Those in the odd quarters
// come first, since there the mover may have the last word.
func (e *ending) hurry(own, other, candidates, odd uint64, free, alpha, beta int) int {
	best := noLead
	for set, rest := candidates&odd, candidates&^odd; set|rest != 0 && best < beta; set &= set - 1 {
		if set == 0 {
			set, rest = rest, 0
		}
		square := bits.TrailingZeros64(set)
		gain := turned(square, own, other)
		if gain == 0 {
			continue
		}
		e.positions++
		if mine, theirs := own|gain|set&-set, other&^gain; free == 2 {
			best = max(best, -e.last(theirs, mine))
		} else {
			replies := around(mine) &^ (mine | theirs)
			best = max(best, -e.hurry(theirs, mine, replies, odd^quarterOf(square), free-1, -beta, -max(alpha, best)))
		}
	}
	if best == noLead {
		return e.pass(own, other, free, alpha, beta)
	}
	return best
}

// pass is for a side that has no move.
func (e *ending) pass(own, other uint64, free, alpha, beta int) int {
	replies := outflanking(other, own)
	if replies == 0 {
		return finalLead(own, other)
	}
	e.positions++
	return -e.search(other, own, replies, free, -beta, -alpha)
}

// last is for one free square.
func (e *ending) last(own, other uint64) int {
	square := bits.TrailingZeros64(^(own | other))
	if gain := turned(square, own, other); gain != 0 {
		e.positions++
		return leadOver(other &^ gain)
	}
	if loss := turned(square, other, own); loss != 0 {
		e.positions += 2 // a pass, and the move
		return -leadOver(own &^ loss)
	}
	return finalLead(own, other)
}

// leadOver returns the lead of a side that has every square but some.
func leadOver(discs uint64) int { return 64 - 2*bits.OnesCount64(discs) }

func quarterOf(square int) uint64 { return 0x0f0f0f0f << (square & 0o44) }

// oddQuarters returns the quarters of the board that have an odd number of some squares.
func oddQuarters(set uint64) uint64 {
	set ^= set >> 1 // each quarter's sum gathers at its top left
	set ^= set >> 2
	set ^= set >> 8
	set ^= set >> 16
	return (set & (1 | 1<<4 | 1<<32 | 1<<36)) * quarterOf(0)
}

// stableAmong finds more than [stable] does, at more cost: nothing is turned along a line that is full.
func stableAmong(own, empty uint64) uint64 {
	full := func(step uint, forward, back uint64) uint64 { // the masks keep a line from wrapping round
		open := empty
		for range 3 {
			open |= open<<step&forward | open>>step&back
			forward, back, step = forward&(forward<<step), back&(back>>step), 2*step
		}
		return ^open
	}
	const all = ^uint64(0)
	return anchored(own, sides|full(1, all^fileA, all^fileH), ends|full(8, all, all),
		sides|ends|full(7, all^fileH, all^fileA), sides|ends|full(9, all^fileA, all^fileH))
}
