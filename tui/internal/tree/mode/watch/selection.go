package watch

import (
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// viewSelection shows a step of UCB1 down a written tree of wins and visits.
func (m *Model) viewSelection() page.Content {
	s, step := m.search, m.Step()
	position := m.words.Fill("watch.step", say.Args{"step": say.Count(step), "steps": say.Count(s.Steps())})
	end := s.SelectionScene(s.Steps())
	content := page.Content{
		Panel: ui.Panel{Title: s.Plan.Title(m.words)}, Scene: s.SelectionScene(step), Prose: 300,
		Legend: page.Legend(end.LegendOf([]treeview.Look{end.LookAt(s.Selection.Path[1])})),
		Strip:  func(f ui.Frame) string { return m.timeline.View(f, position) },
		Cards:  []page.Card{m.selectionCard()},
	}
	if m.Answer == AtTheEnd && m.Done() {
		content.Cards = m.answerCards()
	}
	return content
}

func (m *Model) selectionCard() page.Card {
	const mostRows = 9
	s, step := m.search, m.Step()
	card := page.NewCard(m.words.Text("board.select"), theme.Accent)
	card.Say(s.Selecting(s.Selection, step, s.Plan.Exploration), theme.Text)
	switch {
	case step == 0:
		card.Title = m.words.Text("watch.start")
	case m.Done():
		card.Title, card.Style = m.words.Text("watch.done"), theme.Good
	default:
		move := s.Selection.Path[step]
		choices, chosen := s.Selection.Choices(s.Tree.Parent(move)), s.Tree.Position(move)
		first, end := ui.Shown(chosen, len(choices), mostRows)
		card.Gap()
		for i := first; i < end; i++ {
			style, _ := page.Emphasis(i == chosen)
			card.Add(append(ui.Pointer(i == chosen), canvas.Styled(s.Terms(choices[i]), style)...))
		}
		card.Gap()
		card.Say(s.SumOf(s.Selection, move, s.Plan.Exploration), theme.Muted)
	}
	return card
}
