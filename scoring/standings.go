package scoring

import (
	"cmp"
	"slices"
	"strings"
)

// Standings add up games by the players' names, whatever their case and spacing.
// Their memory grows with the number of players, not of games. The zero
// Standings are empty and ready to use.
type Standings struct {
	players []Standing
	index   map[string]int
	games   int
}

// A Standing is one player's record over the games that have a winner.
type Standing struct {
	Name   string
	Rank   int // from 1; equal totals share a rank, and the next is skipped
	Total  int
	Kills  int
	Played Counts // games, by the role held
	Won    Counts // wins, by the role held

	history []milestone
	stride  int // the player's games between milestones
}

// A milestone is a player's total after so many games had been added.
type milestone struct{ games, total int }

const maxMilestones = 128

// Add counts a game, given its table at the end. A game without a winner puts
// its players on the list and counts for nothing, so that it lowers no average.
func (s *Standings) Add(g Game, end *Table, r *Rules) {
	decided := end.Winner() != NoSide
	if decided {
		s.games++
	}
	for seat, role := range g.Roles {
		p := s.player(g.Name(seat))
		if !decided {
			continue
		}
		p.Total += r.Score(end, seat).Total()
		p.Kills += end.Kills(seat)
		p.Played[role]++
		if end.Won(seat) {
			p.Won[role]++
		}
		p.remember(s.games)
	}
}

func (s *Standings) player(name string) *Standing {
	key := strings.ToLower(strings.ReplaceAll(name, " ", ""))
	i, ok := s.index[key]
	if !ok {
		if s.index == nil {
			s.index = map[string]int{}
		}
		i = len(s.players)
		s.index[strings.Clone(key)] = i
		s.players = append(s.players, Standing{Name: strings.Clone(name), stride: 1})
	}
	return &s.players[i]
}

// Games returns the number of games that have counted.
func (s *Standings) Games() int { return s.games }

// Ranking returns the players, highest total first. Those who tie keep the
// order in which they first played.
func (s *Standings) Ranking() []Standing {
	ranking := slices.Clone(s.players)
	slices.SortStableFunc(ranking, func(a, b Standing) int { return cmp.Compare(b.Total, a.Total) })
	for i := range ranking {
		if ranking[i].Rank = i + 1; i > 0 && ranking[i].Total == ranking[i-1].Total {
			ranking[i].Rank = ranking[i-1].Rank
		}
	}
	return ranking
}

// Average returns the points a game, or 0 before the first.
func (p Standing) Average() float64 {
	return float64(p.Total) / float64(max(p.Played.Total(), 1))
}

// TotalAfter returns the player's running total after the first so many games
// that counted. It is exact for a player's first 128 games and for the last;
// a longer record is thinned evenly, which is close enough for a chart.
func (p Standing) TotalAfter(games int) int {
	later, _ := slices.BinarySearchFunc(p.history, games+1, func(m milestone, games int) int {
		return cmp.Compare(m.games, games)
	})
	if later == 0 {
		return 0
	}
	return p.history[later-1].total
}

// remember keeps the latest total, and one for every stride games before it.
func (p *Standing) remember(games int) {
	if earlier := p.Played.Total() - 1; earlier%p.stride != 0 {
		p.history = p.history[:len(p.history)-1]
	} else if len(p.history) == maxMilestones {
		thinned := make([]milestone, 0, maxMilestones) // a Ranking may share the old one
		for i := 1; i < maxMilestones; i += 2 {
			thinned = append(thinned, p.history[i])
		}
		p.history, p.stride = thinned, 2*p.stride
	}
	p.history = append(p.history, milestone{games, p.Total})
}
