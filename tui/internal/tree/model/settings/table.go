package settings

import (
	"math"
	"slices"
	"strconv"
	"time"

	"boyi/engine/search"
)

// The settings that each kind of subject takes, in the order of the panel.
var (
	ForTrees = []*Setting{Algorithm, Cut, Return, Limits, Range, Order, Lookahead, Deepen, Table, Unknown, BestCase, Explore}
	ForGames = []*Setting{
		Game, Position, Misere, Strength, Algorithm, Lookahead, Time, Eval, Order, Table, Symmetry, Deepen, Cut, Return, Limits, Playouts, Explore, Seed,
	}
)

// All lists every setting once.
var All = slices.Concat(ForTrees, slices.DeleteFunc(slices.Clone(ForGames), func(s *Setting) bool { return slices.Contains(ForTrees, s) }))

// Conventions lists those that a random problem takes.
var Conventions = []*Setting{Cut, Return, Limits, Order}

// Naming lists those that say what is played, and not how.
var Naming = []*Setting{Game, Position, Misere}

// The settings.
var (
	Game = &Setting{
		Name: "game", Label: "games.game", Help: "games.game_help", Options: []Option{{}}, // its words are a registry's
		field: text(func(p *Plan) *string { return &p.Game }),
	}
	Position = &Setting{
		Name: "position", Label: "games.position", Help: "games.position_help", Options: []Option{{}}, Form: "POSITION",
		field: text(func(p *Plan) *string { return &p.Position }),
	}
	Misere = &Setting{
		Name: "misere", Label: "games.misere", Help: "games.misere_help", Options: onOrOff,
		field: toggle(Off, On, func(p *Plan) *bool { return &p.Misere }),
	}
	Strength = &Setting{
		Name: "strength", Label: "games.strength", Help: "games.strength_help",
		Options: []Option{
			{Off, "games.strength_off", "games.strength_off_about"},
			{"1", "games.strength_1", "games.strength_1_about"},
			{"2", "games.strength_2", "games.strength_2_about"},
			{"3", "games.strength_3", "games.strength_3_about"},
			{"4", "games.strength_4", "games.strength_4_about"},
			{"5", "games.strength_5", "games.strength_5_about"},
		},
		field: count(FullStrength, func(p *Plan) *int { return &p.Strength }),
	}
	Algorithm = &Setting{
		Name: "algo", Label: "search.algo", Help: "search.algo_help", Options: algorithmOptions(), stays: true,
		field: fieldOf(func(p *Plan) *search.Algorithm { return &p.Algorithm }, readAlgorithm, spellAlgorithm),
	}
	Cut = &Setting{
		Name: "cut", Label: "search.cut", Help: "search.cut_help", pruning: true,
		Options: []Option{
			{"standard", "search.cut_standard", "search.cut_standard_about"},
			{"strict", "search.cut_strict", "search.cut_strict_about"},
		},
		field: toggle("standard", "strict", func(p *Plan) *bool { return &p.Strict }),
	}
	Return = &Setting{
		Name: "return", Label: "search.return", Help: "search.return_help", pruning: true,
		Options: []Option{
			{"soft", "search.return_soft", "search.return_soft_about"},
			{"hard", "search.return_hard", "search.return_hard_about"},
		},
		field: toggle("soft", "hard", func(p *Plan) *bool { return &p.FailHard }),
	}
	Limits = &Setting{
		Name: "limits", Label: "search.limits", Help: "search.limits_help", pruning: true,
		Options: []Option{
			{"both", "search.limits_both", "search.limits_both_about"},
			{"own", "search.limits_own", "search.limits_own_about"},
		},
		field: toggle("both", "own", func(p *Plan) *bool { return &p.OwnLimits }),
	}
	Range = &Setting{
		Name: "range", Label: "search.range", Help: "search.range_help", pruning: true, stays: true,
		Options: []Option{{Off, "search.range_off", ""}}, Form: "LOW,HIGH", expects: "search.expect_range",
		field: fieldOf(func(p *Plan) *search.Range { return &p.Range }, readRange, spellRange),
	}
	Order = &Setting{
		Name: "order", Label: "search.order", Help: "search.order_help", Options: orders,
		field: fieldOf(func(p *Plan) *search.Order { return &p.Order }, readOrder, spellOrder),
	}
	Lookahead = &Setting{
		Name: "lookahead", Label: "search.lookahead", Help: "search.lookahead_help",
		Options: []Option{{Off, "search.lookahead_off", ""}}, Form: "N", expects: "search.expect_lookahead",
		field: field{readLookahead, spellLookahead, func(to *Plan, from Plan) { to.Lookahead, to.Static = from.Lookahead, from.Static }},
	}
	Time = &Setting{
		Name: "time", Label: "games.time", Help: "games.time_help",
		Options: []Option{{Off, "games.time_off", ""}}, Form: "TIME", expects: "games.expect_time",
		field: fieldOf(func(p *Plan) *time.Duration { return &p.Time }, readTime, spellTime),
	}
	Eval = &Setting{
		Name: "eval", Label: "games.eval", Help: "games.eval_help", Options: []Option{{}}, Form: "FORMULA", stays: true,
		field: text(func(p *Plan) *string { return &p.Eval }),
	}
	Deepen = &Setting{
		Name: "deepen", Label: "search.deepen", Help: "search.deepen_help", Options: onOrOff,
		field: toggle(Off, On, func(p *Plan) *bool { return &p.Deepen }),
	}
	Table = &Setting{
		Name: "table", Label: "search.table", Help: "search.table_help", Options: onOrOff,
		field: toggle(Off, On, func(p *Plan) *bool { return &p.Table }),
	}
	Symmetry = &Setting{
		Name: "symmetry", Label: "games.symmetry", Help: "games.symmetry_help", Options: onOrOff,
		field: toggle(Off, On, func(p *Plan) *bool { return &p.Symmetry }),
	}
	Unknown = &Setting{
		Name: "unknown", Label: "search.unknown", Help: "search.unknown_help", stays: true,
		Options: []Option{{Off, "search.unknown_off", ""}}, Form: "VALUE", expects: "search.expect_unknown",
		field: fieldOf(func(p *Plan) *Supposition { return &p.Unknown }, readSupposition, spellSupposition),
	}
	BestCase = &Setting{
		Name: "best-case", Label: "search.best_case", Help: "search.best_case_help", Options: onOrOff, pruning: true,
		field: toggle(Off, On, func(p *Plan) *bool { return &p.BestCase }),
	}
	Playouts = &Setting{
		Name: "playouts", Label: "games.playouts", Help: "games.playouts_help", sampling: true,
		Options: []Option{{Word: strconv.Itoa(usualPlayouts)}}, Form: "N", expects: "games.expect_playouts",
		field: count(math.MaxInt32, func(p *Plan) *int { return &p.Playouts }),
	}
	Explore = &Setting{
		Name: "explore", Label: "games.explore", Help: "games.explore_help", sampling: true,
		Options: []Option{{Word: "sqrt2"}}, Form: "C", expects: "games.expect_explore",
		field: fieldOf(func(p *Plan) *float64 { return &p.Exploration }, readExploration, spellExploration),
	}
	Seed = &Setting{
		Name: "seed", Label: "games.seed", Help: "games.seed_help", sampling: true,
		Options: []Option{{Word: "0"}}, Form: "N", expects: "games.expect_seed",
		field: fieldOf(func(p *Plan) *int64 { return &p.Seed }, readSeed, spellSeed),
	}
)
