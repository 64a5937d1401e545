package match

import (
	"math/rand/v2"
	"slices"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/tui/internal/tree/model/subject"
)

// UsualOpening returns enough random moves to vary a game, and too few to decide it.
func UsualOpening(g *games.Game) int {
	if g.Look == games.Marks || g.Look == games.Heaps || g.IsOwn() {
		return 1
	}
	return 4
}

// open plays the random moves. None of them ends the game or throws it away at once.
func (m Match) open(dice *rand.Rand) subject.Ruled {
	p := m.Start.Position
	for i := 0; i < m.Opening && p.Turn() != engine.Chance; i++ {
		moves := slices.DeleteFunc(p.Moves(), func(move engine.Move) bool {
			return isAdrift(p, move) || p.Play(move).Moves() == nil || p.Play(move).Wins() != nil
		})
		if len(moves) == 0 {
			break
		}
		p = p.Play(moves[dice.IntN(len(moves))])
	}
	return m.Start.At(p)
}

// isAdrift reports whether a stone would lie so far from the centre as to be wasted.
func isAdrift(p games.Position, move engine.Move) bool {
	const reach = 2
	if p.Game().Look != games.Stones {
		return false
	}
	size, cell := p.Picture().Width, p.Cell(move)
	across, down := cell%size-size/2, cell/size-size/2
	return max(across, -across, down, -down) > reach
}
