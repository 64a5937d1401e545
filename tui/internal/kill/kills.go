package kill

import (
	"strings"

	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// drawKills lists the steps: the start, and then each kill.
func (t *Tab) drawKills(area canvas.Area, m *moment) {
	const roomForRoles = 42
	ui.Panel{Title: t.words.Text("kill.kill_list")}.Draw(area)
	inside := rowsOf(area)
	steps := len(m.game.Kills) + 1
	first := ui.FirstShown(m.step, steps, inside.Height())
	digits := len(say.Int(steps - 1))
	for y := range min(steps, inside.Height()) {
		step, row := first+y, inside.Row(y)
		number, text, gain := say.Int(step), canvas.Styled("…", theme.Faint), ""
		switch {
		case step == 0:
			number, text = "", canvas.Styled(t.words.Text("kill.start"), theme.Muted)
		case step <= m.step:
			if text = m.tellPast(step - 1); row.Width() < roomForRoles {
				text = m.tell(m.game.Kills[step-1])
			}
			if m.gain(step-1) != 0 {
				gain = " " + signed(m.gain(step-1))
			}
		case !t.hidden: // who kills whom later would give the roles away
			text = canvas.Styled(plainText(m.tell(m.game.Kills[step-1])), theme.Faint)
		}
		x := row.Put(2, 0, strings.Repeat(" ", digits-len(number))+number+" ", theme.Muted)
		row.Sub(x, 0, row.Width()-x-len(gain), 1).Left(0, text)
		row.Right(0, canvas.Styled(gain, theme.Good|theme.Bold))
		if step == m.step {
			markSelected(row)
		}
		row.OnClick(func() { t.timeline.Seek(step) })
	}
	inside.OnWheel(func(_, dy int) { t.timeline.Seek(m.step + dy) })
	ui.Scrollbar(area, first, inside.Height(), steps)
}
