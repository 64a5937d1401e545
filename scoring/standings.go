package scoring

import (
	"cmp"
	"slices"
	"strings"

	"boyi/engine/source"
)

// Standings add up games by the players' names, whatever their case, spacing and
// Unicode form. Their memory grows with the number of players, not of games.
// The zero Standings are empty and ready to use.
type Standings struct {
	accounts []account
	index    map[string]int // by key, and by each spelling that has been met
	games    int
}

// An account is what has been entered under one name. The accounts of one
// person are added together only for a ranking, so an alias may come at any time.
type account struct {
	Standing
	listed bool // the name has had a seat or points, not just an alias
	sameAs int  // the account that this one is an alias of, or itself
}

// A Standing is one player's record over the games that have a winner.
type Standing struct {
	Name   string
	Rank   int // from 1; equal totals share a rank, and the next is skipped
	Total  int // with the points given by hand
	Kills  int
	Played Counts // games, by the role held
	Won    Counts // wins, by the role held

	history history
}

// Add counts a game, given its table at the end. A game without a winner puts
// its players on the list and counts for nothing, so that it lowers no average;
// its adjustments hold all the same.
func (s *Standings) Add(g Round, end *Table, r *RuleSet) {
	winner := end.Winner()
	if winner != NoCamp {
		s.games++
	}
	for seat, role := range g.Roles {
		p := s.player(g.Name(seat))
		if winner == NoCamp {
			continue
		}
		p.Total += r.ScoreIf(end, seat, winner).Total()
		p.Kills += end.Kills(seat)
		p.Played[role]++
		if end.seats[seat].winsWith(winner) {
			p.Won[role]++
		}
		p.history.note(s.games, p.Total)
	}
	for _, adjustment := range g.Adjustments {
		p := s.player(adjustment.Name)
		p.Total += adjustment.Points
		p.history.note(s.games, p.Total)
	}
}

// Alias makes other a second name of the player called name, in all the games
// that have been added or will be.
func (s *Standings) Alias(other, name string) {
	from, to := s.person(s.open(other)), s.person(s.open(name))
	s.accounts[from].sameAs = to
}

// Name returns the name under which a ranking lists the player called so, or ""
// if neither a game nor an alias has had that name.
func (s *Standings) Name(called string) string {
	i, ok := s.index[nameKey(called)]
	if !ok {
		return ""
	}
	return s.accounts[s.person(i)].Name
}

func nameKey(name string) string {
	return strings.ToLower(strings.ReplaceAll(source.Normal(name), " ", ""))
}

// open returns the account for a name, making it if there is none.
func (s *Standings) open(name string) int {
	if i, ok := s.index[name]; ok {
		return i
	}
	if s.index == nil {
		s.index = map[string]int{}
	}
	name = strings.Clone(name) // or it would keep a whole log in memory
	key := nameKey(name)
	i, ok := s.index[key]
	if !ok {
		i = len(s.accounts)
		s.accounts = append(s.accounts, account{Standing: Standing{Name: name}, sameAs: i})
	}
	s.index[key], s.index[name] = i, i
	return i
}

func (s *Standings) player(name string) *Standing {
	i := s.open(name)
	s.accounts[i].listed = true
	return &s.accounts[i].Standing
}

// person follows an account's aliases to the end.
func (s *Standings) person(account int) int {
	for s.accounts[account].sameAs != account {
		account = s.accounts[account].sameAs
	}
	return account
}

// Games returns the number of games that have counted.
func (s *Standings) Games() int { return s.games }

// Ranking returns the players, highest total first. Those who tie keep the
// order in which they were first named.
func (s *Standings) Ranking() []Standing {
	return s.rank(func(a, b Standing) int { return cmp.Compare(b.Total, a.Total) })
}

// RankingByAverage is [Standings.Ranking] by points a game. Whoever has no game
// that counted comes last.
func (s *Standings) RankingByAverage() []Standing {
	return s.rank(func(a, b Standing) int {
		return cmp.Or(
			cmp.Compare(min(b.Played.Total(), 1), min(a.Played.Total(), 1)),
			cmp.Compare(b.Average(), a.Average()),
		)
	})
}

func (s *Standings) rank(order func(a, b Standing) int) []Standing {
	ranking := s.people()
	slices.SortStableFunc(ranking, order)
	for i := range ranking {
		ranking[i].Rank = i + 1
		if i > 0 && order(ranking[i-1], ranking[i]) == 0 {
			ranking[i].Rank = ranking[i-1].Rank
		}
	}
	return ranking
}

// people returns a standing for each person: the sum of their accounts.
func (s *Standings) people() []Standing {
	var people []Standing
	places := map[int]int{}
	for i, a := range s.accounts {
		if !a.listed {
			continue
		}
		person := s.person(i)
		if _, met := places[person]; !met {
			places[person] = len(people)
			people = append(people, Standing{Name: s.accounts[person].Name})
		}
		people[places[person]].include(a.Standing)
	}
	return people
}

func (p *Standing) include(other Standing) {
	p.Total += other.Total
	p.Kills += other.Kills
	for role := range other.Played {
		p.Played[role] += other.Played[role]
		p.Won[role] += other.Won[role]
	}
	p.history = p.history.plus(other.history)
}

// Average returns the points a game, or the total before the first game.
func (p Standing) Average() float64 {
	return float64(p.Total) / float64(max(p.Played.Total(), 1))
}

// TotalAfter returns the player's running total after the first so many games
// that counted. It is exact for a player's first 128 games and for the last;
// a longer record is thinned evenly, which is close enough for a chart.
func (p Standing) TotalAfter(games int) int { return p.history.totalAfter(games) }
