package games

import (
	"math"
	"slices"
	"strings"

	"boyi/engine"
)

// A Position is a game in progress, with the moves that led to it. It is
// immutable. [Game.Parse] returns one.
type Position struct {
	game   *Game
	state  state
	misere bool

	before *Position // nil at the start
	last   engine.Move
}

// Game returns the game that is being played.
func (p Position) Game() *Game { return p.game }

// IsMisere reports whether the last player to move loses.
func (p Position) IsMisere() bool { return p.misere }

// Turn returns who is to move: Max for the first player, Min for the second, or Chance.
func (p Position) Turn() engine.Kind { return p.state.turn() }

// Payoff returns what the first player gets, if the game is over.
func (p Position) Payoff() (value float64, over bool) { return p.state.payoff() }

// Moves returns the legal moves, or nil if the game is over.
func (p Position) Moves() []engine.Move { return p.state.moves() }

// Odds returns the probability of a move that chance makes.
func (p Position) Odds(m engine.Move) float64 { return p.state.odds(m) }

// Offers says what a game's rules let a search do.
type Offers struct {
	Chance, Keys, Guesses, Estimates bool
	Solution                         bool // a theorem says who wins
}

// Offers returns what the rules have of their own.
func (p Position) Offers() Offers { return p.state.offers() }

// MustPass reports whether the only move is to pass.
func (p Position) MustPass() bool {
	moves := p.Moves()
	return len(moves) == 1 && p.Turn() != engine.Chance && p.Name(moves[0]) == pass
}

// Err returns the failure of rules that have broken. Nothing else that they say then counts.
func (p Position) Err() error { return p.state.err() }

// Play returns the position after a legal move.
func (p Position) Play(m engine.Move) Position {
	return Position{game: p.game, state: p.state.play(m), misere: p.misere, before: &p, last: m}
}

// After returns the position after a line of legal moves.
func (p Position) After(moves ...engine.Move) Position {
	for _, m := range moves {
		p = p.Play(m)
	}
	return p
}

// Name returns a legal move as players write it. In a heap game that is the heaps that it leaves.
func (p Position) Name(m engine.Move) string { return p.state.name(m) }

// Names returns the name of each move in a line of play.
func (p Position) Names(line []engine.Move) []string {
	names := make([]string, len(line))
	for i, m := range line {
		names[i], p = p.Name(m), p.Play(m)
	}
	return names
}

// Move returns the legal move with a name, in either case.
func (p Position) Move(name string) (m engine.Move, ok bool) {
	for _, m := range p.Moves() {
		if strings.EqualFold(p.Name(m), name) {
			return m, true
		}
	}
	return 0, false
}

// Last returns the last move and the position before it, unless p is where play began.
func (p Position) Last() (before Position, m engine.Move, ok bool) {
	if p.before == nil {
		return p, 0, false
	}
	return *p.before, p.last, true
}

// History returns the position where play began, and the moves since.
func (p Position) History() (start Position, moves []engine.Move) {
	for ; p.before != nil; p = *p.before {
		moves = append(moves, p.last)
	}
	slices.Reverse(moves)
	return p, moves
}

// String returns the position as [Game.Parse] reads it. Heaps do not say whose
// turn it is, so they are read back with the first player to move. A game that
// began from a board is written as the board that it has come to.
func (p Position) String() string {
	if text := p.state.text(); text != "" {
		return text
	} else if p.game.board != nil && p.IsSetUp() {
		return p.Snapshot()
	}
	start, moves := p.History()
	names := start.Names(moves)
	if p.game.isOwn {
		return strings.Join(names, " ")
	}
	for i := range len(names) - 1 {
		names[i] = strings.TrimPrefix(names[i], pass) // the next move implies it
	}
	return strings.Join(names, "")
}

// IsSetUp reports whether play began from a board that was given, and not from the usual one.
func (p Position) IsSetUp() bool {
	if p.game.isOwn {
		return false
	}
	start, _ := p.History()
	usual, _ := p.game.Parse("", p.misere)
	return start.Snapshot() != usual.Snapshot()
}

// Snapshot returns where the game stands, without the moves that led there: its heaps, or its board and the side to move.
func (p Position) Snapshot() string {
	if text := p.state.text(); text != "" {
		return text
	}
	return strings.Join(p.Picture().Lines(), "/") + " " + p.Mark()
}

// Mark returns X if the first player is to move, and O if the second is.
func (p Position) Mark() string { return string(markOf[SideOf(p.Turn())]) }

// Picture returns what there is to draw.
func (p Position) Picture() Picture { return p.state.picture() }

// Cell returns the cell of the picture that a legal move fills, or the heap that
// it changes. A pass has -1.
func (p Position) Cell(m engine.Move) int { return p.state.cell(m) }

// MirrorKey returns a number that p shares with its mirror images, if the rules are [Symmetric].
func (p Position) MirrorKey() (key uint64, ok bool) { return p.state.mirrorKey() }

// IsEndgame reports whether a search to the end may well take only a second or so.
func (p Position) IsEndgame() bool { return p.SecondsToEnd() <= 1 }

// SecondsToEnd is about how long that takes, or infinity if the rules cannot tell.
func (p Position) SecondsToEnd() float64 { return p.state.secondsToEnd() }

// MovesToWin returns how many moves, of both sides, lie between p and a win
// with some payoff. It is 0 in a game whose payoffs do not tell.
func (p Position) MovesToWin(payoff float64) int { return p.game.movesToWin(payoff, p.pieces()) }

func (g *Game) movesToWin(payoff float64, pieces int) int {
	if payoff == 0 || g.lastMove == nil {
		return 0
	}
	return g.lastMove(int(math.Round(math.Abs(payoff))), payoff > 0) - pieces
}

// pieces counts those on the board, in a game where they tell how long it has gone on.
func (p Position) pieces() (count int) {
	if p.game.lastMove == nil {
		return 0
	}
	for _, owner := range p.Picture().Cells {
		count += min(int(owner), 1)
	}
	return count
}

// HasMargin reports whether a win with some score is one by so much, and not simply a win.
func (g *Game) HasMargin(score float64) bool {
	return g.playsOn && (!g.isOwn || math.Round(math.Abs(score)*1e3) != 1e3)
}

// A Measurement is the value of a feature in some position.
type Measurement struct {
	Feature
	Value float64
	Cells []int // those that count towards it
}

// Features returns a reading of each of the game's features.
func (p Position) Features() []Measurement {
	values := make([]float64, len(p.game.Features))
	p.state.measure(values)
	readings := make([]Measurement, len(values))
	for i, feature := range p.game.Features {
		readings[i] = Measurement{Feature: feature, Value: values[i]}
		if feature != turn {
			readings[i].Cells = p.state.cells(i)
		}
	}
	return readings
}

// Estimate returns what a search would take p to be worth at its horizon, given a [Method]'s
// Estimate. It is far quicker than [Position.Features], which also finds the cells.
func (p Position) Estimate(formula func(features []float64) float64) float64 {
	return p.state.estimate(Method{Estimate: formula}, p.game)
}

// Wins returns the moves that win at once.
func (p Position) Wins() []engine.Move { return p.state.wins() }

// A Blunder is a move that lets the other side win at once, and a reply that does so.
type Blunder struct{ Move, Reply engine.Move }

// Blunders returns the moves that let the other side win at once.
func (p Position) Blunders() (blunders []Blunder) {
	for _, m := range p.Moves() {
		next := p.state.play(m)
		if replies := next.wins(); len(replies) > 0 && next.turn() != p.Turn() {
			blunders = append(blunders, Blunder{m, replies[0]})
		}
	}
	return blunders
}
