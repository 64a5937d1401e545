package games

import "boyi/engine"

// This file has what lets a search of Gomoku see further than it looks.

// IsForced reports whether the mover must block a four.
func (gomoku) IsForced(p points) bool {
	return p.fives[1-p.side()][4] > 0
}

// Bounds sees a win with the next stone or by a run of fours, and a loss to two winning points.
func (gomoku) Bounds(p points) (low, high float64) {
	side := p.side()
	winIn := func(moves int) int { return fiveWorth(p.stones + moves) }
	if p.fives[side][4] > 0 {
		return boundsForFirst(side, winIn(1), winIn(1))
	}
	threats, _ := p.winningPoints(1 - side)
	if threats > 1 {
		return boundsForFirst(side, -winIn(2), -winIn(2))
	}
	if threats == 0 && p.fives[side][3] == 0 { // so the mover cannot gain time
		if defences, _ := p.defences(1 - side); defences == (pointSet{}) {
			return boundsForFirst(side, -winIn(4), -winIn(4))
		}
	}
	switch fours := p.shortestRun().fours; fours {
	case 0:
		return boundsForFirst(side, -winIn(4), winIn(5))
	case 1:
		return boundsForFirst(side, winIn(3), winIn(3))
	default:
		return boundsForFirst(side, winIn(2*fours+1), winIn(5))
	}
}

// Guess leaves no choice if there is a four. Against an open three it leaves only the defences and
// the mover's own fours, since all else loses as fast as can be. The first four of a run comes first.
func (gomoku) Guess(p points, moves []engine.Move) []engine.Move {
	side := p.side()
	for _, whose := range [...]int{side, 1 - side} {
		if count, point := p.winningPoints(whose); count > 0 {
			return append(moves, engine.Move(point))
		}
	}
	worthTrying, isThreatened := p.defences(1 - side)
	if isThreatened {
		for _, f := range p.fours(side, make([]four, 0, 32)) {
			worthTrying.add(f.point)
		}
		if worthTrying == (pointSet{}) { // the game is lost
			worthTrying = everyPoint
		}
	}
	first := len(moves)
	for _, point := range fromCentre {
		if (!isThreatened || worthTrying.has(uint8(point))) && p.owner(point) == Nobody {
			moves = append(moves, engine.Move(point))
		}
	}
	merits := p.merits()
	putBestFirst(moves[first:], &merits)
	return moves
}

// putBestFirst sorts the best moves into the first places. To sort the rest would take a search longer than all else.
func putBestFirst(moves []engine.Move, merits *[gomokuPoints]int) {
	const places = 16
	for i, move := range moves {
		at := min(i, places)
		if at == places && merits[move] <= merits[moves[at-1]] {
			continue
		}
		moves[i] = moves[at]
		for ; at > 0 && merits[moves[at-1]] < merits[move]; at-- {
			moves[at] = moves[at-1]
		}
		moves[at] = move
	}
}

// What a point gains from a stretch with one stone, two or three: the mover's, or the other side's.
var (
	attack  = [...]int{10, 34, 55}
	defence = [...]int{2, 21, 45}
)

// And what it gains as a fork, or as the start of a run.
const (
	forkMerit = 130
	runMerit  = 1 << 20
)

// merits rates each free point by the stretches that it would extend or spoil, and by what it would begin.
func (p *points) merits() (merits [gomokuPoints]int) {
	for line, both := range p.lines {
		for side, stones := range both {
			if stones == 0 {
				continue
			}
			gains := &defence
			if side == p.side() {
				gains = &attack
			}
			ones, twos, threes, _ := stretches(stones, p.room(line, side))
			for at := range along(covered(ones|twos|threes) &^ stones) {
				through := startsThrough(at)
				merits[pointsOf[line][at]] += gains[0]*bitsIn(ones&through) + gains[1]*bitsIn(twos&through) + gains[2]*bitsIn(threes&through)
			}
		}
	}
	_, forks := p.attacks(p.side())
	for point := range forks.all() {
		merits[point] += forkMerit
	}
	if win := p.shortestRun(); win.fours > 0 {
		merits[win.first] += runMerit
	}
	return merits
}
