package scoring

// A Reason names a term of a score.
type Reason uint8

// The reasons.
const (
	Victory         Reason = iota + 1 // for being on the winning side
	LostDuel                          // for the Spy who lost the duel
	Survived                          // for a Spy alive when the Rebels win
	LastToFall                        // for the Lord when a Spy wins
	LivingLoyalists                   // for each Loyalist alive
	LivingRebels                      // for each Rebel alive
	Players                           // for each player in the game
	KillPoints                        // for the player's kills
)

// A Term is a part of a score: Count things worth Each points.
type Term struct {
	Reason      Reason
	Count, Each int
}

// Points returns what the term is worth.
func (t Term) Points() int { return t.Count * t.Each }

// A Score is a player's result in one game. Every cell of the score table has
// the same shape: base + count × each + kill points. The zero Score is nothing.
type Score struct {
	shape                  // with four fields at most, a Score stays in registers
	base, each, killPoints int
}

type shape struct {
	reason, per Reason
	count       int32
}

func score(reason Reason, base int, per Reason, count, each, killPoints int) Score {
	return Score{shape{reason, per, int32(count)}, base, each, killPoints}
}

// Total returns the score in points.
func (s Score) Total() int { return s.base + int(s.count)*s.each + s.killPoints }

// Terms returns the named terms that add up to the total. The first says why
// the player scores at all, even if it is worth nothing by itself. A player who
// is given nothing has no terms.
func (s Score) Terms() []Term {
	if s.reason == 0 {
		return nil
	}
	terms := []Term{{s.reason, 1, s.base}}
	if s.each != 0 {
		terms = append(terms, Term{s.per, int(s.count), s.each})
	}
	if s.killPoints != 0 {
		terms = append(terms, Term{KillPoints, s.killPoints, 1})
	}
	return terms
}
