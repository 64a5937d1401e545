// Package settings is the one table of settings. Each is a field of [Plan], and
// also a flag (--lookahead 4), a word in a lesson (lookahead=4) and a row of the panel.
//
// A [Choice] is those that someone has given. It becomes a Plan by being
// resolved against a [Scope], which is what a tree or a game can do.
package settings

import (
	"strings"
	"time"

	"boyi/engine/search"
	"boyi/tui/internal/say"
)

// A Plan has a value for every setting.
type Plan struct {
	// These say what is played, and not how.
	Game     string
	Position string
	Misere   bool

	search.Settings
	Strict    bool          // alpha-beta searches on at a tie
	OwnLimits bool          // show a MAX node only its own α, and a MIN node its own β
	Strongest bool          // no algorithm was named, so every technique is on
	Strength  int           // the preset that it began from, or 0
	Time      time.Duration // for a move; 0 for no limit
	Eval      string        // a name or a formula; "" for the game's best
	Symmetry  bool
	Unknown   Supposition
	BestCase  bool // a tree without numbers gets those that let alpha-beta cut the most
}

// A Supposition is a value for the unknown leaf, if one has been given.
type Supposition struct {
	Value   float64
	IsGiven bool
}

func (p Plan) stopsShort() bool { return p.Lookahead > 0 || p.Time > 0 }

// departsIn reports whether a setting says more about the plan than its algorithm does.
func (p Plan) departsIn(s *Setting) bool {
	return s != Algorithm && s != Cut && s.In(p) != s.usual() && (!s.sampling || p.Algorithm == search.MonteCarlo)
}

// Choice returns the plan's algorithm, and the settings of a written tree in which it differs from the default.
func (p Plan) Choice() Choice {
	c := Of(p.Algorithm)
	for _, s := range ForTrees {
		if p.departsIn(s) {
			c = c.With(s, p)
		}
	}
	return c
}

// Title names a plan's algorithm, and the settings in which it departs from the usual.
func (p Plan) Title(words *say.Printer) string {
	phrases := []string{words.Text(p.Algorithm.Messages().Name)}
	for _, s := range ForTrees {
		word := s.In(p)
		switch {
		case s == Unknown || !p.departsIn(s):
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

// Limits names a plan's algorithm, and says where it stops.
func (p Plan) Limits(words *say.Printer) string {
	if p.Static {
		return words.Text("board.static")
	}
	parts := []string{words.Text(p.Algorithm.Messages().Name)}
	if p.Lookahead > 0 {
		parts = append(parts, words.Fill("board.looks_ahead", say.Args{"depth": say.Int(p.Lookahead)}))
	} else if p.Playouts > 0 {
		parts = append(parts, words.Fill("board.playouts", say.Args{"playouts": say.Count(p.Playouts)}))
	}
	if p.Time > 0 {
		parts = append(parts, p.Time.String())
	}
	return strings.Join(parts, " · ")
}
