package scoring_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	s "boyi/scoring"
)

var four = []s.Role{s.Lord, s.Loyalist, s.Spy, s.Rebel}

func kills(seats ...int) (list []s.Kill) {
	for pair := range slices.Chunk(seats, 2) {
		list = append(list, s.Kill{Killer: pair[0], Victim: pair[1]})
	}
	return list
}

func replay(t rapid.TB, roles []s.Role, kills []s.Kill) *s.Table {
	t.Helper()
	table := new(s.Table)
	if err := table.Replay(roles, kills); err != nil {
		t.Fatal(err)
	}
	return table
}

func totals(r s.RuleSet, table *s.Table, winner s.Camp) (points []int) {
	for seat := range table.Players() {
		points = append(points, r.ScoreIf(table, seat, winner).Total())
	}
	return points
}

func TestKnownGames(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ kills, hdoj, official []int }{
		{[]int{1, 3, 0, 2}, []int{7, 7, 4, 0}, []int{7, 7, 0, 0}},
		{[]int{3, 1, 2, 3, 0, 2}, []int{5, 5, 4, 0}, []int{5, 5, 4, 0}},
		{[]int{3, 1, 2, 3, 2, 2}, []int{4, 5, 0, 0}, []int{4, 5, 4, 0}},
		{[]int{3, 1, 2, 3, 2, 0}, []int{1, 0, 12, 0}, []int{1, 0, 12, 0}},
		{[]int{3, 1, 3, 0}, []int{0, 0, 1, 6}, []int{0, 0, 1, 6}},
		{[]int{2, 3, 2, 0}, []int{0, 0, 1, 0}, []int{0, 0, 1, 0}},
		{[]int{1, 3}, []int{0, 0, 0, 0}, []int{0, 0, 0, 0}},
	} {
		table := replay(t, four, kills(c.kills...))
		hdoj, official := totals(s.HDOJ(), table, table.Winner()), totals(s.Official(), table, table.Winner())
		if !slices.Equal(hdoj, c.hdoj) || !slices.Equal(official, c.official) {
			t.Errorf("kills %v: got %v and %v, want %v and %v", c.kills, hdoj, official, c.hdoj, c.official)
		}
	}
}

func TestScoreIf(t *testing.T) {
	t.Parallel()
	table := replay(t, []s.Role{s.Lord, s.Loyalist, s.Rebel, s.Spy, s.Rebel}, kills(1, 2))
	for side, want := range map[s.Camp][]int{
		s.LordCamp: {6, 7, 0, 0, 0}, s.RebelCamp: {0, 0, 3, 1, 3}, s.SpyCamp: {1, 0, 0, 14, 0},
	} {
		if got := totals(s.HDOJ(), table, side); !slices.Equal(got, want) {
			t.Errorf("side %d: got %v, want %v", side, got, want)
		}
	}
}

