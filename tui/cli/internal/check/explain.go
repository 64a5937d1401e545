package check

import (
	"slices"
	"strings"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/tui/cli/internal/dialogue"
	"boyi/tui/cli/internal/exercise"
	"boyi/tui/internal/kill/report"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/process"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/figure"
)

// picture draws a trial's tree, or tabulates the game at which its output goes wrong.
func picture(words *say.Printer, t *Trial) string {
	var b strings.Builder // writing to it cannot fail
	switch c := t.Case.(type) {
	case *exercise.TreeCase:
		_ = figure.Text(&b, words, figure.Picture{Tree: c.Solution.Tree(), Solved: true, Bare: true})
		b.WriteString(words.Text("check.legend") + "\n")
	case *exercise.ScoreCase:
		i := min(t.Want, len(c.Games)-1)
		var table strings.Builder
		r := report.New(&table, "table", words)
		r.Write(&gamelog.Account{Round: c.Games[i], End: *c.End(i)}, &c.Rules)
		_ = r.Flush()
		_, rows, _ := strings.Cut(table.String(), "\n") // its heading would call every game the first
		b.WriteString(words.Fill("score.game_heading", say.Args{
			"number": say.Int(i + 1), "result": report.Result(words, c.End(i)), "rules": report.RulesNames(words, c.Rules.Name),
		}) + "\n" + strings.TrimRight(rows, "\n") + "\n")
	}
	return b.String()
}

// rule says why the expected line is the right one.
func rule(words *say.Printer, t *Trial) string {
	if t.Verdict() != Wrong {
		if t.Match == exercise.Short && t.Ending != process.Flooded {
			return words.Text("check.unflushed")
		}
		return ""
	}
	switch c := t.Case.(type) {
	case *exercise.TreeCase:
		return treeRule(words, c, t.Comparison)
	case *exercise.ScoreCase:
		return scoreRule(words, c, t.Comparison)
	}
	return ""
}

func treeRule(words *say.Printer, c *exercise.TreeCase, d exercise.Comparison) string {
	lines, tree := c.Dialogue(), c.Solution.Tree()
	if d.Want == len(lines) {
		return words.Text("check.rule_end")
	}
	want, n := lines[d.Want], narrate.New(words, tree)
	_, actual := d.Lines()
	kind, label, known := dialogue.Recognise(actual)
	args := say.Args{"node": tree.Label(want.Node)}
	switch {
	case !known && actual != "":
		return words.Text("check.rule_wording")
	case known && kind == dialogue.Illegal && d.Want > 0 && lines[d.Want-1].Kind == dialogue.AskMove:
		return words.Fill("check.rule_legal", say.Args{"node": tree.Label(lines[d.Want-1].Node)})
	case want.Kind == dialogue.Moved:
		from, instead := tree.Parent(want.Node), ""
		for move := range tree.Children(from) {
			if kind == dialogue.Moved && tree.Label(move) == label {
				instead = words.Fill("check.rule_instead", say.Args{"node": label, "worth": n.Worth(move)})
			}
		}
		return words.Sentences(words.Fill("check.rule_moved", say.Args{"node": tree.Label(from)}), n.Choice(from), instead)
	case want.Kind == dialogue.Listed:
		return words.Text("check.rule_listed")
	case want.Kind == dialogue.AskFirst:
		return words.Text("check.rule_ask_first")
	case want.Kind == dialogue.AskMove:
		return words.Fill("check.rule_ask_move", args)
	case want.Kind == dialogue.Illegal:
		return words.Fill("check.rule_illegal", args)
	case want.Kind == dialogue.Lost:
		return words.Fill("check.rule_lost", args)
	case want.Kind == dialogue.Won:
		return words.Fill("check.rule_won", args)
	}
	return words.Text("check.rule_ask_again")
}

func scoreRule(words *say.Printer, c *exercise.ScoreCase, d exercise.Comparison) string {
	want, got := d.Lines()
	expected, _ := scoresIn(want)
	actual, ok := scoresIn(got)
	if !ok || len(actual) != len(expected) || slices.Equal(expected, actual) {
		return words.Text("check.rule_line")
	}
	seat := 0
	for expected[seat] == actual[seat] {
		seat++
	}
	end, role := c.End(d.Want), c.Games[d.Want].Roles[seat]
	sentences := []string{report.Why(words, end), words.Fill("check.rule_seat", say.Args{
		"seat": say.Int(seat), "role": report.Role(words, role),
		"sum": say.Int(expected[seat]), "found": say.Int(actual[seat]),
	})}
	switch {
	case role == scoring.Spy && end.Winner() == scoring.LordCamp && c.Rules.Duel == scoring.LordKills:
		sentences = append(sentences, words.Text("check.rule_duel_hdoj"))
	case role == scoring.Spy && end.Winner() == scoring.LordCamp && c.Rules.Duel == scoring.NoLoyalists:
		sentences = append(sentences, words.Text("check.rule_duel_official"))
	case end.Won(seat) && !end.Alive(seat):
		sentences = append(sentences, words.Text("check.rule_dead_winner"))
	}
	if len(c.Games) > 1 {
		sentences = append(sentences, words.Text("check.rule_several"))
	}
	return words.Sentences(sentences...)
}
