package standings

import (
	"image"
	"math"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/table"
	tea "github.com/charmbracelet/bubbletea"

	"boyi/scoring/season"
	"boyi/tui/internal/kill/report"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

const gap = 2 // between columns

// A column is a heading and the cells under it.
type column struct {
	cells []string
	width int
	text  bool // set flush left
}

func (m *Model) viewRanking(f ui.Frame) string {
	inside := f.Inside()
	first, end := ui.Shown(m.selected, len(m.table.Rows), max(inside.Height-1, 0))
	players := m.table.Rows[first:end]
	columns, byRole := m.columns(players, inside.Width-gap)

	headings, rows := []table.Column{{Width: 1}}, make([]table.Row, len(players))
	for i := range rows {
		rows[i] = table.Row{""}
	}
	if len(rows) > 0 {
		rows[m.selected-first][0] = "▶"
	}
	for i, c := range columns {
		before := min(i+1, gap)
		headings = append(headings, table.Column{Title: c.cell(0, before), Width: c.width + before})
		for y := range rows {
			rows[y] = append(rows[y], c.cell(y+1, before))
		}
	}
	// The table draws itself at each change, so its cells come last.
	blank := make([]table.Row, len(rows))
	grid := table.New(table.WithColumns(headings), table.WithRows(blank), table.WithHeight(inside.Height), table.WithStyles(table.Styles{
		Header: f.Theme.Style(theme.Muted), Selected: f.Theme.Style(theme.Accent | theme.Shade | theme.Bold),
	}))
	grid.SetCursor(m.selected - first)
	grid.SetRows(rows)
	view := f.OnPoint(grid.View(), func(at image.Point) tea.Cmd {
		if at.Y > 0 {
			m.move(first + at.Y - 1 - m.selected)
		}
		return nil
	})
	panel := m.panel(byRole)
	if len(players) < len(m.table.Rows) && panel.Foot == nil {
		args := say.Args{"first": say.Int(first + 1), "last": say.Int(end), "players": say.Int(len(m.table.Rows))}
		panel.Foot = canvas.Styled(f.Words.Fill("kill.some_players", args), theme.Muted)
	}
	return f.OnWheel(panel.View(f, view), func(_, dy int) { m.move(dy) })
}

func (m *Model) panel(byRole bool) ui.Panel {
	w, title := m.words, "score.standings_after"
	if m.order == season.ByAverage {
		title = "score.averages_after"
	}
	panel := ui.Panel{Title: w.Fill(title, say.Args{"games": say.Count(m.table.Games)})}
	if evenings := len(m.table.Evenings); evenings > 1 {
		panel.Corner = canvas.Styled(w.Fill("kill.season_of", say.Args{"count": say.Int(evenings)}), theme.Accent)
	} else if m.hasOtherEvenings() && evenings == 1 {
		panel.Corner = canvas.Styled(m.table.Evenings[0], theme.Accent)
	}
	if until := m.source.Until; until.Path != "" {
		panel.Foot = canvas.Styled(w.Fill("kill.not_counted", say.Args{"number": say.Count(until.Game + 1)}), theme.Warn)
	}
	if byRole {
		panel.Aside = canvas.Styled(w.Text("kill.by_role"), theme.Muted)
	}
	return panel
}

// columns returns those that fit: first the totals, then the latest evenings, then the rest.
func (m *Model) columns(players []season.Row, width int) (columns []column, byRole bool) {
	figures := columnsOf(report.StandingHeadings(m.words), players, func(p season.Row) []string { return report.StandingCells(p.Standing) })
	var evenings []column
	if len(m.table.Evenings) > 1 {
		evenings = columnsOf(report.EveningHeadings(m.table), players, func(p season.Row) []string { return report.EveningCells(p, "-") })
	}
	main, tallies, roles := figures[:report.AverageColumn+1], figures[report.AverageColumn+1:report.FirstRoleColumn], figures[report.FirstRoleColumn:]
	name := &main[report.NameColumn]
	name.text, name.width = true, max(name.width-max(widthOf(main)-width-gap, 0), 4)
	room := width + gap - widthOf(main)
	for widthOf(evenings) > room && len(evenings) > 0 {
		evenings = evenings[1:]
	}
	room -= widthOf(evenings)
	if widthOf(tallies) > room {
		tallies = nil
	}
	if tallies == nil || widthOf(tallies)+widthOf(roles) > room {
		roles = nil
	}
	columns = slices.Concat(main, tallies, roles, evenings)
	if spare := width - widthOf(columns); spare >= shortestBars {
		ranked := report.TotalColumn
		if m.order == season.ByAverage {
			ranked = report.AverageColumn
		}
		columns = slices.Insert(columns, ranked+1, m.bars(players, spare))
	}
	return columns, roles != nil
}

const shortestBars = 10

// bars shows the figure that the players are ranked by, on the leader's scale.
func (m *Model) bars(players []season.Row, width int) column {
	value := func(p season.Row) float64 {
		if m.order == season.ByAverage {
			return p.Average()
		}
		return float64(p.Total)
	}
	c := column{cells: []string{""}, width: width, text: true}
	for _, p := range players {
		share := min(max(value(p), 0)/max(value(m.table.Rows[0]), 1), 1)
		c.cells = append(c.cells, strings.Repeat("■", int(math.Ceil(share*float64(width)))))
	}
	return c
}

func columnsOf(headings []string, players []season.Row, cells func(season.Row) []string) []column {
	const widest = 20
	columns := make([]column, len(headings))
	add := func(row []string) {
		for i, text := range row {
			columns[i].cells = append(columns[i].cells, say.Plain(text))
			columns[i].width = min(max(columns[i].width, canvas.Width(text)), widest)
		}
	}
	add(headings)
	for _, p := range players {
		add(cells(p))
	}
	return columns
}

func widthOf(columns []column) (width int) {
	for _, c := range columns {
		width += c.width + gap
	}
	return width
}

// cell returns a row's text after some spaces; row 0 is the heading.
func (c column) cell(y, spaces int) string {
	text := canvas.Truncate(c.cells[y], c.width)
	if !c.text {
		spaces += c.width - canvas.Width(text)
	}
	return strings.Repeat(" ", spaces) + text
}
