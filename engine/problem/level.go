package problem

import (
	"math/rand/v2"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/search"
)

// A Level is a supply of random problems. Levels count from 1, and a level
// and a seed give the same tree in every release.
type Level int

// The levels.
const (
	WinLose Level = iota + 1
	Minimax
	FirstCuts
	AlphaBeta
	DeepCuts
	Chance
	Exam
	Evaluation
	Lookahead
	Table
	Deepening
	UCB
	Players

	LastLevel = Players
)

// A recipe makes the problems of a level.
type recipe struct {
	name     string // a message
	settings search.Settings
	grow     func(*rand.Rand) Problem                    // a candidate, without its settings
	suits    tests                                       // what it must pass
	vary     func(*rand.Rand, *engine.Tree) *engine.Tree // another of the same shape, if grow's shapes differ
	prints   tests                                       // what it must also pass to be worth a whole class's time
}

var (
	minimax   = search.Settings{Algorithm: search.Minimax}
	alphaBeta = search.Settings{Algorithm: search.AlphaBeta}
)

type tests = []func(Problem) bool

var recipes = [...]recipe{
	WinLose: {
		name: "quiz.level_winlose", settings: search.Settings{Algorithm: search.WinLose},
		grow: shaped(games.Shape{Nodes: 13, Depth: 4, Branch: 3}), suits: tests{hasLeaves(5, 7)}, vary: shuffled,
	},
	Minimax: {
		name: "quiz.level_minimax", settings: minimax,
		grow: shaped(games.Shape{Depth: 3, Branch: 2, Low: -9, High: 9}),
	},
	FirstCuts: {
		name: "quiz.level_first_cuts", settings: alphaBeta,
		grow: shaped(games.Shape{Depth: 2, Branch: 3, Low: 1, High: 15}), suits: tests{hasCuts(1, anyCut)},
	},
	AlphaBeta: {
		name: "quiz.level_alphabeta", settings: alphaBeta,
		grow: shaped(games.Shape{Depth: 3, Branch: 2, Low: -9, High: 9}), suits: tests{hasCuts(2, anyCut)},
	},
	DeepCuts: {
		name: "quiz.level_deep", settings: alphaBeta,
		grow:  shaped(games.Shape{Depth: 4, Branch: 3, Ragged: true, Low: 0, High: 9}),
		suits: tests{hasLeaves(9, 11), hasCuts(2, anyCut), hasCuts(1, search.State.IsDeepCut)}, vary: refilled,
		prints: tests{alwaysBranches, readsHalf},
	},
	Chance: {
		name: "quiz.level_chance", settings: search.Settings{Algorithm: search.Expectimax},
		grow: shaped(games.Shape{Depth: 3, Branch: 2, Chance: true, Low: -4, High: 12}),
	},
	Exam: {
		name: "quiz.level_exam", settings: alphaBeta,
		grow:  shaped(games.Shape{Depth: 4, Branch: 2, Low: -9, High: 9}),
		suits: tests{hasNoTies, hasCuts(3, anyCut), hasCuts(1, alphaCut), hasCuts(1, betaCut)},
	},
	Evaluation: {name: "quiz.level_evaluation", settings: minimax, grow: boards, suits: tests{hasNoTies}},
	Lookahead: {
		name: "quiz.level_lookahead", settings: search.Settings{Algorithm: search.Minimax, Lookahead: 2},
		grow: estimated, suits: tests{hasNoTies},
	},
	Table: {
		name: "quiz.level_table", settings: search.Settings{Algorithm: search.Minimax, Table: true},
		grow: transposed, suits: tests{hasNoTies},
	},
	Deepening: {
		name: "quiz.level_deepen", settings: search.Settings{Algorithm: search.AlphaBeta, Deepen: true},
		grow: estimated, suits: tests{hasNoTies, changesItsMind, hasCuts(1, anyCut)},
	},
	UCB:     {name: "quiz.level_ucb", settings: minimax, grow: tallies, suits: tests{hasClearTallies}},
	Players: {name: "quiz.level_players", settings: search.Settings{Algorithm: search.MaxN}, grow: threePlayers, suits: tests{hasNoTies}},
}

// Name returns the message that names the level.
func (l Level) Name() string { return recipes[l].name }

// LevelFor returns the first level that practises an algorithm.
func LevelFor(algorithm search.Algorithm) Level {
	for l := WinLose; l <= LastLevel; l++ {
		if own := recipes[l].settings.Algorithm; own == algorithm || own.Prunes() && algorithm.Prunes() {
			return l
		}
	}
	return WinLose
}

// Draw makes problems until one suits the level.
func (l Level) Draw(r *rand.Rand) Problem {
	for {
		p := recipes[l].candidate(r)
		if p.passes(recipes[l].suits) {
			return p
		}
	}
}

func (c recipe) candidate(r *rand.Rand) Problem {
	p := c.grow(r)
	p.Settings = c.settings
	return p
}

func (p Problem) passes(all tests) bool {
	for _, suits := range all {
		if !suits(p) {
			return false
		}
	}
	return true
}

// hasLeaves keeps a tree worth asking about, and within an ordinary window.
func hasLeaves(fewest, most int) func(Problem) bool {
	return func(p Problem) bool {
		leaves := p.Tree.Leaves(engine.Root)
		return fewest <= leaves && leaves <= most && p.Tree.Degree(engine.Root) > 1
	}
}

func readsHalf(p Problem) bool {
	read, _ := p.end().Leaves()
	return 2*read >= p.Tree.Leaves(engine.Root)
}

func alwaysBranches(p Problem) bool {
	for n := range engine.Node(p.Tree.Len()) {
		if p.Tree.Degree(n) == 1 {
			return false
		}
	}
	return true
}

// hasCuts asks for some cuts of a sort under both conventions, so that the convention does not affect which tree is drawn.
func hasCuts(fewest int, sort func(search.State) bool) func(Problem) bool {
	return func(p Problem) bool {
		return countCuts(p.end(), sort) >= fewest && countCuts(p.Under(Conventions{Strict: true}).end(), sort) >= fewest
	}
}

func countCuts(end search.State, sort func(search.State) bool) (count int) {
	for cut := range end.Cuts() {
		if sort(cut) {
			count++
		}
	}
	return count
}

func anyCut(search.State) bool     { return true }
func alphaCut(s search.State) bool { return s.Cause().Kind == search.AlphaCut }
func betaCut(s search.State) bool  { return s.Cause().Kind == search.BetaCut }

// changesItsMind reports whether the second pass prefers another move than the first.
func changesItsMind(p Problem) bool {
	var moves []engine.Node
	for end := range p.end().Trace().Passes() {
		moves = append(moves, end.Best(engine.Root))
	}
	return moves[0] != moves[1]
}
