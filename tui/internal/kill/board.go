package kill

import (
	"slices"

	"boyi/scoring"
	"boyi/tui/internal/kill/report"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

var sides = []scoring.Side{scoring.LordSide, scoring.RebelSide, scoring.SpySide}

// drawBoard shows what each player stands to get, and at the end the ranking.
func (t *Tab) drawBoard(area canvas.Area, m *moment, framed bool) {
	inside, above := area.Sub(0, 0, area.Width()-1, area.Height()), area.Row(-1)
	if framed {
		title := "kill.board"
		if m.decided() {
			title = "kill.ranking"
		}
		ui.Panel{Title: t.words.Text(title)}.Draw(area)
		if inside = rowsOf(area); inside.Height() >= len(m.order)+2 {
			above, inside = inside.SplitRows(1)
		} else {
			above = area.Sub(1, 0, inside.Width(), 1) // the border has room
		}
	} else if !m.decided() {
		above, inside = inside.SplitRows(1)
	}
	selected := t.selected(m)
	first := ui.FirstShown(slices.Index(m.order, selected), len(m.order), inside.Height()-1)
	seats := m.order[first:min(first+max(inside.Height()-1, 0), len(m.order))]

	var columns []*column
	if m.decided() {
		columns = fit(m.rankingColumns(seats), inside.Width())
	} else {
		if columns = m.outlookColumns(seats, false); !fitsWhole(columns, inside.Width()) {
			columns = m.outlookColumns(seats, true)
		}
		columns = fit(columns, inside.Width())
		caption := t.words.Text("kill.if_winner")
		if inside.Width() >= 56 {
			caption = t.words.Text("kill.score_if_winner")
		}
		drawCaption(above, columns[3:], caption)
		if !framed || inside.Height() < area.Height()-2 {
			columns[2].put(above, heading(t.words.Text("kill.points_above")))
		}
	}
	drawColumns(inside, columns, func(y int, row canvas.Area) {
		if seats[y] == selected {
			markSelected(row)
		}
		row.OnClick(func() { t.pointAt(seats[y]) })
	})
	inside.OnWheel(func(_, dy int) { t.moveSelection(m, dy) })
	if !framed {
		area = area.Sub(0, 0, area.Width(), area.Height()+1)
	}
	ui.Scrollbar(area, first, len(seats), len(m.order))
}

func (m *moment) outlookColumns(seats []int, narrow bool) []*column {
	columns := []*column{
		{heading: heading(m.words.Text("score.player")), elastic: true},
		m.roleColumn(seats, narrow),
		{heading: heading(m.words.Text("kill.points")), numbers: true, width: len("9>10")},
	}
	for _, side := range sides {
		columns = append(columns, &column{heading: canvas.Styled(report.Side(m.words, side), sideStyles[side]), numbers: true})
	}
	for _, seat := range seats {
		cells := []canvas.Line{m.numbered(seat), nil, m.pointsCell(seat)}
		for _, side := range sides {
			cells = append(cells, m.outlookCell(seat, side))
		}
		for i, cell := range cells {
			if cell != nil {
				columns[i].cells = append(columns[i].cells, cell)
			}
		}
	}
	return columns
}

var shortRoles = [...]string{"score.role_unknown", "score.role_lord", "kill.short_loyalist", "kill.short_rebel", "score.role_spy"}

// roleColumn is as wide at every step, so that the numbers beside it keep still.
func (m *moment) roleColumn(seats []int, narrow bool) *column {
	c := &column{heading: heading("  " + m.words.Text("score.role"))}
	if !narrow {
		c.width = 2 + canvas.Width(report.Role(m.words, scoring.Loyalist))
	}
	for _, seat := range seats {
		mark, role := canvas.Plain("  "), m.role(seat)
		if !m.table.Alive(seat) {
			mark = canvas.Styled("✗ ", theme.Muted)
		}
		if narrow {
			role[0].Text = m.words.Text(shortRoles[m.roles[seat]])
		}
		c.cells = append(c.cells, append(mark, role...))
	}
	return c
}

// pointsCell shows kill points, and before them what they were if the latest kill changed them.
// A face-down player's would tell the role, unless there has been no kill to count.
func (m *moment) pointsCell(seat int) canvas.Line {
	if m.roles[seat] == scoring.Unknown && m.table.Kills(seat) > 0 {
		return canvas.Styled("?", theme.Muted)
	}
	cell := points(m.killPoints(seat), theme.Text)
	if m.latest().Killer == seat && m.gain(m.step-1) != 0 {
		cell = heading(say.Int(m.killPoints(seat)-m.gain(m.step-1))+"→").Add(say.Int(m.killPoints(seat)), theme.Good|theme.Bold)
	}
	return cell
}

func (m *moment) outlookCell(seat int, side scoring.Side) canvas.Line {
	switch {
	case m.outlook != nil && !m.outlook.CanWin(side):
		return canvas.Styled("–", theme.Faint)
	case m.outlook == nil || m.roles[seat] == scoring.Unknown:
		return canvas.Styled("?", theme.Faint)
	}
	return points(m.rules.ScoreIf(m.outlook, seat, side).Total(), sideStyles[side]|theme.Bold)
}

func points(n int, style theme.Style) canvas.Line {
	if n == 0 {
		style = theme.Faint
	}
	return canvas.Styled(say.Int(n), style)
}

func (m *moment) rankingColumns(seats []int) []*column {
	rank := &column{heading: heading("#"), numbers: true}
	player := &column{heading: heading("  " + m.words.Text("score.player")), elastic: true}
	score := &column{heading: heading(m.words.Text("score.score")), numbers: true}
	kills := &column{heading: heading(m.words.Text("score.kills")), numbers: true, optional: true}
	sum := &column{optional: true}
	for _, seat := range seats {
		total := m.score(seat).Total()
		place := 1 + slices.IndexFunc(m.order, func(other int) bool { return m.score(other).Total() == total })
		mark := canvas.Plain("  ")
		if m.table.Won(seat) {
			mark = canvas.Styled("★ ", theme.Warn)
		}
		rank.cells = append(rank.cells, heading(say.Int(place)))
		player.cells = append(player.cells, append(mark, m.player(seat)...))
		score.cells = append(score.cells, points(total, theme.Bold))
		kills.cells = append(kills.cells, points(m.table.Kills(seat), theme.Text))
		sum.cells = append(sum.cells, heading(report.Terms(m.words, m.score(seat))))
	}
	return []*column{rank, player, m.roleColumn(seats, false), score, kills, sum}
}
