// Package settings is the one table of a search's settings. Each is a flag
// (--lookahead 4), a word in a lesson (lookahead=4) and a row of the panel.
package settings

import (
	"slices"
	"strconv"

	"boyi/engine"
	"boyi/engine/search"
)

// A Plan is what the settings come to.
type Plan struct {
	search.Settings
	GamePlan
	OwnLimits bool // show a MAX node only its own α, and a MIN node its own β

	Supposes bool // the unknown leaf is given a value
	Supposed float64
}

// A Setting is one thing that can be set.
type Setting struct {
	Name        string
	Label, Help string // messages: the row's name, and what it does

	Options []Option // the words that it takes, the default first
	Form    string   // for one that also takes other text, how that looks: N

	expects  string // the message that describes its Form
	set      func(p *Plan, word string) (ok bool)
	get      func(p Plan) string
	pruning  bool                        // it is about alpha-beta, and so asks for it
	relevant func(*engine.Tree) bool     // whether the panel offers it; nil for always
	suggest  func(*engine.Tree) []string // text to offer besides its options
}

// An Option is one of a setting's words.
type Option struct {
	Word         string
	Label, About string // messages
}

// The words of a switch, which is a flag with no value.
const (
	Off = "off"
	On  = "on"
)

var onOrOff = []Option{{Off, "search.off", ""}, {On, "search.on", ""}}

// Table lists the settings, in the order of the panel.
var Table = []Setting{
	{
		Name: "algo", Label: "search.algo", Help: "search.algo_help", Options: algorithmOptions(),
		set: setAlgorithm, get: func(p Plan) string { return standard(p.Algorithm).String() },
	},
	{
		Name: "cut", Label: "search.cut", Help: "search.cut_help", pruning: true,
		Options: []Option{
			{"standard", "search.cut_standard", "search.cut_standard_about"},
			{"strict", "search.cut_strict", "search.cut_strict_about"},
		},
		set: setCut, get: func(p Plan) string { return pick(p.Algorithm == search.AlphaBetaStrict, "standard", "strict") },
	},
	toggle(Setting{
		Name: "return", Label: "search.return", Help: "search.return_help", pruning: true,
		Options: []Option{
			{"soft", "search.return_soft", "search.return_soft_about"},
			{"hard", "search.return_hard", "search.return_hard_about"},
		},
	}, func(p *Plan) *bool { return &p.FailHard }),
	toggle(Setting{
		Name: "limits", Label: "search.limits", Help: "search.limits_help", pruning: true,
		Options: []Option{
			{"both", "search.limits_both", "search.limits_both_about"},
			{"own", "search.limits_own", "search.limits_own_about"},
		},
	}, func(p *Plan) *bool { return &p.OwnLimits }),
	{
		Name: "range", Label: "search.range", Help: "search.range_help", pruning: true,
		Options: []Option{{Off, "search.range_off", ""}}, Form: "LOW,HIGH", expects: "search.expect_range",
		set: setRange, get: getRange, suggest: tightestRange,
	},
	{
		Name: "order", Label: "search.order", Help: "search.order_help", Options: orders,
		set: setOrder, get: func(p Plan) string { return orders[p.Order].Word },
	},
	{
		Name: "lookahead", Label: "search.lookahead", Help: "search.lookahead_help", relevant: (*engine.Tree).HasEstimates,
		Options: []Option{{Off, "search.lookahead_off", ""}}, Form: "N", expects: "search.expect_lookahead",
		set: setLookahead, get: func(p Plan) string { return pick(p.Lookahead > 0, Off, strconv.Itoa(p.Lookahead)) }, suggest: depths,
	},
	toggle(Setting{
		Name: "deepen", Label: "search.deepen", Help: "search.deepen_help", Options: onOrOff, relevant: (*engine.Tree).HasEstimates,
	}, func(p *Plan) *bool { return &p.Deepen }),
	toggle(Setting{
		Name: "table", Label: "search.table", Help: "search.table_help", Options: onOrOff, relevant: (*engine.Tree).HasRepeats,
	}, func(p *Plan) *bool { return &p.Table }),
	{
		Name: "unknown", Label: "search.unknown", Help: "search.unknown_help", relevant: hasUnknown,
		Options: []Option{{Off, "search.unknown_off", ""}}, Form: "VALUE", expects: "search.expect_unknown",
		set: setUnknown, get: func(p Plan) string { return pick(p.Supposes, Off, Spell(p.Supposed)) },
	},
}

var orders = []Option{
	search.Written:    {"written", "search.order_written", "search.order_written_about"},
	search.Reverse:    {"reverse", "search.order_reverse", "search.order_reverse_about"},
	search.GuessFirst: {"guess", "search.order_guess", "search.order_guess_about"},
	search.BestFirst:  {"best", "search.order_best", "search.order_best_about"},
	search.WorstFirst: {"worst", "search.order_worst", "search.order_worst_about"},
}

// Named returns the setting with a name.
func Named(name string) (Setting, bool) {
	if i := slices.IndexFunc(All, func(s Setting) bool { return s.Name == name }); i >= 0 {
		return All[i], true
	}
	return Setting{}, false
}

// IsSwitch reports whether the setting is only on or off.
func (s Setting) IsSwitch() bool { return slices.Equal(s.Options, onOrOff) }

// Words returns the words of its options.
func (s Setting) Words() []string {
	var words []string
	for _, option := range s.Options {
		words = append(words, option.Word)
	}
	return words
}

// In returns the setting's word in a plan.
func (s Setting) In(p Plan) string { return s.get(p) }

// toggle completes a setting with two options, of which the second sets a field.
func toggle(s Setting, field func(*Plan) *bool) Setting {
	no, yes := s.Options[0].Word, s.Options[1].Word
	s.get = func(p Plan) string { return pick(*field(&p), no, yes) }
	s.set = func(p *Plan, word string) bool {
		*field(p) = word == yes
		return word == no || word == yes
	}
	return s
}

func pick(condition bool, no, yes string) string {
	if condition {
		return yes
	}
	return no
}
