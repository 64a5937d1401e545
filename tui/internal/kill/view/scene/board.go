package scene

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/list"
	tea "github.com/charmbracelet/bubbletea"

	"boyi/scoring"
	"boyi/tui/internal/kill/report"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

var sides = []scoring.Camp{scoring.LordCamp, scoring.RebelCamp, scoring.SpyCamp}

// viewBoard is the scoreboard's panel. It names the roles if no table does.
func (s Scene) viewBoard(f ui.Frame, withRoles bool) string {
	m, inside := s.Moment, f.Inside()
	panel := ui.Panel{Title: f.Words.Text("kill.board")}
	if s.showsOutcomes() {
		panel.Title = f.Words.Text("kill.outcomes_title")
	} else if !m.Table.Over() {
		panel.Aside = ui.Keyed(f.Words.Text("kill.outcomes_hint"), theme.Muted)
	}
	var above []canvas.Line
	switch spare := inside.Height - len(m.Order) - 1; {
	case spare >= 2 && spare != len(m.Order): // or the rows could not be spaced
		above = []canvas.Line{m.whoIsLeft(), nil}
	case spare >= 1:
		above = []canvas.Line{m.whoIsLeft()}
	default:
		panel.Foot = m.whoIsLeft()
	}
	return panel.View(f, ui.Stack(inside.Lines(above...), s.viewRanking(inside.Sized(inside.Width, inside.Height-len(above)), withRoles)))
}

func (s Scene) showsOutcomes() bool { return s.Outcomes && !s.Moment.Table.Over() }

// whoIsLeft marks each side's living and dead. How many cards were dealt is no secret.
func (m *Moment) whoIsLeft() (line canvas.Line) {
	var dead scoring.Counts
	for seat, role := range m.roles {
		if !m.Table.Alive(seat) {
			dead[role]++
		}
	}
	for _, side := range sides {
		var living canvas.Line
		fallen := 0
		for _, role := range report.Roles {
			if role.Camp() == side {
				living, fallen = living.Add(marks("●", m.deal[role]-dead[role]), RoleStyles[role]), fallen+dead[role]
			}
		}
		if left := living.Add(marks("✗", fallen), theme.Muted); left.Width() > 0 {
			line = append(line.Add(report.Side(m.words, side)+" ", SideStyles[side]), left...).Add("  ", theme.Text)
		}
	}
	if unknown := marks("○", m.deal[scoring.Unknown]-dead[scoring.Unknown]) + marks("✗", dead[scoring.Unknown]); unknown != "" {
		line = line.Add("? "+unknown, theme.Muted)
	}
	return line
}

func marks(mark string, count int) string {
	const most = 6
	if count > most {
		return mark + say.Int(count)
	}
	return strings.Repeat(mark, max(count, 0))
}

// viewRanking lists the players under their headings, or those near the selected one.
func (s Scene) viewRanking(f ui.Frame, withRoles bool) string {
	m := s.Moment
	selected, room := slices.Index(m.Order, s.Selected), max(f.Height-1, 0)
	first, end := ui.Shown(selected, len(m.Order), room)
	seats := m.Order[first:end]
	var columns []*column
	if s.showsOutcomes() {
		columns = m.outcomeColumns(seats, f.Width-markWidth)
	} else {
		columns = s.rankingColumns(seats, f.Width-markWidth, withRoles)
	}
	rows, spacing := make([]list.Item, len(seats)), 0
	for i, seat := range seats {
		rows[i] = row{across(columns, i+1), func() tea.Cmd { return s.Pick(seat) }}
	}
	if room >= 2*len(seats)-1 {
		spacing = 1
	}
	more := "  "
	if end < len(m.Order) {
		more = "↓ "
	} else if first > 0 {
		more = "↑ "
	}
	headings := f.Line(append(muted(more), across(columns, 0)...))
	return f.OnWheel(f.Fit(ui.Stack(headings, viewRows(f, rows, selected-first, spacing))), func(_, dy int) { s.Move(dy) })
}

