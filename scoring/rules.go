package scoring

// A Duel is a meaning of "the Spy lost the duel with the Lord". Under each, it
// is that Spy's death that ends the game.
type Duel uint8

// The meanings of a lost duel.
const (
	LordKills   Duel = iota // the Lord himself is the killer, even while Loyalists live
	NoLoyalists             // no Loyalist is alive, whoever the killer
	NoDuel                  // nothing counts as one
)

// A RuleSet is the numbers of the score table. Start from [HDOJ] or [Official]
// and change what your club plays differently. Each number must fit in 32 bits.
type RuleSet struct {
	Name string
	Duel Duel

	// When the Lord's side wins.
	LordWin, LordPerLoyalist         int
	LoyalistWin, LoyalistPerLoyalist int
	DuelLost, DuelPerPlayer          int

	// When the Rebels win.
	RebelWin, RebelPerRebel int
	SpyAlive                int

	// When a Spy wins.
	SpyWin, SpyPerPlayer int
	LordLastToFall       int

	// Kill points, which only the winning side collects. Loyal means the Lord or a Loyalist.
	LoyalKillsRebel, LoyalKillsSpy                    int
	RebelKillsLord, RebelKillsLoyalist, RebelKillsSpy int

	awards *[]Award // behind a pointer, so that Rules can be compared
}

// HDOJ returns the rules of the programming exercise HDOJ 3378.
func HDOJ() RuleSet {
	return RuleSet{
		Name: "hdoj", Duel: LordKills,
		LordWin: 4, LordPerLoyalist: 2, LoyalistWin: 5, LoyalistPerLoyalist: 1, DuelPerPlayer: 1,
		RebelPerRebel: 3, SpyAlive: 1,
		SpyWin: 4, SpyPerPlayer: 2, LordLastToFall: 1,
		LoyalKillsRebel: 1, LoyalKillsSpy: 1,
		RebelKillsLord: 2, RebelKillsLoyalist: 1, RebelKillsSpy: 1,
	}
}

// Official returns the rules of the boxed game. They differ from [HDOJ] only
// in what a lost duel is.
func Official() RuleSet {
	r := HDOJ()
	r.Name, r.Duel = "official", NoLoyalists
	return r
}

// Score returns what the player in a seat gets. Until the game has a winner,
// that is nothing.
func (r *RuleSet) Score(t *Table, seat int) Score { return r.ScoreIf(t, seat, t.Winner()) }

// Final is [RuleSet.Score] with the points that the game gives that player by hand.
func (r *RuleSet) Final(g *Round, end *Table, seat int) Score {
	score := r.Score(end, seat)
	for _, a := range g.Adjustments {
		if a.Name == g.Name(seat) && end.ruling != Doubted {
			score = score.plus(Term{Reason: Adjusted, Count: 1, Each: a.Points, Name: a.Reason})
		}
	}
	return score
}

// Totals appends the total of [RuleSet.Final] for each seat, and is quicker than asking for each.
func (r *RuleSet) Totals(totals []int, g *Round, end *Table) []int {
	winner, plain := end.Winner(), r.awards == nil && g.Adjustments == nil
	for seat := range end.seats {
		if plain {
			totals = append(totals, r.fromTable(end, seat, winner).Total())
		} else {
			totals = append(totals, r.Final(g, end, seat).Total())
		}
	}
	return totals
}

// Stake returns what the player in a seat would get if their own side won now.
// It reports false if their role is unknown, or they can no longer win.
func (r *RuleSet) Stake(t *Table, seat int) (Score, bool) {
	side := t.seats[seat].role.Camp()
	if !t.CanWin(side) || !t.seats[seat].winsWith(side) {
		return Score{}, false
	}
	return r.ScoreIf(t, seat, side), true
}

// ScoreIf returns what the player in a seat would get if a side won now, with
// no further points and no further deaths on that side. A living Spy is taken
// to be the one who survives. See also [Table.CanWin].
func (r *RuleSet) ScoreIf(t *Table, seat int, winner Camp) Score {
	if r.awards == nil || winner == NoCamp {
		return r.fromTable(t, seat, winner)
	}
	return r.awarded(r.fromTable(t, seat, winner), r.Facts(t, seat, winner))
}

// fromTable looks a player up in the score table.
func (r *RuleSet) fromTable(t *Table, seat int, winner Camp) Score {
	s := &t.seats[seat]
	switch winner {
	case LordCamp:
		switch {
		case s.role == Lord:
			return score(Victory, r.LordWin, LivingLoyalists, t.living[Loyalist], r.LordPerLoyalist, r.loyalKills(s))
		case s.role == Loyalist:
			return score(Victory, r.LoyalistWin, LivingLoyalists, t.living[Loyalist], r.LoyalistPerLoyalist, r.loyalKills(s))
		case s.role == Spy && r.lostDuel(t, seat):
			return score(LostDuel, r.DuelLost, Players, t.Players(), r.DuelPerPlayer, 0)
		}
	case RebelCamp:
		switch {
		case s.role == Rebel:
			return score(Victory, r.RebelWin, LivingRebels, t.living[Rebel], r.RebelPerRebel, r.rebelKills(s))
		case s.role == Spy && !s.dead:
			return score(Survived, r.SpyAlive, 0, 0, 0, 0)
		}
	case SpyCamp:
		switch {
		case s.role == Spy && !s.dead:
			return score(Victory, r.SpyWin, Players, t.Players(), r.SpyPerPlayer, 0)
		case s.role == Lord:
			return score(LastToFall, r.LordLastToFall, 0, 0, 0, 0)
		}
	}
	return Score{}
}

// KillPoints returns what the kills of the player in a seat are worth so far.
func (r *RuleSet) KillPoints(t *Table, seat int) int {
	s := &t.seats[seat]
	switch s.role {
	case Lord, Loyalist:
		return r.loyalKills(s)
	case Rebel:
		return r.rebelKills(s)
	}
	return 0
}

func (r *RuleSet) loyalKills(s *seat) int {
	return int(s.victims[Rebel])*r.LoyalKillsRebel + int(s.victims[Spy])*r.LoyalKillsSpy
}

func (r *RuleSet) rebelKills(s *seat) int {
	return int(s.victims[Lord])*r.RebelKillsLord + int(s.victims[Loyalist])*r.RebelKillsLoyalist + int(s.victims[Spy])*r.RebelKillsSpy
}

func (r *RuleSet) lostDuel(t *Table, spy int) bool {
	if !t.Over() || t.last.Victim != spy {
		return false
	}
	switch r.Duel {
	case LordKills:
		if t.last.Kind == Surrender {
			return t.living.Total() == 1
		}
		return t.last.Killer != NoKiller && t.seats[t.last.Killer].role == Lord
	case NoLoyalists:
		return t.living[Loyalist] == 0
	}
	return false
}
