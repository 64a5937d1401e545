package games

import (
	"fmt"
	"math"

	"boyi/engine"
)

// A state is a position together with its rules. Its methods mention no type
// parameter, so one variable can hold any game.
type state interface {
	turn() engine.Kind
	payoff() (value float64, over bool)
	moves() []engine.Move
	wins() []engine.Move
	play(engine.Move) state
	name(engine.Move) string
	cell(engine.Move) int
	odds(engine.Move) float64
	err() error
	offers() Offers
	text() string
	picture() Picture
	secondsToEnd() float64
	positions(mirrored bool) float64
	mirrorKey() (uint64, bool)
	measure(features []float64)
	estimate(Method, *Game) float64
	cells(feature int) []int
	searcher(Method, Position) Searcher
}

// A stateOf is the state of a game whose positions are of type P. It stands in for whatever the rules lack.
type stateOf[P any] struct {
	rules engine.Rules[P]
	p     P
}

func newState[P any](r engine.Rules[P], p P) state { return &stateOf[P]{r, p} }

func (s *stateOf[P]) turn() engine.Kind         { return s.rules.Turn(s.p) }
func (s *stateOf[P]) payoff() (float64, bool)   { return s.rules.Payoff(s.p) }
func (s *stateOf[P]) play(m engine.Move) state  { return newState(s.rules, s.rules.Play(s.p, m)) }
func (s *stateOf[P]) name(m engine.Move) string { return s.rules.Name(s.p, m) }
func (s *stateOf[P]) measure(values []float64)  { measurer(s.rules)(s.p, values) }

func (s *stateOf[P]) moves() []engine.Move {
	if _, over := s.payoff(); over {
		return nil
	}
	return s.rules.Moves(s.p, nil)
}

func (s *stateOf[P]) wins() (wins []engine.Move) {
	sign := SideOf(s.turn()).Sign()
	for _, m := range s.moves() {
		if value, over := s.rules.Payoff(s.rules.Play(s.p, m)); over && value*sign > 0 {
			wins = append(wins, m)
		}
	}
	return wins
}

func (s *stateOf[P]) offers() Offers {
	x := engine.Extend(s.rules).Extras
	isKnown := false
	if _, over := s.payoff(); !over && x.IsLastMove && x.Bounds != nil {
		low, high := x.Bounds(s.p)
		isKnown = low == high
	}
	return Offers{Chance: x.Odds != nil, Keys: x.Key != nil, Guesses: x.Guess != nil, Estimates: x.Estimate != nil, Solution: isKnown}
}

func (s *stateOf[P]) odds(m engine.Move) float64 {
	if r, ok := s.rules.(engine.Chancy[P]); ok {
		return r.Odds(s.p, m)
	}
	return 0
}

func (s *stateOf[P]) err() error {
	if r, ok := s.rules.(engine.Fallible); ok {
		return r.Err()
	}
	return nil
}

func (s *stateOf[P]) picture() Picture {
	if r, ok := s.rules.(Pictured[P]); ok {
		return r.Picture(s.p)
	}
	return Picture{Text: fmt.Sprint(s.p)}
}

func (s *stateOf[P]) cell(m engine.Move) int {
	if r, ok := s.rules.(Pictured[P]); ok {
		return r.Cell(s.p, m)
	}
	return -1
}

func (s *stateOf[P]) text() string {
	if r, ok := s.rules.(Spelled[P]); ok {
		return r.Text(s.p)
	}
	return ""
}

func (s *stateOf[P]) secondsToEnd() float64 {
	if r, ok := s.rules.(Ending[P]); ok {
		return r.SecondsToEnd(s.p)
	}
	return math.Inf(1)
}

func (s *stateOf[P]) mirrorKey() (uint64, bool) {
	if r, ok := s.rules.(Symmetric[P]); ok {
		return r.MirrorKey(s.p), true
	}
	return 0, false
}

func (s *stateOf[P]) cells(feature int) []int {
	if r, ok := s.rules.(Measured[P]); ok {
		return r.Cells(s.p, feature)
	}
	return nil
}

// measurer returns the function that fills in all the features of a position, turn included.
func measurer[P any](rules engine.Rules[P]) func(p P, values []float64) {
	measured, ok := rules.(Measured[P])
	return func(p P, values []float64) {
		if ok {
			measured.Measure(p, values)
		}
		values[len(values)-1] = SideOf(rules.Turn(p)).Sign()
	}
}
