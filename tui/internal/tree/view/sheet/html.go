package sheet

import (
	"cmp"
	_ "embed" // the template
	"html/template"
	"io"
	"slices"
	"strconv"
	"strings"

	"boyi/engine"
	"boyi/engine/problem"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/course"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/board"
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
		Table    table // on a key
		Copies   []printedCopy
	}
	labels      struct{ Name, ID, Mark, Convention, Working string }
	printedCopy struct {
		Number string
		Items  []printedItem
	}
	printedItem struct {
		course.Page
		Number           int // 0 for text alone, and for a sheet's only problem
		IsProblem        bool
		Task, Convention string
		Opening          string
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
	d := s.document(words)
	for i := range s.order.Copies {
		if err := s.addCopy(&d, words, i, s.pages); err != nil {
			return err
		}
	}
	return d.write(w)
}

// WriteKey writes the table of answers, then the working: once for the trees that all copies share, and for each copy's own.
func (s *Sheet) WriteKey(w io.Writer, words *say.Printer) (err error) {
	d := s.document(words)
	d.IsKey, d.Title = true, words.Fill("sheet.key_title", say.Args{"title": d.Title})
	if d.Table, err = s.table(words); err != nil {
		return err
	}
	if shared := slices.DeleteFunc(s.problems(), page.isRandom); len(shared) > 0 {
		if err := s.addCopy(&d, words, 0, shared); err != nil {
			return err
		}
		d.Copies[0].Number = words.Text("sheet.every_copy")
	}
	own := slices.DeleteFunc(s.problems(), func(p page) bool { return !p.isRandom() })
	for i := 0; i < s.order.Copies && len(own) > 0; i++ {
		d.Note = words.Fill("sheet.key_note", say.Args{"seed": strconv.FormatInt(s.order.Seed, 10)})
		if err := s.addCopy(&d, words, i, own); err != nil {
			return err
		}
	}
	return d.write(w)
}

func (s *Sheet) document(words *say.Printer) document {
	title := cmp.Or(s.title, words.Text("sheet.title"))
	if s.title == "" && s.order.Level != 0 {
		title = words.Fill("sheet.level_title", say.Args{"level": words.Text(s.order.Level.Name())})
	}
	return document{Language: words.Language, Title: title, Labels: labels{
		Name: words.Text("sheet.name"), ID: words.Text("sheet.id"), Mark: words.Text("sheet.mark"),
		Convention: words.Text("sheet.convention"), Working: words.Text("sheet.working"),
	}}
}

func (d document) write(w io.Writer) error {
	html := template.New("sheet").Funcs(template.FuncMap{"plain": plain})
	return template.Must(html.Parse(layout)).Execute(w, d)
}

// plain is say.Plain, but keeps a break between lines.
func plain(text string) string {
	if text == "\n" {
		return text
	}
	return say.Plain(text)
}

func (s *Sheet) addCopy(d *document, words *say.Printer, copyIndex int, pages []page) error {
	printed := printedCopy{Number: words.Fill("sheet.copy", say.Args{"copy": say.Int(copyIndex + 1)})}
	for _, p := range pages {
		item := printedItem{Page: p.Page}
		if p.problems != nil {
			if err := item.setProblem(words, p, copyIndex, d.IsKey); err != nil {
				return err
			}
			item.Opening = s.opening(words, p, copyIndex)
		} else if p.Exhibit != nil && p.Exhibit.Choice.HasGame() {
			item.Picture = template.HTML(figure.Board(board.Of(p.Exhibit.Start)))
		}
		if len(s.pages) > 1 {
			item.Number = p.number
		}
		printed.Items = append(printed.Items, item)
	}
	d.Copies = append(d.Copies, printed)
	return nil
}

func (item *printedItem) setProblem(words *say.Printer, on page, copyIndex int, isKey bool) error {
	p := on.problemOn(copyIndex)
	s, err := on.search(words, copyIndex)
	if err != nil {
		return err
	}
	item.IsProblem, item.Task, item.Convention, item.Boards = true, narrate.Task(words, p), narrate.Convention(words, p), boards(p, s.Narrator)
	if on.plan.BestCase {
		item.Task = words.Text("sheet.task_best_case")
		item.Convention = narrate.Convention(words, on.plan.Problem(s.Tree))
	}
	if isKey {
		item.Answer = answer(p, s)
	}
	for _, blank := range shortAnswers(s, problem.Worked{Problem: p, Solution: s.Solution, Trace: s.Trace}) {
		item.Blanks = append(item.Blanks, words.Text(blank.heading))
	}
	var svg strings.Builder
	err = figure.Named("svg").Write(&svg, words, figure.Picture{Tree: p.Tree, Solved: isKey, Plan: on.plan, Bare: true, Blank: p.Sums != nil})
	item.Picture = template.HTML(svg.String())
	return err
}

// answer is the model answer. With an unknown leaf that is for one of its values, and then every case follows.
func answer(p problem.Problem, s *treeview.Search) narrate.Answer {
	a := s.ModelAnswer(p)
	if s.Unknown != nil {
		a.Result = s.Words.Sentences(s.Words.Fill("sheet.answer_supposing", say.Args{"value": s.Words.Number(s.Plan.Unknown.Value)}), a.Result)
		for _, c := range s.Unknown.Cases {
			a.Working = append(a.Working, s.Unknown.Case(c, s.Trace.HasWindows()))
		}
	}
	return a
}

func boards(p problem.Problem, n *narrate.Narrator) (all []printedBoard) {
	for leaf := range engine.Node(p.Tree.Len()) {
		if board, ok := p.Sums[leaf].(problem.Board); ok {
			cells := strings.Split(strings.ReplaceAll(string(board[:]), string(rune(problem.Empty)), " "), "")
			all = append(all, printedBoard{n.Name(leaf), cells})
		}
	}
	return all
}
