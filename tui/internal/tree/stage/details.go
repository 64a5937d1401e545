package stage

import (
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// details is a dialog with the full text of every card, for a window that cannot hold them.
type details struct {
	stage *Stage
	box   ui.Scroller
}

func (s *Stage) openDetails() { s.desk.Open(&details{stage: s}) }

func (d *details) Actions() []ui.Action {
	return []ui.Action{
		ui.Pair("up", "down", "ui.scroll", d.box.Scroll),
		ui.On("d", "ui.back", func() { d.stage.desk.Close(d) }).Quiet(),
	}
}

func (d *details) Draw(area canvas.Area) {
	width := min(area.Width(), 72)
	var lines []canvas.Line
	for i, card := range d.stage.cards {
		if i > 0 {
			lines = append(lines, nil)
		}
		lines = append(lines, canvas.Styled(card.Title, theme.Warn|theme.Bold))
		for _, row := range card.wrapped(width - 4) {
			lines = append(lines, row.Line)
		}
	}
	d.box.Draw(area, d.stage.desk.Words.Text("view.details_title"), width, lines)
}
