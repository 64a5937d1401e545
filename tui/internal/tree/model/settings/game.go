package settings

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"time"

	"boyi/engine"
	"boyi/engine/eval"
	"boyi/engine/games"
	"boyi/engine/search"
	"boyi/engine/source"
)

// FullStrength is the highest.
const FullStrength = 5

// lookaheadAt has each strength's. The last goes as far as it can in a second, and none takes longer.
var lookaheadAt = [...]int{1: 1, 2: 2, 3: 4, 4: 7, FullStrength: 0}

const usualPlayouts = 1000

var explorations = []string{"0", "0.5", "1", "sqrt2", "2", "4"}

// HasGame reports whether the choice names a game by rules.
func (c Choice) HasGame() bool { return c.IsGiven(Game) }

// Game returns the one that the choice names.
func (c Choice) Game(among games.Registry) (*games.Game, error) {
	g, err := among.Named(c.values.Game)
	if errors.Is(err, games.ErrUnknown) {
		return nil, badWord(Game, c.values.Game, append(among.Names(), GameFile))
	}
	return g, err
}

// GameFile stands for the name of any, among the names of games.
const GameFile = "FILE.star"

// OfGame returns the choice that names a game, from any folder.
func OfGame(g *games.Game) Choice { return Choice{}.With(Game, Plan{Game: g.Address()}) }

// Start returns the position that the choice names.
func (c Choice) Start(among games.Registry) (games.Position, error) {
	g, err := c.Game(among)
	if err != nil {
		return games.Position{}, err
	}
	return g.Parse(c.values.Position, c.values.Misere)
}

// OfStart returns the choice that names a position from which play began.
func OfStart(p games.Position) Choice {
	c := OfGame(p.Game())
	if p.IsSetUp() {
		c = c.With(Position, Plan{Position: p.Snapshot()})
	}
	if p.IsMisere() {
		c = c.With(Misere, Plan{Misere: true})
	}
	return c
}

// InGame returns the scope of a position in a game by rules.
func InGame(at games.Position) Scope { return gameScope{at} }

type gameScope struct{ games.Position }

func (gameScope) Settings() []*Setting            { return ForGames }
func (gameScope) Warnings(Choice) []*source.Error { return nil }

// resolve starts from the defaults, and lets each given setting change them.
func (at gameScope) resolve(c Choice) Plan {
	p := c.over(at.defaults(c))
	p.Table = p.Table || p.Symmetry && !c.IsGiven(Table)
	if !p.Algorithm.Samples() && !c.IsGiven(Deepen) && !p.Static {
		p.Deepen = p.Time > 0 || p.Strongest && p.Lookahead > 0
	}
	if p.Algorithm == search.MonteCarlo && p.Playouts == 0 && p.Time == 0 {
		p.Playouts = usualPlayouts
	}
	// What a game knows reaches past a horizon, so it is left out where the look-ahead is meant to be felt.
	p.Bounds = p.Strongest && p.Lookahead == 0 && p.Algorithm.Prunes()
	p.Strong = p.Bounds && p.Table && p.Algorithm == search.AlphaBeta && !p.FailHard && (p.Order == search.GuessFirst || !c.IsGiven(Order))
	if p.Strongest && p.Time > 0 || p.Algorithm == search.MonteCarlo {
		p.Width = at.Game().Width
	}
	return p
}

// defaults has every technique that the game allows, unless an algorithm is named. A game
// that is too large to solve then gets the highest strength, if it has no other limit.
func (at gameScope) defaults(c Choice) (p Plan) {
	g, offers := at.Game(), at.Offers()
	p.Exploration = math.Sqrt2
	if !offers.Estimates {
		p.Eval = g.Evaluations[0].Name
	}
	if _, isNamed := c.Algorithm(); isNamed {
		return p
	}
	p.Strongest, p.Algorithm, p.Table = true, search.AlphaBeta, offers.Keys
	p.Symmetry = p.Table && g.Solved && c.Word(Table) != Off // in a large game it costs more than it saves
	if offers.Chance {
		p.Algorithm = search.Expectimax
	}
	if offers.Guesses || offers.Estimates && !offers.Chance {
		p.Order = search.GuessFirst
	}
	if strength := c.values.Strength; strength > 0 || !c.HasLimit() && at.isLarge() {
		p.Lookahead, p.Time = lookaheadAt[strength], time.Second
	}
	if c.values.Strength == 1 && !offers.Estimates {
		p.Eval = g.Evaluations[len(g.Evaluations)-1].Name
	}
	return p
}

