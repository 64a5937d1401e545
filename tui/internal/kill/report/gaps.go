package report

import (
	"strings"

	"boyi/scoring"
	"boyi/scoring/season"
	"boyi/tui/internal/say"
)

// Gaps words what the standings leave out or cannot vouch for, a line each.
func Gaps(w *say.Printer, gaps season.Gaps) (lines []string) {
	if gaps.Games > 0 {
		lines = append(lines, w.Fill("score.games_not_counted", say.Args{"count": say.Count(gaps.Games)}))
	}
	if gaps.Logs > 0 {
		lines = append(lines, w.Fill("score.logs_not_counted", say.Args{"count": say.Count(gaps.Logs)}))
	}
	for _, pair := range gaps.Pairs {
		lines = append(lines, w.Fill("score.same_player", say.Args{"name": say.Plain(pair.Name), "known": say.Plain(pair.Known)}))
	}
	if len(gaps.Rules) > 1 {
		lines = append(lines, w.Fill("score.rules_differ", say.Args{"rules": RulesNames(w, gaps.Rules...)}))
	}
	return lines
}

var builtInRules = map[string]string{scoring.HDOJ().Name: "score.rules_hdoj", scoring.Official().Name: "score.rules_official"}

// RulesNames names rule sets, those that are built in in the user's language.
func RulesNames(w *say.Printer, names ...string) string {
	worded := make([]string, len(names))
	for i, name := range names {
		worded[i] = say.Plain(name)
		if message, ok := builtInRules[name]; ok {
			worded[i] = w.Text(message)
		}
	}
	return strings.Join(worded, w.Text("common.comma"))
}

// Is reports whether a text is one of the reports, in either language.
func Is(text string) bool {
	first, _, _ := strings.Cut(text, "\n")
	for _, w := range [...]*say.Printer{{Language: say.English}, {Language: say.Chinese}} {
		opening := func(message string) string {
			words, _, _ := strings.Cut(w.Text(message), "{")
			return words
		}
		standings := opening("score.standings_after")
		isTable := (strings.HasPrefix(first, opening("score.game_heading")+"1") || strings.HasPrefix(first, opening("score.file_heading"))) &&
			strings.Contains(text, w.Text("score.trend")) && strings.Contains(text, "\n  #  "+w.Text("score.player"))
		if isTable || strings.HasPrefix(first, standings) || strings.HasPrefix(first, w.Text("score.rank")+","+w.Text("score.player")+","+w.Text("score.total")) {
			return true
		}
	}
	return strings.HasPrefix(first, strings.Join(sharedColumns, ","))
}
