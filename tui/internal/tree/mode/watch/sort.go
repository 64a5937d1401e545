package watch

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// compared are the orders whose work is set side by side, from the least.
var compared = []search.Order{search.BestFirst, search.Written, search.WorstFirst}

var orderNames = map[search.Order]string{
	search.Written: "watch.as_written", search.BestFirst: "watch.best_first", search.WorstFirst: "watch.worst_first",
}

// sort goes to the end of alpha-beta in the next order. The first time, it counts the work in every order.
func (m *Model) sort() tea.Cmd {
	cycle := []search.Order{search.BestFirst, search.WorstFirst, search.Written}
	next := cycle[(slices.Index(cycle, m.search.Plan.Order)+1)%len(cycle)]
	if err := page.UseAlgorithm(m.subject, m.choice, search.AlphaBeta); err != nil {
		return ui.Refuse(m.words.Cause(err))
	}
	*m.choice = m.choice.With(settings.Order, settings.Plan{Settings: search.Settings{Order: next}})
	reads := m.reads
	return m.searchWith("watch.sorting", *m.choice, func(msg *shownMsg, progress *ui.Progress) {
		msg.reads, msg.atEnd = reads, true
		if reads == nil {
			msg.reads = m.countReads(msg.search.Plan, progress)
		}
	})
}

func (m *Model) countReads(plan settings.Plan, progress *ui.Progress) map[search.Order]int {
	reads := map[search.Order]int{}
	for i := 0; i < len(compared) && progress.Report(i+1, len(compared)+1); i++ {
		plan.Order = compared[i]
		if found, err := m.subject.Search(progress.Context(), plan, subject.Request{}); err == nil { // the plan fits in any of these orders
			reads[plan.Order] = found.Trace.At(found.Trace.Len()).Count(search.Read)
		}
	}
	return reads
}

// workCard compares the leaves that each order reads with plain minimax, which reads them all.
func (m *Model) workCard() page.Card {
	const barWidth = 9
	words, leaves := m.words, m.search.Tree.Leaves(engine.Root)
	card := page.NewCard(words.Text("watch.work"), theme.Warn)
	card.Corner = canvas.Plain(words.Fill("watch.plain", say.Args{"leaves": say.Count(leaves)}))
	for _, order := range compared {
		isCurrent := order == m.search.Plan.Order
		style, bar := page.Emphasis(isCurrent)
		filled := ui.Cells(m.reads[order], leaves, barWidth)
		label := canvas.Styled(canvas.Pad(words.Text(orderNames[order]), 12), style)
		card.Point(isCurrent, append(label, ui.Bar(filled, bar, barWidth-filled, "·", theme.Faint)...).Add(" "+say.Count(m.reads[order]), style))
	}
	return card
}
