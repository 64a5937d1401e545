package narrate

import (
	"math"
	"strings"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/tui/internal/say"
)

// WonSign comes before the payoff of a game that a search has seen won, which outranks any estimate.
const WonSign = "★"

// OfGame is [New] for a tree that a search of a game by rules has grown.
func OfGame(words *say.Printer, t *engine.Tree) *Narrator {
	return &Narrator{
		Words: words, Tree: t, Solution: engine.Solve(t), ofGame: true,
		standIn: func(engine.Node) string { return words.Text("explain.now") }, // only the root has no move
	}
}

// IsOfGame reports whether the narrator was made by [OfGame].
func (n *Narrator) IsOfGame() bool { return n.ofGame }

// IsWon reports whether a value stands for a game that is won, and not for an estimate.
func (n *Narrator) IsWon(value float64) bool {
	_, decided := games.Score(value)
	return n.ofGame && decided
}

// Number writes a value.
func (n *Narrator) Number(value float64) string {
	score, _ := games.Score(value)
	switch {
	case n.IsWon(value) && score < 0:
		return "-" + WonSign + n.Words.Number(-score)
	case n.IsWon(value):
		return WonSign + n.Words.Number(score)
	case n.ofGame && math.Abs(value) >= 0.01: // a formula may divide
		return n.Words.Number(math.Round(100*value) / 100)
	}
	return n.Words.Number(value)
}

// path names a position by the last moves that lead to it. A move alone would
// be ambiguous, and without brackets a column would read as a value.
func (n *Narrator) path(node engine.Node) string {
	const mostMoves = 3
	moves := []string{n.FullName(node)}
	for node = n.Tree.Parent(node); node > engine.Root && len(moves) < mostMoves; node = n.Tree.Parent(node) {
		moves = append([]string{n.FullName(node)}, moves...)
	}
	if node > engine.Root {
		moves[0] = n.Words.Symbols("…") + moves[0]
	}
	return "[" + strings.Join(moves, " ") + "]"
}

// EstimateSign returns what stands before an estimate. A game's are often negative, and ~-9 is hard to read.
func (n *Narrator) EstimateSign() string {
	if n.ofGame {
		return n.Words.Symbols("≈")
	}
	return "~"
}
