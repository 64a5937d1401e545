// Package match plays two players against each other.
package match

import (
	"context"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/tui/internal/tree/model/players"
	"boyi/tui/internal/tree/model/subject"
)

// A Match is a number of games. They come in pairs with one random opening,
// which each player plays from both sides.
type Match struct {
	Start   subject.Ruled
	Players [2]players.Player
	Games   int
	Opening int // random moves
	Seed    int64
}

// UsualOpening returns enough random moves to vary a game, and too few to decide it.
func UsualOpening(g *games.Game) int {
	if g.Look == games.Marks || g.Look == games.Heaps {
		return 1
	}
	return 4
}

// A Tally counts finished games.
type Tally struct {
	Wins  [2]int
	Draws int
}

// Games returns how many there are.
func (t Tally) Games() int { return t.Wins[0] + t.Wins[1] + t.Draws }

// Score returns player 0's share of the points.
func (t Tally) Score() float64 { return (float64(t.Wins[0]) + float64(t.Draws)/2) / float64(t.Games()) }

// Interval returns where the true share lies, at 95% confidence. It allows for two more wins on each
// side, as Agresti and Coull's does, so that a clean sweep of a few games is not taken for certainty.
func (t Tally) Interval() (middle, margin float64) {
	wins, draws, games := float64(t.Wins[0]+2), float64(t.Draws), float64(t.Games()+4)
	middle = (wins + draws/2) / games
	variance := (wins+draws/4)/games - middle*middle
	return middle, 1.96 * math.Sqrt(variance/games)
}

// Play plays on all cores, and calls progress after each game. A game depends
// only on its number, so the tally is the same whichever core takes which. If
// ctx ends, Play returns its error with the tally so far.
func (m Match) Play(ctx context.Context, progress func(Tally)) (tally Tally, err error) {
	var (
		taken   atomic.Int64
		workers sync.WaitGroup
		lock    sync.Mutex // of tally and err
	)
	work := func() {
		for number := taken.Add(1) - 1; number < int64(m.Games) && ctx.Err() == nil; number = taken.Add(1) - 1 {
			payoff, fault := m.playGame(ctx, int(number))
			lock.Lock()
			if fault == nil {
				tally.add(payoff)
				progress(tally)
			} else {
				err = fault
			}
			lock.Unlock()
		}
	}
	for range runtime.GOMAXPROCS(0) {
		workers.Go(work)
	}
	workers.Wait()
	if err == nil && tally.Games() < m.Games {
		err = ctx.Err()
	}
	return tally, err
}

func (t *Tally) add(payoff float64) {
	switch {
	case payoff > 0:
		t.Wins[0]++
	case payoff < 0:
		t.Wins[1]++
	default:
		t.Draws++
	}
}

// playGame returns what player 0 gets, who is MAX in the even games.
func (m Match) playGame(ctx context.Context, number int) (payoff float64, err error) {
	dice := rand.New(rand.NewPCG(uint64(m.Seed), uint64(number/2)))
	var at subject.Subject = m.open(dice)
	for !subject.IsOver(at) {
		if at.Turn() == engine.Chance {
			at = at.Play(players.Roll(at, dice.Float64()))
			continue
		}
		decision, err := m.Players[(number+int(at.Turn()-engine.Max))%2].Choose(ctx, at, players.Turn{Luck: dice.Int64()})
		if err != nil {
			return 0, err
		}
		at = at.Play(decision.Move)
	}
	payoff, _ = at.Payoff()
	return payoff * float64(1-2*(number%2)), at.Err()
}

// open plays the random moves. None of them ends the game or throws it away at once.
func (m Match) open(dice *rand.Rand) subject.Ruled {
	p := m.Start.Position
	for i := 0; i < m.Opening && p.Turn() != engine.Chance; i++ {
		moves := slices.DeleteFunc(p.Moves(), func(move engine.Move) bool {
			return isAdrift(p, move) || p.Play(move).Moves() == nil || p.Play(move).Wins() != nil
		})
		if len(moves) == 0 {
			break
		}
		p = p.Play(moves[dice.IntN(len(moves))])
	}
	return m.Start.At(p)
}

// isAdrift reports whether a stone would lie so far from the centre as to be wasted.
func isAdrift(p games.Position, move engine.Move) bool {
	const reach = 2
	if p.Game().Look != games.Stones {
		return false
	}
	size, cell := p.Picture().Width, p.Cell(move)
	across, down := cell%size-size/2, cell/size-size/2
	return max(across, -across, down, -down) > reach
}
