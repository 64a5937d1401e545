package settings

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"boyi/engine/games"
	"boyi/engine/source"
)

// A GamePlan is the part of a [Plan] that only a game by rules has.
type GamePlan struct {
	Strongest bool          // no algorithm was named, so every technique is on
	Strength  int           // the preset that it began from, or 0
	Time      time.Duration // for a move; 0 for no limit
	Eval      string        // a name or a formula; "" for the game's best
	Symmetry  bool
}

// Strongest is the algorithm's word in the panel while none is named.
const Strongest = "strongest"

// GameTable lists the settings of a game by rules, in the order of the panel.
// It has the rows of [Table] that suit a game, and more.
var GameTable = slices.Concat(
	startRows,
	[]Setting{strengthRow, gameAlgorithmRow()},
	rows("lookahead"), []Setting{timeRow, evalRow},
	rows("order", "table"), []Setting{symmetryRow}, rows("deepen", "cut", "return", "limits"),
	samplingRows,
)

// All lists every setting once.
var All = slices.Concat(Table, slices.DeleteFunc(slices.Clone(GameTable), func(s Setting) bool { return s.isIn(Table) }))

func rows(names ...string) (found []Setting) {
	for _, name := range names {
		found = append(found, Table[slices.IndexFunc(Table, func(s Setting) bool { return s.Name == name })])
	}
	return found
}

func (s Setting) isIn(table []Setting) bool {
	return slices.ContainsFunc(table, func(other Setting) bool { return other.Name == s.Name })
}

// startRows say what is played, and not how. [Choice.Start] reads them.
var startRows = []Setting{
	given(Setting{Name: "game", Label: "games.game", Help: "games.game_help", Options: gameOptions()}),
	given(Setting{Name: "position", Label: "games.position", Help: "games.position_help", Options: []Option{{}}, Form: "POSITION"}),
	given(Setting{Name: "misere", Label: "games.misere", Help: "games.misere_help", Options: onOrOff}),
}

// given completes a setting that leaves a plan as it is.
func given(s Setting) Setting {
	s.get = func(Plan) string { return s.Options[0].Word }
	s.set = func(_ *Plan, word string) bool { return s.Form != "" || slices.Contains(s.Words(), word) }
	return s
}

func gameOptions() (options []Option) {
	for _, g := range games.BuiltIn() {
		options = append(options, Option{g.Name, g.Title, g.About})
	}
	return options
}

func gameAlgorithmRow() Setting {
	s := rows("algo")[0]
	s.Options = slices.Concat([]Option{{Strongest, "games.strongest", "games.strongest_about"}}, s.Options)
	s.get = func(p Plan) string { return pick(p.Strongest, standard(p.Algorithm).String(), Strongest) }
	return s
}

var strengthRow = Setting{
	Name: "strength", Label: "games.strength", Help: "games.strength_help",
	Options: []Option{
		{Off, "games.strength_off", "games.strength_off_about"},
		{"1", "games.strength_1", "games.strength_1_about"},
		{"2", "games.strength_2", "games.strength_2_about"},
		{"3", "games.strength_3", "games.strength_3_about"},
		{"4", "games.strength_4", "games.strength_4_about"},
		{"5", "games.strength_5", "games.strength_5_about"},
	},
	set: func(p *Plan, word string) bool {
		p.Strength, _ = strconv.Atoi(word)
		return word == Off || len(word) == 1 && p.Strength >= 1 && p.Strength < len(lookaheadAt)
	},
	get: func(p Plan) string { return pick(p.Strength > 0, Off, strconv.Itoa(p.Strength)) },
}

var timeRow = Setting{
	Name: "time", Label: "games.time", Help: "games.time_help",
	Options: []Option{{Off, "games.time_off", ""}}, Form: "TIME", expects: "games.expect_time",
	set: setTime, get: func(p Plan) string { return pick(p.Time > 0, Off, p.Time.String()) },
}

// setTime takes a bare number for seconds.
func setTime(p *Plan, word string) bool {
	word = strings.Map(source.Fold, word)
	if strings.Trim(word, "0123456789.") == "" {
		word += "s"
	}
	p.Time, _ = time.ParseDuration(word)
	return word == Off || p.Time > 0
}

var evalRow = Setting{
	Name: "eval", Label: "games.eval", Help: "games.eval_help", Options: []Option{{}}, Form: "FORMULA",
	set: func(p *Plan, word string) bool {
		p.Eval = cmp.Or(strings.TrimSpace(word), p.Eval)
		return true // only a game can say
	},
	get: func(p Plan) string { return p.Eval },
}

var symmetryRow = toggle(Setting{
	Name: "symmetry", Label: "games.symmetry", Help: "games.symmetry_help", Options: onOrOff,
}, func(p *Plan) *bool { return &p.Symmetry })

const usualPlayouts = 1000

var rootOfTwo = strings.NewReplacer("sqrt2", Spell(math.Sqrt2), "√2", Spell(math.Sqrt2))

var samplingRows = []Setting{
	{
		Name: "playouts", Label: "games.playouts", Help: "games.playouts_help",
		Options: []Option{{Word: strconv.Itoa(usualPlayouts)}}, Form: "N", expects: "games.expect_playouts",
		set: func(p *Plan, word string) bool {
			count, err := strconv.ParseInt(strings.Map(source.Fold, word), 10, 32)
			p.Playouts = int(count)
			return word == Off || err == nil && count > 0
		},
		get: func(p Plan) string { return pick(p.Playouts > 0, Off, strconv.Itoa(p.Playouts)) },
	},
	{
		Name: "explore", Label: "games.explore", Help: "games.explore_help",
		Options: []Option{{Word: "sqrt2"}}, Form: "C", expects: "games.expect_explore",
		set: func(p *Plan, word string) bool {
			c, err := strconv.ParseFloat(rootOfTwo.Replace(strings.Map(source.Fold, word)), 64)
			p.Exploration = c
			return err == nil && c >= 0 && !math.IsInf(c, 0)
		},
		get: func(p Plan) string { return pick(p.Exploration == math.Sqrt2, Spell(p.Exploration), "sqrt2") },
	},
	{
		Name: "seed", Label: "games.seed", Help: "games.seed_help",
		Options: []Option{{Word: "0"}}, Form: "N", expects: "games.expect_seed",
		set: func(p *Plan, word string) bool {
			seed, err := strconv.ParseInt(strings.Map(source.Fold, word), 10, 64)
			p.Seed = seed
			return err == nil
		},
		get: func(p Plan) string { return strconv.FormatInt(p.Seed, 10) },
	},
}
