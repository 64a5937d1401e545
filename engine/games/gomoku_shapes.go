package games

import (
	"iter"
	"math/bits"
)

// This file reads shapes off Gomoku's lines. A stretch is five points in a row with none
// of the other side's stones. It is a four if it holds four stones, a three if three, and so on.

// A pointSet has a bit for each point.
type pointSet [4]uint64

var everyPoint = pointSet{1<<64 - 1, 1<<64 - 1, 1<<64 - 1, 1<<64 - 1}

func (s *pointSet) add(point uint8)      { s[point/64] |= 1 << (point % 64) }
func (s *pointSet) has(point uint8) bool { return s[point/64]>>(point%64)&1 != 0 }

func (s *pointSet) addAll(t *pointSet) {
	for i := range s {
		s[i] |= t[i]
	}
}

func (s *pointSet) keepOnly(t *pointSet) {
	for i := range s {
		s[i] &= t[i]
	}
}

func (s *pointSet) meets(t *pointSet) bool {
	return s[0]&t[0]|s[1]&t[1]|s[2]&t[2]|s[3]&t[3] != 0
}

func (s *pointSet) isWithin(t *pointSet) bool {
	return s[0]&^t[0]|s[1]&^t[1]|s[2]&^t[2]|s[3]&^t[3] == 0
}

func (s *pointSet) size() (count int) {
	for _, word := range s {
		count += bits.OnesCount64(word)
	}
	return count
}

func (s *pointSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

func bitsIn(line uint16) int { return bits.OnesCount16(line) }

// along yields the place of each bit of a line.
func along(line uint16) iter.Seq[int] {
	return func(yield func(int) bool) {
		for line != 0 && yield(bits.TrailingZeros16(line)) {
			line &= line - 1
		}
	}
}

// room returns the points of a line that the other side has not taken.
func (p *points) room(line, side int) uint16 {
	return (1<<len(pointsOf[line]) - 1) &^ p.lines[line][1-side]
}

// fiveLong returns where five bits in a row begin.
func fiveLong(b uint16) uint16 { return b & (b >> 1) & (b >> 2) & (b >> 3) & (b >> 4) }

// startsThrough returns where the stretches begin that would hold a place.
func startsThrough(at int) uint16 { return uint16(uint32(five) << at >> 4) }

// covered returns the points of the stretches that begin at some bits.
func covered(starts uint16) uint16 { return starts | starts<<1 | starts<<2 | starts<<3 | starts<<4 }

// addBits adds three lines bit by bit.
func addBits(a, b, c uint16) (sum, carry uint16) { return a ^ b ^ c, a&b | c&(a^b) }

// stretches returns where those of a line begin that hold one stone, two, three and four. It counts them all at once.
func stretches(stones, room uint16) (ones, twos, threes, fours uint16) {
	part, carry := addBits(stones, stones>>1, stones>>2)
	odd, again := addBits(part, stones>>3, stones>>4)
	open, pair := fiveLong(room), carry^again
	return open & odd &^ (carry | again), open & pair &^ odd, open & pair & odd, open & carry & again &^ odd
}

// winningPoints returns how many points would give a side five, and one of them.
func (p *points) winningPoints(side int) (count int, one uint8) {
	if p.fives[side][4] == 0 {
		return 0, 0
	}
	var found pointSet
	for line := range p.lines {
		if stones := p.lines[line][side]; bitsIn(stones) >= 4 {
			_, _, _, fours := stretches(stones, p.room(line, side))
			for at := range along(covered(fours) &^ stones) {
				one = pointsOf[line][at]
				found.add(one)
			}
		}
	}
	return found.size(), one
}

// A four is a move that makes one, and the block that it forces.
type four struct{ point, block uint8 }

// fours appends those that a side can make. A point comes once for each three that it lies in.
func (p *points) fours(side int, list []four) []four {
	for line, left := 0, int(p.fives[side][3]); left > 0; line++ {
		stones := p.lines[line][side]
		if bitsIn(stones) < 3 {
			continue
		}
		_, _, threes, _ := stretches(stones, p.room(line, side))
		for from := range along(threes) {
			gaps := five << from &^ stones
			a, b := pointsOf[line][bits.TrailingZeros16(gaps)], pointsOf[line][bits.Len16(gaps)-1]
			list = append(list, four{a, b}, four{b, a})
			left--
		}
	}
	return list
}

// defences returns the points that leave a side no move with two winning points, such
// as an open three has. It reports false if the side has no such move anyway.
func (p *points) defences(against int) (defences pointSet, isNeeded bool) {
	if p.fives[against][3] < 2 {
		return everyPoint, false
	}
	defences = everyPoint
	fours := p.fours(against, make([]four, 0, 32))
	for _, f := range fours {
		var stops pointSet
		for _, other := range fours {
			if other.point == f.point {
				stops.add(other.block)
			}
		}
		if wins := stops.size(); wins == 1 {
			continue
		} else if wins > 2 { // to take one of them is not enough
			stops = pointSet{}
		}
		stops.add(f.point)
		defences.keepOnly(&stops)
		isNeeded = true
	}
	return defences, isNeeded
}
