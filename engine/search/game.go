package search

import "boyi/engine"

// A game is some rules, together with their [engine.Extras].
// Those that they lack are nil, or have a plain default.
type game[P any] struct {
	engine.Rules[P]
	nature

	key      func(P) uint64
	estimate func(P) float64
	bounds   func(P) (low, high float64)
	guess    func(P, []engine.Move) []engine.Move
	finish   func(p P, alpha, beta float64) (value float64, positions int, ok bool)
	isForced func(P) bool
	decides  func(value float64, lookahead int) (isWon, isFinal bool)
	odds     func(P, engine.Move) float64
	player   func(P) int
	payoffs  func(P) []float64
	err      func() error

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
	extended := engine.Extend(rules)
	x := extended.Extras
	g := game[P]{
		Rules: extended.Rules,
		key:   x.Key, estimate: x.Estimate, bounds: x.Bounds, guess: x.Guess, decides: x.Decides,
		finish: x.Finish, isForced: x.IsForced,
		odds: x.Odds, player: x.Player, payoffs: x.Payoffs, err: x.Err,
		nature: nature{
			isLastMove: x.IsLastMove, hasChance: x.Odds != nil, hasPayoffs: x.Payoffs != nil,
			hasKeys: x.Key != nil, hasEstimates: x.Estimate != nil, hasGuesses: x.Guess != nil || x.Estimate != nil,
		},
	}
	if !g.hasPayoffs {
		players := zeroSum[P]{g.Rules}
		g.player, g.payoffs = players.Player, players.Payoffs
	}
	return g
}

// failure returns the error of rules that have broken.
func (g *game[P]) failure() error {
	if g.err == nil {
		return nil
	}
	return g.err()
}

// isDecided reports whether a value is a win or a loss that no look further ahead would change.
func (g *game[P]) isDecided(value float64, lookahead int) (isFinal bool) {
	if g.decides != nil {
		_, isFinal = g.decides(value, lookahead)
	}
	return isFinal
}

func (g *game[P]) isWon(value float64) (isWon bool) {
	if g.decides != nil {
		isWon, _ = g.decides(value, 0)
	}
	return isWon
}

// isLost reports whether a value is a loss for whoever moves at p.
func (g *game[P]) isLost(p P, value float64) bool { return g.isWon(value) && value*g.sign(p) < 0 }

// sign is 1 if MAX moves at p, and -1 if MIN does.
func (g *game[P]) sign(p P) float64 { return float64(1 - 2*int(g.Turn(p)-engine.Max)) }

// zeroSum presents MAX and MIN as players 0 and 1.
type zeroSum[P any] struct{ engine.Rules[P] }

func (z zeroSum[P]) Player(p P) int { return int(z.Turn(p) - engine.Max) }

func (z zeroSum[P]) Payoffs(p P) []float64 {
	value, _ := z.Payoff(p)
	return []float64{value, 0 - value} // 0 - 0 is not -0
}
