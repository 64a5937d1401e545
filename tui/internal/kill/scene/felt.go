package scene

import (
	"image"
	"slices"

	"boyi/tui/internal/kill/report"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// drawResult fills the middle of the table with who has won, and why if there is room.
func (m *Moment) drawResult(felt canvas.Area) {
	style, result := SideStyles[m.Table.Winner()]|theme.Tint, report.Result(m.words, &m.Table)
	width := felt.Width() - 2
	if m.Decided() && canvas.Width(result)+4 <= width {
		result = "★ " + result + " ★"
	}
	rows := canvas.Wrap(width, canvas.Styled(result, style|theme.Bold))
	why := canvas.Wrap(width-2, nil, canvas.Styled(report.Why(m.words, &m.Table), style))
	if len(rows)+len(why)+2 <= felt.Height() {
		rows = append(rows, why...)
	}
	felt.Card(style)
	for y, row := range rows {
		felt.Center((felt.Height()-len(rows))/2+y, row)
	}
}

const arrowStyle = theme.Accent | theme.Bold | theme.Shade

// drawFelt draws an arrow between two cards, and the words for it. Either may
// be missing: the killer for good, the victim until one is chosen.
func (s Scene) drawFelt(a canvas.Area, ring seating, killer, victim int) {
	felt := within(a, ring.felt)
	felt.Fill(" ", theme.Shade)
	var path []image.Point
	switch {
	case victim >= 0:
		to := ring.port(victim)
		path = []image.Point{to.at}
		if killer >= 0 && killer != victim {
			path = ring.route(ring.port(killer), to)
		}
		for i, at := range path[:len(path)-1] {
			next := path[i+1].Sub(at)
			previous := next.Mul(-1)
			if i > 0 {
				previous = path[i-1].Sub(at)
			}
			a.Put(at.X, at.Y, stroke(previous, next), arrowStyle)
		}
		a.Put(to.at.X, to.at.Y, arrowheads[to.outwards], arrowStyle)
	case killer >= 0:
		from := ring.port(killer)
		path = []image.Point{from.at}
		a.Put(from.at.X, from.at.Y, arrowheads[from.outwards.Mul(-1)], arrowStyle)
	}
	drawCaption(a, ring.felt, s.caption(), path)
}

func (s Scene) caption() []canvas.Line {
	switch m := s.Moment; {
	case len(s.Story.Options) > 0:
		return []canvas.Line{canvas.Styled(s.Story.Title, theme.Accent)}
	case m.Step == 0:
		return []canvas.Line{muted(s.Story.Title)}
	default:
		return []canvas.Line{m.Tell(m.Latest()), m.latestGain()}
	}
}

// drawCaption writes as near the middle of the felt as the arrow allows, or else across it.
func drawCaption(a canvas.Area, felt image.Rectangle, caption []canvas.Line, arrow []image.Point) {
	caption = slices.DeleteFunc(caption, func(line canvas.Line) bool { return line == nil })
	size := image.Pt(0, len(caption))
	for _, line := range caption {
		size.X = max(size.X, line.Width()+2)
	}
	middle := image.Rectangle{Max: size}.Add(felt.Min).Add(felt.Size().Sub(size).Div(2))
	var places []image.Rectangle
	for distance := range felt.Dy() / 2 {
		places = append(places, middle.Add(image.Pt(0, distance)), middle.Sub(image.Pt(0, distance)))
	}
	free := slices.IndexFunc(places, func(place image.Rectangle) bool {
		return place.In(felt) && !slices.ContainsFunc(arrow, func(p image.Point) bool { return p.In(place) })
	})
	if free >= 0 {
		middle = places[free]
	} else if !middle.Inset(-2).In(felt) {
		return
	}
	within(a, middle).Fill(" ", theme.Shade)
	for y, line := range caption {
		within(a, middle).Center(y, line.With(theme.Shade|theme.Bold))
	}
}

var (
	arrowheads = map[image.Point]string{
		{0, -1}: "▲", {0, 1}: "▼", {-1, 0}: "◀", {1, 0}: "▶", {-1, -1}: "↖", {1, -1}: "↗", {-1, 1}: "↙", {1, 1}: "↘",
	}
	bends = map[image.Point]string{{-1, -1}: "┛", {1, -1}: "┗", {-1, 1}: "┓", {1, 1}: "┏"}
)

// stroke returns the piece of line that joins two neighbouring cells.
func stroke(a, b image.Point) string {
	if bend, ok := bends[a.Add(b)]; ok {
		return bend
	}
	if a.X == 0 {
		return "┃"
	}
	return "━"
}
