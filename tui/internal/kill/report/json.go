package report

import (
	"bufio"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/scoring/season"
	"boyi/tui/internal/say"
)

// jsonFormat is one object, with a line for each game and each standing.
type jsonFormat struct{}

type jsonGame struct {
	Game    int          `json:"game"`
	File    string       `json:"file"`
	Rules   string       `json:"rules"`
	Winner  string       `json:"winner"`
	Players []jsonPlayer `json:"players"`

	Ruling      string           `json:"ruling,omitempty"`
	Adjustments []jsonAdjustment `json:"adjustments,omitempty"`
}

type jsonAdjustment struct {
	Name   string `json:"name"`
	Points int    `json:"points"`
	Reason string `json:"reason"`
}

type jsonPlayer struct {
	Seat  int        `json:"seat"`
	Name  string     `json:"name"`
	Role  string     `json:"role"`
	Alive bool       `json:"alive"`
	Won   bool       `json:"won"`
	Kills int        `json:"kills"`
	Score int        `json:"score"`
	Terms []jsonTerm `json:"terms"`

	General string `json:"general,omitempty"`
}

type jsonTerm struct {
	Reason string `json:"reason"`
	Count  int    `json:"count"`
	Each   int    `json:"each"`
	Name   string `json:"name,omitempty"`
}

type jsonStanding struct {
	Rank        int        `json:"rank"`
	Name        string     `json:"name"`
	Total       int        `json:"total"`
	Games       int        `json:"games"`
	Average     float64    `json:"average"`
	Wins        int        `json:"wins"`
	Kills       int        `json:"kills"`
	WinsByRole  jsonByRole `json:"wins_by_role"`
	GamesByRole jsonByRole `json:"games_by_role"`

	Evenings []jsonEvening `json:"evenings,omitempty"`
}

type jsonEvening struct {
	Evening string `json:"evening"`
	Total   int    `json:"total"`
	Games   int    `json:"games"`
}

type jsonByRole struct {
	Lord     int `json:"lord"`
	Loyalist int `json:"loyalist"`
	Rebel    int `json:"rebel"`
	Spy      int `json:"spy"`
}

func byRole(c scoring.Counts) jsonByRole {
	return jsonByRole{c[scoring.Lord], c[scoring.Loyalist], c[scoring.Rebel], c[scoring.Spy]}
}

const jsonOpening = `{"games": [`

func (jsonFormat) game(out *bufio.Writer, number int, from origin, g *gamelog.Account, rules *scoring.RuleSet) {
	if from.first {
		write(out, jsonOpening)
	}
	game := jsonGame{Game: number, File: from.file, Rules: rules.Name, Winner: sideNames[g.End.Winner()].key, Ruling: rulingNames[g.End.Ruling()].key}
	game.Players = []jsonPlayer{}
	for _, a := range g.Adjustments {
		game.Adjustments = append(game.Adjustments, jsonAdjustment(a))
	}
	for seat, role := range g.Roles[:g.End.Players()] {
		score, terms := rules.Final(&g.Round, &g.End, seat), []jsonTerm{}
		for _, term := range score.Terms() {
			terms = append(terms, jsonTerm{termNames[term.Reason].key, term.Count, term.Each, term.Name})
		}
		game.Players = append(game.Players, jsonPlayer{
			seat, g.Name(seat), roleNames[role].key, g.End.Alive(seat), g.End.Won(seat), g.End.Kills(seat), score.Total(), terms, g.General(seat),
		})
	}
	writeElement(out, from.first, game)
}

func (jsonFormat) end(out *bufio.Writer, empty bool, standings *season.Ranking) {
	if empty {
		write(out, jsonOpening)
	}
	if standings != nil {
		write(out, "\n], ")
		if standings.Gaps.Games > 0 {
			write(out, `"not_counted": `+say.Int(standings.Gaps.Games)+", ")
		}
		write(out, `"standings": [`)
		for i, p := range standings.Rows {
			var evenings []jsonEvening
			for n, name := range severalEvenings(*standings) {
				evenings = append(evenings, jsonEvening{name, p.Evenings[n].Points, p.Evenings[n].Games})
			}
			writeElement(out, i == 0, jsonStanding{
				p.Rank, p.Name, p.Total, p.Played.Total(), p.Average(), p.Won.Total(), p.Kills, byRole(p.Won), byRole(p.Played), evenings,
			})
		}
	}
	write(out, "\n]}\n")
}

func writeElement[T jsonGame | jsonStanding](out *bufio.Writer, first bool, element T) {
	if !first {
		write(out, ",")
	}
	data, _ := say.JSON(element) // strings and finite numbers cannot fail
	write(out, "\n  "+string(data))
}
