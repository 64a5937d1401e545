package engine

// Extras are what some rules offer besides the moves, as functions. Those that they lack are nil.
type Extras[P any] struct {
	Key      func(P) uint64
	Estimate func(P) float64
	Bounds   func(P) (low, high float64)
	Guess    func(P, []Move) []Move
	Finish   func(p P, alpha, beta float64) (value float64, positions int, ok bool)
	IsForced func(P) bool
	Odds     func(P, Move) float64
	Player   func(P) int
	Payoffs  func(P) []float64
	Err      func() error

	IsLastMove bool
	// Decides reports whether a value is a win or a loss, and whether no look further ahead would change it.
	Decides func(value float64, lookahead int) (isWon, isFinal bool)
}

// Extended rules are some rules with extras that have been put together by hand.
type Extended[P any] struct {
	Rules[P]
	Extras Extras[P]
}

// Partial rules, such as those read from a file, have methods that they cannot always honour.
type Partial[P any] interface {
	// Withhold clears the extras that these rules lack.
	Withhold(*Extras[P])
}

// Extend finds out what some rules offer.
func Extend[P any](rules Rules[P]) Extended[P] {
	if extended, ok := rules.(Extended[P]); ok {
		return extended
	}
	var x Extras[P]
	if r, ok := rules.(Keyed[P]); ok {
		x.Key = r.Key
	}
	if r, ok := rules.(Estimating[P]); ok {
		x.Estimate = r.Estimate
	}
	if r, ok := rules.(Bounded[P]); ok {
		x.Bounds = r.Bounds
	}
	if r, ok := rules.(Guessing[P]); ok {
		x.Guess = r.Guess
	}
	if r, ok := rules.(Finishing[P]); ok {
		x.Finish = r.Finish
	}
	if r, ok := rules.(Forcing[P]); ok {
		x.IsForced = r.IsForced
	}
	if r, ok := rules.(Chancy[P]); ok {
		x.Odds = r.Odds
	}
	if r, ok := rules.(Multiplayer[P]); ok {
		x.Player, x.Payoffs = r.Player, r.Payoffs
	}
	if r, ok := rules.(Fallible); ok {
		x.Err = r.Err
	}
	if r, ok := rules.(WinOrLose); ok {
		x.IsLastMove = r.IsLastMove()
	}
	if r, ok := rules.(Partial[P]); ok {
		r.Withhold(&x)
	}
	return Extended[P]{rules, x}
}