func (at gameScope) isLarge() bool { return !at.Game().Solved && !at.IsEndgame() }

func (at gameScope) check(c Choice, p Plan) error {
	samples := p.Algorithm.Samples()
	_, badFormula := eval.Estimator(at.Game(), p.Eval)
	return cmp.Or(c.stray(ForGames, "games.needs_tree"), firstBroken(
		rule{c.has(Strength) && !p.Strongest, "games.strength_unused"},
		rule{c.has(Playouts, Explore) && p.Algorithm != search.MonteCarlo, "games.playouts_unused"},
		rule{samples && at.Turn() == engine.Chance && at.Moves() != nil, "games.dice_move"},
		rule{c.has(Seed) && !samples, "games.seed_unused"},
		rule{c.has(Time) && p.Algorithm == search.Random, "games.time_unused"},
		rule{c.has(Eval) && (samples || p.Lookahead == 0 && !p.Deepen), "games.eval_unused"},
		rule{c.has(Cut) && !p.Algorithm.Prunes(), "games.cut_unused"},
		rule{p.OwnLimits && !p.Algorithm.Prunes(), "search.limits_unused"},
		rule{p.Time > 0 && p.Static, "search.static_alone"},
		rule{p.Time > 0 && !p.Deepen && !samples, "games.time_needs_deepen"},
		rule{p.Symmetry && !p.Table, "games.symmetry_needs_table"},
		rule{p.Algorithm == search.WinLose && at.Game().Look != games.Heaps, "games.winlose_unused"},
	), badFormula, at.Searcher(games.Method{Settings: p.Settings}).Check())
}

func (at gameScope) limit(c Choice, withTable bool) Choice {
	const usualStrength, usualLookahead = 3, 4
	switch a, isNamed := c.Algorithm(); {
	case c.HasLimit() || a.Samples():
		return c
	case !isNamed && at.Game().IsOwn(): // nobody knows what looking four moves ahead is worth there
		return c.With(Strength, Plan{Strength: FullStrength})
	case !isNamed:
		return c.With(Strength, Plan{Strength: usualStrength})
	}
	depth, whole := quickDepth(at.Position, withTable)
	shorter := c.And(OfLookahead(min(depth, usualLookahead)))
	if whole || !shorter.suits(at) {
		return c
	}
	return shorter
}

// quickDepth returns how far plain minimax can look in a moment, and whether a search can go to the end.
func quickDepth(at games.Position, withTable bool) (depth int, whole bool) {
	const fewMoves = 24
	mostLines := int(positionsASecond(at.Game()) / 10)
	if at.Game().IsOwn() && at.TreeSize(0) < float64(mostLines) {
		return 0, true
	}
	small := at.Game().Look == games.Marks || at.Game().Look == games.Heaps // there, the first move never ends a game early
	if small && withTable && len(at.Moves()) <= fewMoves {
		return 0, true
	}
	for lines := 1; at.Moves() != nil; depth++ {
		lines *= len(at.Moves())
		if lines > mostLines || depth > fewMoves {
			return max(depth, 1), false
		}
		at = at.Play(at.Moves()[0])
	}
	return max(depth, 2), small
}

// supply gives an evaluation a horizon.
func (at gameScope) supply(s *Setting, fitted, _ Choice) Choice {
	if s == Eval && !at.resolve(fitted).stopsShort() {
		return OfLookahead(2)
	}
	return Choice{}
}

// isBesideThePoint is true of those that have led to the position.
func (gameScope) isBesideThePoint(s *Setting) bool { return slices.Contains(Naming, s) }

func (at gameScope) suggest(s *Setting, _ string) (words []string) {
	switch s {
	case Algorithm:
		return []string{strongest.Word, "minimax", "alphabeta", "mcts", "random"}
	case Strength:
		return s.Words()[1:]
	case Lookahead:
		return []string{Off, "1", "2", "3", "4", "5", "6", "7", "8"}
	case Time:
		return []string{Off, "100ms", "1s", "5s"}
	case Eval:
		for _, e := range at.Game().Evaluations {
			words = append(words, e.Name)
		}
		return words
	case Playouts:
		return []string{"10", "100", "1000", "10000", "100000"}
	case Explore:
		return slices.Clone(explorations)
	case Seed:
		return []string{"0", "1", "2", "3"}
	}
	return s.Words()
}
