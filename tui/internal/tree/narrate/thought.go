package narrate

import (
	"math"
	"strings"

	"boyi/engine"
	"boyi/engine/eval"
	"boyi/engine/games"
	"boyi/tui/internal/say"
)

var reasons = [...]string{
	eval.WinsNow: "board.why_wins_now", eval.OnlyMove: "board.why_only", eval.Guesses: "board.why_guess", eval.Overlooks: "board.why_overlooks",
	eval.Blocks: "board.why_blocks", eval.Forks: "board.why_forks", eval.Proves: "board.why_proves",
	eval.Threatens: "board.why_threatens", eval.Samples: "board.why_samples", eval.Averages: "board.why_averages", eval.Estimates: "board.why_estimates",
}

// Reason says why a search of a game by rules chose its move. The other side has a name.
func Reason(words *say.Printer, t *eval.Thought, why eval.Reason, other string) string {
	message := reasons[why.Ground]
	switch heaps := t.From.Game().Look == games.Heaps; {
	case RestsOnProof(t, why):
		message = reasons[eval.Proves]
	case why.Ground == eval.Tactic, why.Ground == eval.Forks && t.From.Achieves(t.Best).Kind.IsDecisive():
		return words.Fill("motif.it", say.Args{"does": Motif(words, t.From, t.From.Achieves(t.Best))})
	case why.Forced:
		message = "board.why_forced"
	case why.Ground == eval.Estimates && heaps && t.Value == 0:
		message = "board.why_level"
	}
	return words.Fill(message, say.Args{
		"threat": spellOut(words, t.From.Game(), why.Threat), "other": other, "depth": say.Int(t.Lookahead), "playouts": say.Count(t.Playouts),
	})
}

// RestsOnProof reports whether the proof is all that there is to say for a move. Heaps have no threats to speak of.
func RestsOnProof(t *eval.Thought, why eval.Reason) bool {
	_, _, proven := t.Outcome()
	return why.Ground == eval.Proves || proven && why.Ground != eval.WinsNow && t.From.Game().Look == games.Heaps
}

// Effort says how much was searched.
func Effort(words *say.Printer, t *eval.Thought) string {
	args := say.Args{"positions": say.Count(t.Visited), "depth": say.Int(t.Lookahead), "playouts": say.Count(t.Playouts)}
	switch {
	case t.Sampling != nil:
		return words.Fill("board.playouts", args)
	case t.Lookahead > 0:
		return words.Fill("board.positions_ahead", args)
	}
	return words.Fill("board.positions", args)
}

// MoveName returns a legal move as a sentence has it.
func MoveName(words *say.Printer, p games.Position, m engine.Move) string {
	if p.MustPass() {
		return words.Text("board.a_pass")
	}
	return spellOut(words, p.Game(), p.Name(m))
}

// MoveLabel is MoveName for a row or a node.
func MoveLabel(words *say.Printer, p games.Position, m engine.Move) string {
	if p.MustPass() {
		return words.Text("board.pass")
	}
	return labelOf(words, p.Game().Look, p.Turn(), say.Plain(p.Name(m)))
}

// labelOf keeps the name of a move from reading as a value, as in "col 3".
func labelOf(words *say.Printer, look games.Look, mover engine.Kind, name string) string {
	message := "explain.label_move"
	switch {
	case strings.Trim(name, "0123456789,.- ") != "":
		return name
	case mover == engine.Chance:
		message = "explain.label_roll"
	case look == games.Drops:
		message = "explain.label_column"
	case look == games.Heaps:
		message = "explain.label_heaps"
	}
	return words.Fill(message, say.Args{"move": name})
}

// spellOut names a column or some heaps, which alone would read as a number.
func spellOut(words *say.Printer, g *games.Game, move string) string {
	switch g.Look {
	case games.Drops:
		return words.Fill("board.column", say.Args{"column": move})
	case games.Heaps:
		return words.Fill("board.leaving", say.Args{"heaps": move})
	}
	return move
}

// SideName returns what a game calls a side.
func SideName(words *say.Printer, g *games.Game, side games.Side) string {
	if side == games.Nobody {
		return words.Text("explain.chance")
	}
	return words.Text(g.Sides[side-games.First])
}

// TermName names one part of an estimate.
func TermName(words *say.Printer, term eval.Addend) string {
	if term.Label == "" {
		return term.Text
	}
	return words.Text(term.Label)
}

// Signed writes an estimate with its sign, to two decimals.
func Signed(words *say.Printer, value float64) string {
	text := words.Number(math.Round(100*value) / 100)
	if value > 0 {
		return "+" + text
	}
	return text
}
