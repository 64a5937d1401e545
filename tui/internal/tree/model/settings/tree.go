package settings

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/engine/search"
	"boyi/engine/source"
)

// InTree returns the scope of a written tree.
func InTree(t *engine.Tree) Scope { return treeScope{t} }

type treeScope struct{ *engine.Tree }

func (treeScope) Settings() []*Setting { return ForTrees }

func (t treeScope) resolve(c Choice) Plan {
	p := Plan{Settings: search.Settings{Algorithm: search.Plain(t.Tree)}}
	if t.Unknowns() > 1 && p.Algorithm == search.Minimax { // which would read them
		p.Algorithm = search.AlphaBeta
	}
	if a, _ := c.Algorithm(); a == search.MonteCarlo {
		p.Exploration = math.Sqrt2
	}
	return c.over(p)
}

// Reading returns the options for reading a tree that is to be searched with the choice.
func (c Choice) Reading(o notation.Options) notation.Options {
	a, _ := c.Algorithm()
	o.Payoffs, o.Tallies, o.Misere = a == search.MaxN, a == search.MonteCarlo && !c.HasGame(), c.values.Misere && !c.HasGame()
	return o
}

// CheckWithoutGame fails if the choice has a setting that only a game by rules takes. Misère is in a tree once it is read.
func (c Choice) CheckWithoutGame() error {
	return c.Without(Misere).stray(ForTrees, "games.needs_game")
}

func (t treeScope) check(c Choice, p Plan) error {
	supposed := p.Unknown
	isPlain := p.Settings == search.Settings{Algorithm: p.Algorithm, FailHard: p.FailHard}
	err := cmp.Or(c.CheckWithoutGame(), firstBroken(
		rule{c.has(Misere) && !t.IsMisere(), "search.misere_on_values"},
		rule{c.has(Explore) && p.Algorithm != search.MonteCarlo, "games.playouts_unused"},
		rule{p.OwnLimits && !p.Algorithm.Prunes(), "search.limits_unused"},
		rule{supposed.IsGiven && t.Unknown() == engine.None, "search.unknown_unused"},
		rule{supposed.IsGiven && c.has(Range) && (supposed.Value < p.Range.Low || supposed.Value > p.Range.High), "search.unknown_out_of_range"},
		rule{p.BestCase && (!t.IsBlank() || t.HasChance()), "search.best_case_on_values"},
		rule{p.BestCase && (!p.Algorithm.Prunes() || !isPlain), "search.best_case_alone"},
	))
	if err != nil || p.BestCase {
		return err
	}
	return p.Check(t.Tree)
}

func (t treeScope) Warnings(c Choice) (warnings []*source.Error) {
	p := t.resolve(c)
	for _, r := range []rule{
		{p.Algorithm == search.Expectimax && !t.HasChance(), "search.idle_expectimax"},
		{p.Algorithm == search.MaxN && !t.HasPayoffs(), "search.idle_maxn"},
		{c.IsGiven(Cut) && !p.Algorithm.Prunes(), "search.idle_cut"},
		{p.Table && !t.HasRepeats(), "search.idle_table"},
	} {
		if r.broken {
			warnings = append(warnings, &source.Error{Code: r.message})
		}
	}
	return warnings
}

func (treeScope) endless(Choice, Plan) error    { return nil }
func (treeScope) limit(c Choice, _ bool) Choice { return c }

// supply gives alpha-beta the range that it needs where there is chance.
func (t treeScope) supply(s *Setting, fitted, changed Choice) Choice {
	switch a, _ := fitted.Algorithm(); {
	case s != Algorithm || !a.Prunes() || !t.HasChance():
		return Choice{}
	case changed.Fit(t).Algorithm.Prunes():
		return changed.Only(Range)
	}
	return Choice{}.With(Range, Plan{Settings: search.Settings{Range: t.tightestRange()}})
}

func (t treeScope) isBesideThePoint(s *Setting) bool {
	switch s {
	case Lookahead, Deepen:
		return !t.HasEstimates()
	case Table:
		return !t.HasRepeats()
	case Unknown:
		return t.Unknown() == engine.None
	case BestCase:
		return !t.IsBlank()
	}
	return false
}

func (t treeScope) suggest(s *Setting, current string) []string {
	switch s {
	case Algorithm:
		return slices.DeleteFunc(s.Words(), func(word string) bool { return word != current && t.isMinimaxByAnotherName(word) })
	case Range:
		return append(s.Words(), spellRange(t.tightestRange()))
	case Lookahead:
		return append(s.Words(), t.depths()...)
	case Explore:
		return slices.Clone(explorations)
	}
	return s.Words()
}

func (t treeScope) isMinimaxByAnotherName(word string) bool {
	a, _ := readAlgorithm(word)
	return t.Warnings(Of(a)) != nil && (a != search.MaxN || !t.HasTuples())
}

// tightestRange returns the least and the greatest of the tree's numbers.
func (t treeScope) tightestRange() search.Range {
	r := search.Range{Low: math.Inf(1), High: math.Inf(-1)}
	for _, v := range t.Numbers() {
		r = search.Range{Low: min(r.Low, v), High: max(r.High, v)}
	}
	if r.Low == r.High {
		r.High++
	}
	return r
}

// depths returns each look-ahead that stops short of some leaf, as far as anyone would step.
func (t treeScope) depths() (words []string) {
	const most = 12
	deepest := 0
	for n := range engine.Node(t.Len()) {
		deepest = max(deepest, t.Depth(n))
	}
	for depth := 0; depth < min(deepest, most+1); depth++ {
		words = append(words, strconv.Itoa(depth))
	}
	return words
}

// ForExam asks for alpha-beta, as exams do, unless an algorithm has been chosen or the tree rules it out.
func (c Choice) ForExam(t *engine.Tree) Choice {
	if _, isNamed := c.Algorithm(); isNamed || !Of(search.AlphaBeta).suits(InTree(t)) {
		return c
	}
	return c.And(Of(search.AlphaBeta))
}
