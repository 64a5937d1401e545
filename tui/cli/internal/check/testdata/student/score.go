package main

import (
	"fmt"
	"strconv"
	"strings"
)

func number() int {
	n, _ := strconv.Atoi(word())
	return n
}

var killPoints = map[string]int{"ZGFZ": 1, "ZGNJ": 1, "ZCFZ": 1, "ZCNJ": 1, "FZZC": 1, "FZNJ": 1, "FZZG": 2}

func scoreGames() {
	defer out.Flush()
	var points [100]int
	for range number() {
		if fault != "leftovers" {
			clear(points[:])
		}
		n, kills := number(), number()
		if fault == "small-array" && n > 20 {
			panic("index out of range")
		}
		roles, dead, living := make([]string, n), make([]bool, n), map[string]int{}
		for seat := range roles {
			roles[seat] = word()
			living[roles[seat]]++
		}
		duellist := -1
		for range kills {
			killer, victim := number(), number()
			points[killer] += killPoints[roles[killer]+roles[victim]]
			living[roles[victim]]--
			dead[victim], duellist = true, -1
			if fault == "official" && living["ZC"] == 0 || fault != "official" && roles[killer] == "ZG" {
				duellist = victim
			}
		}
		scores := make([]string, n)
		for seat, role := range roles {
			scores[seat] = strconv.Itoa(score(role, dead[seat], seat == duellist, points[seat], n, living))
		}
		if fault == "spacing" {
			scores = append(scores, "")
		}
		fmt.Fprintln(out, strings.Join(scores, " "))
	}
}

func score(role string, dead, duelled bool, points, players int, living map[string]int) int {
	alive := map[bool]int{false: 1}[dead]
	switch {
	case living["ZG"] == 1 && living["FZ"]+living["NJ"] > 0:
		return 0
	case living["ZG"] == 1:
		if fault == "dead-loyalist" && dead && role == "ZC" {
			return 0
		}
		return map[string]int{
			"ZG": 4 + 2*living["ZC"] + points, "ZC": 5 + living["ZC"] + points, "NJ": map[bool]int{true: players}[duelled],
		}[role]
	case living["ZC"]+living["FZ"] == 0 && (living["NJ"] == 1 || fault == "two-spies" && living["NJ"] > 1):
		return map[string]int{"ZG": 1, "NJ": alive * (4 + 2*players)}[role]
	}
	return map[string]int{"FZ": 3*living["FZ"] + points, "NJ": alive}[role]
}
