package games

import (
	"math/bits"
	"slices"
	"sync"
)

// A run is a win by fours: each must be blocked, and the last has two winning points.
//
// To try the fours in every order takes twice as long, or more, for each that has nothing to do with
// the win. So runs are planned first, much as in Allis's dependency-based search: a four is only
// joined to those whose stones it needs. A plan overlooks that a block may make a four
// too, so it is then played out. Only if that refutes a plan is every order tried.
type run struct {
	fours int // 0 if there is no run
	first uint8
}

// A search for a run stops, with the best that it has, after so many steps of planning or of
// play. That is under a millisecond, and is hardly ever reached but on a board made for it.
const (
	mostPlanned = 2000
	mostPlayed  = 200
)

// shortestRun returns the mover's, who must have no four yet.
func (p *points) shortestRun() run {
	if p.fives[p.side()][3] == 0 {
		return run{}
	}
	if threats, block := p.winningPoints(1 - p.side()); threats > 0 {
		return p.runFromBlock(threats, block)
	}
	r := runFinders.Get().(*runFinder)
	defer runFinders.Put(r)
	return r.find(p)
}

// runFromBlock is shortestRun for a mover who must block, and so needs the block to be a four.
func (p *points) runFromBlock(threats int, block uint8) run {
	next := *p
	next.place(block)
	wins, reply := next.winningPoints(p.side())
	if threats > 1 || wins == 0 {
		return run{}
	} else if wins > 1 {
		return run{1, block}
	}
	next.place(reply)
	if rest := next.shortestRun(); rest.fours > 0 {
		return run{rest.fours + 1, block}
	}
	return run{}
}

// A plan is some fours, in no order.
type plan struct{ stones, blocks pointSet }

// A gain is a plan whose last four puts a stone on some point.
type gain struct {
	plan
	point uint8
	fours int
}

type runFinder struct {
	from points
	side int
	best run

	gains    []gain
	taken    [gomokuPoints][]int16 // the gains at each point that have been followed up
	gainable [gomokuLines]uint16   // the points that have any
	tested   []pointSet            // the stones of each plan that has been played out
	refuted  int                   // the length of the shortest that failed; 0 if none has

	fours []four   // those of every open position in play, the deepest last
	seen  []uint64 // the keys of positions in play

	planned, played int
}

// A trial says which fours to play out, and when to stop.
type trial struct {
	allowed pointSet
	enough  int // a run this short ends it
	stopAt  int // and so does this count of steps
}

// runFinders keeps their room from one position to the next.
var runFinders = sync.Pool{New: func() any { return new(runFinder) }}

// find follows up the gains, the shortest first.
func (r *runFinder) find(p *points) run {
	r.reset(p)
	r.fours = p.fours(r.side, r.fours)
	for _, f := range r.fours {
		if f.isDouble(r.fours) { // no limit may hide a run of one: Bounds counts on that
			return run{1, f.point}
		}
		r.add(plan{}, f)
	}
	for fours, left := 1, true; left && r.isShorter(fours); fours++ {
		left = false
		for i := 0; i < len(r.gains) && r.isShorter(fours); i++ {
			if r.gains[i].fours == fours {
				r.followUp(i)
			}
			left = left || r.gains[i].fours > fours
		}
	}
	if r.refuted > 0 && r.isShorter(r.refuted) { // a four that gains nothing may still spoil the other side's
		r.playOut(&trial{everyPoint, r.refuted, mostPlayed})
	}
	return r.best
}

func (r *runFinder) reset(p *points) {
	for i := range r.gains {
		point := r.gains[i].point
		r.taken[point] = r.taken[point][:0]
	}
	clear(r.gainable[:])
	r.from, r.side, r.best = *p, p.side(), run{}
	r.gains, r.fours, r.tested = r.gains[:0], r.fours[:0], r.tested[:0]
	r.refuted, r.planned, r.played = 0, 0, 0
}

func (r *runFinder) isShorter(fours int) bool { return r.best.fours == 0 || fours < r.best.fours }

// add keeps the gain of one more four.
func (r *runFinder) add(before plan, f four) {
	before.stones.add(f.point)
	before.blocks.add(f.block)
	r.gains = append(r.gains, gain{before, f.point, before.stones.size()})
}

