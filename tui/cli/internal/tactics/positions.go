package tactics

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"boyi/engine"
	"boyi/engine/games"
)

// Asking a program is dear, and playing a game here is cheap. So many games are played,
// their positions are sorted into families by motif, and the cases are shared evenly among those.

// For each case one game is played at each depth, unless that takes more than so much work.
const workPerCase = 10_000

type candidate struct {
	games.Position
	played   int
	families []*family
}

type family struct {
	members []*candidate
	taken   int
}

// A pool is the positions that cases are chosen from.
type pool struct {
	*judge
	random   *rand.Rand
	room     int // in a family
	byMotif  map[motif]*family
	families []*family // in the order that they were met
}

func (c Check) random() *rand.Rand { return rand.New(rand.NewPCG(uint64(c.Seed), 0)) }

// positions returns the cases, those with the fewest moves first.
func (c Check) positions(ctx context.Context) []games.Position {
	const least = 50 // even a few cases should be varied
	size := max(c.Cases, least)
	p := pool{judge: c.judge(ctx), random: c.random(), room: size, byMotif: map[motif]*family{}}
	for depth := 1; depth <= c.Lookahead; depth++ { // each has its own share, or the dearest would take all
		p.work, p.limit = 0, size*workPerCase
		for i := 0; i < size && !p.isSpent(); i++ {
			p.playGame(c.Start.Position, depth)
		}
	}
	return p.choose(c.Cases)
}

// playGame moves at random, but takes back a move that loses within depth more, and keeps
// what it would have led to. So threats come one at a time, and the game goes on until the board is full.
func (p *pool) playGame(at games.Position, depth int) {
	for played := 0; at.Moves() != nil && !p.isSpent(); played++ {
		moves := at.Moves()
		p.random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		if mover(at) == games.Nobody {
			at = at.Play(moves[0])
			continue
		}
		p.add(at, played, quietFamilies(at, played))
		isSafe := func(m engine.Move) bool { return !p.forces(mover(at).Other(), at.Play(m), depth) }
		if isSafe(moves[0]) {
			at = at.Play(moves[0])
			continue
		}
		line := slices.Concat(moves[:1], p.line(mover(at).Other(), at.Play(moves[0]), depth))
		if p.isSpent() {
			return
		}
		p.addWins(at, played, line)
		if i := slices.Index(moves, line[len(line)-1]); i > 0 { // the winning move is likely the one that stops it
			moves[1], moves[i] = moves[i], moves[1]
		}
		safe := slices.IndexFunc(moves[1:], isSafe)
		if safe < 0 {
			return
		} else if len(line) <= p.lookahead {
			p.add(at, played, motifOf(at, line).families())
		}
		at = at.Play(moves[1+safe])
	}
}

// addWins keeps the winner's positions along a line that the side to move loses.
// One with no choice, or with two ways to win at once, could hide a blind spot.
func (p *pool) addWins(at games.Position, played int, line []engine.Move) {
	winner := mover(at).Other()
	for i, m := range line {
		if mover(at) == winner && len(at.Moves()) > 1 && len(at.Wins()) < 2 {
			p.add(at, played+i, motifOf(at, line[i:]).families())
		}
		at = at.Play(m)
	}
}

func (p *pool) add(at games.Position, played int, motifs []motif) {
	c := &candidate{Position: at, played: played}
	for _, m := range motifs {
		if p.byMotif[m] == nil {
			p.byMotif[m] = new(family)
			p.families = append(p.families, p.byMotif[m])
		}
		c.families = append(c.families, p.byMotif[m])
	}
	for _, f := range c.families {
		if len(f.members) < p.room {
			f.members = append(f.members, c)
		}
	}
}

func byMovesPlayed(a, b *candidate) int { return cmp.Compare(a.played, b.played) }

// choose takes each case from the family that has the fewest so far.
func (p *pool) choose(count int) (cases []games.Position) {
	for _, f := range p.families {
		slices.SortStableFunc(f.members, byMovesPlayed)
	}
	var chosen []*candidate
	seen := map[string]bool{}
	for len(chosen) < count && len(p.families) > 0 && p.ctx.Err() == nil {
		neediest := slices.MinFunc(p.families, func(a, b *family) int { return cmp.Compare(a.taken, b.taken) })
		c := neediest.members[0]
		if neediest.members = neediest.members[1:]; len(neediest.members) == 0 {
			p.families = slices.DeleteFunc(p.families, func(f *family) bool { return f == neediest })
		}
		if key := keyOf(c.Position); !seen[key] {
			seen[key], chosen = true, append(chosen, c)
			for _, f := range c.families {
				f.taken++
			}
		}
	}
	slices.SortStableFunc(chosen, byMovesPlayed)
	for _, c := range chosen {
		cases = append(cases, c.Position)
	}
	return cases
}

// keyOf is the same for positions that differ only in how they were reached.
func keyOf(p games.Position) string {
	if p.Game().IsOwn() { // whose board need not show all that matters
		return p.String()
	}
	return p.Snapshot() + p.Mark()
}
