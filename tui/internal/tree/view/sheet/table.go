package sheet

import (
	"io"
	"regexp"
	"strings"

	"boyi/engine"
	"boyi/engine/problem"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/view/treeview"
)

// A table is the short answers, with a row for each copy. The first row has the headings.
type table [][]string

// A cell is a short answer, under the message for its heading.
type cell struct{ heading, text string }

// table leaves out the trees that all copies share, unless there are no others. The total counts them.
func (s *Sheet) table(words *say.Printer) (table, error) {
	copies, pages := s.order.Copies, s.problems()
	if s.random == 0 {
		copies = 1
	}
	var rows table
	for i := range copies {
		headings, row, total := []string{words.Text("sheet.column_copy")}, []string{say.Int(i + 1)}, 0
		for _, p := range pages {
			found, err := p.search(words, i)
			if err != nil {
				return nil, err
			}
			w := problem.Worked{Problem: p.problemOn(i), Solution: found.Solution, Trace: found.Trace}
			total += w.Points()
			if !p.isRandom() && s.random > 0 {
				continue
			}
			for _, c := range cells(found, w) {
				headings, row = append(headings, numbered(p, len(pages))+words.Text(c.heading)), append(row, c.text)
			}
		}
		if len(pages) > 1 && total > 0 {
			headings, row = append(headings, words.Text("sheet.column_total")), append(row, say.Int(total))
		}
		if rows == nil {
			rows = table{headings}
		}
		rows = append(rows, row)
	}
	return rows, nil
}

func numbered(p page, problems int) string {
	if problems == 1 {
		return ""
	}
	return say.Int(p.number) + ". "
}

// shortAnswers returns what goes in a problem's blanks.
func shortAnswers(found *treeview.Search, w problem.Worked) (answers []cell) {
	switch s := found.Selection; {
	case s != nil:
		return []cell{{"sheet.blank_next", found.Name(s.Path[1])}, {"sheet.blank_played", found.Name(s.Best())}}
	case w.IsTally():
		return []cell{{"sheet.blank_next", found.Name(w.Best())}, {"sheet.blank_played", found.Name(w.MostVisited())}}
	}
	end := w.Trace.At(w.Trace.Len())
	if !w.Trace.HasLabels() && !found.Plan.BestCase {
		answers = append(answers, cell{"sheet.blank_value", found.Found(end, engine.Root)})
	}
	if w.Tree.Kind(engine.Root) != engine.Chance && w.Best() != engine.None && !found.Plan.BestCase {
		answers = append(answers, cell{"sheet.blank_move", found.Move(engine.Root, w.Best())})
	}
	if read, _ := end.Leaves(); w.Trace.HasWindows() || w.Settings.Table {
		answers = append(answers, cell{"sheet.blank_read", say.Int(read)})
	}
	return answers
}

// cells adds to the short answers what the exam's form gives its points for.
func cells(found *treeview.Search, w problem.Worked) []cell {
	all := shortAnswers(found, w)
	if w.Points() == 0 {
		return all
	}
	var values, cuts []string
	for step := range w.Trace.Len() + 1 {
		switch at := w.Trace.At(step); at.Event {
		case search.Finish:
			values = append(values, found.Name(at.Node)+"="+found.Found(at, at.Node))
		case search.Cut:
			cuts = append(cuts, found.Name(at.Node)+":"+found.Words.Symbols(cutSigns[at.Cause().Kind]))
		}
	}
	all = append(all, cell{"sheet.column_values", strings.Join(values, " ")})
	if w.Trace.HasWindows() {
		all = append(all, cell{"sheet.column_cuts", strings.Join(cuts, " ")})
	}
	return append(all, cell{"sheet.column_points", say.Int(w.Points())})
}

var cutSigns = map[search.CutKind]string{search.AlphaCut: "α", search.BetaCut: "β"}

var plainNumber = regexp.MustCompile(`^-?\d+(\.\d+)?$`)

// WriteTable writes the table that opens the key as CSV.
func (s *Sheet) WriteTable(w io.Writer, words *say.Printer) error {
	rows, err := s.table(words)
	if err != nil {
		return err
	}
	for _, row := range rows {
		for i, text := range row {
			if !plainNumber.MatchString(text) {
				row[i] = say.Cell(text)
			}
		}
	}
	return say.WriteSheet(w, rows)
}
