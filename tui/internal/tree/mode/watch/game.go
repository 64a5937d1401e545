package watch

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// This file has what a search that grew its own tree from rules adds: boards, and totals that can be opened.

func (m *Model) gameKeys() ui.KeyMap {
	return ui.KeyMap{
		ui.On("enter", "board.open_total", m.openTotal).When(m.search.Trace.At(m.Step()).Event == search.Summarize),
		ui.On("esc", "board.close_total", ui.Just(m.closeTotal)).When(len(m.above) > 0),
		ui.On("b", "board.next_technique", m.nextTechnique),
		ui.On("e", "board.next_term", m.nextTerm).Needs(m.search.Thought.Lookahead > 0, "board.no_term"),
	}
}

// openTotal searches again below the node in hand, and shows that search.
func (m *Model) openTotal() tea.Cmd {
	outer, state := m.searched, m.search.Trace.At(m.Step())
	return ui.Work(m.words.Text("watch.searching"), func(progress *ui.Progress) tea.Msg {
		inner, err := outer.search.Below(progress.Context(), state)
		if err != nil {
			return ui.Failure(err)
		}
		return shownMsg{to: m, searched: searchedOf(treeview.Show(inner), outer.madeFor), inside: true}
	})
}

func (m *Model) closeTotal() {
	last := m.above[len(m.above)-1]
	m.above = m.above[:len(m.above)-1]
	m.show(last.searched)
	m.Seek(last.step)
}

// addGame gives the page of a step its board, and the cards about the game.
func (m *Model) addGame(content *page.Content, state search.State) {
	at := m.search.Thought.From.After(state.Moves(content.Scene.Focus)...)
	content.Board, content.Still, content.Prose = board.Of(at), true, 260
	content.Panel = ui.Panel{Title: m.search.Plan.Limits(m.words), Foot: canvas.Plain(gameCounters(m.words, state))}
	switch hasTerms := m.search.Plan.Eval != ""; {
	case m.savings != nil && m.Done():
		content.Cards = []page.Card{m.savings.card(m.words), content.Cards[0]}
	case state.Event == search.Evaluate && hasTerms:
		content.Cards = []page.Card{m.estimate(at, content.Board), content.Cards[0]}
	case state.Event == search.Summarize:
		content.Cards[0].Add(ui.Keyed(m.words.Text("board.open_offer"), theme.Muted))
	case state.Step == 0 && state.Lookahead() > 0 && hasTerms:
		content.Cards = []page.Card{content.Cards[0], m.estimate(at, content.Board)}
	}
}

// gameCounters says how much work the pass has done by a step.
func gameCounters(words *say.Printer, state search.State) string {
	text := words.Fill("board.entered", say.Args{"entered": say.Count(state.Count(search.Enter))})
	if estimated := state.Count(search.Evaluate); estimated > 0 {
		text += words.Fill("board.estimated", say.Args{"estimated": say.Count(estimated)})
	}
	if hidden := inTotals(state); hidden > 0 {
		text += words.Fill("board.in_totals", say.Args{"positions": say.Count(hidden)})
	}
	if _, cut := state.Leaves(); state.Trace().HasWindows() {
		text += words.Fill("board.cut", say.Args{"cut": say.Count(cut)})
	}
	if recalled := state.Count(search.Recall); recalled > 0 {
		text += words.Fill("board.recalled", say.Args{"recalled": say.Count(recalled)})
	}
	return text
}

// inTotals returns how many of the positions visited by a step are kept only as totals.
func inTotals(state search.State) (positions int) {
	for n := range engine.Node(state.Tree().Len()) {
		if state.Reached(n) == search.Summarize {
			positions += 1 + state.Hidden(n)
		}
	}
	return positions
}
