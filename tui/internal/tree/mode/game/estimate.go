package game

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/eval"
	"boyi/engine/games"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

func (w *Watch) judge(at games.Position) eval.Judgement {
	judged, _ := eval.Judge(at, w.insight.plan.Eval) // a plan's formula has been checked
	return judged
}

// estimate lists the terms of a position's estimate, and marks on its board the cells that count towards one feature.
func (w *Watch) estimate(at games.Position, b *board.Board) page.Card {
	judged := w.judge(at)
	card := page.NewCard(w.words.Fill("board.estimate", say.Args{"value": signed(w.words, judged.Value)}), theme.Warn)
	card.Foot = ui.Keyed(w.words.Text("board.term_offer"), theme.Muted)
	lit, feature := featureToMark(judged.Terms, w.turns)
	b.Mark(board.Counted, feature.Cells...)
	for i, term := range judged.Terms {
		mark, style := " ", theme.Text
		if i == lit {
			mark, style = "▶", theme.Bold
		} else if term.Value == 0 {
			style = theme.Muted
		}
		line := canvas.Styled(mark, theme.Warn).Add(canvas.Pad(signed(w.words, term.Value), 5), sideStyles[games.Favoured(term.Value)]|theme.Bold).
			Add(termName(w.words, term)+" ", style).Add(term.Working, theme.Muted)
		card.Rows = append(card.Rows, page.Row{Line: line, Lit: i == lit})
	}
	if lit >= 0 {
		card.Say(w.words.Fill("board.marked", say.Args{
			"name": feature.Name, "value": w.words.Number(feature.Value), "about": w.words.Text(feature.About),
		}), theme.Warn)
	}
	return card
}

// nextTerm marks another feature, or says that there is none to mark.
func (w *Watch) nextTerm() tea.Cmd {
	state := w.insight.Trace.At(w.Step())
	judged := w.judge(w.insight.From.After(state.Moves(state.Node)...))
	if term, _ := featureToMark(judged.Terms, 0); term < 0 || state.Step > 0 && state.Event != search.Evaluate {
		return ui.Refuse(w.words.Text("board.no_term"))
	}
	w.turns++
	return nil
}

// featureToMark returns the feature that is so many on, among those that have cells to show, and its term. That is -1 if none has.
func featureToMark(terms []eval.Term, turns int) (term int, feature games.Reading) {
	var owners []int
	var features []games.Reading
	for i, t := range terms {
		for _, reading := range t.Features {
			if len(reading.Cells) > 0 {
				owners, features = append(owners, i), append(features, reading)
			}
		}
	}
	if len(features) == 0 {
		return -1, games.Reading{}
	}
	return owners[turns%len(owners)], features[turns%len(features)]
}
