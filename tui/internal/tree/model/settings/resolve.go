package settings

import (
	"slices"

	"boyi/engine/search"
	"boyi/engine/source"
	"boyi/tui/internal/say"
)

// A Scope is what a subject can do, as far as settings care: [InTree] or [InGame].
type Scope interface {
	// Settings lists those that the subject takes, in the order of the panel.
	Settings() []*Setting
	// Warnings returns the ways in which a choice suits the subject but does nothing there.
	Warnings(Choice) []*source.Error

	resolve(Choice) Plan
	check(Choice, Plan) error
	// endless returns an error if nobody would wait for a plan's search to finish.
	endless(Choice, Plan) error
	// limit adds one to a choice whose search would keep a screen waiting.
	limit(c Choice, withTable bool) Choice
	// supply returns what else a setting needs in order to take effect.
	supply(s *Setting, fitted, changed Choice) Choice
	// isBesideThePoint reports whether a setting could make no difference.
	isBesideThePoint(*Setting) bool
	// suggest returns the words that are worth trying for a setting.
	suggest(s *Setting, current string) []string
	// annotate adds what only the subject can say about a row.
	annotate(*say.Printer, Row) Row
}

// Plan returns what the choice comes to, or says why it does not suit.
func (c Choice) Plan(in Scope) (Plan, error) {
	p := in.resolve(c)
	err := in.check(c, p)
	if err == nil {
		err = in.endless(c, p)
	}
	return p, err
}

// PlanSoon is Plan for a screen or a figure, which supply a limit where a search could have one and has none.
func (c Choice) PlanSoon(in Scope) (Plan, error) {
	if !slices.Contains(in.Settings(), Time) {
		return c.Plan(in)
	}
	limited := c
	if a, _ := c.Algorithm(); !a.Samples() && a != search.WinLose && !c.HasLimit() {
		limited = c.And(OfLookahead(1))
	}
	_, err := limited.Plan(in)
	return c.Fit(in), err
}

// Shortfall says why alpha-beta, if it is wanted, cannot be had. It is nil if it can.
func (c Choice) Shortfall(in Scope) error {
	if wanted, _ := c.Algorithm(); wanted.Prunes() && !c.Fit(in).Algorithm.Prunes() {
		return Of(wanted).checkAlone(in)
	}
	return nil
}

func (c Choice) checkAlone(in Scope) error { return in.check(c, in.resolve(c)) }

func (c Choice) suits(in Scope) bool { return c.checkAlone(in) == nil }

// stray returns an error for the first setting that is given but is not among some.
func (c Choice) stray(taken []*Setting, message string) error {
	for _, s := range All {
		if c.has(s) && !slices.Contains(taken, s) {
			return say.Fail(message, say.Args{"setting": s.Name})
		}
	}
	return nil
}

// A rule is a way in which settings may not go together.
type rule struct {
	broken  bool
	message string
}

func firstBroken(rules ...rule) error {
	for _, r := range rules {
		if r.broken {
			return say.Fail(r.message, nil)
		}
	}
	return nil
}

// Fit returns the plan of as much of the choice as suits, with a limit if it needs one.
// The screen uses it, since there one choice outlives many trees and positions.
func (c Choice) Fit(in Scope) Plan { return in.resolve(c.fit(in)) }

func (c Choice) fit(in Scope) (kept Choice) {
	if a, isNamed := c.Algorithm(); isNamed {
		if ranged := Of(a).And(c.Only(Range)); ranged.suits(in) { // alpha-beta may need it
			kept = ranged
		} else if Of(a).suits(in) {
			kept = Of(a)
		} else if best := Of(a).And(c.Only(BestCase)); best.suits(in) {
			kept = best
		}
	}
	if p := in.resolve(kept); !p.Strongest { // so that no later setting asks for another
		kept = kept.And(Of(p.Algorithm))
	}
	for _, s := range in.Settings() {
		if s == Eval { // which needs a horizon
			kept = in.limit(kept, c.has(Table, Symmetry))
		}
		if more := kept.And(c.Only(s)); s != Algorithm && more != kept && !in.isBesideThePoint(s) && more.suits(in) {
			kept = more
		}
	}
	if !kept.suits(in) { // if every leaf is unknown, there is only the best case to show
		if best := Of(search.AlphaBeta).With(BestCase, Plan{BestCase: true}); best.suits(in) {
			return best
		}
	}
	return kept
}

// Try is [Choice.Read] for the panel. It fails if the word would have no effect, and supplies what
// else that needs. A strength replaces the other settings, and an algorithm or a limit replaces a strength.
func (c Choice) Try(in Scope, s *Setting, word string) (Choice, error) {
	switch {
	case s == Algorithm && word == strongest.Word:
		return c.Only(Game, Position, Misere, Lookahead, Time, Eval), nil
	case s == Strength && word != Off:
		return c.Only(Naming...).Read(s, word)
	}
	changed, err := c.Read(s, word)
	if err != nil {
		return c, err
	}
	fitted := changed.Only(s)
	if s != Algorithm {
		fitted = c.fit(in).And(fitted)
		changed = changed.And(fitted.Only(Algorithm))
	}
	if s == Algorithm || s == Lookahead || s == Time {
		changed, fitted = changed.Without(Strength), fitted.Without(Strength, Eval)
	}
	needed := in.supply(s, fitted, changed)
	return changed.And(needed), fitted.And(needed).checkAlone(in)
}

// Offers returns the words that the panel offers for a setting: none, unless there is a choice.
func (c Choice) Offers(in Scope, s *Setting) []string {
	plan := c.Fit(in)
	if in.isBesideThePoint(s) || s.pruning && (plan.Strongest || !plan.Algorithm.Prunes()) || s.sampling && !plan.Algorithm.Samples() {
		return nil
	}
	current := s.In(plan)
	words := slices.DeleteFunc(in.suggest(s, current), func(word string) bool {
		tried, err := c.Try(in, s, word)
		return err != nil || word != current && s.In(tried.Fit(in)) != word
	})
	stays := s.stays && (s != Eval || !plan.Algorithm.Samples())
	if !slices.Contains(words, current) {
		words = append(words, current)
	}
	if len(words) < 2 && !stays {
		return nil
	}
	return words
}