func (s Scene) rankingColumns(seats []int, width int, withRoles bool) []*column {
	const shortestBars, roomForRoles = 14, 62
	m := s.Moment
	names := newColumn(muted(m.words.Text("score.player")), false, seats, m.Player)
	columns := []*column{newColumn(nil, true, seats, m.place), names, m.fateColumn(seats, withRoles || width >= roomForRoles, width < roomForRoles)}
	columns = append(columns, newColumn(muted(m.words.Text("score.kills")), true, seats, func(seat int) canvas.Line {
		return figure(m.Table.Kills(seat), theme.Text)
	}))
	squeeze(names, widthOf(columns)+shortestBars-width)
	return append(columns, m.barColumn(seats, width-widthOf(columns)))
}

// squeeze takes some width from the names.
func squeeze(names *column, excess int) {
	const narrowest = 4
	names.width = max(names.width-max(excess, 0), narrowest)
}

// place is a player's rank. While all are level, nobody has one.
func (m *Moment) place(seat int) canvas.Line {
	total := m.points[seat].total()
	place := 1 + slices.IndexFunc(m.Order, func(other int) bool { return m.points[other].total() == total })
	switch {
	case place > 1:
		return muted(say.Int(place))
	case total == m.points[m.Order[len(m.Order)-1]].total():
		return canvas.Styled("·", theme.Faint)
	}
	return canvas.Styled("1", theme.Warn|theme.Bold)
}

var shortRoles = [...]string{"score.role_unknown", "score.role_lord", "kill.short_loyalist", "score.role_rebel", "score.role_spy"}

// fateColumn marks the winners and the dead. It is as wide at every step, so that the figures beside it keep still.
func (m *Moment) fateColumn(seats []int, withRoles, short bool) *column {
	name := func(role scoring.Role) string {
		switch {
		case !withRoles:
			return ""
		case short:
			return " " + m.words.Text(shortRoles[role])
		}
		return " " + report.Role(m.words, role)
	}
	c := newColumn(nil, false, seats, func(seat int) canvas.Line {
		mark := canvas.Plain(" ")
		if m.Table.Won(seat) {
			mark = canvas.Styled("★", theme.Warn)
		} else if !m.Table.Alive(seat) {
			mark = muted("✗")
		}
		return mark.Add(name(m.roles[seat]), RoleStyles[m.roles[seat]])
	})
	c.width = 1 + max(canvas.Width(name(scoring.Lord)), canvas.Width(name(scoring.Loyalist)))
	return c
}

func figure(n int, style theme.Style) canvas.Line {
	if n == 0 {
		return canvas.Styled("·", theme.Faint)
	}
	return canvas.Styled(say.Int(n), style)
}

// outcomeColumns give everyone's score under each of the three ends.
func (m *Moment) outcomeColumns(seats []int, width int) []*column {
	const roomForRoles = 46
	names := newColumn(muted(m.words.Text("score.player")), false, seats, m.Player)
	columns := []*column{names, m.fateColumn(seats, true, width < roomForRoles)}
	for _, side := range sides {
		heading := canvas.Styled(report.Side(m.words, side), SideStyles[side])
		columns = append(columns, newColumn(heading, true, seats, func(seat int) canvas.Line { return m.outcome(seat, side) }))
	}
	spare := width + 1 - widthOf(columns)
	squeeze(names, -spare)
	for _, c := range columns[2:] {
		c.width += min(max(spare, 0)/len(sides), 4)
	}
	return columns
}

func (m *Moment) outcome(seat int, side scoring.Camp) canvas.Line {
	switch {
	case m.outlook != nil && !m.outlook.CanWin(side):
		return canvas.Styled("–", theme.Faint)
	case m.outlook == nil || m.roles[seat] == scoring.Unknown:
		return canvas.Styled("?", theme.Faint)
	}
	score := m.game.Set.ScoreIf(m.outlook, seat, side).Total()
	if score == 0 {
		return canvas.Styled("0", theme.Faint)
	}
	return canvas.Styled(say.Int(score), SideStyles[side]|theme.Bold)
}
