package sheet

import (
	"cmp"
	_ "embed" // the template
	"html/template"
	"io"
	"strconv"
	"strings"

	"boyi/engine"
	"boyi/engine/problem"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/figure"
	"boyi/tui/internal/tree/view/treeview"
)

//go:embed sheet.html
var layout string

// What the template is given. It escapes everything but the pictures, which package figure has escaped.
type (
	document struct {
		Language say.Language
		Title    string
		Note     string // on a key, how to make the sheet again
		IsKey    bool
		Labels   labels
		Copies   []printedCopy
	}
	labels      struct{ Name, ID, Mark, Convention, Working string }
	printedCopy struct {
		Number string
		Items  []printedItem
	}
	printedItem struct {
		Item
		Number           int // 0 for text alone, and for a copy's only problem
		Task, Convention string
		Picture          template.HTML
		Boards           []printedBoard
		Blanks           []string // what to fill in
		Answer           narrate.Answer
	}
	printedBoard struct {
		Name  string
		Cells []string
	}
)

// WriteQuestions writes what the students get.
func (s *Sheet) WriteQuestions(w io.Writer, words *say.Printer) error {
	return s.write(w, words, false)
}

// WriteKey writes the answers.
func (s *Sheet) WriteKey(w io.Writer, words *say.Printer) error { return s.write(w, words, true) }

func (s *Sheet) write(w io.Writer, words *say.Printer, isKey bool) error {
	d := document{Language: words.Language, Title: s.title(words), IsKey: isKey, Labels: labels{
		Name: words.Text("sheet.name"), ID: words.Text("sheet.id"), Mark: words.Text("sheet.mark"),
		Convention: words.Text("sheet.convention"), Working: words.Text("sheet.working"),
	}}
	if isKey {
		d.Title = words.Fill("sheet.key_title", say.Args{"title": d.Title})
		d.Note = words.Fill("sheet.key_note", say.Args{"seed": strconv.FormatInt(s.seed, 10)})
	}
	for i, items := range s.copies {
		printed, err := printCopy(words, items, isKey)
		if err != nil {
			return err
		}
		d.Copies = append(d.Copies, printedCopy{words.Fill("sheet.copy", say.Args{"copy": say.Int(i + 1)}), printed})
	}
	page := template.New("sheet").Funcs(template.FuncMap{"plain": plain})
	return template.Must(page.Parse(layout)).Execute(w, d)
}

// plain is say.Plain, but keeps a break between lines.
func plain(text string) string {
	if text == "\n" {
		return text
	}
	return say.Plain(text)
}

func (s *Sheet) title(words *say.Printer) string {
	if s.Title != "" || s.level == 0 {
		return cmp.Or(s.Title, words.Text("sheet.title"))
	}
	return words.Fill("sheet.level_title", say.Args{"level": words.Text(s.level.Name())})
}

func printCopy(words *say.Printer, items []Item, isKey bool) (printed []printedItem, err error) {
	number := 0
	for _, item := range items {
		if item.Problem == nil {
			if !isKey {
				printed = append(printed, printedItem{Item: item})
			}
			continue
		}
		p, err := printProblem(words, item, isKey)
		if err != nil {
			return nil, err
		}
		if len(items) > 1 {
			number++
		}
		p.Number = number
		printed = append(printed, p)
	}
	return printed, nil
}

func printProblem(words *say.Printer, item Item, isKey bool) (printedItem, error) {
	p := item.Problem
	s, err := item.search(words)
	if err != nil {
		return printedItem{}, err
	}
	printed := printedItem{Item: item, Task: narrate.Task(words, *p), Convention: narrate.Convention(words, *p), Boards: boards(p, s.Narrator)}
	if isKey {
		printed.Answer = answer(p, s)
	} else {
		printed.Blanks = blanks(words, p)
	}
	var svg strings.Builder
	picture := figure.Picture{Tree: p.Tree, Solved: isKey, Plan: item.Plan, Bare: true, Blank: p.Sums != nil}
	err = figure.Named("svg").Write(&svg, words, picture)
	printed.Picture = template.HTML(svg.String())
	return printed, err
}

// answer is the model answer. With an unknown leaf that is for one of its values, and then every case follows.
func answer(p *problem.Problem, s *treeview.Search) narrate.Answer {
	a := s.Answer(*p, s.Trace)
	if s.Unknown != nil {
		a.Result = s.Words.Sentences(s.Words.Fill("sheet.answer_supposing", say.Args{"value": s.Words.Number(s.Plan.Unknown.Value)}), a.Result)
		for _, c := range s.Unknown.Cases {
			a.Working = append(a.Working, s.Unknown.Case(c, s.Trace.HasWindows()))
		}
	}
	return a
}

func boards(p *problem.Problem, n *narrate.Narrator) (all []printedBoard) {
	for leaf := range engine.Node(p.Tree.Len()) {
		if board, ok := p.Sums[leaf].(problem.Board); ok {
			cells := strings.Split(strings.ReplaceAll(string(board[:]), string(rune(problem.Empty)), " "), "")
			all = append(all, printedBoard{n.Name(leaf), cells})
		}
	}
	return all
}

// blanks names the short answers that a problem has.
func blanks(words *say.Printer, p *problem.Problem) []string {
	value, move := words.Text("sheet.blank_value"), words.Text("sheet.blank_move")
	switch s := p.Settings; {
	case p.IsTally():
		return []string{words.Text("sheet.blank_next"), words.Text("sheet.blank_played")}
	case s.Algorithm == search.WinLose:
		return []string{move}
	case p.Tree.Kind(engine.Root) == engine.Chance:
		return []string{value}
	case s.Algorithm.Prunes() || s.Table:
		return []string{value, move, words.Text("sheet.blank_read")}
	}
	return []string{value, move}
}
