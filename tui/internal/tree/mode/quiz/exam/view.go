package exam

import (
	"cmp"
	"slices"

	"boyi/engine"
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

const blank = "_"

func (m *Model) viewPaper() page.Content {
	content := page.Content{
		Panel: ui.Panel{Title: m.Algorithm(m.Trace.Algorithm()), Foot: canvas.Styled(m.briefRule(), theme.Muted)},
		Scene: treeview.Scene{
			Narrator: m.Narrator, Focus: m.cursor, Look: m.lookWriting, Click: m.click, Move: m.moveTo,
			NoteWidth: m.noteWidth(), BareNotes: true, HideVerdict: treeview.Everywhere,
		},
		Cards: []page.Card{m.formCard(), m.conventionCard()}, Prose: 370,
	}
	if m.Done() {
		content.Scene.Look, content.Scene.Click, content.Scene.Move, content.Cards[0] = m.lookMarked, nil, nil, m.resultCard()
		if !m.IsPerfect() {
			content.Scene.Focus = m.result.Mistakes[0].Node
		}
	}
	return content
}

// viewReplay shows Watch, and at a step that shows up a mistake says which.
func (m *Model) viewReplay() page.Content {
	content := m.replay.View()
	for i, wrong := range m.result.Mistakes {
		if wrong.Step == m.replay.Step() && (i == 0 || !m.replay.Done()) { // the last step is the model answer's
			card := &content.Cards[0]
			card.Title, card.Style = "✗ "+m.Words.Fill("exam.mistake", say.Args{"number": say.Int(i + 1)}), theme.Bad
			card.Rows = slices.Insert(card.Rows, 0, page.Row{Line: canvas.Styled(m.describe(wrong), theme.Bold), Wraps: true}, page.Row{})
		}
	}
	return content
}

// briefRule is the part of the convention that must never be out of sight.
func (m *Model) briefRule() string {
	if !m.Trace.HasWindows() {
		return ""
	}
	message := "exam.rule_written"
	if m.Plan.Order == search.Reverse {
		message = "exam.rule_reverse"
	}
	return m.Words.Fill(message, say.Args{"sign": m.Sign(m.Trace.At(0), "≥", ">")})
}

// noteWidth has room for any leaf's number, so that it gives no value away.
func (m *Model) noteWidth() int {
	width := 2
	if m.Tree.HasChance() {
		width = len("-0.25")
	}
	for _, value := range m.candidates(engine.Root) {
		width = max(width, canvas.Width(value))
	}
	return width
}

// look shows a node with what the paper has on it.
func (m *Model) look(n engine.Node) treeview.Look {
	look := treeview.PlainLook(m.Narrator, n)
	switch {
	case m.paper.IsCutOff(n):
		look = look.Fade()
		look.Mark, look.Style = treeview.Skipped, theme.Muted
	case m.paper.WantsValue(n):
		look.Note, look.NoteStyle = cmp.Or(m.paper.Values[n], blank), theme.Bold
	}
	c, crossed := m.paper.CutAt(n)
	if crossed && !m.paper.IsCutOff(m.Tree.Parent(n)) {
		look.Cut = true
		if c.First == n {
			look.CutName = m.CutName(c.Kind)
		}
	}
	return look
}

func (m *Model) lookWriting(n engine.Node) treeview.Look {
	look := m.look(n)
	if n == m.cursor {
		look.Mark, look.Style = treeview.Selected, theme.Accent|theme.Solid
		look.Edge, look.EdgeStyle = treeview.Heavy, theme.Accent
	}
	return look
}

func (m *Model) lookMarked(n engine.Node) treeview.Look {
	look := m.look(n)
	switch {
	case slices.ContainsFunc(m.result.Mistakes, func(wrong problem.Mistake) bool { return wrong.Node == n }):
		look.Mark, look.Style = treeview.Blunder, theme.Bad|theme.Solid
	case m.paper.WantsValue(n) && m.Trace.At(m.Trace.Len()).Status(n) == search.Done:
		look.Style = theme.Good
	}
	return look
}

func (m *Model) conventionCard() page.Card {
	card := page.NewCard(m.Words.Text("sheet.convention"), theme.Text)
	card.Say(narrate.Convention(m.Words, m.problem().Problem), theme.Muted)
	return card
}

func (m *Model) resultCard() page.Card {
	score := m.Words.Fill("exam.score", say.Args{"score": say.Int(m.result.Score()), "points": say.Int(m.result.Points)})
	if m.IsPerfect() {
		card := page.NewCard("✓ "+score, theme.Good)
		card.Add(ui.Keyed(m.Words.Text("exam.perfect"), theme.Bold))
		return card
	}
	card := page.NewCard("✗ "+score, theme.Bad)
	card.Add(ui.Keyed(m.Words.Text("exam.imperfect"), theme.Bold))
	card.Gap()
	for i, wrong := range m.result.Mistakes {
		card.Add(canvas.Styled(say.Int(i+1)+". ", theme.Bad).Add(m.describe(wrong), theme.Text))
	}
	return card
}

// describe says what the paper has and what the search does.
func (m *Model) describe(wrong problem.Mistake) string {
	s := m.Trace.At(wrong.Step)
	args := say.Args{"node": m.Name(s.Node), "given": m.paper.Values[s.Node], "value": m.Words.Number(s.Estimate(s.Node).Value)}
	switch {
	case s.Event == search.Cut:
		args["name"], args["rest"] = m.CutName(s.Cause().Kind), m.Names(s.Unread())
	case wrong.Fault == problem.NeedlessCut:
		args["parent"] = m.Name(m.Tree.Parent(s.Node))
	}
	return m.Words.Fill(string(wrong.Fault), args)
}
