package tree

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/assets"
	"boyi/engine/notation"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/document"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/ui"
)

// An example is a file in assets/examples/trees, with the messages for its name and for what it shows.
type example struct{ file, name, about string }

var examples = []example{
	{"exercise", "example.name_exercise", "example.about_exercise"},
	{"three_rules", "example.name_three_rules", "example.about_three_rules"},
	{"three_kingdoms", "example.name_three_kingdoms", "example.about_three_kingdoms"},
	{"large", "example.name_large", "example.about_large"},
	{"three_by_three", "example.name_three_by_three", "example.about_three_by_three"},
	{"deep_cut", "example.name_deep_cut", "example.about_deep_cut"},
	{"dice", "example.name_dice", "example.about_dice"},
	{"tallies", "example.name_tallies", "example.about_tallies"},
	{"blank", "example.name_blank", "example.about_blank"},
}

// firstExample returns the example that suits the algorithm that was asked for.
func firstExample(c settings.Choice) string {
	switch algorithm, given := c.Algorithm(); {
	case !given || algorithm == search.WinLose || c.Values().BestCase || c.Values().Misere:
		return "exercise"
	case algorithm == search.MonteCarlo:
		return "tallies"
	case algorithm == search.Expectimax:
		return "dice"
	}
	return "three_by_three"
}

func (t *Tab) example(file string) *document.Document {
	name := examples[slices.IndexFunc(examples, func(e example) bool { return e.file == file })].name
	text, err := assets.Files.ReadFile("examples/trees/" + file + ".txt")
	var d *document.Document
	if err == nil {
		d, err = document.Read(t.Words, name, "", string(text), document.Instructions{Options: notation.Options{Misere: t.options.Reading.Misere}})
	}
	if err != nil {
		panic(err) // the examples are embedded, and a test opens each
	}
	return d
}

// openExample stays in the mode, unless the example has nothing to show there.
func (t *Tab) openExample(file string) tea.Cmd {
	mode := t.mode
	if file == "blank" {
		mode = editMode
	} else if file == "deep_cut" && mode == playMode {
		mode, t.choice = watchMode, t.choice.And(settings.Of(search.AlphaBeta))
	} else if file == "tallies" {
		mode, t.choice = watchMode, t.choice.And(settings.Of(search.MonteCarlo))
	}
	return t.open(t.example(file), mode)
}

// Examples lists unsaved work, the command line's files, the games and the built-in trees.
func (t *Tab) Examples() []ui.Item {
	words := t.Words
	var items []ui.Item
	for _, draft := range t.drafts {
		items = append(items, ui.Item{
			Label: draft.Title(words), Detail: words.Fill("tab.draft", say.Args{"time": draft.Time.Format("2006-01-02 15:04")}),
			Do: func() tea.Cmd { return t.restore(draft) },
		})
	}
	items = append(items, t.paperItems()...)
	for _, file := range t.files {
		items = append(items, ui.Item{Label: file.Name, Detail: file.Path, Do: func() tea.Cmd { return t.reopen(file, document.Instructions{Options: t.options.Reading}) }})
	}
	items = append(items, t.gameItems()...)
	offer := func(name, about string, do func() tea.Cmd) {
		items = append(items, ui.Item{Label: words.Text(name), Detail: words.Text(about), Do: do})
	}
	for _, e := range examples {
		offer(e.name, e.about, func() tea.Cmd { return t.openExample(e.file) })
	}
	for _, m := range makers {
		offer(m.name, m.about, func() tea.Cmd {
			if m.suggestion == "" {
				return t.generate(m, "")
			}
			return t.askFor(m, m.suggestion, nil)
		})
	}
	return items
}
