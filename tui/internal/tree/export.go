package tree

import (
	"cmp"
	"io"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/view/figure"
	"boyi/tui/internal/ui"
)

// An export is the answers, so far, to the questions that x asks in turn.
type export struct {
	words   *say.Printer
	stem    string // of the file's name
	format  figure.Format
	picture figure.Picture
	step    int // of the search on screen, if it is under way
}

func (t *Tab) offerToExport() tea.Cmd {
	words, f := t.Words, t.focus()
	picture, err := figure.Of(f.Subject, f.Plan(), f.Search, 0)
	if err != nil {
		return ui.Alert(err)
	}
	picture.Symmetry = picture.Plan.Symmetry && f.Choice.IsGiven(settings.Symmetry)
	e := &export{words: words, stem: "tree", picture: picture, step: f.Step}
	if t.showsDocument() {
		e.picture.Title = t.edit.Title()
		e.stem = cmp.Or(disk.WithoutExtension(t.edit.Path), e.stem)
		if !t.excerpt.IsWhole() && picture.Tree == t.excerpt.Tree {
			e.picture.Comment = words.Sentences(words.Text("board.excerpt_about"), words.Text("figure.excerpt_values"))
		}
	}
	menu := ui.Menu{Title: words.Text("tab.export_title")}
	for i, format := range figure.Formats {
		menu.Items = append(menu.Items, ui.Item{
			Key: say.Int(i + 1), Label: words.Text(format.Label), Detail: words.Text(format.About),
			Do: func() tea.Cmd {
				e.format = format
				switch {
				case !format.IsPicture() && picture.IsSampled():
					return ui.Alert(format.Write(io.Discard, words, picture))
				case !format.IsPicture():
					return e.askWhere()
				case !picture.HasKey():
					return e.askHowDeep()
				}
				return e.askIfSolved()
			},
		})
	}
	if t.showsDocument() {
		menu.Items = append(menu.Items, ui.Item{Key: "s", Label: words.Text("edit.save_as"), Detail: words.Text("edit.save_as_about"), Do: t.edit.SaveAs})
	}
	return ui.Offer(menu)
}

func (e *export) askIfSolved() tea.Cmd {
	words := e.words
	items := []ui.Item{
		{Key: "1", Label: words.Text("figure.worksheet"), Detail: words.Text("figure.worksheet_about"), Do: func() tea.Cmd {
			e.stem += "-worksheet"
			return e.askHowDeep()
		}},
		{Key: "2", Label: words.Text("figure.key"), Detail: e.picture.Plan.Title(words), Do: func() tea.Cmd {
			e.stem, e.picture.Solved = e.stem+"-key", true
			return e.askHowDeep()
		}},
	}
	if e.step > 0 {
		items = append(items, ui.Item{Key: "3", Label: words.Text("figure.this_step"), Detail: say.Count(e.step), Do: func() tea.Cmd {
			e.stem, e.picture.Solved, e.picture.Step = e.stem+"-step-"+say.Int(e.step), true, &e.step
			return e.askHowDeep()
		}})
	}
	items = append(items, ui.Item{Key: say.Int(len(items) + 1), Label: words.Text("figure.bare"), Detail: words.Text("figure.bare_about"), Do: func() tea.Cmd {
		e.stem, e.picture.Solved, e.picture.Bare = e.stem+"-bare", true, true
		if e.step > 0 {
			e.picture.Step = &e.step
		}
		return e.askHowDeep()
	}})
	return ui.Offer(ui.Menu{Title: words.Text(e.format.Label), Items: items})
}

// askHowDeep asks only about a tree that is too large for a picture. A game is folded to fit.
func (e *export) askHowDeep() tea.Cmd {
	if e.picture.Tree == nil {
		return e.askWhere()
	}
	words := e.words
	depth, whole := figure.DeepestFit(e.picture.Tree)
	switch {
	case whole:
		return e.askWhere()
	case depth == 0:
		return ui.Alert(e.format.Write(io.Discard, words, e.picture))
	}
	limit := say.Args{"depth": say.Int(depth)}
	submit := func(answer string) (tea.Cmd, error) {
		wanted, ok := oneNumber(answer)
		if !ok || wanted < 1 || wanted > depth {
			return nil, say.Fail("figure.depth_hint", limit)
		}
		e.picture.Depth = wanted
		return e.askWhere(), nil
	}
	return ui.Ask(ui.Prompt{Title: words.Text("figure.depth_title"), Hint: words.Fill("figure.depth_hint", limit), Text: say.Int(depth), Submit: submit})
}

func (e *export) askWhere() tea.Cmd {
	return ui.Export{
		Title: e.words.Text("tab.export_title"), Suggestion: e.stem + e.format.Extension, Warning: e.format.Warning(e.picture.Tree),
		Write: func(w io.Writer) error { return e.format.Write(w, e.words, e.picture) },
	}.Ask(e.words)
}
