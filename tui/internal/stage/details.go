package stage

import (
	"boyi/tui/internal/canvas"
	"boyi/tui/internal/theme"
	"boyi/tui/internal/ui"
)

// details is a dialog with the full text of every card, for a window that cannot hold them.
type details struct {
	stage *Stage
	first int
}

func (s *Stage) openDetails() { s.desk.Open(&details{stage: s}) }

func (d *details) Actions() []ui.Action {
	return []ui.Action{
		ui.Pair("up", "down", "ui.scroll", func(direction int) { d.first += direction }),
		ui.On("d", "ui.back", func() { d.stage.desk.Close(d) }).Quiet(),
	}
}

func (d *details) Draw(area canvas.Area) {
	width := min(area.Width(), 72)
	var rows []Row
	for i, card := range d.stage.cards {
		if i > 0 {
			rows = append(rows, Row{})
		}
		rows = append(rows, Row{Line: canvas.Styled(card.Title, theme.Warn|theme.Bold)})
		rows = append(rows, card.wrapped(width-4)...)
	}
	box := area.Centered(width, len(rows)+2)
	inside := ui.Panel{Title: d.stage.desk.Words.Text("view.details_title"), Style: theme.Accent}.Draw(box)
	d.first = max(min(d.first, len(rows)-inside.Height()), 0)
	for y, row := range rows {
		inside.Left(y-d.first, row.Line)
	}
	ui.Scrollbar(box, d.first, inside.Height(), len(rows))
	box.OnWheel(func(_, dy int) { d.first += dy })
}
