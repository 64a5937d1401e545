package watch

import (
	"cmp"
	"math"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// trials returns the values that the unknown leaf slides between, rising: round
// numbers a little beyond the leaves, and enough more to meet every case.
func (m *Model) trials() []float64 {
	const mostRound = 40
	leaves := m.scale
	stride := math.Pow(10, max(math.Ceil(math.Log10(leaves.high/mostRound-leaves.low/mostRound)), 0))
	var stops []float64
	for i := -1.0; i <= mostRound+2 && (i-2)*stride < leaves.high-leaves.low; i++ {
		stops = append(stops, (math.Floor(leaves.low/stride)+i)*stride)
	}
	for _, c := range m.search.Unknown.Cases {
		stops = append(stops, c.From, c.Sample(), c.To)
	}
	known := m.search.Plan.Range
	stops = slices.DeleteFunc(stops, func(v float64) bool {
		return math.IsInf(v, 0) || known != search.Range{} && (v < known.Low || v > known.High)
	})
	slices.Sort(stops)
	return slices.Compact(stops)
}

// slide tries the next value of the unknown leaf, up or down.
func (m *Model) slide(direction int) tea.Cmd {
	stops := m.trials()
	next, onStop := slices.BinarySearch(stops, m.search.Plan.Unknown.Value)
	if onStop || direction < 0 {
		next += direction
	}
	if next < 0 || next >= len(stops) {
		return nil
	}
	return m.suppose(stops[next])
}

// suppose shows the end of the search with a value for the unknown leaf.
func (m *Model) suppose(value float64) tea.Cmd {
	if m.choice != nil {
		*m.choice = m.choice.With(settings.Unknown, settings.Plan{Unknown: settings.Supposition{Value: value, IsGiven: true}})
	}
	unknown, plan := m.search.Unknown, m.search.Plan
	msg := shownMsg{to: m, searched: searched{madeFor: *cmp.Or(m.choice, &m.madeFor), scale: m.scale}, atEnd: true}
	return ui.Work(m.words.Text("watch.searching"), func(progress *ui.Progress) tea.Msg {
		found, err := unknown.Try(progress.Context(), plan, value)
		if err != nil {
			return ui.Refusal(m.words.Cause(err))
		}
		msg.search = treeview.Show(found)
		return msg
	})
}

// currentCase returns the number of the case that holds the supposed value.
func (m *Model) currentCase() int {
	return max(slices.IndexFunc(m.search.Unknown.Cases, func(c search.Case) bool { return c.Contains(m.search.Plan.Unknown.Value) }), 0)
}

// casesCard says what happens in each case, or in those near the current one.
func (m *Model) casesCard() page.Card {
	const most = 5
	u, current := m.search.Unknown, m.currentCase()
	card := page.NewCard(u.Words.Fill("watch.cases", say.Args{"value": u.Words.Number(m.search.Plan.Unknown.Value)}), theme.Warn)
	first, end := ui.Shown(current, len(u.Cases), most)
	for i := first; i < end; i++ {
		style := theme.Muted
		if i == current {
			style = theme.Bold
		}
		line := ui.Pointer(i == current).Add(say.Int(i+1)+". "+u.Case(u.Cases[i], m.search.Trace.HasWindows()), style)
		card.Rows = append(card.Rows, page.Row{Line: line, Wraps: true, Lit: i == current})
	}
	return card
}

// drawCases shows the cases on a number line, with a pointer at the supposed value. A click tries a case.
func (m *Model) drawCases(area canvas.Area) {
	u, current := m.search.Unknown, m.currentCase()
	room := min(max(area.Width()/u.StretchWidth(u.Cases), 1), len(u.Cases))
	first, end := ui.Shown(current, len(u.Cases), room)
	shown := u.Cases[first:end]
	line := u.NumberLine(shown, first+1, area.Width())
	each := canvas.Width(line.Stretches[0])
	area = area.Centered(each*room, area.Height())

	middle := area.Height() / 2
	for i, stretch := range line.Stretches {
		style := theme.Muted
		if first+i == current {
			style = theme.Accent | theme.Bold
		}
		if middle == 0 { // the case's number would be taken for one on the scale
			stretch = stretch[:1] + strings.Repeat("─", each-2) + stretch[len(stretch)-1:]
		}
		area.Put(i*each, middle, stretch, style)
		area.Sub(i*each, 0, each, area.Height()).OnClick(func() tea.Cmd { return m.suppose(shown[i].Sample()) })
	}
	x := (current-first)*each + m.placeInCase(u.Cases[current], each)
	label := "?=" + u.Words.Number(m.search.Plan.Unknown.Value)
	if middle == 0 { // with no room for a scale, each stretch ends in its number
		for i, c := range shown[:room-1] {
			limit := " " + u.Words.Number(c.To)
			area.Put((i+1)*each-1-canvas.Width(limit), 0, limit, theme.Bold)
		}
		area.Put(x, 0, "●", theme.Warn|theme.Bold)
		return
	}
	area.Put(0, middle+1, line.Scale, theme.Text)
	area.Put(x, 0, "▼", theme.Warn|theme.Bold)
	if x+2+canvas.Width(label) <= area.Width() {
		area.Put(x+2, 0, label, theme.Warn|theme.Bold)
	} else {
		area.Put(x-1-canvas.Width(label), 0, label, theme.Warn|theme.Bold)
	}
}

// placeInCase returns the column of the supposed value in a stretch of some width.
func (m *Model) placeInCase(c search.Case, width int) int {
	from, to := max(c.From, min(m.scale.low, c.To)-2), min(c.To, max(m.scale.high, c.From)+2)
	if from >= to {
		return width / 2
	}
	return scale{from, to}.spread(m.search.Plan.Unknown.Value, width)
}
