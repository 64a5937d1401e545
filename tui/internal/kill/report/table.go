package report

import (
	"bufio"
	"strings"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
)

// tableFormat is aligned text for people.
type tableFormat struct{ words *say.Printer }

func (f tableFormat) game(out *bufio.Writer, number int, from origin, g *gamelog.Game, rules *scoring.Rules) {
	w := f.words
	if from.fresh {
		write(out, w.Fill("score.file_heading", say.Args{"file": say.Plain(from.file)})+"\n\n")
	}
	write(out, w.Fill("score.game_heading", say.Args{
		"number": say.Int(number), "result": Result(w, &g.End), "rules": say.Plain(rules.Name),
	})+"\n")
	rows := [][]string{{w.Text("score.player"), w.Text("score.role"), "", w.Text("score.kills"), w.Text("score.score"), ""}}
	for seat, role := range g.Roles {
		score, fate := rules.Score(&g.End, seat), ""
		if !g.End.Alive(seat) {
			fate = w.Text("score.dead")
		}
		rows = append(rows, []string{
			say.Plain(g.Name(seat)), Role(w, role), fate, say.Int(g.End.Kills(seat)), say.Int(score.Total()), Terms(w, score),
		})
	}
	writeColumns(out, rows, "lllrrl")
	write(out, "\n")
}

func (f tableFormat) end(out *bufio.Writer, _ int, standings *scoring.Standings) {
	if standings == nil {
		return
	}
	w, ranking := f.words, standings.Ranking()
	write(out, w.Fill("score.standings_after", say.Args{"games": say.Count(standings.Games())})+"\n")
	rows := [][]string{append(StandingHeadings(w), w.Text("score.trend"))}
	for _, p := range ranking {
		rows = append(rows, append(StandingCells(p), Spark(w, p, standings.Games(), ranking[0].Total, 12)))
	}
	writeColumns(out, rows, "rlrrrrrrrrrl")
}

// StandingHeadings returns the headings over StandingCells.
func StandingHeadings(w *say.Printer) []string {
	cells := []string{
		"#", w.Text("score.player"), w.Text("score.total"), w.Text("score.games"),
		w.Text("score.average"), w.Text("score.wins"), w.Text("score.kills"),
	}
	for _, role := range Roles {
		cells = append(cells, Role(w, role))
	}
	return cells
}

// StandingCells returns a player's row of the standings.
func StandingCells(p scoring.Standing) []string {
	cells := []string{
		say.Int(p.Rank), say.Plain(p.Name), say.Int(p.Total), say.Int(p.Played.Total()),
		Average(p), say.Int(p.Won.Total()), say.Int(p.Kills),
	}
	for _, role := range Roles {
		cells = append(cells, Record(p, role))
	}
	return cells
}

// writeColumns aligns each column to the left or right, as its letter in sides says.
func writeColumns(out *bufio.Writer, rows [][]string, sides string) {
	widths := make([]int, len(sides))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], canvas.Width(cell))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			if gap := strings.Repeat(" ", widths[i]-canvas.Width(cell)); sides[i] == 'l' {
				line.WriteString("  " + cell + gap)
			} else {
				line.WriteString("  " + gap + cell)
			}
		}
		write(out, strings.TrimRight(line.String(), " ")+"\n")
	}
}