func TestFaults(t *testing.T) {
	t.Parallel()
	for want, g := range map[s.Breach]s.Round{
		s.ErrTooMany:    {Roles: make([]s.Role, s.MaxPlayers+1)},
		s.ErrNoLord:     {Roles: four[1:]},
		s.ErrTwoLords:   {Roles: []s.Role{s.Lord, s.Lord, s.Spy}},
		s.ErrNoEnemy:    {Roles: four[:2]},
		s.ErrOver:       {Roles: four, Kills: kills(3, 0, 3, 1)},
		s.ErrNoSeat:     {Roles: four, Kills: kills(0, 4)},
		s.ErrDeadKiller: {Roles: four, Kills: kills(0, 3, 3, 0)},
		s.ErrDeadVictim: {Roles: four, Kills: kills(0, 3, 1, 3)},
	} {
		if err := new(s.Table).Replay(g.Roles, g.Kills); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

// randomGame draws a legal game, finished or not.
func randomGame(t *rapid.T, most int) s.Round {
	roles := rapid.SliceOfN(rapid.SampledFrom(four[1:]), 0, most-2).Draw(t, "roles")
	roles = append(roles, s.Lord, rapid.SampledFrom(four[2:]).Draw(t, "enemy"))
	g := s.Round{Roles: rapid.Permutation(roles).Draw(t, "seats")}
	table := replay(t, g.Roles, nil)
	for range rapid.IntRange(0, 8*most).Draw(t, "attempts") {
		k := s.Kill{Killer: rapid.IntRange(-1, len(roles)-1).Draw(t, "killer"), Victim: rapid.IntRange(0, len(roles)-1).Draw(t, "victim")}
		if table.Play(k) == nil {
			g.Kills = append(g.Kills, k)
		}
	}
	return g
}

// model scores a game straight from the printed table.
func model(g s.Round, official bool) []int {
	n := len(g.Roles)
	points, earned, dead := make([]int, n), make([]int, n), make([]bool, n)
	alive := map[string]int{}
	for _, role := range g.Roles {
		alive[role.Code()]++
	}
	worth := map[string]int{"ZGFZ": 1, "ZGNJ": 1, "ZCFZ": 1, "ZCNJ": 1, "FZZC": 1, "FZNJ": 1, "FZZG": 2}
	duellist := -1
	for _, k := range g.Kills {
		killer, victim := "", g.Roles[k.Victim].Code()
		if k.Killer >= 0 {
			killer = g.Roles[k.Killer].Code()
			earned[k.Killer] += worth[killer+victim]
		}
		dead[k.Victim], duellist = true, -1
		alive[victim]--
		if victim == "NJ" && (official && alive["ZC"] == 0 || !official && killer == "ZG") {
			duellist = k.Victim
		}
	}
	when := func(ok bool, points int) int { return map[bool]int{true: points}[ok] }
	for i, role := range g.Roles {
		var row map[string]int
		switch {
		case alive["ZG"] == 0 && len(g.Kills) == n-1 && alive["NJ"] == 1:
			row = map[string]int{"ZG": 1, "NJ": when(!dead[i], 4+2*n)}
		case alive["ZG"] == 0:
			row = map[string]int{"FZ": 3*alive["FZ"] + earned[i], "NJ": when(!dead[i], 1)}
		case alive["FZ"]+alive["NJ"] == 0:
			row = map[string]int{"ZG": 4 + 2*alive["ZC"] + earned[i], "ZC": 5 + alive["ZC"] + earned[i], "NJ": when(i == duellist, n)}
		}
		points[i] = row[role.Code()]
	}
	return points
}

func TestScoresMatchTheModelAndTheirTerms(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := randomGame(t, 9)
		table := replay(t, g.Roles, g.Kills)
		for _, rules := range []s.RuleSet{s.HDOJ(), s.Official()} {
			for seat, want := range model(g, rules.Name == "official") {
				score, sum := rules.Score(table, seat), 0
				for _, term := range score.Terms() {
					sum += term.Points()
				}
				if score.Total() != want || sum != want {
					t.Fatalf("%s, seat %d: total %d, terms %v, want %d", rules.Name, seat, score.Total(), score.Terms(), want)
				}
			}
		}
	})
}

func TestCanWinMatchesEveryContinuation(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := randomGame(t, 5)
		g.Kills = g.Kills[:rapid.IntRange(0, len(g.Kills)).Draw(t, "step")]
		reached := map[s.Camp]bool{}
		var explore func([]s.Kill)
		explore = func(played []s.Kill) {
			var table s.Table
			if table.Replay(g.Roles, played) != nil {
				return
			}
			reached[table.Winner()] = true
			for seat := range g.Roles {
				explore(append(slices.Clip(played), s.Kill{Killer: s.NoKiller, Victim: seat}))
			}
		}
		explore(g.Kills)
		for side := s.LordCamp; side <= s.SpyCamp; side++ {
			if got := replay(t, g.Roles, g.Kills).CanWin(side); got != reached[side] {
				t.Fatalf("CanWin(%d) = %t", side, got)
			}
		}
	})
}

func TestUnknownRolesLeaveAGameUnscored(t *testing.T) {
	t.Parallel()
	table := replay(t, []s.Role{s.Lord, s.Unknown, s.Rebel}, kills(2, 0))
	if !table.Over() || table.Winner() != s.NoCamp {
		t.Errorf("over %t, winner %d", table.Over(), table.Winner())
	}
}

func TestDeduce(t *testing.T) {
	t.Parallel()
	deal := s.Deals(5)[0]
	for want, roles := range map[s.Role][]s.Role{
		s.Rebel:    {s.Lord, s.Loyalist, s.Spy, s.Unknown, s.Unknown},
		s.Loyalist: {s.Lord, s.Rebel, s.Spy, s.Rebel, s.Unknown},
		s.Unknown:  {s.Lord, s.Rebel, s.Spy, s.Unknown, s.Unknown},
	} {
		if got := deal.Deduce(roles); got != want {
			t.Errorf("%v: got %v, want %v", roles, got, want)
		}
	}
	if _, ok := deal.Hidden([]s.Role{s.Lord, s.Spy, s.Spy, s.Unknown, s.Unknown}); ok {
		t.Error("two Spies fit a deal with one")
	}
}

