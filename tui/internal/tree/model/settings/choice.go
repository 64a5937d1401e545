package settings

import (
	"maps"
	"slices"
	"strings"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/engine/source"
	"boyi/tui/internal/say"
)

// A Choice is the settings that someone has given, whether or not they suit a
// tree. It is immutable, and the zero value has none.
type Choice struct{ words map[string]string }

// Parse reads words such as "algo=alphabeta", "lookahead=4" and "table".
func Parse(words ...string) (c Choice, err error) {
	for _, word := range words {
		name, value, hasValue := strings.Cut(word, "=")
		if !hasValue {
			value = On
		}
		c, err = c.With(name, value)
		if err != nil {
			return Choice{}, err
		}
	}
	return c, nil
}

// Of returns the choice of an algorithm, and of nothing else.
func Of(a search.Algorithm) Choice {
	c := Choice{}.WithKnown("algo", standard(a).String())
	if a != standard(a) {
		return c.WithKnown("cut", "strict")
	}
	return c
}

// With returns the choice with one setting given a word.
func (c Choice) With(name, word string) (Choice, error) {
	s, ok := Named(name)
	switch {
	case !ok:
		var names []string
		for _, s := range All {
			names = append(names, s.Name)
		}
		return c, say.Fail("search.unknown_setting", say.Args{"found": name, "names": strings.Join(names, ", ")})
	case s.set(new(Plan), word):
		return c.WithKnown(name, word), nil
	case s.expects != "":
		return c, say.Fail(s.expects, say.Args{"found": word})
	}
	return c, say.Fail("search.bad_word", say.Args{"setting": name, "found": word, "names": strings.Join(s.Words(), ", ")})
}

// WithKnown is With for a word that the program supplies, or has read once, and so cannot fail.
func (c Choice) WithKnown(name, word string) Choice {
	words := map[string]string{}
	maps.Copy(words, c.words)
	words[name] = word
	return Choice{words}
}

// Word returns the word given for a setting, or "".
func (c Choice) Word(name string) string { return c.words[name] }

// Equal reports whether two choices have the same words.
func (c Choice) Equal(other Choice) bool { return maps.Equal(c.words, other.words) }

// IsEmpty reports whether nothing was given.
func (c Choice) IsEmpty() bool { return len(c.words) == 0 }

// Algorithm returns the algorithm that was asked for, if one was. A setting of alpha-beta's alone asks for it.
func (c Choice) Algorithm() (a search.Algorithm, given bool) {
	return c.plan(search.Minimax).Algorithm, c.Word("algo") != "" || c.asksForPruning()
}

func (c Choice) asksForPruning() bool {
	return slices.ContainsFunc(Table, func(s Setting) bool { return s.pruning && c.Word(s.Name) != "" })
}

func (c Choice) plan(plain search.Algorithm) Plan {
	var p Plan
	p.Algorithm = plain
	if c.asksForPruning() {
		p.Algorithm = search.AlphaBeta
	}
	for _, s := range Table {
		if word := c.Word(s.Name); word != "" {
			s.set(&p, word)
		}
	}
	return p
}

// CheckForTrees fails if the choice has a setting that only a game by rules takes.
func (c Choice) CheckForTrees() error {
	if stray := c.strayIn(Table); stray != "" {
		return say.Fail("games.needs_game", say.Args{"setting": stray})
	}
	return nil
}

// Plan returns what the choice comes to for a tree, or says why it does not suit it.
func (c Choice) Plan(t *engine.Tree) (Plan, error) {
	p := c.plan(search.Plain(t))
	if err := c.CheckForTrees(); err != nil {
		return p, err
	}
	switch ranged := p.Range != (search.Range{}); {
	case p.OwnLimits && !p.Algorithm.Prunes():
		return p, say.Fail("search.limits_unused", nil)
	case p.Supposes && !hasUnknown(t):
		return p, say.Fail("search.unknown_unused", nil)
	case p.Supposes && ranged && (p.Supposed < p.Range.Low || p.Supposed > p.Range.High):
		return p, say.Fail("search.unknown_out_of_range", nil)
	}
	return p, p.Check(t)
}

// Warnings returns the ways in which the choice suits a tree but does nothing there.
func (c Choice) Warnings(t *engine.Tree) (warnings []*source.Error) {
	p := c.plan(search.Plain(t))
	for _, doubt := range []struct {
		idle bool
		code string
	}{
		{p.Algorithm == search.Expectimax && !t.HasChance(), "search.idle_expectimax"},
		{p.Algorithm == search.MaxN && !t.HasPayoffs(), "search.idle_maxn"},
		{c.Word("cut") != "" && !p.Algorithm.Prunes(), "search.idle_cut"},
		{p.Table && !t.HasRepeats(), "search.idle_table"},
	} {
		if doubt.idle {
			warnings = append(warnings, &source.Error{Code: doubt.code})
		}
	}
	return warnings
}

