package games

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"boyi/engine"
	"boyi/engine/search"
)

// randomSquares returns the unfinished positions of some games of random moves.
func randomSquares(games int, keep func(squares) bool) (positions []squares) {
	start, _ := othelloGame.Parse("", false)
	g, dice := othello{}, rand.New(rand.NewPCG(8, 8))
	for range games {
		for p, over := squaresOf(start), false; !over; _, over = g.Payoff(p) {
			if keep(p) {
				positions = append(positions, p)
			}
			moves := g.Moves(p, nil)
			p = g.Play(p, moves[dice.IntN(len(moves))])
		}
	}
	return positions
}

func always(squares) bool { return true }

func TestDiscsTurnAsOnTheBoard(t *testing.T) {
	t.Parallel()
	for _, p := range randomSquares(30, always) {
		for _, square := range cellsOf(p.empty()) {
			var want uint64
			for direction := range 9 {
				dx, dy, run := direction%3-1, direction/3-1, uint64(0)
				for x, y := square%8+dx, square/8+dy; min(x, y) >= 0 && max(x, y) < 8; x, y = x+dx, y+dy {
					disc := uint64(1) << (8*y + x)
					if disc&p.mover != 0 {
						want |= run
					}
					if disc&p.waiter == 0 {
						break
					}
					run |= disc
				}
			}
			if got := turned(square, p.mover, p.waiter); got != want || (want != 0) != (p.legal>>square&1 == 1) {
				t.Fatalf("%x: square %d turns %x, want %x", p, square, got, want)
			}
		}
	}
}

// plainValue is minimax. It also returns the squares that change hands in any line.
func plainValue(p squares) (value float64, changed uint64) {
	g, sign := othello{}, forFirst(p.side, 1)
	if payoff, over := g.Payoff(p); over {
		return payoff, 0
	}
	best := math.Inf(-1)
	for _, m := range g.Moves(p, nil) {
		after := g.Play(p, m)
		value, later := plainValue(after)
		best, changed = max(best, sign*value), changed|later|p.waiter&^after.mover
	}
	return sign * best, changed
}

func TestFinishAgreesWithMinimax(t *testing.T) {
	t.Parallel()
	passes, stables, far := 0, 0, math.Inf(1)
	positions := randomSquares(150, func(p squares) bool { return p.free() <= 7 || p.free() <= 9 && p.legal == 0 })
	positions = append(positions, randomSquares(4, func(p squares) bool { return p.free() == tooFewToRemember })...)
	for _, p := range positions {
		want, changed := plainValue(p)
		limits := []float64{-far, -Won, -64, want - 9, want - 1, want - 1e-6, want, want + 1e-6, want + 0.5, want + 2, want + 20, 64, Won, far}
		for _, alpha := range limits {
			for _, beta := range limits {
				if alpha >= beta {
					continue
				}
				got, met, ok := othello{}.Finish(p, alpha, beta)
				if isRight := got == want || want < got && got <= alpha || beta <= got && got < want; !ok || !isRight || met == 0 && alpha < -64 && beta > 64 {
					t.Fatalf("%x in (%v, %v): %v after %d positions, want %v", p, alpha, beta, got, met, want)
				}
			}
		}
		safe := stableAmong(p.mover, p.empty()) | stableAmong(p.waiter, p.empty())
		if safe&changed != 0 {
			t.Fatalf("%x: %x can be turned", p, safe&changed)
		}
		stables += bits.OnesCount64(safe &^ stable(p.mover) &^ stable(p.waiter))
		passes += 1 - min(bits.OnesCount64(p.legal), 1)
	}
	if passes == 0 || stables == 0 {
		t.Errorf("%d positions had a pass, and full lines made %d discs stable", passes, stables)
	}
}

func solveSquares(p squares, settings search.Settings) float64 {
	settings.Algorithm = search.AlphaBeta
	result, _ := Position{game: &othelloGame, state: newState(othello{}, p)}.Searcher(Method{Settings: settings}).Search(context.Background(), nil)
	return result.Value
}

var strongest = search.Settings{Table: true, Bounds: true, Strong: true, Order: search.GuessFirst}

func TestOthelloIsSolvedAsByPlainAlphaBeta(t *testing.T) {
	t.Parallel()
	for _, p := range randomSquares(3, func(p squares) bool { return p.free() == 12 || p.free() == 13 }) {
		if got, want := solveSquares(p, strongest), solveSquares(p, search.Settings{Order: search.GuessFirst}); got != want {
			t.Errorf("%x is worth %v, want %v", p, got, want)
		}
	}
}

func TestGuessesLeaveOutNoSquare(t *testing.T) {
	t.Parallel()
	g := othello{}
	for _, p := range randomSquares(10, always) {
		for _, got := range [][]engine.Move{g.Guess(p, nil), g.ponder(p, nil)} {
			if slices.Sort(got); !slices.Equal(got, g.Moves(p, nil)) {
				t.Fatalf("%x: got %v", p, got)
			}
		}
	}
}

// images returns a position in each of the board's eight orientations.
func images(p squares) (all []squares) {
	for i := range 8 {
		flip := []func(uint64) uint64{bits.ReverseBytes64, transpose}[i%2]
		p = newSquares(flip(p.mover), flip(p.waiter), p.side)
		all = append(all, p)
	}
	return all
}

func (s shape) fits(x, o uint64) bool {
	for square, mark := range []byte(s.edge + s.inside) {
		if mark != anySquare && mark != markOf[ownerOf(1<<square, x, o)] {
			return false
		}
	}
	return true
}

func TestEdgesAreTheSumOfTheirShapes(t *testing.T) {
	t.Parallel()
	for _, p := range randomSquares(8, always) {
		early, late := 0, 0
		for _, image := range images(p) {
			for _, s := range edgeShapes {
				if s.fits(image.mover, image.waiter) {
					early, late = early+int(s.early), late+int(s.late)
				}
				if s.fits(image.waiter, image.mover) {
					early, late = early-int(s.early), late-int(s.late)
				}
			}
		}
		for free, want := range map[int]int{60: early, (earlyShapes + lateShapes) / 2: (early + late) / 2, 1: late} {
			if got := edgeWorth(p.mover, p.waiter, free); got != want {
				t.Fatalf("%x with %d free: got %d, want %d", p, free, got, want)
			}
		}
	}
}

func TestOthellosEstimateFavoursNoColourOrCorner(t *testing.T) {
	t.Parallel()
	estimate := estimateFor(othello{}, Method{}, &othelloGame)
	for _, p := range randomSquares(10, always) {
		want := estimate(p)
		for _, image := range images(p) {
			image.side = 1 - image.side
			if got := -estimate(image); got != want || got != math.Round(got) {
				t.Fatalf("%x: got %v, want the whole number %v", image, got, want)
			}
		}
	}
}

func BenchmarkOthelloEnding(b *testing.B) {
	positions := randomSquares(30, func(p squares) bool { return p.free() == 16 })
	for b.Loop() {
		for _, p := range positions {
			solveSquares(p, strongest)
		}
	}
}
