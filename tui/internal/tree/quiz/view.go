package quiz

import (
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/stage"
	"boyi/tui/internal/tree/treeview"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// mostSeen is the size of the largest tree that an ordinary window can be trusted to show whole.
const mostSeen = 40

// View returns the page.
func (m *Model) View() stage.Page {
	algorithm := m.Trace.Algorithm()
	page := stage.Page{
		Panel:  ui.Panel{Title: m.Search.Algorithm(algorithm), Foot: m.marks()},
		Scene:  m.Scene(m.Trace.Len()),
		Legend: stage.SearchLegend(m.Words, algorithm), Prose: 290,
	}
	if m.IsRandom() {
		args := say.Args{"level": say.Int(m.assignment.Level), "levels": say.Int(Levels), "seed": strconv.FormatInt(m.assignment.Seed, 10)}
		page.Panel.Title = m.Words.Text(levels[m.assignment.Level-1].name)
		page.Panel.Corner = canvas.Styled(m.Words.Fill("quiz.paper", args), theme.Muted)
	}
	switch {
	case m.Done():
		page.Cards = []stage.Card{m.summary()}
	case m.isAsking():
		page.Scene, page.Cards = m.scene(), []stage.Card{m.questionCard()}
	default:
		page.Scene, page.Cards = m.scene(), []stage.Card{m.feedback()}
	}
	if !m.Done() {
		page.Cards = append(page.Cards, stage.Listing(m.Words.Text("quiz.remember"), m.Words.Text("quiz.remember_"+algorithm.String())))
	}
	page.Board = stage.LastMove(m.Tree, page.Scene.Focus)
	return page
}

// marks shows a round's progress, a sign for each question.
func (m *Model) marks() canvas.Line {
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
func (m *Model) scene() treeview.Scene {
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

func (m *Model) lookAtQuestion(look treeview.Look, n engine.Node) treeview.Look {
	q, asking := m.questions[m.at], m.isAsking()
	if n == q.node {
		look.Mark, look.Style = treeview.Selected, theme.Accent|theme.Solid
	} else {
		look.Style &^= theme.Solid // only one node is in question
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

func (m *Model) lookAtMove(look treeview.Look, n engine.Node) treeview.Look {
	from := m.questions[m.at].node
	switch {
	case n == from:
		look.Style = look.Style.Colour() | theme.Solid
	case m.Tree.Parent(n) != from:
	case !m.isAsking() && n == m.Solution.Best(from):
		look.Mark, look.Style, look.Edge, look.EdgeStyle = treeview.Missed, theme.Good|theme.Solid, treeview.Heavy, theme.Good
	case !m.isAsking() && answer(m.Tree.Position(n)) == m.answers[m.at]:
		look.Mark, look.Style = treeview.Blunder, theme.Bad|theme.Solid
	case !m.isAsking():
	case m.Tree.Position(n) == m.choice:
		look.Mark, look.Style = treeview.Selected, theme.Accent|theme.Solid
		look.Edge, look.EdgeStyle = treeview.Lit, theme.Accent
	default:
		look.Mark, look.Style = treeview.Legal, theme.Accent
	}
	return look
}

func (m *Model) click(n engine.Node) (cmd tea.Cmd, acted bool) {
	if !m.isAsking() || m.questions[m.at].kind != askMove || m.Tree.Parent(n) != m.questions[m.at].node {
		return nil, false
	}
	m.record(answer(m.Tree.Position(n)))
	return nil, true
}
