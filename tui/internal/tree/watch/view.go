package watch

import (
	"strings"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/stage"
	"boyi/tui/internal/tree/treeview"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

var (
	eventTitles = [...]string{
		search.Start: "watch.start", search.Enter: "watch.enter", search.Read: "watch.read",
		search.Rise: "watch.rise", search.Cut: "watch.cut_off", search.Finish: "watch.finish",
	}
	orderNames = [...]string{asWritten: "watch.as_written", bestFirst: "watch.best_first", worstFirst: "watch.worst_first"}
)

// View returns the page.
func (m *Model) View() stage.Page {
	s, words := m.search, m.written.Words
	state := s.Trace.At(m.timeline.At())
	read, cut := state.Leaves()
	counts := say.Args{
		"read": say.Count(read), "cut": say.Count(cut), "leaves": say.Count(s.Tree.Leaves(engine.Root)),
		"step": say.Count(state.Step), "steps": say.Count(s.Trace.Len()),
	}
	page := stage.Page{
		Panel: ui.Panel{Title: s.Algorithm(m.Algorithm()), Foot: canvas.Plain(words.Fill("watch.counters", counts))},
		Scene: s.Scene(state.Step), Legend: stage.SearchLegend(words, m.Algorithm()),
		Cards: []stage.Card{m.explanation(state)}, Prose: 220,
		Strip: func(f ui.Frame) string { return m.timeline.View(f, words.Fill("watch.step", counts)) },
	}
	page.Board = stage.LastMove(s.Tree, page.Scene.Focus)
	if m.Algorithm().Prunes() {
		page.Gauge = func(area canvas.Area) { m.drawNumberLine(area, state) }
	}
	if m.hiding {
		page.Scene.Look = withoutUnread(page.Scene, state)
	}
	if m.order != asWritten {
		page.Panel.Corner = canvas.Styled(words.Text(orderNames[m.order]), theme.Warn)
	}
	switch {
	case m.reads != nil && m.Done():
		page.Cards = []stage.Card{m.work(), page.Cards[0]}
	case m.reads != nil:
		page.Cards = append(page.Cards, m.code(state), m.work())
	default:
		page.Cards = append(page.Cards, m.code(state))
	}
	return page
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

func (m *Model) explanation(state search.State) stage.Card {
	words := m.written.Words
	card := stage.NewCard(words.Text(eventTitles[state.Event]), theme.Accent)
	card.Steady = true
	card.Say(m.search.Step(state), theme.Text)
	switch {
	case state.Event == search.Start:
		card.Gap()
		card.Add(ui.Keyed(words.Text("watch.begin"), theme.Muted))
	case state.Event == search.Cut:
		card.Style = theme.Bad
	case m.Done():
		card.Title, card.Style = words.Text("watch.done"), theme.Good
	}
	return card
}

// eventTags are the letters by which a line of pseudocode names the steps that light it.
const eventTags = "SELRCF"

// shortLimits names α and β in ASCII as the drawing does, which also keeps the lines short.
var shortLimits = strings.NewReplacer("alpha", "a", "beta", "b")

// code shows the pseudocode. Each line of its message is a tag, a bar and the text.
func (m *Model) code(state search.State) stage.Card {
	words, algorithm := m.written.Words, m.Algorithm()
	card := stage.NewCard(words.Text("watch.code"), theme.Text)
	name := "watch.code_" + search.WinLose.String()
	if algorithm != search.WinLose {
		kind := kindInCode(m.search.Tree, state)
		card.Corner = canvas.Styled(m.search.Player(kind), treeview.PlayerStyle(kind))
		if name = "watch.code_" + kind.String(); algorithm.Prunes() {
			name += "_pruning"
		}
	}
	test := words.Symbols("≥")
	if algorithm == search.AlphaBetaStrict {
		test = ">"
	}
	for line := range strings.Lines(words.Fill(name, say.Args{"test": test})) {
		tag, text, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "|")
		text = shortLimits.Replace(text)
		row := stage.Row{Line: canvas.Styled(" "+text, theme.Muted)}
		if tag == eventTags[state.Event:state.Event+1] {
			row = stage.Row{Line: canvas.Styled("▶", theme.Accent).Add(text, theme.Bold), Lit: true}
		}
		card.Rows = append(card.Rows, row)
	}
	return card
}

// work compares the leaves that each order reads with plain minimax, which reads them all.
func (m *Model) work() stage.Card {
	const barWidth = 9
	words, leaves := m.written.Words, m.search.Tree.Leaves(engine.Root)
	card := stage.NewCard(words.Text("watch.work"), theme.Warn)
	card.Corner = canvas.Plain(words.Fill("watch.plain", say.Args{"leaves": say.Count(leaves)}))
	for _, o := range []order{bestFirst, asWritten, worstFirst} {
		mark, style, bar := " ", theme.Text, theme.Muted
		if o == m.order {
			mark, style, bar = "▶", theme.Bold, theme.Accent
		}
		filled := (m.reads[o]*barWidth + leaves - 1) / leaves
		line := canvas.Styled(mark, theme.Accent).Add(canvas.Pad(words.Text(orderNames[o]), 12), style).
			Add(strings.Repeat("■", filled), bar).Add(strings.Repeat("·", barWidth-filled), theme.Faint).
			Add(" "+say.Count(m.reads[o]), style)
		card.Rows = append(card.Rows, stage.Row{Line: line, Lit: o == m.order})
	}
	return card
}
