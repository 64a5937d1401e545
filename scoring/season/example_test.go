package season_test

import (
	"fmt"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/scoring/season"
)

// A season adds up its evenings, in the order of their dates.
func Example() {
	first := gamelog.Parse("Ann lord\nBo rebel\nAnn kills Bo\n", nil)
	second := gamelog.Parse("Bo lord\nCy rebel\nBo kills Cy\n", nil)
	logs := season.InFolder([]season.File{{Path: "2026-01-09.log", Log: second}, {Path: "2026-01-02.log", Log: first}}, nil)
	var tally season.Sum
	logs.Count(&tally, season.Query{Rules: func(season.File, *gamelog.Account) (*scoring.RuleSet, error) { return new(scoring.HDOJ()), nil }})
	for _, row := range tally.Table(season.ByTotal).Rows {
		fmt.Println(row.Name, row.Total)
	}
	// Output:
	// Ann 5
	// Bo 5
	// Cy 0
}
