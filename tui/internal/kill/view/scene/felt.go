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

// drawFelt draws an arrow between two cards, and the words for it. Either may
// be missing: the killer for good, the victim until one is chosen.
func (s Scene) drawFelt(a canvas.Area, ring seating, killer, victim int) {
	within(a, ring.felt).Fill(" ", theme.Shade)
	var path []image.Point
	var heading image.Point
	switch {
	case killer >= 0 && victim >= 0 && killer != victim:
		path, heading = ring.route(ring.port(killer), ring.port(victim)), ring.port(victim).heading
	case victim >= 0:
		path, heading = ring.port(victim).way, ring.port(victim).heading
	case killer >= 0:
		from := ring.port(killer)
		path, heading = from.way[len(from.way)-1:], from.heading.Mul(-1)
	}
	for i, at := range path {
		piece, style := arrowheads[heading], theme.Accent|theme.Bold
		if i+1 < len(path) {
			piece = stroke(path[max(i-1, 0)], at, path[i+1])
		}
		if at.In(ring.felt) {
			style |= theme.Shade
		}
		a.Put(at.X, at.Y, piece, style)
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
	arrowheads = map[image.Point]string{{0, -1}: "▲", {0, 1}: "▼", {-1, 0}: "◀", {1, 0}: "▶"}
	bends      = map[image.Point]string{{-1, -1}: "┛", {1, -1}: "┗", {-1, 1}: "┓", {1, 1}: "┏"}
)

// stroke returns the piece of line in a cell that joins two of its neighbours.
func stroke(before, at, after image.Point) string {
	if bend, ok := bends[before.Sub(at).Add(after.Sub(at))]; ok {
		return bend
	}
	if after.X == at.X {
		return "┃"
	}
	return "━"
}
