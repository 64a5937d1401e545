package scoring_test

import (
	"fmt"

	"boyi/scoring"
)

func Example() {
	roles := []scoring.Role{scoring.Lord, scoring.Loyalist, scoring.Spy, scoring.Rebel}
	var table scoring.Table
	if err := table.Replay(roles, []scoring.Kill{{Killer: 1, Victim: 3}, {Killer: 0, Victim: 2}}); err != nil {
		fmt.Println(err)
	}
	for _, rules := range []scoring.RuleSet{scoring.HDOJ(), scoring.Official()} {
		fmt.Print(rules.Name, ":")
		for seat := range roles {
			fmt.Print(" ", rules.Score(&table, seat).Total())
		}
		fmt.Println()
	}
	// Output:
	// hdoj: 7 7 4 0
	// official: 7 7 0 0
}

func ExampleStandings() {
	game := scoring.Round{
		Names: []string{"刘备", "关羽", "张角"},
		Roles: []scoring.Role{scoring.Lord, scoring.Loyalist, scoring.Rebel},
		Kills: []scoring.Kill{{Killer: scoring.NoKiller, Victim: 2}},
	}
	var table scoring.Table
	if err := table.Replay(game.Roles, game.Kills); err != nil {
		fmt.Println(err)
	}
	var standings scoring.Standings
	rules := scoring.Official()
	standings.Add(game, &table, &rules)
	for _, p := range standings.Ranking() {
		fmt.Println(p.Rank, p.Name, p.Total, p.Won.Total())
	}
	// Output:
	// 1 刘备 6 1
	// 1 关羽 6 1
	// 3 张角 0 0
}
