package exercise

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"boyi/scoring"
)

const (
	mostPlayers = 100 // the exercise's limit
	mostGames   = 50  // in one input
)

// Score returns the 三国杀 exercise under some rules.
func Score(rules scoring.RuleSet) Exercise {
	return Exercise{
		largest: 4,
		every: func(players int) iter.Seq[Case] {
			return func(yield func(Case) bool) {
				for games := range slices.Chunk(everyGame(nil, players), mostGames) {
					if !yield(&ScoreCase{rules, games}) {
						return
					}
				}
			}
		},
		random: func(r *rand.Rand) Case {
			games := make([]scoring.Round, 1+r.IntN(8))
			for i := range games {
				games[i] = randomGame(r)
			}
			return &ScoreCase{rules, games}
		},
	}
}

// A ScoreCase is some games in the judge format.
type ScoreCase struct {
	Rules scoring.RuleSet
	Games []scoring.Round
}

// everyGame returns all games, finished or not, whose roster begins with roles.
func everyGame(roles []scoring.Role, players int) (games []scoring.Round) {
	if len(roles) == players {
		return everySequel(scoring.Round{Roles: roles})
	}
	for role := scoring.Lord; role <= scoring.Spy; role++ {
		games = append(games, everyGame(append(slices.Clip(roles), role), players)...)
	}
	return games
}

// everySequel returns g, if it is legal, and all games that go on from it.
func everySequel(g scoring.Round) []scoring.Round {
	var t scoring.Table
	err := t.Replay(g.Roles, g.Kills)
	if err != nil {
		return nil
	}
	games, players := []scoring.Round{g}, len(g.Roles)
	for victim := 0; victim < players && !t.Over(); victim++ {
		for i := 1; i <= players; i++ { // a self-kill last, as the least natural example
			if killer := (victim + i) % players; t.Alive(killer) && t.Alive(victim) {
				kills := append(slices.Clip(g.Kills), scoring.Kill{Killer: killer, Victim: victim})
				games = append(games, everySequel(scoring.Round{Roles: g.Roles, Kills: kills})...)
			}
		}
	}
	return games
}

// randomGame chooses who dies last, since a large table would otherwise hardly
// ever see a duel or a Spy's win.
func randomGame(r *rand.Rand) scoring.Round {
	players := []int{5 + r.IntN(6), 5 + r.IntN(6), 2 + r.IntN(mostPlayers-1), mostPlayers}[r.IntN(4)]
	roles := []scoring.Role{scoring.Lord, scoring.Rebel + scoring.Role(r.IntN(2))}
	for len(roles) < players {
		roles = append(roles, scoring.Loyalist+scoring.Role(r.IntN(3)))
	}
	seats := r.Perm(players) // roles[i] sits at seats[i]
	g := scoring.Round{Roles: make([]scoring.Role, players)}
	for i, seat := range seats {
		g.Roles[seat] = roles[i]
	}
	// Players die from the end of seats, where the Lord and an enemy come last unless they are moved.
	for i := range 2 {
		other := r.IntN([]int{2, 3, players}[r.IntN(3)]) % players
		seats[i], seats[other] = seats[other], seats[i]
	}
	var t scoring.Table
	_ = t.Start(g.Roles) // the roster is legal
	for living, stop := players, r.IntN(8*players); !t.Over() && living != stop; living-- {
		kill := scoring.Kill{Killer: seats[r.IntN(living)], Victim: seats[living-1]}
		if kill.Killer == kill.Victim && r.IntN(4) > 0 {
			kill.Killer = seats[0]
		}
		_ = t.Play(kill) // both are alive
		g.Kills = append(g.Kills, kill)
	}
	return g
}

// Input returns the games in the judge format.
func (c *ScoreCase) Input() string {
	b := fmt.Appendln(nil, len(c.Games))
	for _, g := range c.Games {
		codes := make([]string, len(g.Roles))
		for seat, role := range g.Roles {
			codes[seat] = role.Code()
		}
		b = fmt.Appendf(b, "%d %d\n%s\n", len(g.Roles), len(g.Kills), strings.Join(codes, " "))
		for _, kill := range g.Kills {
			b = fmt.Appendln(b, kill.Killer, kill.Victim)
		}
	}
	return string(b)
}

// End returns the table after the last kill of game i.
func (c *ScoreCase) End(i int) *scoring.Table {
	var t scoring.Table
	_ = t.Replay(c.Games[i].Roles, c.Games[i].Kills) // every game of a case is legal
	return &t
}

// Compare expects a line of scores for each game.
func (c *ScoreCase) Compare(output string) Comparison {
	expected := make([]string, len(c.Games))
	for i := range c.Games {
		t := c.End(i)
		scores := make([]string, t.Players())
		for seat := range scores {
			scores[seat] = strconv.Itoa(c.Rules.Score(t, seat).Total())
		}
		expected[i] = strings.Join(scores, " ")
	}
	return compare(expected, splitLines(output), strings.FieldsSeq)
}

func (c *ScoreCase) smaller() iter.Seq[Case] {
	return func(yield func(Case) bool) {
		replace := func(from, to int, games ...scoring.Round) bool {
			return yield(&ScoreCase{c.Rules, slices.Concat(c.Games[:from], games, c.Games[to:])})
		}
		for from, to := range stretches(len(c.Games)) {
			if to-from < len(c.Games) && !replace(from, to) {
				return
			}
		}
		for i, g := range c.Games {
			for _, simpler := range smallerGames(g) {
				if legal, ok := legalPart(simpler); ok && !replace(i, i+1, legal) {
					return
				}
			}
		}
	}
}

// smallerGames returns g with some players or some kills left out, legal or not.
func smallerGames(g scoring.Round) (games []scoring.Round) {
	for from, to := range stretches(len(g.Roles)) {
		games = append(games, withoutSeats(g, from, to))
	}
	for from, to := range stretches(len(g.Kills)) {
		games = append(games, scoring.Round{Roles: g.Roles, Kills: slices.Concat(g.Kills[:from], g.Kills[to:])})
	}
	return games
}

// withoutSeats turns the kills of those who leave into self-kills, so that their victims still die.
func withoutSeats(g scoring.Round, from, to int) scoring.Round {
	result := scoring.Round{Roles: slices.Concat(g.Roles[:from], g.Roles[to:])}
	moved := func(seat int) (int, bool) {
		if seat >= to {
			return seat - (to - from), true
		}
		return seat, seat < from
	}
	for _, kill := range g.Kills {
		if victim, stays := moved(kill.Victim); stays {
			killer, stays := moved(kill.Killer)
			if !stays {
				killer = victim
			}
			result.Kills = append(result.Kills, scoring.Kill{Killer: killer, Victim: victim})
		}
	}
	return result
}

// legalPart drops the kills after the end, and reports whether the roster is legal.
func legalPart(g scoring.Round) (scoring.Round, bool) {
	var t scoring.Table
	err := t.Start(g.Roles)
	if err != nil {
		return g, false
	}
	g.Kills = slices.DeleteFunc(slices.Clone(g.Kills), func(kill scoring.Kill) bool { return t.Play(kill) != nil })
	return g, true
}
