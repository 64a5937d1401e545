// Package games has the rules of real games, and makes trees: of the small
// games, and at random.
//
// Each game is one file, and one line in [BuiltIn]; [New] makes one of any other
// rules. The rules work on a small value of their own type, which a search copies
// freely. A [Position] hides that type, so that a program can hold any game alike.
//
// A game's tree has its positions in its labels, so they can be recovered from
// a tree that was saved and read again.
package games

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"

	"boyi/engine"
)

// A Game describes a game for two players, of whom the first is MAX. It must not be changed.
type Game struct {
	Name                string
	Path                string    // of the file that it was read from, if any; the name is then the file's
	Title, About, Rules string    // messages, or a file's own words
	Sides               [2]string // messages: the first player's name, and the second's
	Look                Look
	Solved              bool // any position can be searched to the end, given some minutes

	Features    []Feature
	Evaluations []Evaluation // from the best to the most naive
	Scale       float64      // an estimate that is as good as a win, by the best of them
	Width       int          // how many moves are worth trying in a position; 0 for all

	Printed func() []string // the last lines that its rules have printed; may be nil

	isOwn   bool         // it was made by New
	whole   func() *Game // if this is only its description
	tactics tactics      // may be nil
	playsOn bool         // a later win may be worth more than an earlier one
	start   string       // the usual position; "" is the board as it is set up

	board *boardForm // nil if a position cannot be given as a board

	// open reads a position, as far as it is not given by moves. It returns the rest of the text.
	open     func(text string, misere bool) (s state, moves string, err error)
	lastMove func(score int, byFirst bool) int // the number of the move that wins with a score; may be nil
	move     *regexp.Regexp                    // finds one move in a list, in lower case
	badMove  string                            // the message for text that is no move
	illegal  string                            // and for one that is against the rules
}

// Address returns what a [Registry] finds the game by, from any folder.
func (g *Game) Address() string { return cmp.Or(g.Path, g.Name) }

// IsOwn reports whether it is someone's own game, of which nothing is known but its rules.
func (g *Game) IsOwn() bool { return g.isOwn }

// PlaysOn reports whether a win is scored by how much, so that a later one may be worth more.
func (g *Game) PlaysOn() bool { return g.playsOn }

// A Look says what a game is played with.
type Look uint8

// The looks.
const (
	Unseen Look = iota // nothing: a position is a line of text
	Marks              // X and O in cells
	Drops              // discs that fall down columns
	Discs              // discs on squares
	Stones             // stones on the points of a grid
	Heaps              // heaps of stones; only these games can be played misère
	Tiles              // discs on squares, some of which may hold text
	Ledger             // text in boxes
)

// A Feature is a number that can be read off a position, for an estimate to use.
type Feature struct {
	Name  string // x is for the first player and o for the second, as in x2
	About string // a message
}

// turn is every game's last feature.
var turn = Feature{"turn", "games.feature_turn"}

// freeCells is the feature that tells the stage of a game.
var freeCells = Feature{"free", "games.feature_free"}

// An Evaluation estimates the value of a position as a sum of terms.
type Evaluation struct {
	Name  string
	About string // a message
	Terms []WeightedTerm

	// ByStage stands in for Terms if the weights change as the board fills. It is given the feature "free".
	ByStage func(free int) []WeightedTerm
}

// TermsAt returns the terms that hold in a position.
func (e Evaluation) TermsAt(p Position) []WeightedTerm {
	if e.ByStage == nil {
		return e.Terms
	}
	free := p.Estimate(func(features []float64) float64 { return features[slices.Index(p.game.Features, freeCells)] })
	return e.ByStage(int(free))
}

// A WeightedTerm is Weight × (Plus − Minus), where those are the names of features.
type WeightedTerm struct {
	Label       string // a message
	Weight      float64
	Plus, Minus string // Minus may be ""
}

// A Side is who owns a cell, or who wins.
type Side uint8

// The sides.
const (
	Nobody Side = iota
	First
	Second
)

// SideOf returns the side of MAX or of MIN. Chance is nobody's.
func SideOf(player engine.Kind) Side {
	return [...]Side{engine.Max: First, engine.Min: Second, engine.Chance: Nobody}[player]
}

// Favoured returns the side that a value is good for.
func Favoured(value float64) Side {
	switch {
	case value > 0:
		return First
	case value < 0:
		return Second
	}
	return Nobody
}

// Other returns the opponent of First or of Second.
func (s Side) Other() Side { return First + Second - s }

// Sign is 1 for First, -1 for Second and 0 for Nobody. Times a value, it gives that side's view.
func (s Side) Sign() float64 { return [...]float64{First: 1, Second: -1}[s] }

// A Picture is what there is to see of a position: a grid, or heaps, or else a line of text.
type Picture struct {
	Width, Height int
	Cells         []Side   // row by row, from the top left
	Columns, Rows []string // their labels, if moves are named by them
	Line          []int    // the cells that have won the game
	Texts         []string // in someone's own game, each cell as its rules write it; "" is no cell at all

	Heaps []int
	Text  string
}

// markOf has the letter for each side's piece, and for a free cell.
const markOf = ".XO"

// Lines returns the rows of a grid from the top, in X, O and dots. Cells that may be any text are parted by spaces.
func (grid Picture) Lines() (rows []string) {
	gap := ""
	if grid.Texts != nil {
		gap = " "
	}
	for row := range grid.Height {
		rows = append(rows, strings.Join(grid.Words(row), gap))
	}
	return rows
}

// Words returns each cell of a row as one word.
func (grid Picture) Words(row int) (words []string) {
	for cell := row * grid.Width; cell < (row+1)*grid.Width; cell++ {
		word := string(markOf[grid.Cells[cell]])
		if grid.Texts != nil {
			word = cmp.Or(strings.ReplaceAll(grid.Texts[cell], " ", "_"), "_")
		}
		words = append(words, word)
	}
	return words
}

// turnOf returns who moves when side 0 or side 1 does.
func turnOf(side int) engine.Kind { return engine.Max + engine.Kind(side) }

// forFirst turns what side 0 or side 1 gets into what the first player does.
func forFirst(side, score int) float64 { return float64(score * (1 - 2*side)) }

// boundsForFirst does the same for the least and the most that a side can get.
func boundsForFirst(side, least, most int) (low, high float64) {
	if side == 0 {
		return float64(least), float64(most)
	}
	return float64(-most), float64(-least)
}

// wholeWindow turns the first player's α and β into a side's, in a game whose scores are whole and within some limit.
func wholeWindow(side int, alpha, beta float64, limit int) (low, high int) {
	if side == 1 {
		alpha, beta = -beta, -alpha
	}
	whole := func(v float64) int {
		if math.Abs(v) > float64(limit) {
			return int(math.Copysign(float64(limit+1), v))
		}
		return int(v)
	}
	return min(whole(math.Floor(alpha)), limit), max(whole(math.Ceil(beta)), -limit)
}

// byPieces is lastMove for a game in which a win is worth some number less the winner's pieces.
func byPieces(number int) func(int, bool) int {
	return func(score int, byFirst bool) int {
		if byFirst {
			return 2*(number-score) - 1
		}
		return 2 * (number - score)
	}
}

// mix scatters the bits of x, as SplitMix64 does. Keys made with it agree by
// chance once in 2⁶⁴ times.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
