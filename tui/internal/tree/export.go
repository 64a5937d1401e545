package tree

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"boyi/tui/internal/disk"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/figure"
	"boyi/tui/internal/tree/recipe"
	"boyi/tui/internal/ui"
)

// An export is the answers, so far, to the questions that x asks in turn.
type export struct {
	desk    *ui.Desk
	stem    string // of the file's name
	format  figure.Format
	picture figure.Picture
}

func (t *Tab) offerToExport() {
	words, n := t.desk.Words, t.shown()
	e := &export{desk: t.desk, stem: "tree", picture: figure.Picture{Tree: n.Tree, Algorithm: t.algorithmShown()}}
	if path := t.edit.Path; path != "" && !t.isBorrowed() {
		e.stem = strings.TrimSuffix(path, filepath.Ext(path))
	}
	menu := ui.Menu{Title: words.Text("tab.export_title")}
	for i, format := range figure.Formats {
		menu.Items = append(menu.Items, ui.Item{
			Key: say.Int(i + 1), Label: words.Text("figure.name_" + format.Name), Detail: words.Text("figure.about_" + format.Name),
			Do: func() {
				if e.format = format; format.IsPicture() {
					e.askIfSolved(n.Algorithm(e.picture.Algorithm))
				} else {
					e.askWhere()
				}
			},
		})
	}
	t.desk.Offer(menu)
}

func (e *export) askIfSolved(algorithm string) {
	words := e.desk.Words
	e.desk.Offer(ui.Menu{Title: words.Text("figure.name_" + e.format.Name), Items: []ui.Item{
		{Key: "1", Label: words.Text("figure.worksheet"), Detail: words.Text("figure.worksheet_about"), Do: func() {
			e.stem += "-worksheet"
			e.askHowDeep()
		}},
		{Key: "2", Label: words.Text("figure.key"), Detail: algorithm, Do: func() {
			e.stem, e.picture.Solved = e.stem+"-key", true
			e.askHowDeep()
		}},
	}})
}

// askHowDeep asks only about a tree that is too large for a picture.
func (e *export) askHowDeep() {
	words := e.desk.Words
	depth, whole := figure.DeepestFit(e.picture.Tree)
	if whole {
		e.askWhere()
		return
	}
	if depth == 0 {
		e.desk.Alert(e.format.Write(io.Discard, words, e.picture))
		return
	}
	limit := say.Args{"depth": say.Int(depth)}
	e.desk.Ask(ui.Prompt{Title: words.Text("figure.depth_title"), Hint: words.Fill("figure.depth_hint", limit), Text: say.Int(depth),
		Submit: func(answer string) error {
			numbers, err := recipe.Numbers(answer)
			if err != nil || len(numbers) != 1 || numbers[0] < 1 || numbers[0] > depth {
				return say.Fail("figure.depth_hint", limit)
			}
			e.picture.Depth = numbers[0]
			e.askWhere()
			return nil
		}})
}

func (e *export) askWhere() {
	e.desk.AskForPath(e.desk.Words.Text("tab.export_title"), e.stem+e.format.Extension, func(path string) {
		if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
			e.write(path)
		} else {
			e.desk.AskToReplace("file.replace_text", path, func() { e.write(path) }, e.askWhere)
		}
	})
}

func (e *export) write(path string) {
	words := *e.desk.Words // a copy, since the language may be switched meanwhile
	e.desk.Commit(words.Text("edit.saving"), func() func() {
		var text bytes.Buffer
		err := e.format.Write(&text, &words, e.picture)
		if err == nil {
			err = say.InFile(path, disk.Write(path, text.Bytes()))
		}
		return func() {
			if e.desk.Alert(err); err == nil {
				e.desk.Notify(words.Fill("edit.saved", say.Args{"path": disk.Absolute(path)}))
			}
		}
	})
}
