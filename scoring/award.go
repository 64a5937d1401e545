package scoring

import "slices"

// An Award is a term that a club adds to the score table. Every player of a
// game that has a winner is considered for it, losers too.
type Award struct {
	Name   string
	Points func(Facts) int // 0 for a player who does not get it
}

// Facts are what an [Award] may know of one player at the end of a game.
type Facts struct {
	Role     Role
	Won      bool
	Alive    bool
	LostDuel bool // the player is a Spy who lost the duel, as the rules mean that

	Winner       Camp
	Players      int
	DeathsBefore int    // the players who were dead when this one died; for a survivor, all the dead
	Living       Counts // by role
	Killed       Counts // the player's victims, by role
}

// WithAwards returns the rules with these awards in place of any that they had.
func (r *RuleSet) WithAwards(awards ...Award) RuleSet {
	changed := *r
	changed.awards = nil
	if len(awards) > 0 {
		changed.awards = new(slices.Clone(awards))
	}
	return changed
}

// Facts returns the facts about the player in a seat, if a side won now.
func (r *RuleSet) Facts(t *Table, seat int, winner Camp) Facts {
	s := t.seats[seat]
	facts := Facts{
		Role: s.role, Won: s.winsWith(winner), Alive: !s.dead,
		LostDuel: winner == LordCamp && s.role == Spy && r.lostDuel(t, seat),
		Winner:   winner, Players: t.Players(), DeathsBefore: t.dead, Living: t.living,
	}
	if s.dead {
		facts.DeathsBefore = int(s.outlasted)
	}
	for role, victims := range s.victims {
		facts.Killed[role] = int(victims)
	}
	return facts
}

// awarded returns the score with a term for each award that the facts earn.
func (r *RuleSet) awarded(score Score, facts Facts) Score {
	for _, award := range *r.awards {
		if points := award.Points(facts); points != 0 {
			score = score.plus(Term{Reason: Awarded, Count: 1, Each: points, Name: award.Name})
		}
	}
	return score
}
