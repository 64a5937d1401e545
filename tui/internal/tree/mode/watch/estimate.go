package watch

import (
	"cmp"
	"math"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/eval"
	"boyi/engine/games"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

func (m *Model) judge(at games.Position) eval.Judgement {
	judged, _ := eval.Judge(at, m.search.Plan.Eval) // a plan's formula has been checked
	return judged
}

// estimate lists the terms of a position's estimate, and marks on its board the cells that count towards one feature.
func (m *Model) estimate(at games.Position, b *board.Board) page.Card {
	judged := m.judge(at)
	card := page.NewCard(m.words.Fill("board.estimate", say.Args{"value": narrate.Signed(m.words, judged.Value)}), theme.Warn)
	card.Foot = ui.Keyed(m.words.Text("board.term_offer"), theme.Muted)
	lit, feature := featureToMark(judged.Terms, m.turns)
	b.Mark(board.Noted, feature.Cells...)
	shown, others := weightiest(judged.Terms, lit), 0.0
	for i, term := range judged.Terms {
		if !slices.Contains(shown, i) {
			others += term.Value
			continue
		}
		style := theme.Text
		if i == lit {
			style = theme.Bold
		} else if term.Value == 0 {
			style = theme.Muted
		}
		card.Point(i == lit, m.amount(term.Value).Add(narrate.TermName(m.words, term)+" ", style).Add(term.Working, theme.Muted))
	}
	if more := len(judged.Terms) - len(shown); more > 0 {
		card.Point(false, m.amount(others).Add(m.words.Fill("board.other_terms", say.Args{"count": say.Int(more)}), theme.Muted))
	}
	if lit >= 0 {
		card.Say(m.words.Fill("board.marked", say.Args{
			"name": feature.Name, "value": m.words.Number(feature.Value), "about": m.words.Text(feature.About),
		}), theme.Warn)
	}
	return card
}

func (m *Model) amount(value float64) canvas.Line {
	return canvas.Styled(canvas.Pad(narrate.Signed(m.words, value), 5), treeview.SideStyle(games.Favoured(value))|theme.Bold)
}

// weightiest returns the places of as many terms as a card has rows for: the lit one, and the largest.
func weightiest(terms []eval.Addend, lit int) (places []int) {
	const mostRows = 5
	weight := func(i int) float64 {
		if i == lit {
			return math.Inf(1)
		}
		return math.Abs(terms[i].Value)
	}
	for i := range terms {
		places = append(places, i)
	}
	if len(places) <= mostRows {
		return places
	}
	slices.SortStableFunc(places, func(a, b int) int { return cmp.Compare(weight(b), weight(a)) })
	return places[:mostRows-1]
}

// nextTerm marks another feature, or says that there is none to mark.
func (m *Model) nextTerm() tea.Cmd {
	state := m.search.Trace.At(m.Step())
	judged := m.judge(m.search.Thought.From.After(state.Moves(state.Node)...))
	if term, _ := featureToMark(judged.Terms, 0); term < 0 || state.Step > 0 && state.Event != search.Evaluate {
		return ui.Refuse(m.words.Text("board.no_term"))
	}
	m.turns++
	return nil
}

// featureToMark returns the feature that is so many on, among those that have cells to show, and its term. That is -1 if none has.
func featureToMark(terms []eval.Addend, turns int) (term int, feature games.Measurement) {
	var owners []int
	var features []games.Measurement
	for i, t := range terms {
		for _, reading := range t.Features {
			if len(reading.Cells) > 0 {
				owners, features = append(owners, i), append(features, reading)
			}
		}
	}
	if len(features) == 0 {
		return -1, games.Measurement{}
	}
	return owners[turns%len(owners)], features[turns%len(features)]
}
