package players

import (
	"slices"

	"boyi/engine/games"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
)

// Rebase carries the games over to another edition of their rules, each as far as its moves are still legal.
// It returns the name of the first move of the game in hand that is not, or "". Until a person moves, the
// rest is kept, and stays saved, for the next edition. If the new rules fail, nothing changes.
func (s *Sitting) Rebase(g *games.Game) (illegal string, err error) {
	contests := append(slices.Clone(s.abandoned), s.Contest)
	for i, c := range contests {
		if contests[i], illegal = c.under(g); contests[i].At.Err() != nil {
			return "", contests[i].At.Err()
		}
	}
	last := len(contests) - 1
	s.abandoned = contests[:last]
	s.Restore(contests[last])
	return illegal, nil
}

func (c Contest) under(g *games.Game) (rebased Contest, illegal string) {
	if c.uncut != nil {
		c = *c.uncut
	}
	whole := c
	all, old := c.History(), c.Start.(subject.Ruled) // as only a game by rules has editions
	given := len(all) - len(c.Moves)
	start, _ := g.Parse("", false) // a fault is the position's too
	at := old.At(start)
	c.Start, c.Moves = at, nil
	for i, played := range all {
		name := played.From.Name(played.Move)
		move, isLegal := at.Move(name)
		if !isLegal {
			illegal, c.uncut = name, &whole
			c.Reopen()
			break
		}
		played.Move, played.From = move, at
		if at = at.At(at.After(move)); i < given {
			c.Start = at
		} else {
			c.Moves = append(c.Moves, played)
		}
	}
	if len(c.Moves) == 0 && illegal != "" && given > 0 {
		c.naming = c.naming.With(settings.Position, settings.Plan{Position: at.String()})
	}
	c.At = at
	return c, illegal
}
