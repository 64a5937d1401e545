package search

import "boyi/engine"

// A game is some rules, together with whichever of the optional methods of
// [engine.Rules] they have. The others are nil, or have a plain default.
type game[P any] struct {
	engine.Rules[P]
	nature

	key      func(P) uint64
	estimate func(P) float64
	bounds   func(P) (low, high float64)
	guess    func(P, []engine.Move) []engine.Move
	decides  func(value float64) bool
	odds     func(P, engine.Move) float64
	player   func(P) int
	payoffs  func(P) []float64

	// Only a written tree has these.
	worth   func(p P, player int) float64 // under best play
	height  func(P) int
	exceeds func(a, b float64) bool // by more than an average's rounding
}

// A nature is what decides whether some settings suit a game.
type nature struct {
	isWritten                         bool
	isLastMove, hasChance, hasPayoffs bool
	hasKeys, hasEstimates, hasGuesses bool
}

func gameOf[P any](rules engine.Rules[P]) game[P] {
	g := game[P]{Rules: rules}
	if r, ok := rules.(interface{ Key(P) uint64 }); ok {
		g.key, g.hasKeys = r.Key, true
	}
	if r, ok := rules.(interface{ Estimate(P) float64 }); ok {
		g.estimate, g.hasEstimates, g.hasGuesses = r.Estimate, true, true
	}
	if r, ok := rules.(interface{ Bounds(P) (_, _ float64) }); ok {
		g.bounds = r.Bounds
	}
	if r, ok := rules.(interface{ Decides(float64) bool }); ok {
		g.decides = r.Decides
	}
	if r, ok := rules.(guesser[P]); ok {
		g.guess, g.hasGuesses = r.Guess, true
	}
	if r, ok := rules.(interface{ Odds(P, engine.Move) float64 }); ok {
		g.odds, g.hasChance = r.Odds, true
	}
	if r, ok := rules.(interface{ IsLastMove() bool }); ok {
		g.isLastMove = r.IsLastMove()
	}
	players, ok := rules.(manyPlayers[P])
	if !ok {
		players = zeroSum[P]{rules}
	}
	g.player, g.payoffs, g.hasPayoffs = players.Player, players.Payoffs, ok
	return g
}

func (g *game[P]) isDecided(value float64) bool { return g.decides != nil && g.decides(value) }

type guesser[P any] interface {
	Guess(P, []engine.Move) []engine.Move
}

type manyPlayers[P any] interface {
	Player(P) int
	Payoffs(P) []float64
}

// zeroSum presents MAX and MIN as players 0 and 1.
type zeroSum[P any] struct{ engine.Rules[P] }

func (z zeroSum[P]) Player(p P) int { return int(z.Turn(p) - engine.Max) }

func (z zeroSum[P]) Payoffs(p P) []float64 {
	value, _ := z.Payoff(p)
	return []float64{value, 0 - value} // 0 - 0 is not -0
}
