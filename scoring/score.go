package scoring

// A Basis names a term of a score.
type Basis uint8

// The reasons.
const (
	Victory         Basis = iota + 1 // for being on the winning side
	LostDuel                         // for the Spy who lost the duel
	Survived                         // for a Spy alive when the Rebels win
	LastToFall                       // for the Lord when a Spy wins
	LivingLoyalists                  // for each Loyalist alive
	LivingRebels                     // for each Rebel alive
	Players                          // for each player in the game
	KillPoints                       // for the player's kills
	Awarded                          // by one of a club's awards
	Adjusted                         // by hand
)

// A Term is a part of a score: Count things worth Each points.
type Term struct {
	Reason      Basis
	Count, Each int
	Name        string // of an award, or the reason given for an adjustment
}

// Points returns what the term is worth.
func (t Term) Points() int { return t.Count * t.Each }

// A Score is a player's result in one game. Every cell of the score table has
// the same shape, base + count × each + kill points; awards and adjustments come
// on top. The zero Score is nothing.
type Score struct {
	shape // with four words at most, a Score stays in registers
	rates
	killPoints int
	extra      *extra
}

type shape struct {
	reason, per Basis
	count       int32
}

type rates struct{ base, each int32 }

// An extra is a term on top of the table's, and those added before it.
type extra struct {
	Term
	earlier *extra
}

func score(reason Basis, base int, per Basis, count, each, killPoints int) Score {
	return Score{shape{reason, per, int32(count)}, rates{int32(base), int32(each)}, killPoints, nil}
}

func (s Score) plus(term Term) Score {
	s.extra = &extra{term, s.extra}
	return s
}

// Total returns the score in points.
func (s Score) Total() int {
	total := int(s.base) + int(s.count)*int(s.each) + s.killPoints
	for e := s.extra; e != nil; e = e.earlier {
		total += e.Points()
	}
	return total
}

// Terms returns the named terms that add up to the total. If the score table
// gives the player anything, the first says why, even if it is worth nothing by
// itself. A player who is given nothing has no terms.
func (s Score) Terms() []Term {
	var terms []Term
	if s.reason != 0 {
		terms = append(terms, Term{Reason: s.reason, Count: 1, Each: int(s.base)})
	}
	if s.each != 0 {
		terms = append(terms, Term{Reason: s.per, Count: int(s.count), Each: int(s.each)})
	}
	if s.killPoints != 0 {
		terms = append(terms, Term{Reason: KillPoints, Count: s.killPoints, Each: 1})
	}
	return s.extra.appendTo(terms)
}

func (e *extra) appendTo(terms []Term) []Term {
	if e == nil {
		return terms
	}
	return append(e.earlier.appendTo(terms), e.Term)
}
