package scene

import (
	"image"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/scoring"
	"boyi/tui/internal/kill/report"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// viewSeats is the table: a card for each player, and between them what has just happened.
func (s Scene) viewSeats(f ui.Frame) string {
	m, inside := s.Moment, f.Inside()
	seats := seatsInView(len(m.roles), mostSeats(inside.Height), s.Arrow.Victim, s.Arrow.Killer, s.Selected)
	panel := ui.Panel{Title: f.Words.Text("kill.table")}
	if len(seats) < len(m.roles) {
		panel.Corner = muted(f.Words.Fill("kill.some_seats", say.Args{"shown": say.Int(len(seats)), "seats": say.Int(len(m.roles))}))
	} else if m.game.Hidden {
		panel.Corner = canvas.Styled(f.Words.Text("kill.hidden"), theme.Warn)
	}
	widest, lines := max(inside.Width/4, 12), 2
	for _, seat := range seats {
		widest = max(widest, canvas.Width(m.Name(seat))+5)
	}
	if m.game.Generals != nil {
		lines++
	}
	ring := arrange(len(seats), image.Pt(inside.Width, inside.Height), widest, lines)
	return panel.View(f, inside.Draw(func(a canvas.Area) {
		for i, seat := range seats {
			s.drawCard(within(a, ring.cards[i]), seat)
		}
		if m.Table.Over() && len(s.Story.Options) == 0 {
			m.drawResult(within(a, ring.felt))
		} else {
			s.drawFelt(a, ring, slices.Index(seats, s.Arrow.Killer), slices.Index(seats, s.Arrow.Victim))
		}
	}))
}

func within(a canvas.Area, r image.Rectangle) canvas.Area {
	return a.Sub(r.Min.X, r.Min.Y, r.Dx(), r.Dy())
}

// cardStyle lights the cards of the living, and at the end those of the winners.
func (m *Moment) cardStyle(seat int) theme.Style {
	switch {
	case m.Decided() && !m.Table.Won(seat), !m.Decided() && !m.Table.Alive(seat):
		return theme.Muted | theme.Shade
	case m.roles[seat] == scoring.Unknown:
		return theme.Tint
	}
	return RoleStyles[m.roles[seat]] | theme.Solid
}

func (s Scene) drawCard(card canvas.Area, seat int) {
	m := s.Moment
	style, text := m.cardStyle(seat), card
	card.Card(style)
	card.OnClick(func() tea.Cmd { return s.Pick(seat) })
	if card.Height() > 2 {
		text = card.Inset(0, 1)
	}
	name, mark, general := m.Name(seat), "", m.game.General(seat)
	if m.game.Names != nil {
		name = say.Int(seat+1) + " " + name
	}
	if !m.Table.Alive(seat) {
		mark = "✗ "
	}
	role := mark + report.Role(m.words, m.roles[seat])
	switch {
	case text.Height() == 1:
		name = mark + name
	case text.Height() == 2 && general != "" && canvas.Width(role+general)+3 <= text.Width():
		role += " " + general
	}
	if earned := " " + signed(m.points[seat].earned); m.points[seat].earned != 0 && canvas.Width(role+earned)+2 <= text.Width() {
		role += earned
	}
	text.Center(0, canvas.Styled(name, style|theme.Bold))
	text.Center(1, canvas.Styled(role, style))
	text.Center(2, canvas.Styled(general, style))
}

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

// drawCaption writes as near the middle of the felt as the arrow allows, if anywhere.
func drawCaption(a canvas.Area, felt image.Rectangle, caption []canvas.Line, arrow []image.Point) {
	width := 0
	for _, line := range caption {
		width = max(width, line.Width())
	}
	box := image.Rect(-1, 0, width+1, len(caption)).Add(felt.Min).Add(felt.Size().Sub(image.Pt(width, len(caption))).Div(2))
	for distance := range felt.Dy() {
		for _, place := range []image.Rectangle{box.Add(image.Pt(0, distance)), box.Sub(image.Pt(0, distance))} {
			if place.In(felt) && !slices.ContainsFunc(arrow, func(p image.Point) bool { return p.In(place) }) {
				for y, line := range caption {
					within(a, place).Center(y, line.With(theme.Shade|theme.Bold))
				}
				return
			}
		}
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
