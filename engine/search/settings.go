package search

import (
	"math"
	"strconv"

	"boyi/engine"
	"boyi/engine/source"
)

// Settings say how to search. Each technique is off unless it is asked for.
type Settings struct {
	Algorithm Algorithm
	Order     Order
	Lookahead int  // how many levels to go down before taking an estimate; 0 for all
	Static    bool // take the estimate of the start itself; it needs a Lookahead, which it cuts short
	Deepen    bool // look one level ahead, then two, and so on
	Table     bool // remember positions, so that none is searched twice

	// These are for alpha-beta.
	FailHard bool  // return α or β, rather than a value beyond them
	Range    Range // every leaf is known to lie in it, unless it is the zero Range
	Bounds   bool  // use the game's own bounds on a position's value

	// These are for a game by rules.
	Strong bool // use the strong search; it needs Table, and with Bounds whole payoffs
	Width  int  // when looking ahead, try only so many moves of a position, unless they all lose, and under MonteCarlo so many first; 0 for all

	// These are for the algorithms that go by chance.
	Seed        int64
	Playouts    int     // 0 to go on until stopped
	Exploration float64 // UCB1's constant, usually √2
}

// A Range is the numbers from Low to High.
type Range struct{ Low, High float64 }

// meet returns what two ranges share. It avoids min and max, which spend time on NaN and -0.
func (r Range) meet(other Range) Range {
	if other.Low > r.Low {
		r.Low = other.Low
	}
	if other.High < r.High {
		r.High = other.High
	}
	return r
}

// clamp returns the number in r that is nearest to a value.
func (r Range) clamp(value float64) float64 {
	if value < r.Low {
		return r.Low
	} else if value > r.High {
		return r.High
	}
	return value
}

func (s *Settings) hasRange() bool { return s.Range != Range{} }

// leafRange returns where a leaf may lie.
func (s *Settings) leafRange() Range {
	if s.hasRange() {
		return s.Range
	}
	return everything
}

// Check returns an error that says why the settings do not suit t, or nil. It
// is an [*engine.NodeError] if one node is to blame, and else a [*source.Error].
func (s Settings) Check(t *engine.Tree) error {
	if err := s.check(natureOf(t)); err != nil {
		return err
	} else if s.Algorithm == MonteCarlo {
		_, err := Choose(t, s.Exploration)
		return err
	}
	if err := s.checkRange(t); err != nil {
		return err
	}
	if err := s.checkHorizon(t); err != nil {
		return err
	}
	return s.checkUnknowns(t)
}

// Depth returns how many levels a search with a look-ahead goes down.
func (s Settings) Depth() int {
	if s.Static {
		return 0
	}
	return s.Lookahead
}

// Check returns the error that [Search] would, if some settings do not suit a game.
func Check[P any](rules engine.Rules[P], s Settings) error { return s.check(gameOf(rules).nature) }

func (s Settings) check(game nature) error {
	a, looksAhead := s.Algorithm, s.Lookahead != 0 || s.Deepen
	for _, rule := range [...]struct {
		broken bool
		code   string
	}{
		{game.isWritten && a == Random, "games.needs_rules"},
		{game.hasPayoffs && !a.has(vectors), "search.needs_maxn"},
		{!game.isLastMove && a.has(labels), "search.winlose_on_values"},
		{game.hasChance && !a.has(averages|prunes|samples), "search.minimax_on_chance"},
		{game.hasChance && a.has(prunes) && !s.hasRange(), "search.alphabeta_on_chance"},
		{s.FailHard && !a.has(prunes), "search.return_unused"},
		{(s.hasRange() || s.Bounds) && !a.has(prunes), "search.range_unused"},
		{s.hasRange() && !(s.Range.Low < s.Range.High), "search.range_empty"},
		{s.Lookahead < 0, "search.lookahead_negative"},
		{s.Static && (s.Deepen || s.Lookahead == 0), "search.static_alone"},
		{looksAhead && !a.has(estimates), "search.lookahead_unused"},
		{looksAhead && !game.hasEstimates, "search.no_estimates"},
		{s.Order == GuessFirst && !game.hasGuesses, "search.no_guesses"},
		{s.Table && a.has(vectors), "search.table_unused"},
		{s.Table && !game.hasKeys, "search.no_keys"},
		{a.has(samples) && (s.Table || s.Order != Written), "games.sampling_alone"},
	} {
		if rule.broken {
			return &source.Error{Code: rule.code}
		}
	}
	return nil
}

// checkRange makes sure of what the range promises, since a search trusts it.
func (s Settings) checkRange(t *engine.Tree) error {
	if !s.hasRange() {
		return nil
	}
	for n, value := range t.Numbers() {
		switch {
		case !t.IsLeaf(n) && !s.stopsAt(t, n): // an estimate that is never taken
		case value < s.Range.Low || value > s.Range.High:
			args := source.Args{"found": number(value), "low": number(s.Range.Low), "high": number(s.Range.High)}
			return &engine.NodeError{Node: n, Code: "search.out_of_range", Args: args}
		case t.HasChance() && math.IsInf(value, 0):
			return &engine.NodeError{Node: n, Code: "search.infinite_in_range"}
		}
	}
	return nil
}

// stopsAt reports whether some pass looks no further than n.
func (s Settings) stopsAt(t *engine.Tree, n engine.Node) bool {
	if n == engine.Root || t.IsLeaf(n) || s.Static {
		return s.Static && n == engine.Root && !t.IsLeaf(n)
	}
	depth := t.Depth(n)
	return depth == s.Lookahead || s.Deepen && (s.Lookahead == 0 || depth < s.Lookahead)
}

// mostRecorded limits a tree's nodes times its passes, each of which keeps facts about every node.
const mostRecorded = 2 * engine.MaxNodes

func (s Settings) checkHorizon(t *engine.Tree) error {
	if s.Lookahead == 0 && !s.Deepen {
		return nil
	}
	passes := 1
	for n := range engine.Node(t.Len()) {
		if !s.stopsAt(t, n) {
			continue
		}
		if _, ok := t.Estimate(n); !ok {
			return &engine.NodeError{Node: n, Code: "search.no_estimate", Args: source.Args{"depth": strconv.Itoa(t.Depth(n))}}
		}
		passes = max(passes, t.Depth(n))
	}
	if most := mostRecorded / t.Len(); s.Deepen && passes > most {
		return &source.Error{Code: "search.too_many_passes", Args: source.Args{"limit": strconv.Itoa(most)}}
	}
	return nil
}

func number(v float64) string {
	if math.IsInf(v, 0) {
		return map[bool]string{true: "inf", false: "-inf"}[v > 0]
	}
	return strconv.FormatFloat(v, 'g', 15, 64)
}
