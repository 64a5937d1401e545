package gamelog_test

import (
	"fmt"
	"strings"

	"boyi/scoring"
	"boyi/scoring/gamelog"
)

func ExampleReader() {
	reader := gamelog.NewReader(strings.NewReader("刘备 主公\n吕布 内奸\n张角 反贼\n吕布杀了张角\n吕布杀了刘备\n"), gamelog.Players{})
	g, err := reader.Next()
	if err != nil {
		fmt.Println(err)
		return
	}
	rules := scoring.HDOJ()
	for seat, name := range g.Names {
		fmt.Println(name, rules.Score(&g.End, seat).Total())
	}
	// Output:
	// 刘备 1
	// 吕布 10
	// 张角 0
}

func ExampleLog_Amend() {
	log := gamelog.Parse("Ann lord  # our host\nBo ?\nCy ?\n", nil)
	game := log.Game(0)
	game.Entries = append(game.Entries, gamelog.Entry{Seat: 2, Dies: true, Killer: 1, Role: scoring.Spy})
	log, err := log.Amend(0, game, gamelog.English)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Print(log.Text())
	// Output:
	// rules official
	// Ann lord  # our host
	// Bo ?
	// Cy ?
	// Bo kills Cy
	// Cy is spy
}
