package report

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"boyi/scoring"
	"boyi/tui/internal/say"
)

// The key of each role, side and term in CSV and JSON, and its messages.
var (
	roleNames = [...]struct{ key, message string }{
		scoring.Unknown:  {"unknown", "score.role_unknown"},
		scoring.Lord:     {"lord", "score.role_lord"},
		scoring.Loyalist: {"loyalist", "score.role_loyalist"},
		scoring.Rebel:    {"rebel", "score.role_rebel"},
		scoring.Spy:      {"spy", "score.role_spy"},
	}
	sideNames = [...]struct{ key, heading, result, why string }{
		scoring.NoCamp:    {"none", "", "score.result_none", "score.why_none"},
		scoring.LordCamp:  {"lord", "score.side_lord", "score.result_lord", "score.why_lord"},
		scoring.RebelCamp: {"rebels", "score.side_rebels", "score.result_rebels", "score.why_rebels"},
		scoring.SpyCamp:   {"spy", "score.side_spy", "score.result_spy", "score.why_spy"},
	}
	termNames = [...]struct{ key, message string }{
		scoring.Victory:         {"victory", "score.term_victory"},
		scoring.LostDuel:        {"lost_duel", "score.term_lost_duel"},
		scoring.Survived:        {"survived", "score.term_survived"},
		scoring.LastToFall:      {"last_to_fall", "score.term_last_to_fall"},
		scoring.LivingLoyalists: {"living_loyalists", "score.term_living_loyalists"},
		scoring.LivingRebels:    {"living_rebels", "score.term_living_rebels"},
		scoring.Players:         {"players", "score.term_players"},
		scoring.KillPoints:      {"kill_points", "score.term_kill_points"},
		scoring.Awarded:         {"award", "score.term_award"},
		scoring.Adjusted:        {"adjustment", "score.term_adjustment"},
	}
	rulingNames = [...]struct{ key, result string }{
		scoring.Void:    {"void", "score.result_void"},
		scoring.Drawn:   {"draw", "score.result_drawn"},
		scoring.Doubted: {"doubt", "score.result_doubted"},
	}
)

// Roles lists the known roles in the order that tables show them.
var Roles = []scoring.Role{scoring.Lord, scoring.Loyalist, scoring.Rebel, scoring.Spy}

// Role names a role.
func Role(words *say.Printer, role scoring.Role) string {
	return words.Text(roleNames[role].message)
}

// Side names a side, as a column's heading.
func Side(words *say.Printer, side scoring.Camp) string {
	return words.Text(sideNames[side].heading)
}

// Result says who has won, or why nobody has.
func Result(words *say.Printer, t *scoring.Table) string {
	if t.Ruling() != scoring.Valid {
		return words.Text(rulingNames[t.Ruling()].result)
	}
	if t.Over() && t.Winner() == scoring.NoCamp {
		return words.Text("score.unscored")
	}
	return words.Text(sideNames[t.Winner()].result)
}

// Why says how the winner came to win.
func Why(words *say.Printer, t *scoring.Table) string {
	if t.Ruling() == scoring.Void {
		return words.Text("score.why_void")
	}
	if t.Winner() == scoring.RebelCamp && t.Living()[scoring.Rebel] == 0 {
		return words.Text("score.why_dead_rebels")
	}
	return words.Text(sideNames[t.Winner()].why)
}

// Terms spells a score out, as in "5 for the win + 1 living Loyalist + 1 kill point".
func Terms(words *say.Printer, score scoring.Score) string {
	terms := score.Terms()
	named := slices.IndexFunc(terms, func(t scoring.Term) bool { return t.Reason >= scoring.Awarded })
	if named < 0 {
		named = len(terms)
	}
	sum := tableTerms(words, terms[:named])
	for _, term := range terms[named:] {
		switch {
		case sum == "":
		case term.Each < 0:
			sum, term.Each = sum+" - ", -term.Each
		default:
			sum += " + "
		}
		sum += namedTerm(words, term)
	}
	return sum
}

// namedTerm words an award, or points by hand.
func namedTerm(words *say.Printer, term scoring.Term) string {
	args := say.Args{"points": say.Int(term.Each), "name": say.Plain(term.Name)}
	if term.Name == "" {
		return words.Fill("score.term_by_hand", args)
	}
	return words.Fill(termNames[term.Reason].message, args)
}

// tableTerms words the terms that come from the score table.
func tableTerms(words *say.Printer, terms []scoring.Term) string {
	var parts []string
	var note string
	for i, term := range terms {
		each := say.Int(term.Each)
		part := words.Fill(termNames[term.Reason].message, say.Args{"count": say.Int(term.Count), "points": each})
		switch {
		case term.Each == 0 && term.Reason == scoring.LostDuel:
			note = words.Text("score.duel_note")
		case term.Each == 0:
		case i > 0 && term.Each != 1:
			parts = append(parts, words.Fill("score.term_times", say.Args{"each": each, "term": part}))
		default:
			parts = append(parts, part)
		}
	}
	if len(parts) == 0 {
		return ""
	}
	sum := strings.Join(parts, " + ") + note
	if words.ASCII {
		return strings.ReplaceAll(sum, "×", "x")
	}
	return sum
}

// average returns a player's points a game, to one decimal, with a half rounded up.
func average(p scoring.Standing) string {
	return strconv.FormatFloat(math.Round(10*p.Average())/10, 'f', 1, 64)
}

// winsOfGames returns wins out of games in a role, as in 2/3.
func winsOfGames(p scoring.Standing, role scoring.Role) string {
	if p.Played[role] == 0 {
		return "-"
	}
	return say.Int(p.Won[role]) + "/" + say.Int(p.Played[role])
}

// spark charts a player's running total in at most width columns, on a scale up to top.
func spark(words *say.Printer, p scoring.Standing, games, top, width int) string {
	ramp := []rune("▁▂▃▄▅▆▇")
	if words.ASCII {
		ramp = []rune("_.:-=+#")
	}
	bars := make([]rune, max(min(games, width), 0))
	for i := range bars {
		total := p.TotalAfter((i + 1) * games / len(bars))
		bars[i] = ramp[min(max((total*(len(ramp)-1)+top/2)/max(top, 1), 0), len(ramp)-1)]
	}
	return string(bars)
}
