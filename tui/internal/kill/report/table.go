package report

import (
	"bufio"
	"slices"
	"strings"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/scoring/season"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
)

// tableFormat is aligned text for people.
type tableFormat struct{ words *say.Printer }

func (f tableFormat) game(out *bufio.Writer, number int, from origin, g *gamelog.Account, rules *scoring.RuleSet) {
	w := f.words
	if from.fresh {
		write(out, w.Fill("score.file_heading", say.Args{"file": say.Plain(from.file)})+"\n\n")
	}
	write(out, w.Fill("score.game_heading", say.Args{
		"number": say.Int(number), "result": Result(w, &g.End), "rules": RulesNames(w, rules.Name),
	})+"\n")
	if g.End.Ruling() == scoring.Doubted {
		write(out, "\n")
		return
	}
	rows := [][]string{{w.Text("score.player"), w.Text("score.role"), "", w.Text("score.kills"), w.Text("score.score"), ""}}
	for seat, role := range g.Roles {
		score, fate := rules.Final(&g.Round, &g.End, seat), ""
		if !g.End.Alive(seat) {
			fate = w.Text("score.dead")
		}
		rows = append(rows, []string{
			playerAndGeneral(w, g, seat), Role(w, role), fate, say.Int(g.End.Kills(seat)), say.Int(score.Total()), Terms(w, score),
		})
	}
	writeColumns(out, rows, "lllrrl")
	for _, a := range unseated(g) {
		write(out, "  "+say.Plain(a.Name)+"  "+namedTerm(w, scoring.Term{Reason: scoring.Adjusted, Count: 1, Each: a.Points, Name: a.Reason})+"\n")
	}
	write(out, "\n")
}

func playerAndGeneral(w *say.Printer, g *gamelog.Account, seat int) string {
	if g.General(seat) == "" {
		return say.Plain(g.Name(seat))
	}
	return say.Plain(w.Fill("score.with_general", say.Args{"name": g.Name(seat), "general": g.General(seat)}))
}

// unseated returns the points by hand of players who have no seat in the game, and so no score.
func unseated(g *gamelog.Account) []scoring.Adjustment {
	return slices.DeleteFunc(slices.Clone(g.Adjustments), func(a scoring.Adjustment) bool { return g.Doubts != nil || slices.Contains(g.Names, a.Name) })
}

func (f tableFormat) end(out *bufio.Writer, _ bool, standings *season.Ranking) {
	if standings == nil {
		return
	}
	w, args := f.words, say.Args{"games": say.Count(standings.Games)}
	if standings.Order == season.ByAverage {
		write(out, w.Fill("score.averages_after", args)+"\n")
	} else {
		write(out, w.Fill("score.standings_after", args)+"\n")
	}
	for _, gap := range Gaps(w, standings.Gaps) {
		write(out, gap+"\n")
	}
	if len(standings.Rows) == 0 {
		return
	}
	top := 0
	for _, p := range standings.Rows {
		top = max(top, p.Total)
	}
	rows := [][]string{append(StandingHeadings(w), w.Text("score.trend"))}
	for _, p := range standings.Rows {
		rows = append(rows, append(StandingCells(p.Standing), spark(w, p.Standing, standings.Games, top, 12)))
	}
	writeColumns(out, rows, "rlrrrrrrrrrl")
	f.byEvening(out, *standings)
}

// byEvening writes a column for each evening, in blocks that fit a terminal.
func (f tableFormat) byEvening(out *bufio.Writer, standings season.Ranking) {
	const perBlock = 8
	headings := EveningHeadings(standings)
	for from := 0; from < len(severalEvenings(standings)); from += perBlock {
		to := min(from+perBlock, len(headings))
		rows := [][]string{append([]string{"#", f.words.Text("score.player")}, headings[from:to]...)}
		for _, p := range standings.Rows {
			rows = append(rows, append([]string{say.Int(p.Rank), say.Plain(p.Name)}, EveningCells(p, "-")[from:to]...))
		}
		write(out, "\n"+f.words.Text("score.by_evening")+"\n")
		writeColumns(out, rows, "rl"+strings.Repeat("r", to-from))
	}
}

// These are places in StandingHeadings.
const (
	NameColumn      = 1
	TotalColumn     = 2
	AverageColumn   = 4
	FirstRoleColumn = 7
)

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
		average(p), say.Int(p.Won.Total()), say.Int(p.Kills),
	}
	for _, role := range Roles {
		cells = append(cells, winsOfGames(p, role))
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
