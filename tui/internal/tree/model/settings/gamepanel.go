package settings

import (
	"maps"
	"slices"
	"strconv"

	"boyi/engine/games"
	"boyi/engine/search"
)

// FitGame returns the plan of as much of the choice as suits a position. The
// screen uses it, so it adds a limit to a search that would otherwise take long.
func (c Choice) FitGame(at games.Position) Plan { return c.fitGame(at).gamePlan(at) }

func (c Choice) fitGame(at games.Position) Choice {
	var kept Choice
	if a, given := c.Algorithm(); given {
		kept = Of(a)
	} else if c.NamesAlgorithm() {
		kept = Of(search.MonteCarlo)
	}
	if !kept.suitsGame(at) {
		kept = Choice{}
	}
	for _, s := range GameTable {
		if s.Name == "eval" { // which needs a horizon
			kept = kept.limited(at, c.has("table", "symmetry"))
		}
		word := c.Word(s.Name)
		if word != "" && s.Name != "algo" && kept.WithKnown(s.Name, word).suitsGame(at) {
			kept = kept.WithKnown(s.Name, word)
		}
	}
	return kept
}

func (c Choice) suitsGame(at games.Position) bool { return c.checkGame(at) == nil }

// limited returns the choice with a limit, if it has none and needs one.
func (c Choice) limited(at games.Position, withTable bool) Choice {
	const usualStrength, usualLookahead = "3", 4
	if c.HasLimit() || c.gamePlan(at).Algorithm.Samples() {
		return c
	}
	if !c.NamesAlgorithm() {
		return c.WithKnown("strength", usualStrength)
	}
	depth, whole := quickDepth(at, withTable)
	shorter := c.WithKnown("lookahead", strconv.Itoa(min(depth, usualLookahead)))
	if whole || !shorter.suitsGame(at) {
		return c
	}
	return shorter
}

// quickDepth returns how far plain minimax can look in a moment, and whether a search can go to the end.
func quickDepth(at games.Position, withTable bool) (depth int, whole bool) {
	const mostLines, fewMoves = 1_000_000, 24
	small := at.Game().Look == games.Marks || at.Game().Look == games.Heaps // there, the first move never ends a game early
	if small && withTable && len(at.Moves()) <= fewMoves {
		return 0, true
	}
	for lines := 1; at.Moves() != nil; depth++ {
		lines *= len(at.Moves())
		if lines > mostLines || depth > fewMoves {
			return max(depth, 1), false
		}
		at = at.Play(at.Moves()[0])
	}
	return max(depth, 2), small
}

// TryGame is [Choice.With] for the panel. It fails if the word does not suit a
// position. A strength replaces the other settings, and an algorithm replaces a strength.
func (c Choice) TryGame(at games.Position, name, word string) (Choice, error) {
	switch {
	case name == "algo" && word == Strongest:
		return c.only("game", "position", "misere", "lookahead", "time", "eval"), nil
	case name == "strength" && word != Off:
		return c.only("game", "position", "misere").With(name, word)
	}
	changed, err := c.With(name, word)
	if err != nil {
		return c, err
	}
	if name == "algo" {
		return changed.without("strength"), Choice{}.WithKnown(name, word).checkGame(at)
	}
	fitted := c.fitGame(at).WithKnown(name, word)
	if name == "eval" && !fitted.gamePlan(at).stopsShort() {
		changed, fitted = changed.WithKnown("lookahead", "2"), fitted.WithKnown("lookahead", "2")
	}
	if name == "lookahead" || name == "time" {
		changed, fitted = changed.without("strength"), fitted.without("strength", "eval")
	}
	return changed, fitted.checkGame(at)
}

func (c Choice) only(names ...string) Choice {
	words := maps.Clone(c.words)
	maps.DeleteFunc(words, func(name, _ string) bool { return !slices.Contains(names, name) })
	return Choice{words}
}

func (c Choice) without(names ...string) Choice {
	words := maps.Clone(c.words)
	maps.DeleteFunc(words, func(name, _ string) bool { return slices.Contains(names, name) })
	return Choice{words}
}

// OffersGame returns the words that the panel offers for a row of [GameTable]: none, unless there is a choice.
func (c Choice) OffersGame(at games.Position, s Setting) []string {
	plan := c.FitGame(at)
	if s.isIn(startRows) || s.pruning && (plan.Strongest || !plan.Algorithm.Prunes()) ||
		s.isIn(samplingRows) && !plan.Algorithm.Samples() {
		return nil
	}
	words := slices.DeleteFunc(suggestions(at.Game(), s), func(word string) bool {
		tried, err := c.TryGame(at, s.Name, word)
		return err != nil || s.get(tried.FitGame(at)) != word
	})
	if !slices.Contains(words, s.get(plan)) {
		words = append(words, s.get(plan))
	}
	if len(words) < 2 && (s.Name != "eval" || plan.Algorithm.Samples()) {
		return nil
	}
	return words
}

func suggestions(g *games.Game, s Setting) (words []string) {
	switch s.Name {
	case "algo":
		return []string{Strongest, "minimax", "alphabeta", "mcts", "random"}
	case "strength":
		return s.Words()[1:]
	case "lookahead":
		return []string{Off, "1", "2", "3", "4", "5", "6", "7", "8"}
	case "time":
		return []string{Off, "100ms", "1s", "5s"}
	case "eval":
		for _, e := range g.Evaluations {
			words = append(words, e.Name)
		}
		return words
	case "playouts":
		return []string{"10", "100", "1000", "10000", "100000"}
	case "explore":
		return []string{"0", "0.5", "1", "sqrt2", "2", "4"}
	case "seed":
		return []string{"0", "1", "2", "3"}
	}
	return s.Words()
}
