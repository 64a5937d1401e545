package games

import "slices"

// Where the first player's features are, after x1 to o4. The second player's follow each.
const (
	openThreesAt = 8 + 2*iota
	attacksAt
	forksAt
)

func (gomoku) Measure(p points, features []float64) {
	for i := range openThreesAt {
		features[i] = float64(p.fives[i%2][i/2+1])
	}
	mover, other := p.side(), 1-p.side()
	attacks, forks := p.attacks(mover)
	features[openThreesAt], features[openThreesAt+1] = float64(p.openThrees(0)), float64(p.openThrees(1))
	features[attacksAt+mover], features[attacksAt+other] = float64(attacks.size()), 0
	features[forksAt+mover], features[forksAt+other] = float64(forks.size()), 0
}

func (g gomoku) Cells(p points, feature int) []int {
	if feature < openThreesAt {
		return g.Picture(p).lineCells(5, feature)
	}
	var set pointSet
	switch side := feature % 2; feature - side {
	case openThreesAt:
		for line := range p.lines {
			for at := range along(covered(p.openThreesIn(line, side)) & p.lines[line][side]) {
				set.add(pointsOf[line][at])
			}
		}
	case attacksAt:
		set, _ = p.attacks(side)
	case forksAt:
		_, set = p.attacks(side)
	}
	return slices.Collect(set.all())
}

// openEnded returns where six points begin whose first and last are free.
func openEnded(free uint16) uint16 { return free & (free >> 5) }

// openThreesIn returns where a line has a three that one stone would make a four with both ends free.
func (p *points) openThreesIn(line, side int) uint16 {
	stones, room := p.lines[line][side], p.room(line, side)
	_, _, threes, _ := stretches(stones, room)
	return threes & openEnded(room&^stones)
}

// openThrees counts the lines that have one.
func (p *points) openThrees(side int) (lines int) {
	if p.fives[side][3] == 0 {
		return 0
	}
	for line := range p.lines {
		if bitsIn(p.lines[line][side]) >= 3 && p.openThreesIn(line, side) != 0 {
			lines++
		}
	}
	return lines
}

// attacks returns the points where a side would make a four or an open three, and those where it would along two
// lines. It has none unless it has the initiative: it is to move, and has no four or open three to answer.
func (p *points) attacks(side int) (attacks, forks pointSet) {
	if side != p.side() || p.fives[1-side][4] > 0 || p.openThrees(1-side) > 0 {
		return attacks, forks
	}
	for line := range p.lines {
		stones := p.lines[line][side]
		if stones&(stones-1) == 0 {
			continue
		}
		room := p.room(line, side)
		_, twos, threes, _ := stretches(stones, room)
		twos &= openEnded(room &^ stones)
		for at := range along((twos<<1 | twos<<2 | twos<<3 | twos<<4 | covered(threes)) &^ stones) {
			point := pointsOf[line][at]
			if attacks.has(point) {
				forks.add(point)
			}
			attacks.add(point)
		}
	}
	return attacks, forks
}
