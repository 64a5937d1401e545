package search

import (
	"iter"

	"boyi/engine"
)

// An Algorithm is a way to search.
type Algorithm uint8

// The algorithms.
const (
	WinLose         Algorithm = iota // labels each node of a last-move game winning or losing
	Minimax                          // reads every leaf
	AlphaBeta                        // cuts when α ≥ β
	AlphaBetaStrict                  // cuts only when α > β
	Expectimax                       // minimax that averages at chance nodes
	MaxN                             // each of several players takes what is best for them
	MonteCarlo                       // judges moves by random games, and tries the promising ones most
	Random                           // takes any move
)

// A trait is something that an algorithm can do.
type trait uint8

const (
	labels    trait = 1 << iota // it says who wins, and not by how much
	prunes                      // it hands down α and β
	averages                    // it takes chance nodes as they are
	vectors                     // it returns a payoff for each player
	estimates                   // it can stop short of the leaves
	samples                     // it needs a game by rules and a seed, and a [Trace] cannot hold it
)

// Messages names the messages that present an algorithm, as an error's code names its cause.
type Messages struct {
	Name, About string
	Start       string // what it sets out to do
	Code        string // its pseudocode
}

var catalogue = [...]struct {
	name     string
	traits   trait
	messages Messages
}{
	WinLose: {"winlose", labels,
		Messages{"search.name_winlose", "search.about_winlose", "search.start_winlose", "search.code_winlose"}},
	Minimax: {"minimax", estimates,
		Messages{"search.name_minimax", "search.about_minimax", "search.start_minimax", "search.code_minimax"}},
	AlphaBeta: {"alphabeta", estimates | prunes,
		Messages{"search.name_alphabeta", "search.about_alphabeta", "search.start_alphabeta", "search.code_alphabeta"}},
	AlphaBetaStrict: {"alphabeta_strict", estimates | prunes,
		Messages{"search.name_alphabeta_strict", "search.about_alphabeta_strict", "search.start_alphabeta_strict", "search.code_alphabeta"}},
	Expectimax: {"expectimax", estimates | averages,
		Messages{"search.name_expectimax", "search.about_expectimax", "search.start_expectimax", "search.code_minimax"}},
	MaxN: {"maxn", vectors | averages,
		Messages{"search.name_maxn", "search.about_maxn", "search.start_maxn", "search.code_maxn"}},
	MonteCarlo: {"mcts", samples,
		Messages{Name: "games.name_mcts", About: "games.about_mcts"}},
	Random: {"random", samples,
		Messages{Name: "games.name_random", About: "games.about_random"}},
}

// Algorithms yields every algorithm.
func Algorithms() iter.Seq[Algorithm] {
	return func(yield func(Algorithm) bool) {
		for a := 0; a < len(catalogue) && yield(Algorithm(a)); {
			a++
		}
	}
}

// Plain returns the simplest algorithm that can search t.
func Plain(t *engine.Tree) Algorithm {
	switch {
	case !t.HasValues():
		return WinLose
	case t.HasPayoffs():
		return MaxN
	case t.HasChance():
		return Expectimax
	}
	return Minimax
}

// String returns the algorithm's word, such as "minimax" or "alphabeta_strict".
func (a Algorithm) String() string { return catalogue[a].name }

// Messages returns the names of the messages that present a.
func (a Algorithm) Messages() Messages { return catalogue[a].messages }

func (a Algorithm) has(t trait) bool { return catalogue[a].traits&t != 0 }

// Prunes reports whether a is one of the two kinds of alpha-beta.
func (a Algorithm) Prunes() bool { return a.has(prunes) }

// Samples reports whether a goes by chance, and so only suits a game by rules.
func (a Algorithm) Samples() bool { return a.has(samples) }

// Cuts reports whether a skips the remaining moves of a node with the given limits.
func (a Algorithm) Cuts(alpha, beta float64) bool {
	return a == AlphaBeta && alpha >= beta || a == AlphaBetaStrict && alpha > beta
}
