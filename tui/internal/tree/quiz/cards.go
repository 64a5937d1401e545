package quiz

import (
	"math"
	"slices"
	"strings"

	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/stage"
	"boyi/tui/internal/tree/treeview"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

func (m *Model) counter() canvas.Line {
	return canvas.Styled(say.Int(m.at+1)+"/"+say.Int(len(m.questions)), theme.Muted)
}

func (m *Model) questionCard() stage.Card {
	q := m.questions[m.at]
	card := stage.NewCard(m.Words.Text("quiz.question"), theme.Accent)
	card.Corner, card.Steady, card.Vital = m.counter(), true, true
	card.Say(q.text(m.Search), theme.Bold)
	card.Gap()
	if !m.wantsNumber() {
		card.Rows = append(card.Rows, stage.Row{Component: m.viewChoices, Lit: true})
		return card
	}
	hint := "quiz.number_hint"
	if q.kind != askValue {
		hint = "quiz.limit_hint"
	} else if m.Tree.HasChance() {
		hint = "quiz.average_hint"
	}
	field := func(f ui.Frame) string { return m.field.View(f, m.Words.Text(hint)) }
	card.Rows = append(card.Rows, stage.Row{Component: field, Lit: true})
	return card
}

// viewChoices shows a row of buttons, from wherever keeps the selected one in view.
func (m *Model) viewChoices(f ui.Frame) string {
	q := m.questions[m.at]
	button := func(i int) canvas.Line {
		if i == m.choice {
			return treeview.Selected.Around(canvas.Styled(q.name(m.Search, answer(i)), theme.Accent|theme.Solid), theme.Accent)
		}
		return canvas.Styled("["+q.name(m.Search, answer(i))+"]", theme.Accent)
	}
	first, room := m.choice, f.Width-button(m.choice).Width()
	for first > 0 && button(first-1).Width()+2 <= room {
		first--
		room -= button(first).Width() + 2
	}
	var buttons []string
	for i, x := first, 0; i < q.choices(m.Tree) && x < f.Width; i++ {
		buttons = append(buttons, f.OnClick(f.Line(button(i)), ui.Just(func() { m.record(answer(i)) })))
		x += button(i).Width() + 2
	}
	return f.Fit(strings.Join(buttons, "  "))
}

func (m *Model) feedback() stage.Card {
	q, given := m.questions[m.at], m.answers[m.at]
	args := say.Args{"right": q.name(m.Search, q.right(m.Search))}
	card := stage.NewCard("✗ "+m.Words.Text("quiz.wrong"), theme.Bad)
	card.Corner, card.Steady = m.counter(), true
	switch {
	case q.accepts(m.Search, given):
		card.Title, card.Style = "✓ "+m.Words.Text("quiz.right"), theme.Good
		card.Say(m.Words.Fill("quiz.it_is", args), theme.Bold)
	case math.IsNaN(given):
		card.Title, card.Style = m.Words.Text("quiz.skipped"), theme.Warn
		card.Say(m.Words.Fill("quiz.it_is", args), theme.Bold)
	default:
		args["given"] = q.name(m.Search, given)
		card.Say(m.Words.Fill("quiz.it_is_not", args), theme.Bold)
	}
	if slip := m.slipAt(m.at); slip != "" {
		card.Add(canvas.Styled(m.Words.Text(slip), theme.Warn|theme.Bold).Add(m.Words.Text(slip+"_help"), theme.Warn))
	}
	card.Gap()
	card.Say(q.reason(m.Search), theme.Text)
	return card
}

func (m *Model) slipAt(i int) string {
	q, given := m.questions[i], m.answers[i]
	if math.IsNaN(given) || q.accepts(m.Search, given) {
		return ""
	}
	return q.slip(m.Search, given)
}

func (m *Model) summary() stage.Card {
	card := stage.NewCard(m.Words.Text("quiz.summary"), theme.Good)
	if len(m.questions) == 0 {
		card.Add(ui.Keyed(m.Words.Text("quiz.nothing_to_ask"), theme.Text))
		return card
	}
	var asked, right [askMove + 1]int
	var slips []string
	total := 0
	for i, q := range m.questions {
		topic := max(q.kind, askBeta) // α and β count together
		asked[topic]++
		if q.accepts(m.Search, m.answers[i]) {
			right[topic]++
			total++
		} else if slip := m.slipAt(i); slip != "" && !slices.Contains(slips, m.Words.Text(slip)) {
			slips = append(slips, m.Words.Text(slip))
		}
	}
	card.Say(m.Words.Fill("quiz.score", say.Args{"right": say.Int(total), "asked": say.Int(len(m.questions))}), theme.Bold)
	card.Gap()
	for topic := range askMove + 1 {
		if asked[topic] == 0 {
			continue
		}
		line := canvas.Styled("✓ ", theme.Good)
		if right[topic] < asked[topic] {
			line, card.Style = canvas.Styled("✗ ", theme.Bad), theme.Warn
		}
		line = line.Add(canvas.Pad(m.Words.Text("quiz.topic_"+topic.String()), 20), theme.Text)
		card.Rows = append(card.Rows, stage.Row{Line: line.Add(say.Int(right[topic])+"/"+say.Int(asked[topic]), theme.Bold)})
	}
	if len(slips) > 0 {
		card.Gap()
		card.Say(m.Words.Fill("quiz.watch_for", say.Args{"slips": m.Words.List(slips)}), theme.Warn)
	}
	return card
}
