package games

import (
	"cmp"
	"regexp"
	"slices"

	"boyi/engine"
)

// Besides those in package engine, a game's rules may be any of these interfaces.

// Pictured rules have a board.
type Pictured[P any] interface {
	Picture(p P) Picture
	// Cell returns the cell that a legal move fills, the heap that it changes, or -1.
	Cell(p P, m engine.Move) int
}

// Measured rules can be estimated by a formula over [Game.Features].
type Measured[P any] interface {
	// Measure fills in the value of each feature but the last, which is turn.
	Measure(p P, features []float64)
	// Cells returns where on the board a feature is to be seen.
	Cells(p P, feature int) []int
}

// Symmetric rules know that mirror images are worth the same.
type Symmetric[P any] interface {
	MirrorKey(p P) uint64
}

// Ending rules can tell about how long the strong search takes to get to the end.
type Ending[P any] interface {
	SecondsToEnd(p P) float64
}

// Counted rules know about how many different positions can follow one.
type Counted[P any] interface {
	// Positions counts images as one if it is told to.
	Positions(p P, mirrored bool) float64
}

// Spelled rules write a position as what it is, and not as the moves that led to it.
type Spelled[P any] interface {
	Text(p P) string
}

var anyWord = regexp.MustCompile(`^[^` + separators + `]+`)

// New completes the description of a game with its rules and the position that
// it starts from. Only the name is needed, and a look if the rules are [Pictured].
// Other positions are written as their moves, with spaces between.
func New[P any](g Game, rules engine.Rules[P], start P) *Game {
	g.Title, g.Scale = cmp.Or(g.Title, g.Name), cmp.Or(g.Scale, 1)
	g.Sides = cmp.Or(g.Sides, heapSides)
	g.Features = append(slices.Clip(g.Features), turn)
	if g.Evaluations == nil {
		g.Evaluations = []Evaluation{noEvaluation}
	}
	g.open, g.move = fromMoves(rules, start), anyWord
	g.isOwn, g.playsOn = true, true
	g.badMove, g.illegal = "games.illegal_move", "games.illegal_move"
	return &g
}
