package settings

import (
	"slices"
	"strings"

	"boyi/engine/search"
	"boyi/tui/internal/say"
)

// A Choice is the settings that someone has given, whether or not they suit
// anything. It can be compared, and the zero value has none.
type Choice struct {
	values Plan   // zero but for what is given
	given  uint64 // a bit for each of All
}

func bitOf(s *Setting) uint64 { return 1 << slices.Index(All, s) }

// Parse reads words such as "algo=alphabeta", "lookahead=4" and "table".
func Parse(words ...string) (c Choice, err error) {
	for _, word := range words {
		name, value, hasValue := strings.Cut(word, "=")
		if !hasValue {
			value = On
		}
		s, ok := Named(name)
		if !ok {
			return Choice{}, say.Fail("search.unknown_setting", say.Args{"found": name, "names": strings.Join(Names(), ", ")})
		}
		c, err = c.Read(s, value)
		if err != nil {
			return Choice{}, err
		}
	}
	return c, nil
}

// Names returns those of all the settings.
func Names() (names []string) {
	for _, s := range All {
		names = append(names, s.Name)
	}
	return names
}

// Read returns the choice with one setting given a word.
func (c Choice) Read(s *Setting, word string) (Choice, error) {
	var p Plan
	switch ok := s.read(&p, word); {
	case ok && s.spell(p) == "":
		return c.Without(s), nil
	case ok:
		return c.With(s, p), nil
	case s.expects != "":
		return c, say.Fail(s.expects, say.Args{"found": word})
	}
	return c, badWord(s, word, s.Words())
}

func badWord(s *Setting, word string, words []string) error {
	return say.Fail("search.bad_word", say.Args{"setting": s.Name, "found": word, "names": strings.Join(words, ", ")})
}

// With returns the choice with one setting as it is in a plan.
func (c Choice) With(s *Setting, p Plan) Choice {
	s.copy(&c.values, p)
	c.given |= bitOf(s)
	return c
}

// Without returns the choice with some settings no longer given.
func (c Choice) Without(all ...*Setting) Choice {
	for _, s := range all {
		s.copy(&c.values, Plan{})
		c.given &^= bitOf(s)
	}
	return c
}

// Only returns those of some settings that are given.
func (c Choice) Only(all ...*Setting) (kept Choice) {
	for _, s := range all {
		if c.IsGiven(s) {
			kept = kept.With(s, c.values)
		}
	}
	return kept
}

// And returns the choice with all that another gives, which outranks it.
func (c Choice) And(other Choice) Choice {
	for _, s := range All {
		if other.IsGiven(s) {
			c = c.With(s, other.values)
		}
	}
	return c
}

// Of returns the choice of an algorithm, and of nothing else.
func Of(a search.Algorithm) Choice {
	c := Choice{}.With(Algorithm, Plan{Settings: search.Settings{Algorithm: standard(a)}})
	if a != standard(a) {
		return c.With(Cut, Plan{Strict: true})
	}
	return c
}

// OfLookahead returns the choice of a horizon, and of nothing else.
func OfLookahead(depth int) Choice {
	return Choice{}.With(Lookahead, Plan{Settings: search.Settings{Lookahead: depth}})
}

// Values returns what is given, and the zero value for each setting that is not.
func (c Choice) Values() Plan { return c.values }

// IsGiven reports whether a setting is, even as off.
func (c Choice) IsGiven(s *Setting) bool { return c.given&bitOf(s) != 0 }

// has reports whether any of some settings is given, and not as off.
func (c Choice) has(all ...*Setting) bool {
	return slices.ContainsFunc(all, func(s *Setting) bool { return c.IsGiven(s) && c.Word(s) != Off })
}

// IsEmpty reports whether nothing is given.
func (c Choice) IsEmpty() bool { return c.given == 0 }

// Word returns the word for a setting that is given, or else "".
func (c Choice) Word(s *Setting) string {
	if !c.IsGiven(s) {
		return ""
	}
	return s.spell(c.values)
}

// Words returns the choice as [Parse] reads it.
func (c Choice) Words() (words []string) {
	for _, s := range All {
		if c.IsGiven(s) {
			words = append(words, s.Name+"="+c.Word(s))
		}
	}
	return words
}

// Algorithm returns the algorithm that is asked for, if one is. A setting of alpha-beta's or of Monte Carlo's alone asks for that.
func (c Choice) Algorithm() (a search.Algorithm, isNamed bool) {
	switch {
	case c.IsGiven(Algorithm):
		a = c.values.Algorithm
	case c.has(Playouts, Explore):
		a = search.MonteCarlo
	case slices.ContainsFunc(All, func(s *Setting) bool { return s.pruning && c.IsGiven(s) }):
		a = search.AlphaBeta
	default:
		return search.Minimax, false
	}
	if a == search.AlphaBeta && c.values.Strict {
		a = search.AlphaBetaStrict
	}
	return a, true
}

// SaysHow reports whether the choice names an algorithm or a limit.
func (c Choice) SaysHow() bool {
	_, isNamed := c.Algorithm()
	return isNamed || c.HasLimit()
}

// HasLimit reports whether the choice says when a search is to stop short of the game's end.
func (c Choice) HasLimit() bool { return c.has(Strength, Lookahead, Time) }

// over returns some defaults with all that is given in their place.
func (c Choice) over(defaults Plan) Plan {
	p := Choice{values: defaults}.And(c).values
	if a, isNamed := c.Algorithm(); isNamed {
		p.Algorithm = a
	}
	return p
}