// Fit returns the plan of as much of the choice as suits a tree. The screen
// uses it, since there one choice outlives many trees.
func (c Choice) Fit(t *engine.Tree) Plan {
	var kept Choice
	if a, given := c.Algorithm(); given {
		kept = Of(a)
	}
	ranged := kept
	if word := c.Word("range"); word != "" { // alpha-beta may need it
		ranged = kept.WithKnown("range", word)
	}
	switch {
	case ranged.suits(t):
		kept = ranged
	case !kept.suits(t):
		kept = Choice{}
	}
	kept = kept.WithKnown("algo", standard(kept.plan(search.Plain(t)).Algorithm).String())
	for _, s := range Table[1:] {
		word := c.Word(s.Name)
		if word != "" && s.isRelevant(t) && kept.WithKnown(s.Name, word).suits(t) {
			kept = kept.WithKnown(s.Name, word)
		}
	}
	return kept.plan(search.Plain(t))
}

func (c Choice) suits(t *engine.Tree) bool {
	_, err := c.Plan(t)
	return err == nil
}

func (s Setting) isRelevant(t *engine.Tree) bool { return s.relevant == nil || s.relevant(t) }

// Try is With for the panel. It fails if the word would have no effect on a
// tree, and supplies the range that alpha-beta needs on a tree with chance.
func (c Choice) Try(t *engine.Tree, name, word string) (Choice, error) {
	changed, err := c.With(name, word)
	if err != nil {
		return c, err
	}
	if name != "algo" {
		_, err = c.Fit(t).Choice().WithKnown(name, word).Plan(t)
		return changed.WithKnown("algo", standard(c.Fit(t).Algorithm).String()), err
	}
	alone := Choice{}.WithKnown(name, word)
	if a, _ := alone.Algorithm(); a.Prunes() && t.HasChance() {
		if changed.Fit(t).Algorithm.Prunes() {
			return changed, nil
		}
		tightest := tightestRange(t)[0]
		changed, alone = changed.WithKnown("range", tightest), alone.WithKnown("range", tightest)
	}
	_, err = alone.Plan(t)
	return changed, err
}

// Choice returns the settings in which a plan differs from the default, and its algorithm.
func (p Plan) Choice() Choice {
	c := Of(p.Algorithm)
	for _, s := range Table[1:] {
		if word := s.get(p); word != s.Options[0].Word {
			c = c.WithKnown(s.Name, word)
		}
	}
	return c
}

// Offers returns the words that the panel offers for a setting: none, unless there is a choice.
func (c Choice) Offers(t *engine.Tree, s Setting) []string {
	plan := c.Fit(t)
	if !s.isRelevant(t) || s.pruning && !plan.Algorithm.Prunes() {
		return nil
	}
	words := s.Words()
	if s.suggest != nil {
		words = append(words, s.suggest(t)...)
	}
	if !slices.Contains(words, s.get(plan)) {
		words = append(words, s.get(plan))
	}
	words = slices.DeleteFunc(words, func(word string) bool {
		tried, err := c.Try(t, s.Name, word)
		return err != nil || word != s.get(plan) && s.Name == "algo" && tried.Fit(t).isIdle(t)
	})
	if len(words) < 2 && s.Form == "" {
		return nil
	}
	return words
}

// isIdle reports whether the plan's algorithm is only minimax by another name on a tree.
func (p Plan) isIdle(t *engine.Tree) bool {
	return Of(p.Algorithm).Warnings(t) != nil && (p.Algorithm != search.MaxN || !t.HasTuples())
}

// Title names a plan's algorithm, and the settings in which it departs from the usual.
func (p Plan) Title(words *say.Printer) string {
	phrases := []string{words.Text(p.Algorithm.Messages().Name)}
	for _, s := range Table {
		word := s.get(p)
		switch {
		case s.Name == "algo" || s.Name == "cut" || s.Name == "unknown" || word == s.Options[0].Word:
		case s.IsSwitch():
			phrases = append(phrases, strings.ToLower(words.Text(s.Label)))
		case s.Form != "":
			phrases = append(phrases, strings.ToLower(words.Text(s.Label))+" "+word)
		default:
			phrases = append(phrases, s.Option(word).Text(words))
		}
	}
	return strings.Join(phrases, words.Text("search.comma"))
}

// Option returns the option with a word. Other text is an option with no messages.
func (s Setting) Option(word string) Option {
	if i := slices.Index(s.Words(), word); i >= 0 {
		return s.Options[i]
	}
	return Option{Word: word}
}

// Text returns how the panel shows an option.
func (o Option) Text(words *say.Printer) string {
	if o.Label == "" {
		return o.Word
	}
	return words.Text(o.Label)
}

// ForExam asks for alpha-beta, as exams do, unless an algorithm has been chosen or the tree rules it out.
func (c Choice) ForExam(t *engine.Tree) Choice {
	if _, given := c.Algorithm(); given || (search.Settings{Algorithm: search.AlphaBeta}).Check(t) != nil {
		return c
	}
	return c.WithKnown("algo", search.AlphaBeta.String())
}
