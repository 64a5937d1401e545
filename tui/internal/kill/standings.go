package kill

import (
	"slices"
	"strings"

	"boyi/scoring"
	"boyi/tui/internal/kill/club"
	"boyi/tui/internal/kill/report"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// standings is the view that adds up the games.
type standings struct {
	shown    bool
	oneFile  bool // leave out the other open files
	selected int
	tally    *tally // nil until it is wanted
}

type tally struct {
	ranking      []scoring.Standing
	games, files int
	horizon      horizon
}

// A horizon is the game of a file at which counting stops. The zero value is none.
type horizon struct {
	file *file
	game int
}

// horizon keeps out of the standings what a replay with hidden roles has not reached.
func (t *Tab) horizon() horizon {
	switch {
	case t.concealing():
		return horizon{t.file, t.index}
	case t.hidden && t.index+1 < t.file.log.Len():
		return horizon{t.file, t.index + 1}
	}
	return horizon{}
}

// counted returns the files that the standings cover.
func (t *Tab) counted() []*file {
	if t.file.example || t.standings.oneFile {
		return []*file{t.file}
	}
	return slices.Clone(t.files)
}

func gamesIn(files []*file) (games int) {
	for _, f := range files {
		games += f.log.Len()
	}
	return games
}

// count may run in the background, so it opens rule books of its own.
func count(files []*file, chosen *club.Set, until horizon, progress *ui.Progress) *tally {
	var sum scoring.Standings
	done, total := 0, gamesIn(files)
	for _, f := range files {
		book := club.Book{Chosen: chosen, Folder: f.book.Folder}
		first := done
		for g := range f.log.All() {
			if until == (horizon{f, done - first}) {
				break
			}
			set, _ := book.For(g.Rules) // the error is shown with the game
			sum.Add(g.Game, &g.End, &set.Rules)
			if done++; !progress.Report(done, total) {
				return nil
			}
		}
	}
	return &tally{sum.Ranking(), sum.Games(), len(files), until}
}

// countQuickly reports whether the tally is there, making it if that takes no time.
func (t *Tab) countQuickly() bool {
	const quick = 32 << 10
	files, size := t.counted(), 0
	for _, f := range files {
		size += len(f.log.Text())
	}
	if tally := t.standings.tally; tally != nil && tally.horizon != t.horizon() {
		t.standings.tally = nil
	}
	if t.standings.tally == nil && size < quick {
		t.standings.tally = count(files, t.chosen, t.horizon(), new(ui.Progress))
	}
	return t.standings.tally != nil
}

// recount is called when the games or the rules have changed.
func (t *Tab) recount() {
	shown := t.standings.shown
	if t.standings.tally, t.standings.shown = nil, false; shown {
		t.showStandings()
	}
}

func (t *Tab) showStandings() {
	t.timeline.Seek(t.timeline.At())
	if t.standings.shown = t.countQuickly(); t.standings.shown {
		return
	}
	files, chosen, until := t.counted(), t.chosen, t.horizon()
	t.desk.Work(t.words.Text("kill.counting"), func(progress *ui.Progress) func() {
		tally := count(files, chosen, until, progress)
		return func() { t.standings.tally, t.standings.shown = tally, true }
	})
}

func (t *Tab) standingsActions() []ui.Action {
	s, several := &t.standings, len(t.files) > 1 && !t.file.example
	back := func() { s.shown = false }
	switchFiles := func() { s.oneFile = !s.oneFile; t.recount() }
	return []ui.Action{
		ui.Pair("up", "down", "kill.player", s.move),
		ui.On("s", "kill.to_game", back),
		ui.On("esc", "kill.to_game", back).Quiet(),
		ui.On("f", "kill.one_file", switchFiles).When(several && !s.oneFile),
		ui.On("f", "kill.all_files", switchFiles).When(several && s.oneFile),
		ui.Pair("pgup", "pgdown", "ui.scroll", func(direction int) { s.move(10 * direction) }).Quiet(),
		ui.Pair("home", "end", "ui.ends", func(direction int) { s.move(direction * len(s.tally.ranking)) }).Quiet(),
	}
}

func (s *standings) move(rows int) { s.selected = max(min(s.selected+rows, len(s.tally.ranking)-1), 0) }

func (t *Tab) drawStandings(area canvas.Area) {
	const lowest, highest = 7, 26
	s := &t.standings
	s.move(0)
	top := min(len(s.tally.ranking)+4, area.Height())
	if area.Height() >= 2*lowest {
		top = max(min(top, area.Height()-lowest), area.Height()-highest)
	}
	list, chart := area.SplitRows(top)
	if chart.Height() < lowest || s.tally.games == 0 {
		t.drawRanking(area, true)
		return
	}
	t.drawRanking(list, true)
	t.drawChart(chart, s.tally.ranking[s.selected])
}

// drawRanking lists the players. In front it has a selection; otherwise a click brings it there.
func (t *Tab) drawRanking(area canvas.Area, inFront bool) {
	s, tally := &t.standings, t.standings.tally
	panel := ui.Panel{Title: t.words.Fill("score.standings_after", say.Args{"games": say.Count(tally.games)})}
	if tally.files > 1 {
		panel.Corner = heading(t.words.Fill("kill.in_files", say.Args{"files": say.Int(tally.files)}))
	}
	if tally.horizon.file != nil {
		panel.Foot = canvas.Styled(t.words.Fill("kill.not_counted", say.Args{"number": say.Count(tally.horizon.game + 1)}), theme.Warn)
	}
	panel.Draw(area)
	inside, above, first := rowsOf(area), area.Row(-1), 0
	if inside.Height() >= len(tally.ranking)+2 {
		above, inside = inside.SplitRows(1)
	}
	if inFront {
		first = ui.FirstShown(s.selected, len(tally.ranking), inside.Height()-1)
		inside.OnWheel(func(_, dy int) { s.move(dy) })
	}
	players := tally.ranking[first:min(first+max(inside.Height()-1, 0), len(tally.ranking))]
	columns := fit(t.standingColumns(players), inside.Width())
	if end := min(len(columns), firstRoleColumn+len(report.Roles)); end > firstRoleColumn+2 {
		drawCaption(above, columns[firstRoleColumn:end], t.words.Text("kill.by_role"))
	}
	drawColumns(inside, columns, func(y int, row canvas.Area) {
		if inFront && first+y == s.selected {
			markSelected(row)
		}
		row.OnClick(func() { s.shown, s.selected = true, first+y })
	})
	ui.Scrollbar(area, first, len(players), len(tally.ranking))
}

// These are places in report.StandingHeadings.
const nameColumn, totalColumn, firstRoleColumn = 1, 2, 7

func (t *Tab) standingColumns(players []scoring.Standing) []*column {
	var columns []*column
	for i, text := range report.StandingHeadings(t.words) {
		c := &column{heading: heading(text), numbers: i != nameColumn, elastic: i == nameColumn, optional: i > totalColumn}
		if i >= firstRoleColumn {
			c.heading = canvas.Styled(text, roleStyles[report.Roles[i-firstRoleColumn]])
		}
		columns = append(columns, c)
	}
	trend, tally := &column{heading: heading(t.words.Text("score.trend")), optional: true}, t.standings.tally
	for _, p := range players {
		for i, text := range report.StandingCells(p) {
			style := theme.Text
			if i == nameColumn || i == totalColumn {
				style = theme.Bold
			} else if text == "-" || text == "0" || strings.HasPrefix(text, "0/") {
				style = theme.Muted
			}
			if i <= totalColumn && p.Rank == 1 && tally.games > 0 {
				style = theme.Warn | theme.Bold
			}
			columns[i].cells = append(columns[i].cells, canvas.Styled(text, style))
		}
		trend.cells = append(trend.cells, canvas.Styled(report.Spark(t.words, p, tally.games, tally.ranking[0].Total, 10), theme.Accent))
	}
	return append(columns, trend)
}

// drawChart shows a player's total after each game as a bar, on the leader's scale.
func (t *Tab) drawChart(area canvas.Area, p scoring.Standing) {
	const exactGames = 128 // past these, TotalAfter is good for a bar but not for a figure
	tally := t.standings.tally
	inside := ui.Panel{Title: t.words.Fill("kill.chart", say.Args{"name": p.Name})}.Draw(area)
	top := max(tally.ranking[0].Total, 1)
	narrowest := max(len(say.Int(top)), len(say.Int(tally.games))) + 1
	label := t.words.Text("kill.chart_axis") + " "
	_, plot := inside.SplitColumns(canvas.Width(label))
	bars := max(min(tally.games, plot.Width()/narrowest), 1)
	pitch, floor := min(plot.Width()/bars, max(plot.Width()/6, 12)), plot.Height()-1
	inside.Put(0, floor, label, theme.Muted)
	for i := range bars {
		games := (i + 1) * tally.games / bars
		total := p.TotalAfter(games)
		slot := plot.Sub(i*pitch, 0, pitch-1, plot.Height())
		bar := slot.Inset(pitch/5, 0)
		eighths := min(max(8*(floor-1)*total/top, 1), 8*(floor-1))
		y := floor - eighths/8
		bar.Sub(0, y, bar.Width(), eighths/8).Fill("█", theme.Accent)
		if part := eighths % 8; part > 0 {
			y--
			bar.Row(y).Fill(string('▁'+rune(part-1)), theme.Accent)
		}
		if p.Played.Total() <= exactGames || games == tally.games {
			slot.Center(y-1, canvas.Styled(say.Int(total), theme.Bold))
		}
		slot.Center(floor, heading(say.Int(games)))
	}
}
