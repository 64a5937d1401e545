package engine

// A Move is a move of some game, numbered from 0 as its [Rules] please.
type Move int32

// Rules are a game whose tree is not written out. P is a position: a small
// value that [Rules.Play] copies, so that a search need neither undo a move nor
// allocate. No line of play may go on for ever.
//
// Rules may also be any of the interfaces below, each of which lets a search do more.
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

// Keyed rules let a search remember positions.
type Keyed[P any] interface {
	// Key is equal for positions that are worth the same.
	Key(p P) uint64
}

// Estimating rules let a search stop before the game does.
type Estimating[P any] interface {
	// Estimate guesses at the value of an unfinished game.
	Estimate(p P) float64
}

// Bounded rules know something of a value without a search.
type Bounded[P any] interface {
	// Bounds returns where the value, and the estimate, are sure to lie.
	Bounds(p P) (low, high float64)
}

// Guessing rules say which moves to try first.
type Guessing[P any] interface {
	// Guess is Moves, the likeliest first, less any that cannot be best.
	Guess(p P, moves []Move) []Move
}

// Finishing rules can search the last few moves of a game faster than any general search.
type Finishing[P any] interface {
	// Finish is alpha-beta to the end of an unfinished game, and counts the positions that it met below p.
	// A value at or beyond alpha or beta is a bound. It reports false if the end is too far.
	Finish(p P, alpha, beta float64) (value float64, positions int, ok bool)
}

// Forcing rules know when the side to move must answer a threat. A strong search does not stop there, or count the answer as a move.
type Forcing[P any] interface {
	IsForced(p P) bool
}

// Chancy rules have positions where Turn is Chance.
type Chancy[P any] interface {
	// Odds returns the probability of a move from one of them.
	Odds(p P, m Move) float64
}

// Multiplayer rules give each player a payoff of their own.
type Multiplayer[P any] interface {
	// Player returns who moves, from 0.
	Player(p P) int
	// Payoffs returns what each player gets at the end.
	Payoffs(p P) []float64
}

// WinOrLose rules may promise that every game ends in 1 or -1.
type WinOrLose interface{ IsLastMove() bool }

// Fallible rules can break, as those in someone's file can. From then on Payoff
// must say that every game is over, and Moves give any one move, so that a
// search soon ends. It then returns the error in place of a result.
type Fallible interface {
	// Err returns the first failure, or nil.
	Err() error
}

// Roll returns the move that chance makes for a draw from [0, 1).
func Roll(moves []Move, odds func(Move) float64, draw float64) (rolled Move) {
	for _, move := range moves {
		if chance := odds(move); chance > 0 && draw >= 0 {
			rolled, draw = move, draw-chance
		}
	}
	return rolled
}
