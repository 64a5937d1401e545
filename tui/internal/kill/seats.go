package kill

import (
	"image"
	"slices"

	"boyi/scoring"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

var (
	up, down    = image.Pt(0, -1), image.Pt(0, 1)
	left, right = image.Pt(-1, 0), image.Pt(1, 0)
)

// A place is where a player sits: a cell on the table's edge, and the way out from it.
type place struct{ edge, outwards image.Point }

// A seating is a table with the first seat at its head and the others clockwise.
type seating struct {
	table  image.Rectangle // including its last row and column
	places []place
	width  int // of a label at the side
	lines  int // in a label: the name, and perhaps the role under it
}

func arrange(players, width, height, longestLabel int) seating {
	perSide := (players - 1) / 2
	s := seating{lines: 1, width: min(longestLabel, (width-11)/2)}
	if height >= 2*perSide+5 && height >= 9 {
		s.lines = 2
	}
	foot := s.lines * (1 - players%2)
	rows := min(height-s.lines-foot, max(4*perSide+3, 11))
	columns := min(width-2*s.width-2, 3*rows) - 1 | 1
	corner := image.Pt((width-columns)/2, (height-rows+s.lines-foot)/2)
	s.table = image.Rectangle{corner, corner.Add(image.Pt(columns-1, rows-1))}

	pitch := max((rows-1)/max(perSide, 1), 1)
	first := corner.Y + (rows-1-pitch*(perSide-1))/2
	s.places = append(s.places, place{image.Pt(s.middle(), s.table.Min.Y), up})
	for i := range perSide {
		s.places = append(s.places, place{image.Pt(s.table.Max.X, first+i*pitch), right})
	}
	if foot > 0 {
		s.places = append(s.places, place{image.Pt(s.middle(), s.table.Max.Y), down})
	}
	for i := perSide - 1; i >= 0; i-- {
		s.places = append(s.places, place{image.Pt(s.table.Min.X, first+i*pitch), left})
	}
	return s
}

func (s seating) middle() int { return (s.table.Min.X + s.table.Max.X) / 2 }

// seatsInView returns all the seats, or as many as fit with the important ones among them.
func seatsInView(players, most int, important ...int) []int {
	var seats []int
	for seat := -len(important); seat < players && len(seats) < most; seat++ {
		candidate := seat
		if seat < 0 {
			candidate = important[seat+len(important)]
		}
		if candidate >= 0 && !slices.Contains(seats, candidate) {
			seats = append(seats, candidate)
		}
	}
	slices.Sort(seats)
	return seats
}

func (t *Tab) drawSeats(area canvas.Area, m *moment) {
	kill, selected := m.latest(), t.selected(m)
	if d := t.draft(); d != nil {
		kill = scoring.Kill{Killer: d.killer, Victim: d.victim}
	}
	seats := seatsInView(len(m.roles), max(2*(area.Height()-6)+2, 2), kill.Victim, kill.Killer, selected)
	panel := ui.Panel{Title: t.words.Text("kill.table"), Foot: m.faceDown()}
	if len(seats) < len(m.roles) {
		panel.Corner = canvas.Styled(t.words.Fill("kill.some_seats", say.Args{"shown": say.Int(len(seats)), "seats": say.Int(len(m.roles))}), theme.Muted)
	} else if t.hidden {
		panel.Corner = canvas.Styled(t.words.Text("kill.hidden"), theme.Warn)
	}
	panel.Draw(area)
	inside := area.Inset(1, 1)

	longest := 10
	for _, seat := range seats {
		longest = max(longest, m.numbered(seat).Width()+2)
	}
	s := arrange(len(seats), inside.Width(), inside.Height(), longest)
	ui.Panel{}.Draw(inside.Sub(s.table.Min.X, s.table.Min.Y, s.table.Dx()+1, s.table.Dy()+1))
	for i, seat := range seats {
		mark, style := "●", roleStyles[m.roles[seat]]
		if !m.table.Alive(seat) {
			mark, style = "✗", theme.Muted
		} else if m.roles[seat] == scoring.Unknown {
			mark, style = "○", theme.Muted
		}
		inside.Put(s.places[i].edge.X, s.places[i].edge.Y, mark, style)
		name := m.numbered(seat)
		if seat == selected {
			name[len(name)-1].Style |= theme.Underline
		}
		s.drawLabel(inside, s.places[i], name, m.role(seat)).OnClick(func() { t.pointAt(seat) })
	}
	s.drawKill(inside, slices.Index(seats, kill.Killer), slices.Index(seats, kill.Victim))
}

// faceDown counts the cards that are not shown.
func (m *moment) faceDown() canvas.Line {
	if m.hidden.Total() == 0 {
		return nil
	}
	line := canvas.Styled("?", theme.Muted)
	for role, count := range m.hidden {
		if count > 0 {
			line = line.Add(" "+m.words.Fill(countNames[role], say.Args{"count": say.Int(count)}), roleStyles[role])
		}
	}
	return line
}

var countNames = [...]string{
	scoring.Lord: "kill.lords", scoring.Loyalist: "kill.loyalists", scoring.Rebel: "kill.rebels", scoring.Spy: "kill.spies",
}

// drawLabel writes beside a place, and returns the area that it took.
func (s seating) drawLabel(area canvas.Area, p place, name, role canvas.Line) canvas.Area {
	reach := (s.table.Dx() + s.width) / 2
	label, put := area.Sub(p.edge.X-reach, p.edge.Y+1, 2*reach+1, s.lines), canvas.Area.Center
	switch p.outwards {
	case up:
		label = area.Sub(p.edge.X-reach, p.edge.Y-s.lines, 2*reach+1, s.lines)
	case left:
		label, put = area.Sub(p.edge.X-1-s.width, p.edge.Y, s.width, s.lines), canvas.Area.Right
	case right:
		label, put = area.Sub(p.edge.X+2, p.edge.Y, s.width, s.lines), canvas.Area.Left
	}
	put(label, 0, name)
	put(label, 1, role)
	return label
}

// drawKill draws an arrow between two places, by way of the table's middle.
// Either may be missing: the killer for good, the victim until one is chosen.
func (s seating) drawKill(area canvas.Area, killer, victim int) {
	const style = theme.Accent | theme.Bold
	if victim < 0 {
		if killer >= 0 {
			from := s.places[killer]
			at := from.edge.Sub(from.outwards)
			area.Put(at.X, at.Y, arrowheads[from.outwards.Mul(-1)], style)
		}
		return
	}
	to := s.places[victim]
	head := to.edge.Sub(to.outwards)
	if killer >= 0 && killer != victim {
		from := s.places[killer]
		path := []image.Point{from.edge}
		for _, corner := range []image.Point{{s.middle(), from.edge.Y}, {s.middle(), to.edge.Y}, to.edge} {
			for at := path[len(path)-1]; at != corner; path = append(path, at) {
				at = at.Add(image.Pt(max(min(corner.X-at.X, 1), -1), max(min(corner.Y-at.Y, 1), -1)))
			}
		}
		for i := 1; i < len(path)-1; i++ {
			area.Put(path[i].X, path[i].Y, stroke(path[i-1].Sub(path[i]), path[i+1].Sub(path[i])), style)
		}
	}
	area.Put(head.X, head.Y, arrowheads[to.outwards], style)
	area.Put(to.edge.X, to.edge.Y, "✗", theme.Bad|theme.Bold)
}

var arrowheads = map[image.Point]string{up: "▲", down: "▼", left: "◀", right: "▶"}

// stroke returns the piece of line that joins two neighbouring cells.
func stroke(a, b image.Point) string {
	switch a.Add(b) {
	case up.Add(left):
		return "┛"
	case up.Add(right):
		return "┗"
	case down.Add(left):
		return "┓"
	case down.Add(right):
		return "┏"
	}
	if a.X == 0 {
		return "┃"
	}
	return "━"
}
