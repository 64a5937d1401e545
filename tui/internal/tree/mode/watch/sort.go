package watch

import (
	"context"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/settings"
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

func inOrder(choice settings.Choice, order search.Order) settings.Choice {
	s, _ := settings.Named("order")
	return choice.WithKnown(s.Name, s.Options[order].Word)
}

// sort goes to the end of alpha-beta in the next order. The first time, it counts the work in every order.
func (m *Model) sort() tea.Cmd {
	cycle := []search.Order{search.BestFirst, search.WorstFirst, search.Written}
	next := cycle[(slices.Index(cycle, m.Plan().Order)+1)%len(cycle)]
	return m.preference.Try(m.written, "algo", search.AlphaBeta.String(), func() tea.Cmd {
		m.preference.Choice = inOrder(m.preference.Choice, next)
		choice, reads := m.preference.Choice, m.reads
		return ui.Work(m.written.Words.Text("watch.sorting"), func(progress *ui.Progress) tea.Msg {
			made := run(m.written, choice)
			made.reads, made.atEnd = reads, true
			if reads == nil {
				made.reads = m.countReads(made.search.Plan, progress)
			}
			return made
		})
	})
}

func (m *Model) countReads(plan settings.Plan, progress *ui.Progress) map[search.Order]int {
	n, reads := m.written, map[search.Order]int{}
	if plan.Supposes {
		n = n.Supposing(plan.Supposed)
	}
	for i := 0; i < len(compared) && progress.Report(i+1, len(compared)+1); i++ {
		plan.Order = compared[i]
		trace, _ := search.Record(context.Background(), n.Solution, plan.Settings) // the plan fits in any of these orders
		reads[plan.Order] = trace.At(trace.Len()).Count(search.Read)
	}
	return reads
}

// workCard compares the leaves that each order reads with plain minimax, which reads them all.
func (m *Model) workCard() page.Card {
	const barWidth = 9
	words, leaves := m.written.Words, m.search.Tree.Leaves(engine.Root)
	card := page.NewCard(words.Text("watch.work"), theme.Warn)
	card.Corner = canvas.Plain(words.Fill("watch.plain", say.Args{"leaves": say.Count(leaves)}))
	for _, order := range compared {
		mark, style, bar := " ", theme.Text, theme.Muted
		if order == m.Plan().Order {
			mark, style, bar = "▶", theme.Bold, theme.Accent
		}
		filled := (m.reads[order]*barWidth + leaves - 1) / leaves
		line := canvas.Styled(mark, theme.Accent).Add(canvas.Pad(words.Text(orderNames[order]), 12), style).
			Add(strings.Repeat("■", filled), bar).Add(strings.Repeat("·", barWidth-filled), theme.Faint).
			Add(" "+say.Count(m.reads[order]), style)
		card.Rows = append(card.Rows, page.Row{Line: line, Lit: order == m.Plan().Order})
	}
	return card
}
