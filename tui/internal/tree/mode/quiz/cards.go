package quiz

import (
	"math"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/problem"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

func (m *Model) counter() canvas.Line {
	return canvas.Styled(say.Int(m.at+1)+"/"+say.Int(len(m.questions)), theme.Muted)
}

func (m *Model) questionCard() page.Card {
	q := m.question()
	card := page.NewCard(m.Words.Text("quiz.question"), theme.Accent)
	card.Corner, card.Steady, card.Vital = m.counter(), true, true
	card.Say(m.text(q), theme.Bold)
	m.addGivens(&card)
	card.Gap()
	if !m.wantsNumber() {
		card.Rows = append(card.Rows, page.Row{Component: m.viewChoices, Lit: true})
		return card
	}
	hint := "quiz.number_hint"
	if q.Kind <= problem.AskBeta {
		hint = "quiz.limit_hint"
	} else if m.Tree.HasChance() || m.problem.IsTally() {
		hint = "quiz.average_hint"
	}
	field := func(f ui.Frame) string { return m.field.View(f, m.Words.Text(hint)) }
	card.Rows = append(card.Rows, page.Row{Component: field, Lit: true})
	return card
}

// addGivens adds what a leaf's value is worked out from, if the question is about that.
func (m *Model) addGivens(card *page.Card) {
	switch sum := m.problem.Sums[m.question().Node].(type) {
	case problem.Tally:
		card.Say(narrate.UCB1(m.Words, sum), theme.Muted)
	case problem.Board:
		styles := map[byte]theme.Style{'X': theme.Max, 'O': theme.Min}
		for row := range slices.Chunk(sum[:], 3) {
			line := canvas.Plain("  ")
			for _, mark := range row {
				if mark == problem.Empty {
					line = line.Add(" · ", theme.Muted|theme.Shade)
				} else {
					line = line.Add(" "+string(mark)+" ", styles[mark]|theme.Shade|theme.Bold)
				}
			}
			card.Rows = append(card.Rows, page.Row{Line: line})
		}
	}
}

// viewChoices shows a row of buttons, from wherever keeps the selected one in view.
func (m *Model) viewChoices(f ui.Frame) string {
	q := m.question()
	const near = 60 // more than any window shows, of what may be a million
	first, end := ui.Shown(m.selected, m.problem.Choices(q), 2*near)
	var buttons []ui.Button
	for i := first; i < end; i++ {
		label := canvas.Styled("["+m.name(q, answer(i))+"]", theme.Accent)
		if i == m.selected {
			label = treeview.Selected.Around(canvas.Styled(m.name(q, answer(i)), theme.Accent|theme.Solid), theme.Accent)
		}
		buttons = append(buttons, ui.Button{Label: label, Do: func() tea.Cmd { return m.give(answer(i)) }})
	}
	from, to := ui.Around(buttons, m.selected-first, f.Width, 2)
	return f.Fit(f.Buttons(buttons[from:min(to+1, len(buttons))], "  ")) // a part of the next shows that there are more
}

func (m *Model) feedback() page.Card {
	q, given := m.question(), m.answers[m.at]
	args := say.Args{"right": m.name(q, m.problem.Answer(q))}
	card := page.NewCard("✗ "+m.Words.Text("quiz.wrong"), theme.Bad)
	card.Corner, card.Steady = m.counter(), true
	switch {
	case m.isRight(m.at):
		card.Title, card.Style = "✓ "+m.Words.Text("quiz.right"), theme.Good
		card.Say(m.Words.Fill("quiz.it_is", args), theme.Bold)
	case math.IsNaN(given):
		card.Title, card.Style = m.Words.Text("quiz.skipped"), theme.Warn
		card.Say(m.Words.Fill("quiz.it_is", args), theme.Bold)
	default:
		args["given"] = m.name(q, given)
		card.Say(m.Words.Fill("quiz.it_is_not", args), theme.Bold)
	}
	card.Gap()
	card.Say(m.reason(q), theme.Text)
	if remark := m.remark(q, given); remark != "" {
		card.Say(remark, theme.Warn)
	}
	if _, isBoard := m.problem.Sums[q.Node].(problem.Board); isBoard {
		m.addGivens(&card)
	}
	return card
}

func (m *Model) summary() page.Card {
	card := page.NewCard(m.Words.Text("quiz.summary"), theme.Good)
	switch {
	case m.IsIdleReview():
		card.Add(ui.Keyed(m.Words.Text("quiz.nothing_owed"), theme.Text))
		return card
	case len(m.questions) == 0:
		card.Say(m.Words.Text("quiz.nothing_to_ask"), theme.Text)
		return card
	}
	right, asked := m.score(func(problem.Topic) bool { return true })
	card.Say(m.Words.Fill("quiz.score", say.Args{"right": say.Int(right), "asked": say.Int(asked)}), theme.Bold)
	card.Gap()
	for _, t := range problem.Topics() {
		right, asked := m.scoreOn(t)
		if asked == 0 {
			continue
		}
		line := canvas.Styled("✓ ", theme.Good)
		if right < asked {
			line, card.Style = canvas.Styled("✗ ", theme.Bad), theme.Warn
		}
		line = line.Add(canvas.Pad(m.Words.Text(t.Name), 20), theme.Text)
		card.Rows = append(card.Rows, page.Row{Line: line.Add(say.Int(right)+"/"+say.Int(asked), theme.Bold)})
	}
	if owed := m.owedNames(); owed != "" && (!m.isFixed() || m.reviews != nil) {
		card.Gap()
		card.Add(ui.Keyed(m.Words.Fill("quiz.owed", say.Args{"topics": owed}), theme.Warn))
	}
	return card
}

func (m *Model) owedNames() string {
	var names []string
	for _, t := range m.owed() {
		names = append(names, m.Words.Text(t.Name))
	}
	return strings.Join(names, m.Words.Text("common.comma"))
}

var reminders = map[search.Algorithm]string{
	search.WinLose: "quiz.remember_winlose", search.Minimax: "quiz.remember_minimax", search.Expectimax: "quiz.remember_expectimax",
	search.AlphaBeta: "quiz.remember_alphabeta", search.AlphaBetaStrict: "quiz.remember_alphabeta_strict",
}

// reminder has the rules that the questions go by.
func (m *Model) reminder() page.Card {
	settings := m.Trace.Settings()
	text := narrate.Convention(m.Words, m.problem.Problem)
	isPlain := m.problem.Sums == nil && !m.OwnLimits && !m.Tree.IsMisere() && settings == search.Settings{Algorithm: settings.Algorithm}
	if brief, ok := reminders[settings.Algorithm]; ok && isPlain {
		text = m.Words.Text(brief)
	}
	return page.Listing(m.Words.Text("quiz.remember"), text)
}
