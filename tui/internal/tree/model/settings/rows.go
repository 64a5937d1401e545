package settings

import (
	"slices"
	"strings"

	"boyi/engine/eval"
	"boyi/engine/games"
	"boyi/tui/internal/say"
)

// A Row is a setting as the panel shows it.
type Row struct {
	*Setting
	Offers  []Option
	Current int    // an index of Offers
	Hint    string // for typing another word, in place of the setting's help
	Prefill string // the text that such typing begins with
}

// Row returns the setting with some words on offer, of which one is current.
func (s *Setting) Row(words []string, current string) Row {
	row := Row{Setting: s, Current: max(slices.Index(words, current), 0)}
	for _, word := range words {
		row.Offers = append(row.Offers, s.Option(word))
	}
	return row
}

// Rows returns one for each setting that there is a choice about. That may take a pass over a tree for each word.
func (c Choice) Rows(words *say.Printer, in Scope) (rows []Row) {
	plan := c.Fit(in)
	for _, s := range in.Settings() {
		if offers := c.Offers(in, s); offers != nil {
			rows = append(rows, in.annotate(words, s.Row(offers, s.In(plan))))
		}
	}
	return rows
}

func (treeScope) annotate(_ *say.Printer, row Row) Row { return row }

// annotate gives the row of evaluations what a student needs to write one: the features, and a formula to start from.
func (at gameScope) annotate(words *say.Printer, row Row) Row {
	if row.Setting != Eval {
		return row
	}
	g := at.Game()
	for i, offer := range row.Offers {
		if named := slices.IndexFunc(g.Evaluations, func(e games.Evaluation) bool { return e.Name == offer.Word }); named >= 0 {
			row.Offers[i].About = g.Evaluations[named].About
		}
	}
	hint := []string{words.Text("board.formula_hint")}
	for _, feature := range g.Features {
		hint = append(hint, feature.Name+"  "+words.Text(feature.About))
	}
	judged, _ := eval.Judge(at.Position, row.Offers[row.Current].Word) // a plan's formula has been checked
	row.Hint, row.Prefill = strings.Join(hint, "\n"), judged.Formula
	return row
}
