package settings

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"boyi/engine/eval"
	"boyi/engine/games"
	"boyi/engine/search"
	"boyi/engine/source"
	"boyi/tui/internal/say"
)

// HasGame reports whether the choice names a game by rules.
func (c Choice) HasGame() bool { return c.Word("game") != "" }

// Start returns the position that the choice names.
func (c Choice) Start() (games.Position, error) {
	g, ok := games.BuiltIn().Named(c.Word("game"))
	if !ok {
		return games.Position{}, say.Fail("games.needs_game", say.Args{"setting": "position"})
	}
	return g.Parse(c.Word("position"), c.Word("misere") == On)
}

// Words returns the choice as [Parse] reads it.
func (c Choice) Words() (words []string) {
	for _, s := range All {
		if word := c.Word(s.Name); word != "" {
			words = append(words, s.Name+"="+word)
		}
	}
	return words
}

// has reports whether any of some settings is given, and not as off.
func (c Choice) has(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return c.Word(name) != "" && c.Word(name) != Off })
}

// HasLimit reports whether the choice says when a search is to stop short of the game's end.
func (c Choice) HasLimit() bool { return c.has("strength", "lookahead", "time") }

// NamesAlgorithm reports whether the choice asks for one, and so for only the techniques that it names.
func (c Choice) NamesAlgorithm() bool {
	return c.has("algo", "playouts", "explore") || c.asksForPruning()
}

// strayIn returns the first setting that is given but is not in a table, or "".
func (c Choice) strayIn(table []Setting) string {
	for _, s := range All {
		if c.has(s.Name) && !s.isIn(table) {
			return s.Name
		}
	}
	return ""
}

// lookaheadAt has each strength's. The last goes as far as it can in a second, and none takes longer.
var lookaheadAt = [...]int{1: 1, 2: 2, 3: 4, 4: 7, 5: 0}

// gamePlan starts from the defaults, and lets each given setting change them.
func (c Choice) gamePlan(at games.Position) Plan {
	g := at.Game()
	var p Plan
	p.Algorithm, p.Eval = search.AlphaBeta, g.Evaluations[0].Name
	if c.has("playouts", "explore") {
		p.Algorithm = search.MonteCarlo
	}
	if !c.NamesAlgorithm() {
		p.Strongest, p.Order, p.Table = true, search.GuessFirst, true
		p.Symmetry = g.Solved && c.Word("table") != Off // in a large game it costs more than it saves
		c.preset(&p, at)
	}
	p.Exploration = math.Sqrt2
	for _, s := range All {
		if word := c.Word(s.Name); word != "" {
			s.set(&p, word)
		}
	}
	p.Table = p.Table || p.Symmetry && c.Word("table") != Off
	if !p.Algorithm.Samples() && c.Word("deepen") == "" {
		p.Deepen = p.Time > 0 || p.Strongest && p.Lookahead > 0
	}
	if p.Algorithm == search.MonteCarlo && p.Playouts == 0 && p.Time == 0 {
		p.Playouts = usualPlayouts
	}
	// What a game knows reaches past a horizon, so it is left out where the look-ahead is meant to be felt.
	p.Bounds = p.Strongest && p.Lookahead == 0
	p.Probe = p.Bounds && p.Table
	if p.Strongest && p.Time > 0 {
		p.Width = g.Width
	}
	return p
}

// preset sets what the strength stands for. A game too large to solve gets the highest if it has no other limit.
func (c Choice) preset(p *Plan, at games.Position) {
	g := at.Game()
	strengthRow.set(p, cmp.Or(c.Word("strength"), Off))
	if p.Strength > 0 || !c.HasLimit() && !g.Solved && !at.IsEndgame() {
		p.Lookahead, p.Time = lookaheadAt[p.Strength], time.Second
	}
	if p.Strength == 1 {
		p.Eval = g.Evaluations[len(g.Evaluations)-1].Name
	}
}

// PlanGame returns what the choice comes to in a position, or says why it does not suit it.
func (c Choice) PlanGame(at games.Position) (Plan, error) {
	p := c.gamePlan(at)
	if err := c.checkGame(at); err != nil {
		return p, err
	}
	if !p.stopsShort() && !p.Algorithm.Samples() && !at.Game().Solved && !at.IsEndgame() {
		return p, say.Fail("games.needs_limit", nil)
	}
	return p, nil
}

func (p Plan) stopsShort() bool { return p.Lookahead > 0 || p.Time > 0 }

func (c Choice) checkGame(at games.Position) error {
	if stray := c.strayIn(GameTable); stray != "" {
		return say.Fail("games.needs_tree", say.Args{"setting": stray})
	}
	p := c.gamePlan(at)
	samples := p.Algorithm.Samples()
	for _, rule := range []struct {
		broken bool
		code   string
	}{
		{c.has("strength") && !p.Strongest, "games.strength_unused"},
		{c.has("playouts", "explore") && p.Algorithm != search.MonteCarlo, "games.playouts_unused"},
		{c.has("seed") && !samples, "games.seed_unused"},
		{c.has("time") && p.Algorithm == search.Random, "games.time_unused"},
		{c.has("eval") && (samples || p.Lookahead == 0 && !p.Deepen), "games.eval_unused"},
		{c.has("cut") && !p.Algorithm.Prunes(), "games.cut_unused"},
		{p.OwnLimits && !p.Algorithm.Prunes(), "search.limits_unused"},
		{p.Time > 0 && !p.Deepen && !samples, "games.time_needs_deepen"},
		{p.Symmetry && !p.Table, "games.symmetry_needs_table"},
		{p.Algorithm == search.WinLose && at.Game().Look != games.Heaps, "games.winlose_unused"},
	} {
		if rule.broken {
			return say.Fail(rule.code, nil)
		}
	}
	if _, err := eval.Estimator(at.Game(), p.Eval); err != nil {
		return err
	}
	return at.Searcher(games.Method{Settings: p.Settings}).Check()
}

var assignment = regexp.MustCompile(`^[a-z]+=[^=]`)

// Split cuts a player's settings into words for [Parse]. A formula may have
// spaces in it, and the name of an algorithm may stand alone.
func Split(text string) (words []string) {
	unquoted := strings.NewReplacer(`"`, "", "'", "").Replace(strings.Map(source.Fold, text))
	for _, field := range strings.Fields(unquoted) {
		field = strings.TrimPrefix(field, "--")
		_, isSetting := Named(field)
		switch last := len(words) - 1; {
		case setAlgorithm(new(Plan), field):
			words = append(words, "algo="+field)
		case last >= 0 && strings.HasPrefix(words[last], "eval=") && !isSetting && !assignment.MatchString(field):
			words[last] += " " + field
		default:
			words = append(words, field)
		}
	}
	return words
}
