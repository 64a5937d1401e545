package quiz

import (
	"math"
	"slices"
	"strconv"

	"boyi/engine"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/stage"
	"boyi/tui/internal/tree/treeview"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// cardRows holds most questions and answers, so that the card below them stays put.
const cardRows = 10

// mostSeen is the size of the largest tree that an ordinary window can be trusted to show whole.
const mostSeen = 40

// Show returns the screen.
func (m *Mode) Show() stage.Show {
	algorithm := m.Trace.Algorithm()
	show := stage.Show{
		Panel:  ui.Panel{Title: m.Search.Algorithm(algorithm), Foot: m.marks()},
		Scene:  m.Scene(m.Trace.Len()),
		Legend: stage.SearchLegend(m.Words, algorithm),
	}
	if m.IsRandom() {
		args := say.Args{"level": say.Int(m.paper.Level), "levels": say.Int(Levels), "seed": strconv.FormatInt(m.paper.Seed, 10)}
		show.Panel.Title = m.Words.Text(levels[m.paper.Level-1].name)
		show.Panel.Corner = canvas.Styled(m.Words.Fill("quiz.paper", args), theme.Muted)
	}
	switch {
	case m.Done():
		show.Cards = []stage.Card{m.summary()}
	case m.isAsking():
		show.Scene, show.Cards = m.scene(), []stage.Card{m.questionCard()}
	default:
		show.Scene, show.Cards = m.scene(), []stage.Card{m.feedback()}
	}
	if !m.Done() {
		show.Cards = append(show.Cards, stage.Listing(m.Words.Text("quiz.remember"), m.Words.Text("quiz.remember_"+algorithm.String())))
	}
	show.Board = stage.LastMove(m.Tree, show.Scene.Focus)
	return show
}

// marks shows a round's progress, a sign for each question.
func (m *Mode) marks() canvas.Line {
	var line canvas.Line
	for i, q := range m.questions {
		switch {
		case i >= len(m.answers):
			line = line.Add("·", theme.Muted)
		case q.accepts(m.Search, m.answers[i]):
			line = line.Add("✓", theme.Good)
		default:
			line = line.Add("✗", theme.Bad)
		}
	}
	return line
}

// scene shows the search at the question, without what would give the answer away.
func (m *Mode) scene() treeview.Scene {
	q, asking := m.questions[m.at], m.isAsking()
	step := q.step
	if q.kind == askCut && !asking && q.right(m.Search) == yes {
		step++
	}
	scene := m.Scene(step)
	searched := scene.Look
	scene.Focus, scene.Click = q.node, m.click
	if q.kind == askMove && asking {
		scene.Focus = m.Tree.Child(q.node, m.choice)
	}
	scene.Look = func(n engine.Node) treeview.Look {
		look := searched(n)
		if step == m.Trace.Len() && look.Edge == treeview.Heavy { // the line of best play
			look.Style, look.Edge, look.EdgeStyle = theme.Text, treeview.Normal, theme.Text
		}
		if q.kind == askMove {
			return m.lookAtMove(look, n)
		}
		return m.lookAtQuestion(look, n)
	}
	return scene
}

func (m *Mode) lookAtQuestion(look treeview.Look, n engine.Node) treeview.Look {
	q, asking := m.questions[m.at], m.isAsking()
	if n == q.node {
		look.Mark, look.Style = treeview.Selected, theme.Accent|theme.Reverse|theme.Bold
	}
	// α and β show once they have been asked for, at this step.
	alphaKnown := !asking || m.at > 0 && m.questions[m.at-1].step == q.step
	betaKnown := q.kind != askAlpha && (!asking || q.kind != askBeta && alphaKnown)
	if n != q.node && m.Tree.Len() > mostSeen {
		return look // what they follow from may be out of sight
	}
	if !alphaKnown {
		look.Alpha = ""
	}
	if !betaKnown {
		look.Beta = ""
	}
	switch {
	case n != q.node || !asking:
	case q.kind == askAlpha:
		look.Alpha = m.Limit(engine.Max, "?")
	case q.kind == askBeta:
		look.Beta = m.Limit(engine.Min, "?")
	case q.kind != askCut:
		look.Note, look.NoteStyle = "?", theme.Accent|theme.Bold
	}
	return look
}

func (m *Mode) lookAtMove(look treeview.Look, n engine.Node) treeview.Look {
	from := m.questions[m.at].node
	switch {
	case n == from:
		look.Style = theme.Reverse | theme.Bold
	case m.Tree.Parent(n) != from:
	case !m.isAsking() && n == m.Solution.Best(from):
		look.Mark, look.Style, look.Edge, look.EdgeStyle = treeview.Missed, theme.Good|theme.Bold, treeview.Heavy, theme.Good
	case !m.isAsking() && answer(m.Tree.Position(n)) == m.answers[m.at]:
		look.Mark, look.Style = treeview.Blunder, theme.Bad|theme.Bold
	case !m.isAsking():
	case m.Tree.Position(n) == m.choice:
		look.Mark, look.Style = treeview.Selected, theme.Accent|theme.Reverse|theme.Bold
		look.Edge, look.EdgeStyle = treeview.Lit, theme.Accent
	default:
		look.Mark, look.Style = treeview.Legal, theme.Accent
	}
	return look
}

func (m *Mode) click(n engine.Node) bool {
	if !m.isAsking() || m.questions[m.at].kind != askMove || m.Tree.Parent(n) != m.questions[m.at].node {
		return false
	}
	m.record(answer(m.Tree.Position(n)))
	return true
}

func (m *Mode) counter() canvas.Line {
	return canvas.Styled(say.Int(m.at+1)+"/"+say.Int(len(m.questions)), theme.Muted)
}

func (m *Mode) questionCard() stage.Card {
	q := m.questions[m.at]
	card := stage.Card{Title: m.Words.Text("quiz.question"), Style: theme.Accent, Corner: m.counter(), Least: cardRows, Vital: true}
	card.Say(q.text(m.Search), theme.Bold)
	card.Gap()
	if !m.wantsNumber() {
		card.Rows = append(card.Rows, stage.Row{Widget: m.drawChoices})
		return card
	}
	hint := "quiz.number_hint"
	if q.kind != askValue {
		hint = "quiz.limit_hint"
	} else if m.Tree.HasChance() {
		hint = "quiz.average_hint"
	}
	m.field.Placeholder = m.Words.Text(hint)
	card.Rows = append(card.Rows, stage.Row{Widget: m.field.Draw})
	return card
}

// drawChoices shows a row of buttons, from wherever keeps the selected one in view.
func (m *Mode) drawChoices(row canvas.Area) {
	q := m.questions[m.at]
	button := func(i int) canvas.Line {
		if i == m.choice {
			return treeview.Selected.Around(canvas.Styled(q.name(m.Search, answer(i)), theme.Accent|theme.Reverse|theme.Bold), theme.Accent)
		}
		return canvas.Styled("["+q.name(m.Search, answer(i))+"]", theme.Accent)
	}
	first, room := m.choice, row.Width()-button(m.choice).Width()
	for first > 0 && button(first-1).Width()+2 <= room {
		first--
		room -= button(first).Width() + 2
	}
	for i, x := first, 0; i < q.choices(m.Tree) && x < row.Width(); i++ {
		row.Sub(x, 0, button(i).Width(), 1).OnClick(func() { m.record(answer(i)) })
		x = row.PutLine(x, 0, button(i)) + 2
	}
}

func (m *Mode) feedback() stage.Card {
	q, given := m.questions[m.at], m.answers[m.at]
	args := say.Args{"right": q.name(m.Search, q.right(m.Search))}
	card := stage.Card{Title: "✗ " + m.Words.Text("quiz.wrong"), Style: theme.Bad, Corner: m.counter(), Least: cardRows}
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

func (m *Mode) slipAt(i int) string {
	q, given := m.questions[i], m.answers[i]
	if math.IsNaN(given) || q.accepts(m.Search, given) {
		return ""
	}
	return q.slip(m.Search, given)
}

func (m *Mode) summary() stage.Card {
	card := stage.Card{Title: m.Words.Text("quiz.summary"), Style: theme.Good}
	if len(m.questions) == 0 {
		card.Add(ui.Keyed(m.Words.Text("quiz.nothing_to_ask"), theme.Text))
		return card
	}
	var asked, right [askMove + 1]int
	var slips []string
	total := 0
	for i, q := range m.questions {
		topic := max(q.kind, askBeta) // α and β count together
		if asked[topic]++; q.accepts(m.Search, m.answers[i]) {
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
