package watch

import (
	"cmp"
	"math"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/games"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// techniques are switched on in this order, each on top of those before it.
var techniques = []struct{ word, label string }{
	{"algo=minimax", "board.plain"}, {"algo=alphabeta", "board.pruning"}, {"order=guess", "board.ordering"},
	{"table", "board.table"}, {"symmetry", "board.symmetry"}, {"deepen", "board.deepening"},
}

// savings are how many positions a search visits with each technique that has been switched on so far.
type savings struct {
	base    settings.Choice // the settings that all of them share
	depth   int             // 0 for a search to the end
	visited []int
	last    int // the technique on screen
}

// newSavings picks a look-ahead that plain minimax can manage in a moment, unless the user has.
func newSavings(choice settings.Choice, at games.Position) *savings {
	const mostLines, deepest = 300_000, 9
	plan := choice.Fit(settings.InGame(at))
	s := &savings{depth: plan.Lookahead, last: -1}
	if !choice.IsGiven(settings.Lookahead) {
		moves := float64(max(len(at.Moves()), 4))
		if at.Game().Look == games.Discs { // where the moves soon grow more
			moves = max(moves, 8)
		}
		s.depth = min(max(int(math.Log(mostLines)/math.Log(moves)), 2), deepest)
		if at.Game().Look == games.Marks { // to the end
			s.depth = len(at.Moves())
		}
	}
	s.base = choice.Only(settings.Eval).And(settings.OfLookahead(max(s.depth, 1)))
	return s
}

// choice returns the settings with the techniques up to one.
func (s *savings) choice(last int) settings.Choice {
	choice := s.base
	for _, technique := range techniques[:last+1] {
		more, _ := settings.Parse(technique.word) // they are the table's own words
		choice = choice.And(more)
	}
	return choice
}

// nextTechnique switches one more on, or after the last starts again with none.
func (m *Model) nextTechnique() tea.Cmd {
	next := *cmp.Or(m.savings, newSavings(*m.choice, m.search.Thought.From))
	next.last = (next.last + 1) % len(techniques)
	return m.searchWith("watch.searching", next.choice(next.last), func(msg *shownMsg, _ *ui.Progress) {
		if next.last == len(next.visited) {
			next.visited = append(slices.Clip(next.visited), msg.search.Thought.Visited)
		}
		msg.savings, msg.atEnd = &next, true // the point of it is the count at the end
	})
}

func (s *savings) card(words *say.Printer) page.Card {
	card := page.NewCard(words.Fill("board.savings", say.Args{"depth": say.Int(s.depth)}), theme.Warn)
	card.Vital, card.Foot = true, ui.Keyed(words.Text("board.technique_offer"), theme.Muted)
	column := 0
	for _, technique := range techniques {
		column = max(column, canvas.Width(words.Text(technique.label)))
	}
	for i, technique := range techniques {
		label := canvas.Pad(words.Text(technique.label), column+1)
		card.Rows = append(card.Rows, page.Row{Component: func(f ui.Frame) string { return f.Line(s.bar(i, label, f.Width)) }})
	}
	return card
}

// bar returns a technique's row: what it still visits, and faintly what it has saved.
func (s *savings) bar(i int, label string, width int) canvas.Line {
	if i >= len(s.visited) {
		return canvas.Styled(" "+label, theme.Faint)
	}
	most := slices.Max(s.visited)
	digits := len(say.Count(most))
	room := max(width-canvas.Width(label)-digits-2, 1)
	filled := ui.Cells(s.visited[i], most, room)
	saved := max(ui.Cells(s.visited[max(i-1, 0)], most, room)-filled, 0)
	style, bar := page.Emphasis(i == s.last)
	count := say.Count(s.visited[i])
	return append(ui.Pointer(i == s.last).Add(label, style), ui.Bar(filled, bar, saved, "·", theme.Good)...).
		Add(strings.Repeat(" ", room-filled-saved+1+digits-len(count))+count, style)
}
