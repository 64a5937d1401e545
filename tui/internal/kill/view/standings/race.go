package standings

import (
	"cmp"
	"image"
	"math"
	"slices"

	"boyi/scoring/season"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// colours go to the leaders in turn.
var colours = []theme.Style{theme.Loyalist, theme.Lord, theme.Rebel, theme.Spy, theme.Chance, theme.Computer, theme.Text}

// A runner is a line of the chart.
type runner struct {
	season.Row
	index int // in the table
	style theme.Style
}

// A race is the running totals of some players, and the scales that they are drawn to.
type race struct {
	runners   []runner // the selected one first, then by rank
	games     int
	low, high int
}

// race returns everyone's, unless there are more players than columns for their lines to rise in.
func (m *Model) race(columns int) race {
	r := race{games: m.table.Games, high: 1}
	r.runners = []runner{{m.table.Rows[m.selected], m.selected, theme.Accent | theme.Bold}}
	for i, row := range m.table.Rows[:min(len(m.table.Rows), columns)] {
		style := theme.Muted
		if i < len(colours) {
			style = colours[i]
		}
		if i != m.selected {
			r.runners = append(r.runners, runner{row, i, style})
		}
	}
	for _, p := range r.runners {
		for _, games := range r.stops(maxStops) {
			r.low, r.high = min(r.low, p.TotalAfter(games)), max(r.high, p.TotalAfter(games))
		}
	}
	return r
}

const (
	maxStops      = 64 // for finding the scale
	narrowestStep = 4  // columns
)

// stops returns the numbers of games at which totals are read: 0, the last, and at most so many in all after 0.
func (r race) stops(most int) []int {
	stops := make([]int, max(min(r.games, most), 1)+1)
	for i := range stops {
		stops[i] = i * r.games / (len(stops) - 1)
	}
	return stops
}

// place returns where a total after some games lies in a grid.
func (r race) place(games, total int, grid image.Point) image.Point {
	height := float64(total-r.low) / float64(r.high-r.low)
	return image.Pt(games*(grid.X-1)/r.games, int(math.Round((1-height)*float64(grid.Y-1))))
}

func (m *Model) viewRace(f ui.Frame) string {
	r := m.race(f.Width)
	panel := ui.Panel{Title: f.Words.Text("kill.race")}
	return panel.View(f, f.Inside().Draw(func(a canvas.Area) {
		names := 0
		for _, p := range r.named(a.Height() - 1) {
			names = max(names, canvas.Width(p.label()))
		}
		scale, rest := a.SplitColumns(max(len(say.Int(r.high)), len(say.Int(r.low))) + 1)
		plot, legend := rest.SplitColumns(rest.Width() - min(names, a.Width()/3) - 1)
		plot, axis := plot.SplitRows(plot.Height() - 1)
		r.drawScale(scale.Sub(0, 0, scale.Width()-1, plot.Height()))
		r.drawAxis(axis)
		legend.Left(plot.Height(), canvas.Styled(" "+f.Words.Text("kill.chart_axis"), theme.Muted))
		r.drawLines(plot)
		r.drawNames(legend.Sub(1, 0, legend.Width()-1, plot.Height()), func(index int) { m.selected = index })
	}))
}

// named returns the runners whose names fit in so many rows.
func (r race) named(rows int) []runner { return r.runners[:max(min(len(r.runners), rows), 0)] }

func (p runner) label() string { return p.Name + " " + say.Int(p.Total) }

func (r race) drawScale(a canvas.Area) {
	for _, total := range []int{(r.low + r.high) / 2, r.low, r.high} {
		y := r.place(0, total, image.Pt(1, a.Height())).Y
		a.Row(y).Fill(" ", theme.Text)
		a.Right(y, canvas.Styled(say.Int(total), theme.Muted))
	}
}

func (r race) drawAxis(a canvas.Area) {
	a.Fill("─", theme.Faint)
	for _, games := range r.stops(a.Width() / (len(say.Int(r.games)) + 6))[1:] {
		label := " " + say.Int(games) + " "
		x := r.place(games, r.low, image.Pt(a.Width(), 1)).X
		a.Put(min(x-len(label)/2, a.Width()-len(label)+1), 0, label, theme.Muted)
	}
}

// strokes are the pieces of a line: level, upright, then the corners that begin and end a rise and a fall.
type strokes struct{ level, upright, riseFrom, riseTo, fallFrom, fallTo string }

var (
	thin  = strokes{"─", "│", "╯", "╭", "╮", "╰"}
	heavy = strokes{"━", "┃", "┛", "┏", "┓", "┗"}
)

// drawLines draws each total as a staircase, the first runner's on top. Within a game
// each runner steps in a column of its own, or the risers would hide one another.
func (r race) drawLines(a canvas.Area) {
	grid, stops := image.Pt(a.Width(), a.Height()), r.stops(a.Width()/narrowestStep)
	for i, p := range slices.Backward(r.runners) {
		pen := thin
		if i == 0 {
			pen = heavy
		}
		from := r.place(0, p.TotalAfter(0), grid)
		for _, games := range stops[1:] {
			to := r.place(games, p.TotalAfter(games), grid)
			lanes := max(to.X-from.X-2, 1)
			riser := to.X - 1 - lanes/2 + (p.index%len(r.runners)-len(r.runners)/2)*min(lanes, 2*len(r.runners))/(len(r.runners)+1)
			pen.step(a, from, to, riser, p.style)
			from = to
		}
	}
}

// step joins two cells, going up or down in the column between them that is given.
func (s strokes) step(a canvas.Area, from, to image.Point, riser int, style theme.Style) {
	a.Sub(from.X, from.Y, riser-from.X, 1).Fill(s.level, style)
	a.Sub(riser, to.Y, to.X-riser+1, 1).Fill(s.level, style)
	if from.Y == to.Y {
		return
	}
	first, last := s.riseFrom, s.riseTo
	if to.Y > from.Y {
		first, last = s.fallFrom, s.fallTo
	}
	a.Sub(riser, min(from.Y, to.Y), 1, max(from.Y, to.Y)-min(from.Y, to.Y)).Fill(s.upright, style)
	a.Put(riser, from.Y, first, style)
	a.Put(riser, to.Y, last, style)
}

// drawNames puts each name as near the end of its line as the others allow.
func (r race) drawNames(a canvas.Area, pick func(index int)) {
	named := slices.Clone(r.named(a.Height()))
	slices.SortFunc(named, func(p, q runner) int { return cmp.Or(cmp.Compare(q.Total, p.Total), cmp.Compare(p.index, q.index)) })
	free := 0
	for i, p := range named {
		end := r.place(r.games, p.Total, image.Pt(1, a.Height())).Y
		y := min(max(end, free), a.Height()-len(named)+i)
		total := " " + say.Int(p.Total)
		a.Left(y, canvas.Styled(canvas.Truncate(p.Name, a.Width()-len(total))+total, p.style))
		a.Row(y).OnClick(ui.Just(func() { pick(p.index) }))
		free = y + 1
	}
}