// followUp looks at each stretch through a gain's point, alone and with the gains before it.
func (r *runFinder) followUp(i int) {
	g := r.gains[i]
	for _, other := range r.taken[g.point] {
		if cheaper := &r.gains[other]; cheaper.stones.isWithin(&g.stones) && cheaper.blocks.isWithin(&g.blocks) {
			return
		}
	}
	r.taken[g.point] = append(r.taken[g.point], int16(i))
	for _, at := range placesOf[g.point] {
		line := int(at.line)
		r.gainable[line] |= 1 << at.along
		stones := r.from.lines[line][r.side]
		hoped := stones | r.gainable[line]
		if bitsIn(hoped) < 3 {
			continue
		}
		for from := range along(fiveLong(r.from.room(line, r.side)) & startsThrough(int(at.along))) {
			if bitsIn(hoped>>from&five) >= 3 {
				r.fill(&g.plan, line, five<<from&^stones&^(1<<at.along), 0)
			}
		}
	}
}

// fill decides, for each free point of a stretch, whether to gain it or to leave it as a gap.
func (r *runFinder) fill(base *plan, line int, free, gaps uint16) {
	if r.planned++; r.planned > mostPlanned {
		return
	} else if free == 0 {
		r.conclude(base, line, gaps)
		return
	}
	next := free & -free
	point := pointsOf[line][bits.TrailingZeros16(next)]
	if base.blocks.has(point) {
		return
	} else if base.stones.has(point) {
		r.fill(base, line, free&^next, gaps)
		return
	}
	if bitsIn(gaps) < 2 {
		r.fill(base, line, free&^next, gaps|next)
	}
	for _, i := range r.taken[point] {
		if both := r.gains[i].plan; !both.stones.meets(&base.blocks) && !both.blocks.meets(&base.stones) {
			both.stones.addAll(&base.stones)
			both.blocks.addAll(&base.blocks)
			r.fill(&both, line, free&^next, gaps)
		}
	}
}

// conclude takes a stretch with two gaps for two more gains. One gap is a winning point that no block has taken.
func (r *runFinder) conclude(base *plan, line int, gaps uint16) {
	if gaps == 0 {
		return
	}
	a, b := pointsOf[line][bits.TrailingZeros16(gaps)], pointsOf[line][bits.Len16(gaps)-1]
	if base.stones.has(a) || base.stones.has(b) || base.blocks.has(a) || base.blocks.has(b) {
		return
	}
	if a == b {
		r.test(base)
		return
	}
	r.add(*base, four{a, b})
	r.add(*base, four{b, a})
}

// test plays out a plan that would win, if it is new and the shortest so far.
func (r *runFinder) test(base *plan) {
	fours := base.stones.size()
	if !r.isShorter(fours) || slices.Contains(r.tested, base.stones) {
		return
	}
	r.tested = append(r.tested, base.stones)
	r.playOut(&trial{base.stones, fours, min(r.played+2*fours, mostPlayed)}) // leaving steps for other plans
	if r.isShorter(fours) && (r.refuted == 0 || fours < r.refuted) {
		r.refuted = fours
	}
}

// playOut tries some fours in every order, by the rules.
func (r *runFinder) playOut(t *trial) {
	r.seen = r.seen[:0]
	r.play(&r.from, run{}, t)
}

// play goes on with a run that has come to p.
func (r *runFinder) play(p *points, begun run, t *trial) {
	threats, block := p.winningPoints(1 - r.side)
	if threats > 1 {
		return
	}
	first := len(r.fours)
	r.fours = p.fours(r.side, r.fours)
	fours := r.fours[first:]
	if threats > 0 {
		fours = slices.DeleteFunc(fours, func(f four) bool { return f.point != block })
	}
	if i := slices.IndexFunc(fours, func(f four) bool { return f.isDouble(fours) }); i >= 0 && r.isShorter(begun.fours+1) {
		r.best = begun.then(fours[i].point)
	}
	for _, f := range fours {
		if !r.isShorter(begun.fours+2) || !r.isShorter(t.enough) || r.played >= t.stopAt {
			break
		} else if threats == 0 && !t.allowed.has(f.point) {
			continue
		}
		key := p.key ^ stoneKey(int(f.point), r.side) ^ stoneKey(int(f.block), 1-r.side)
		if !slices.Contains(r.seen, key) {
			r.played, r.seen = r.played+1, append(r.seen, key)
			next := *p
			next.place(f.point)
			next.place(f.block)
			r.play(&next, begun.then(f.point), t)
		}
	}
	r.fours = r.fours[:first]
}

// then returns a run with one more four.
func (r run) then(point uint8) run {
	if r.fours == 0 {
		return run{1, point}
	}
	return run{r.fours + 1, r.first}
}

// isDouble reports whether a four needs a second block.
func (f four) isDouble(among []four) bool {
	return slices.ContainsFunc(among, func(other four) bool { return other.point == f.point && other.block != f.block })
}
