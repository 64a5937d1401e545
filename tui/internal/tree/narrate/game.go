package narrate

import (
	"math"
	"slices"
	"strings"

	"boyi/engine"
	"boyi/engine/eval"
	"boyi/engine/games"
	"boyi/engine/search"
	"boyi/tui/internal/say"
)

// OfGame is [New] for a tree that has been grown from a position in a game by rules.
func OfGame(words *say.Printer, t *engine.Tree, from games.Position) *Narrator {
	return &Narrator{
		Words: words, Tree: t, Solution: engine.Solve(t), ofGame: true, from: from,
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

// Number writes a value. A game that is won is not a number, and reads as "MAX's win in 3".
func (n *Narrator) Number(value float64) string {
	switch {
	case n.IsWon(value):
		return n.win(value, winMessages{"explain.win_in", "explain.win_by", "explain.win"})
	case n.ofGame && (math.Abs(value) >= 0.01 || math.Abs(value) < 1e-5): // a formula may divide, and a window may be a hair wide
		return n.Words.Number(math.Round(100*value)/100 + 0)
	}
	return n.Words.Number(value)
}

// WinNote is [Narrator.Brief] for a win, with how soon it comes or by how much.
func (n *Narrator) WinNote(value float64) string {
	return n.win(value, winMessages{"explain.wins_in", "explain.wins_by", "explain.wins"})
}

// winMessages word a win in some moves, by some margin, and with neither.
type winMessages struct{ in, by, plain string }

// win says who wins, and in how many moves of their own from the root, or else by how much.
func (n *Narrator) win(value float64, messages winMessages) string {
	score, _ := games.Score(value)
	args := say.Args{"player": n.Player(winnerOf(value)), "wins": n.Brief(value), "margin": n.Number(math.Abs(score))}
	if moves := n.from.MovesToWin(score); moves > 0 {
		args["moves"] = say.Int((moves + 1) / 2)
		return n.Words.Fill(messages.in, args)
	} else if !n.from.Game().HasMargin(score) {
		return n.Words.Fill(messages.plain, args)
	}
	return n.Words.Fill(messages.by, args)
}

func winnerOf(value float64) engine.Kind {
	if value > 0 {
		return engine.Max
	}
	return engine.Min
}

// Brief is Number for where there is room for only a few characters.
func (n *Narrator) Brief(value float64) string {
	if !n.IsWon(value) {
		return n.Number(value)
	}
	return n.Words.Text(byKind{engine.Max: "explain.max_wins", engine.Min: "explain.min_wins"}[winnerOf(value)])
}

// wonNote is what a node says of a value that is a win.
func (n *Narrator) wonNote(known search.Estimate, isDone bool) string {
	switch {
	case known.Bound.Promises(known.Value):
		return n.Brief(known.Value)
	case isDone:
		return n.Words.Text("explain.no_better")
	}
	return n.Brief(known.Value) + "?"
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

// MoveLabel is [Narrator.FullName] for a picture, where a game's move must not read as a value.
func (n *Narrator) MoveLabel(node engine.Node) string {
	name := n.FullName(node)
	if !n.ofGame || node == engine.Root {
		return name
	}
	return labelOf(n.Words, n.from.Game().Look, n.Tree.Kind(n.Tree.Parent(node)), name)
}

// EstimateSign returns what stands before an estimate. A game's are often negative, and ~-9 is hard to read.
func (n *Narrator) EstimateSign() string {
	if n.ofGame {
		return n.Words.Symbols("≈")
	}
	return "~"
}

// EstimateWorking works out a position's estimate, a line for each term. A game file's has none.
func EstimateWorking(words *say.Printer, p games.Position, evaluation string) (lines []string) {
	judged, err := eval.Judge(p, evaluation)
	if err != nil || judged.Formula == "0" {
		return nil
	}
	for _, term := range judged.Terms {
		steps := slices.Compact([]string{say.Plain(term.Text), say.Plain(term.Working), words.Number(term.Value)})
		lines = append(lines, strings.Join(steps, " = "))
	}
	return lines
}
