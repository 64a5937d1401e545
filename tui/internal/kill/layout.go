package kill

import (
	"path/filepath"

	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

const (
	twoColumns = 72 // the width from which panels stand side by side
	twoRows    = 15 // the height from which they are stacked, and have borders
	widest     = 190
	tallest    = 56
)

// Draw shows the standings, or the game in as many panels as there is room for.
func (t *Tab) Draw(area canvas.Area) {
	area = t.drawOffer(area.Centered(widest, tallest))
	switch {
	case t.game == nil:
		t.drawEmpty(area)
		return
	case t.standings.shown:
		t.drawStandings(area)
		return
	}
	m := t.now()
	body, bar := area.SplitRows(area.Height() - 1)
	label := t.words.Fill("kill.step", say.Args{"step": say.Int(m.step), "steps": say.Int(len(m.game.Kills))})
	if body.Width() < twoColumns && t.file.log.Len() > 1 { // the title has no room to say it
		label = t.words.Fill("kill.game_number", say.Args{"number": say.Count(t.index + 1)}) + " · " + label
	}
	t.timeline.Draw(bar, label)
	switch wide, tall := body.Width() >= twoColumns, body.Height() >= twoRows; {
	case wide && tall:
		t.drawGrid(body, m)
	case wide:
		left, right := body.SplitColumns(max(body.Width()/2, 44))
		t.drawBoard(left, m, true)
		t.story(m).draw(right)
	case tall:
		t.drawColumn(body, m)
	default:
		t.drawBare(body, m)
	}
}

// drawGrid puts the table over the kills, and the scoreboard over the story.
func (t *Tab) drawGrid(area canvas.Area, m *moment) {
	const storyHeight, standingsHeight = 8, 8
	left, right := area.SplitColumns(area.Width() * 17 / 40)
	height, players := area.Height(), len(m.roles)
	top := min(max(players+5, height*3/5), height-7)
	if airy := 2*players + 4 + storyHeight; airy > top && height-airy >= players+4 {
		top = airy
	}
	seats, kills := left.SplitRows(top)
	t.drawSeats(seats, m)
	t.drawKills(kills, m)

	roomy := top >= players+5+storyHeight && height-top >= standingsHeight
	if roomy && !t.hidden && t.countQuickly() {
		var below canvas.Area
		right, below = right.SplitRows(top)
		t.drawRanking(below, false)
		top -= storyHeight
	}
	board, story := right.SplitRows(top)
	t.drawBoard(board, m, true)
	t.story(m).draw(story)
}

// drawColumn stacks the panels, leaving out the kills and then the table.
func (t *Tab) drawColumn(area canvas.Area, m *moment) {
	const seatsHeight, killsHeight, storyHeight = 11, 4, 8
	spare := area.Height() - (len(m.roles) + 4) - storyHeight
	if spare >= seatsHeight {
		var seats, kills canvas.Area
		seats, area = area.SplitRows(min(spare, seatsHeight+2))
		t.drawSeats(seats, m)
		spare -= seats.Height()
		if spare >= killsHeight {
			area, kills = area.SplitRows(area.Height() - spare)
			t.drawKills(kills, m)
		}
	}
	board, story := area.SplitRows(min(len(m.roles)+4, area.Height()-storyHeight))
	t.drawBoard(board, m, true)
	t.story(m).draw(story)
}

// drawBare is for the smallest windows, where borders would take half the room.
func (t *Tab) drawBare(area canvas.Area, m *moment) {
	s := t.story(m)
	if len(s.options) > 0 {
		s.draw(area)
		return
	}
	const fewest, most = 2, 3 // rows of the story
	crowded := m.step > 0 && len(t.game.Warnings) == 0 && len(s.wrap(area.Width()-2, s.paragraphs)) > most
	if !t.stopped() && (t.picked != nobody || crowded && (m.decided() || !t.timeline.AtEnd())) {
		s.paragraphs = []canvas.Line{m.explain(t.selected(m))} // the sum comes before all else
	}
	rows := min(max(len(s.wrap(area.Width()-2, s.paragraphs)), fewest), most)
	board, story := area.SplitRows(min(len(m.roles)+2, area.Height()-1-rows))
	t.drawBoard(board, m, false)
	s.drawBare(story)
}

// drawOffer takes a row for the offer to resume, and returns the rest.
func (t *Tab) drawOffer(area canvas.Area) canvas.Area {
	if t.resume == "" {
		return area
	}
	row, rest := area.SplitRows(1)
	row.Inset(1, 0).Left(0, ui.Keyed(t.words.Text("record.offer"), theme.Text).Add(filepath.Base(t.resume), theme.Bold))
	row.Emphasize(theme.Shade)
	row.OnClick(func() { t.openRecorded(t.resume) })
	return rest
}

func (t *Tab) drawEmpty(area canvas.Area) {
	inside := ui.Panel{Title: t.file.name}.Draw(area)
	state := "kill.empty"
	if t.file.missing {
		state = "kill.missing"
	}
	rows := canvas.Wrap(inside.Width(), canvas.Styled(t.words.Text(state), theme.Bold), ui.Keyed(t.words.Text("kill.empty_hint"), theme.Muted))
	for y, row := range rows {
		inside.Center((inside.Height()-len(rows))/2+y, row)
	}
}
