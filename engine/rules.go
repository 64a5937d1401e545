package engine

// A Move is a move of some game, numbered from 0 as its [Rules] please.
type Move int32

// Rules are a game whose tree is not written out. P is a position: a small
// value that [Rules.Play] copies, so that a search need neither undo a move nor
// allocate. No line of play may go on for ever.
//
// Rules may have more methods, each of which lets a search do more:
//
//	Key(p P) uint64                    equal for positions that are worth the same
//	Estimate(p P) float64              a guess at the value of an unfinished game
//	Bounds(p P) (low, high float64)    where that value, and its estimate, are sure to lie
//	Decides(value float64) bool        whether a value is a win or a loss that no deeper look would change
//	Guess(p P, moves []Move) []Move    Moves, likeliest first, less any that cannot be best
//	Odds(p P, m Move) float64          a move's probability, where Turn is Chance
//	Player(p P) int                    who moves, from 0, and with it
//	Payoffs(p P) []float64             what each player gets at the end
//	IsLastMove() bool                  whether every game ends in 1 or -1
type Rules[P any] interface {
	// Turn returns who moves at p: Max, Min or Chance.
	Turn(p P) Kind

	// Moves appends the legal moves of an unfinished game, which has at least one.
	Moves(p P, moves []Move) []Move

	// Play returns the position after a legal move.
	Play(p P, m Move) P

	// Payoff returns what MAX gets, if the game is over.
	Payoff(p P) (value float64, over bool)

	// Name returns a legal move as players write it.
	Name(p P, m Move) string
}
