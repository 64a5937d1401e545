package watch

import (
	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

var eventTitles = [...]string{
	search.Enter: "watch.enter", search.Read: "watch.read", search.Rise: "watch.rise",
	search.Finish: "watch.finish", search.Evaluate: "watch.evaluate", search.Recall: "watch.recall",
	search.Dismiss: "watch.dismiss", search.Summarize: "watch.finish",
}

// View returns the page.
func (m *Model) View() page.Content {
	s := m.search
	if s.Sampling != nil {
		return m.viewSampling()
	} else if s.Selection != nil {
		return m.viewSelection()
	}
	state, n := s.At(m.Step())
	position := n.Words.Fill("watch.step", say.Args{"step": say.Count(state.Step), "steps": say.Count(s.Trace.Len())})
	if s.Plan.Deepen {
		position = passName(n, state) + " · " + position
	}
	content := page.Content{
		Panel: ui.Panel{Title: s.Plan.Title(n.Words), Foot: canvas.Plain(counters(n, state))},
		Scene: s.Scene(state.Step), Legend: page.Legend(s.Legend()), Prose: 220,
		Strip: func(f ui.Frame) string { return m.timeline.View(f, position) },
	}
	content.Board = page.LastMove(n.Tree, content.Scene.Focus)
	if m.hiding {
		content.Scene.Look = withoutUnread(content.Scene, state)
	}
	content.Cards = []page.Card{m.explanation(*n, state), codeCard(n, state, &content.Scene)}

	atRest := state.Step == 0 || m.Done()
	switch {
	case s.Unknown != nil && s.Unknown.Cases != nil && (atRest || !s.Trace.HasWindows()):
		content.Gauge, content.Cards[1] = m.drawCases, m.casesCard()
	case s.Trace.HasWindows():
		content.Gauge = func(area canvas.Area) { m.drawNumberLine(area, n, state) }
	}
	switch {
	case m.reads != nil && m.Done():
		content.Cards = []page.Card{m.workCard(), content.Cards[0]}
	case m.reads != nil:
		content.Cards = append(content.Cards, m.workCard())
	case s.Unknown != nil && s.Unknown.Cases != nil && m.Done():
		content.Cards[0], content.Cards[1] = content.Cards[1], content.Cards[0]
	}
	if s.Thought != nil {
		m.addGame(&content, state)
	} else if m.Answer == AtTheEnd && m.Done() {
		content.Cards = m.answerCards()
	}
	return content
}

func passName(n *narrate.Narrator, state search.State) string {
	return n.Words.Fill("watch.pass", say.Args{"depth": say.Int(state.Lookahead())})
}

// counters says how much work the pass has done by a step.
func counters(n *narrate.Narrator, state search.State) string {
	read, cut := state.Leaves()
	text := n.Words.Fill("watch.counters", say.Args{"read": say.Count(read), "leaves": say.Count(n.Tree.Leaves(engine.Root))})
	if state.Trace().HasWindows() {
		text += n.Words.Fill("watch.skipped", say.Args{"count": say.Count(cut)})
	}
	if state.Lookahead() > 0 {
		text += n.Words.Fill("watch.estimated", say.Args{"count": say.Count(state.Count(search.Evaluate))})
	}
	if state.Trace().Settings().Table {
		text += n.Words.Fill("watch.recalled", say.Args{"count": say.Count(state.Count(search.Recall))})
	}
	return text
}

// outcome says what the whole search comes to.
func (m *Model) outcome() string {
	if t := m.search.Thought; t != nil && t.Best == search.NoMove {
		return narrate.Effort(m.words, t)
	} else if t != nil {
		return m.words.Fill("board.best_move", say.Args{"move": narrate.MoveName(m.words, t.From, t.Best)}) + " · " + narrate.Effort(m.words, t)
	}
	if s := m.search.Selection; s != nil {
		return m.words.Fill("watch.selects_next", say.Args{"move": m.search.Name(s.Path[1])})
	}
	end, n := m.search.At(m.search.Trace.Len())
	return n.Name(engine.Root) + " " + n.Known(end, engine.Root) + " · " + counters(n, end)
}

// withoutUnread hides each leaf's value until the search reads it, as it is hidden from the search.
func withoutUnread(scene treeview.Scene, state search.State) func(engine.Node) treeview.Look {
	return func(n engine.Node) treeview.Look {
		look := scene.Look(n)
		switch {
		case !scene.Tree.IsLeaf(n) || state.Status(n) == search.Done:
		case scene.IsNumber(n):
			look.Name = "?"
		default:
			look.Note = "?"
		}
		return look
	}
}

// explanation takes a narrator of its own, since it sets how that speaks.
func (m *Model) explanation(n narrate.Narrator, state search.State) page.Card {
	n.Discreet = m.hiding
	card := page.NewCard("", theme.Accent)
	card.Steady = true
	card.Say(n.Step(state), theme.Text)
	switch {
	case state.Step == 0:
		card.Title = n.Words.Text("watch.start")
		card.Gap()
		card.Add(ui.Keyed(n.Words.Text("watch.begin"), theme.Muted))
	case state.Event == search.Cut:
		card.Title, card.Style = n.CutName(state.Cause().Kind), theme.Bad
	case m.Done():
		card.Title, card.Style = n.Words.Text("watch.done"), theme.Good
	case state.Event == search.Start || state.EndsPass():
		card.Title, card.Style = passName(&n, state), theme.Warn
	default:
		card.Title = n.Words.Text(eventTitles[state.Event])
	}
	return card
}
