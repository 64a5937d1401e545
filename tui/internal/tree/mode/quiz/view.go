package quiz

import (
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/problem"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// mostSeen is the size of the largest tree that an ordinary window can be trusted to show whole.
const mostSeen = 40

// View returns the page.
func (m *Model) View() page.Content {
	if m.IsReplaying() {
		return m.paper.View()
	}
	content := m.viewQuestions
	if m.onPaper {
		content = m.paper.View
	}
	return m.titled(content())
}

// titled names a random round, so that it can be had again.
func (m *Model) titled(content page.Content) page.Content {
	if !m.IsRandom() {
		return content
	}
	if m.assignment.Level == 0 { // a paper whose tree has since been changed or closed
		content.Panel.Corner = canvas.Styled(m.Words.Text("exam.kept_title"), theme.Muted)
		return content
	}
	content.Panel.Title = m.Words.Text(m.assignment.Level.Name())
	if m.reviews != nil && len(m.questions) > 0 {
		content.Panel.Title = m.Words.Fill("quiz.review_title", say.Args{"topic": m.Words.Text(m.reviews.Name)})
	}
	message := "quiz.paper"
	if m.assignment.Copy > 0 {
		message = "quiz.copy"
	}
	content.Panel.Corner = canvas.Styled(m.Words.Fill(message, say.Args{
		"level": say.Int(int(m.assignment.Level)), "levels": say.Int(int(problem.LastLevel)),
		"seed": strconv.FormatInt(m.assignment.Seed, 10), "copy": say.Int(m.assignment.Copy),
	}), theme.Muted)
	return content
}

func (m *Model) viewQuestions() page.Content {
	content := page.Content{
		Panel: ui.Panel{Title: m.Algorithm(m.Trace.Algorithm()), Foot: m.marks()},
		Scene: m.Scene(m.Trace.Len()), Legend: page.Legend(m.Legend()), Prose: 290,
	}
	switch {
	case m.isOver():
		content.Scene.Limits, content.Cards = false, []page.Card{m.summary()}
	case m.isAsking():
		content.Scene, content.Cards = m.scene(), []page.Card{m.questionCard(), m.reminder()}
	default:
		content.Scene, content.Cards = m.scene(), []page.Card{m.feedback(), m.reminder()}
	}
	if m.problem.IsTally() { // the root takes the best score, but that is no value of its own
		searched := content.Scene.Look
		content.Legend, content.Scene.Look = nil, func(n engine.Node) treeview.Look {
			look := searched(n)
			if n == engine.Root {
				look.Note = ""
			}
			return look
		}
	}
	content.Board = page.LastMove(m.Tree, content.Scene.Focus)
	return content
}

// marks shows a round's progress, a sign for each question.
func (m *Model) marks() canvas.Line {
	var line canvas.Line
	for i := range m.questions {
		switch {
		case !m.isAnswered(i):
			line = line.Add("·", theme.Muted)
		case m.isRight(i):
			line = line.Add("✓", theme.Good)
		default:
			line = line.Add("✗", theme.Bad)
		}
	}
	return line
}

// scene shows the search at the question, without what would give the answer away.
func (m *Model) scene() treeview.Scene {
	q, asking := m.question(), m.isAsking()
	step := q.Step
	switch {
	case q.Kind == problem.AskCut && !asking && m.problem.Answer(q) == problem.Yes:
		step++
	case q.Kind == problem.AskTable && asking:
		step--
	}
	state, scene := m.Trace.At(step), m.Scene(step)
	searched := scene.Look
	scene.Focus, scene.Click = q.Node, m.click
	if q.Kind.PicksChild() && asking {
		scene.Focus = m.Tree.Child(q.Node, m.selected)
	}
	scene.Look = func(n engine.Node) treeview.Look {
		look := searched(n)
		if state.EndsPass() && look.Edge == treeview.Heavy { // the line of best play
			look.Style, look.Edge, look.EdgeStyle = theme.Text, treeview.Normal, theme.Text
		}
		if m.problem.Sums[n] != nil && state.Status(n) == search.Waiting {
			look.Note = "?"
		}
		if q.Kind.PicksChild() {
			return m.lookAtMove(look, n)
		}
		return m.lookAtQuestion(look, n)
	}
	return scene
}

func (m *Model) lookAtQuestion(look treeview.Look, n engine.Node) treeview.Look {
	q, asking := m.question(), m.isAsking()
	if n == q.Node {
		look.Mark, look.Style = treeview.Selected, theme.Accent|theme.Solid
	} else {
		look.Style &^= theme.Solid // only one node is in question
		if look.Mark == treeview.Selected {
			look.Mark = treeview.Mark{}
		}
	}
	// α and β show once they have been asked for, at this step.
	alphaKnown := !asking || m.at > 0 && m.questions[m.at-1].Step == q.Step
	betaKnown := q.Kind != problem.AskAlpha && (!asking || q.Kind != problem.AskBeta && alphaKnown)
	if m.OwnLimits { // each is a node's best so far, which its note shows too
		alphaKnown, betaKnown = true, true
		if n == q.Node && asking && q.Kind <= problem.AskBeta {
			look.Note = ""
		}
	}
	if n != q.Node && m.Tree.Len() > mostSeen {
		return look // what they follow from may be out of sight
	}
	if !alphaKnown {
		look.Alpha = ""
	}
	if !betaKnown {
		look.Beta = ""
	}
	switch {
	case n != q.Node || !asking:
	case q.Kind == problem.AskAlpha:
		look.Alpha = m.Limit(engine.Max, "?")
	case q.Kind == problem.AskBeta:
		look.Beta = m.Limit(engine.Min, "?")
	case m.Trace.At(q.Step).Event == search.Evaluate: // the estimate is given
	case q.Kind >= problem.AskSum:
		look.Note, look.NoteStyle = "?", theme.Accent|theme.Bold
	}
	return look
}

func (m *Model) lookAtMove(look treeview.Look, n engine.Node) treeview.Look {
	q, from := m.question(), m.question().Node
	switch {
	case n == from:
		look.Style = look.Style.Colour() | theme.Solid
		if m.isAsking() && m.Trace.HasPayoffs() {
			look.Note = "?"
		}
	case m.Tree.Parent(n) != from:
	case !m.isAsking() && n == m.problem.Move(q):
		look.Mark, look.Style, look.Edge, look.EdgeStyle = treeview.Missed, theme.Good|theme.Solid, treeview.Heavy, theme.Good
	case !m.isAsking() && answer(m.Tree.Position(n)) == m.answers[m.at]:
		look.Mark, look.Style = treeview.Blunder, theme.Bad|theme.Solid
	case !m.isAsking():
	case m.Tree.Position(n) == m.selected:
		look.Mark, look.Style = treeview.Selected, theme.Accent|theme.Solid
		look.Edge, look.EdgeStyle = treeview.Lit, theme.Accent
	default:
		look.Mark, look.Style = treeview.Legal, theme.Accent
	}
	return look
}

func (m *Model) click(n engine.Node) (cmd tea.Cmd, acted bool) {
	if !m.isAsking() || !m.question().Kind.PicksChild() || m.Tree.Parent(n) != m.question().Node {
		return nil, false
	}
	return m.give(answer(m.Tree.Position(n))), true
}
