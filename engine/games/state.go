package games

import "boyi/engine"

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
	text() string
	picture() Picture
	isEndgame() bool
	measure(features []float64)
	cells(feature int) []int
	searcher(Method, int) Searcher
}

// A stateOf is the state of a game whose positions are of type P.
type stateOf[P any] struct {
	rules rules[P]
	p     P
}

func newState[P any](r rules[P], p P) state { return &stateOf[P]{r, p} }

func (s *stateOf[P]) turn() engine.Kind         { return s.rules.Turn(s.p) }
func (s *stateOf[P]) payoff() (float64, bool)   { return s.rules.Payoff(s.p) }
func (s *stateOf[P]) play(m engine.Move) state  { return newState(s.rules, s.rules.Play(s.p, m)) }
func (s *stateOf[P]) name(m engine.Move) string { return s.rules.Name(s.p, m) }
func (s *stateOf[P]) cell(m engine.Move) int    { return s.rules.cell(s.p, m) }
func (s *stateOf[P]) text() string              { return s.rules.text(s.p) }
func (s *stateOf[P]) picture() Picture          { return s.rules.picture(s.p) }
func (s *stateOf[P]) isEndgame() bool           { return s.rules.isEndgame(s.p) }
func (s *stateOf[P]) measure(values []float64)  { measure(s.rules, s.p, values) }
func (s *stateOf[P]) cells(feature int) []int   { return s.rules.cells(s.p, feature) }

func (s *stateOf[P]) moves() []engine.Move {
	if _, over := s.payoff(); over {
		return nil
	}
	return s.rules.Moves(s.p, nil)
}

func (s *stateOf[P]) wins() (wins []engine.Move) {
	sign := forFirst(int(s.turn()-engine.Max), 1)
	for _, m := range s.moves() {
		if value, over := s.rules.Payoff(s.rules.Play(s.p, m)); over && value*sign > 0 {
			wins = append(wins, m)
		}
	}
	return wins
}

// measure fills in all the features of p, turn included.
func measure[P any](r rules[P], p P, values []float64) {
	r.measure(p, values)
	values[len(values)-1] = forFirst(int(r.Turn(p)-engine.Max), 1)
}
