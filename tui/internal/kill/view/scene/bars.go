package scene

import (
	"slices"

	"boyi/scoring"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// barColumn shows each player's points as a figure and a solid bar, and what is at stake as a hollow one after it.
func (m *Moment) barColumn(seats []int, width int) *column {
	top, figures, gains := 1, 3, len(" +10")
	for seat, p := range m.points {
		top = max(top, p.before+p.earned+p.stake)
		figures, gains = max(figures, len(say.Int(p.before+p.earned))+1), max(gains, m.gainLabel(seat).Width())
	}
	room := max(width-figures-1-gains, 0)
	top = max(top, room/2) // a point takes two cells at most
	cells := func(points int) int { return ui.Cells(points, top, room) }
	c := newColumn(m.barHeading(width), false, seats, func(seat int) canvas.Line {
		p := m.points[seat]
		solid, whole := cells(p.total()), cells(p.before+p.earned+p.stake)
		line := flushRight(canvas.Styled(say.Int(p.total()), theme.Bold), figures).Add(" ", theme.Text)
		return slices.Concat(line, ui.Bar(solid, RoleStyles[m.roles[seat]], whole-solid, "□", theme.Faint), m.gainLabel(seat))
	})
	c.width = width
	return c
}

// barHeading is the longest that fits.
func (m *Moment) barHeading(width int) canvas.Line {
	heading := m.words.Text("kill.tonight")
	if m.game.Before == nil {
		heading = m.words.Text("kill.this_game")
	}
	gains := []string{"kill.if_side_wins", "kill.if_won"}
	if m.Table.Over() {
		gains = []string{"kill.with_this_game"}
	}
	for _, gain := range gains {
		if whole := " " + heading + m.words.Text(gain); canvas.Width(whole) <= width {
			return muted(whole)
		}
	}
	return muted(" " + heading)
}

// gainLabel is what a player has earned, or stands to.
func (m *Moment) gainLabel(seat int) canvas.Line {
	switch p := m.points[seat]; {
	case p.canWin:
		return muted(" " + Signed(p.stake))
	case p.earned > 0:
		return canvas.Styled(" "+Signed(p.earned), theme.Good|theme.Bold)
	case p.earned < 0:
		return canvas.Styled(" "+Signed(p.earned), theme.Bad|theme.Bold)
	case !m.Table.Over() && (m.outlook == nil || m.roles[seat] == scoring.Unknown):
		return canvas.Styled(" +?", theme.Faint)
	}
	return nil
}