func TestRunningTotalsOfALongRecord(t *testing.T) {
	t.Parallel()
	g, rules := s.Round{Roles: four, Kills: kills(1, 3, 0, 2)}, s.HDOJ()
	table := replay(t, g.Roles, g.Kills)
	var standings s.Standings
	for games := 1; games <= 1500; games++ {
		standings.Add(g, table, &rules)
		first := standings.Ranking()[0]
		if got := first.TotalAfter(games); got != 7*games {
			t.Fatalf("after %d games: %d", games, got)
		}
		if lag := games/2 - first.TotalAfter(games/2)/7; lag < 0 || lag > games/64 {
			t.Fatalf("the middle of %d games is %d games off", games, lag)
		}
	}
}

func TestSurrenderAndRevival(t *testing.T) {
	t.Parallel()
	surrender, revival := s.Kill{Victim: 2, Kind: s.Surrender}, s.Kill{Victim: 3, Kind: s.Revival}
	for _, c := range []struct {
		kills          []s.Kill
		hdoj, official []int
	}{
		{append(kills(1, 3), surrender), []int{6, 7, 0, 0}, []int{6, 7, 0, 0}},
		{append(kills(3, 1, 2, 3), surrender), []int{4, 5, 4, 0}, []int{4, 5, 4, 0}},
		{slices.Concat(kills(1, 3), []s.Kill{revival}, kills(1, 3, 1, 2)), []int{6, 9, 0, 0}, []int{6, 9, 0, 0}},
		{slices.Concat(kills(1, 3), []s.Kill{revival}, kills(3, 0)), []int{0, 0, 1, 5}, []int{0, 0, 1, 5}},
	} {
		table := replay(t, four, c.kills)
		hdoj, official := totals(s.HDOJ(), table, table.Winner()), totals(s.Official(), table, table.Winner())
		if !slices.Equal(hdoj, c.hdoj) || !slices.Equal(official, c.official) {
			t.Errorf("kills %v: got %v and %v", c.kills, hdoj, official)
		}
	}
	if err := replay(t, four, nil).Play(revival); !errors.Is(err, s.ErrNotDead) {
		t.Errorf("reviving the living gave %v", err)
	}
}

func TestStakes(t *testing.T) {
	t.Parallel()
	table, rules := replay(t, []s.Role{s.Lord, s.Loyalist, s.Rebel, s.Spy, s.Spy, s.Unknown}, kills(1, 2, 1, 4)), s.HDOJ()
	for seat, want := range []int{6, 8, 0, 16, -1, -1} {
		if stake, ok := rules.Stake(table, seat); ok != (want >= 0) || ok && stake.Total() != want {
			t.Errorf("seat %d: got %d, %v", seat, stake.Total(), ok)
		}
	}
}

func TestStandingsWithAliasesRulingsAndPointsByHand(t *testing.T) {
	t.Parallel()
	var standings s.Standings
	rules := s.HDOJ()
	play := func(lord, rebel string, ruling s.Ruling, byHand ...s.Adjustment) {
		g := s.Round{Names: []string{lord, rebel}, Roles: []s.Role{s.Lord, s.Rebel}, Kills: kills(0, 1), Ruling: ruling, Adjustments: byHand}
		end := replay(t, g.Roles, g.Kills)
		end.Rule(ruling)
		standings.Add(g, end, &rules)
	}
	play("Jos\u00e9", "Bo", s.Valid)
	play("Pepe", "Bo", s.Valid, s.Adjustment{Name: "Di", Points: 9})
	play("Bo", "Pepe", s.Void, s.Adjustment{Name: "Bo", Points: -2})
	play("Cy", "Jose\u0301", s.Valid)
	standings.Alias("Pepe", "jos\u00e9")
	standings.Alias("Jos\u00e9", "Pepe") // a circle changes nothing
	list := func(ranking []s.Standing) (text string) {
		for _, p := range ranking {
			text += fmt.Sprintf("%d %s %d/%d %d; ", p.Rank, p.Name, p.Total, p.Played.Total(), p.TotalAfter(1))
		}
		return text
	}
	if got := list(standings.Ranking()); got != "1 José 10/3 5; 2 Di 9/0 0; 3 Cy 5/1 0; 4 Bo -2/2 0; " {
		t.Errorf("by total: %s", got)
	}
	if got := list(standings.RankingByAverage()); got != "1 Cy 5/1 0; 2 José 10/3 5; 3 Bo -2/2 0; 4 Di 9/0 0; " {
		t.Errorf("by average: %s", got)
	}
}
