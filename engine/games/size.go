package games

import (
	"math"
	"math/rand/v2"
)

// TreeSize estimates how many positions plain minimax visits from p, looking so many moves
// ahead, or to the end if that is 0. It is Knuth's method: a random game stands for as many
// as the product of the choices on its way. A few games miss the rare long ones, so it errs low.
func (p Position) TreeSize(lookahead int) float64 {
	const tries, beyondAnyone = 12, 1e40
	dice, sum := rand.New(rand.NewPCG(1, 1)), 0.0
	for try := 0; try < tries && sum < beyondAnyone; try++ {
		s, lines := p.state, 1.0
		for depth := 1; lines < beyondAnyone; depth++ {
			sum += lines
			moves := s.moves()
			if moves == nil || lookahead > 0 && depth > lookahead {
				break
			}
			s, lines = s.play(moves[dice.IntN(len(moves))]), lines*float64(len(moves))
		}
	}
	return sum / tries
}

// Positions returns about how many different ones can follow p, if the rules are [Counted], and else infinity.
func (p Position) Positions(mirrored bool) float64 { return p.state.positions(mirrored) }

func (s *stateOf[P]) positions(mirrored bool) float64 {
	if r, ok := s.rules.(Counted[P]); ok {
		return r.Positions(s.p, mirrored)
	}
	return math.Inf(1)
}
