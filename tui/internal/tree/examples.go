package tree

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/assets"
	"boyi/engine/notation"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/document"
	"boyi/tui/internal/tree/stage"
	"boyi/tui/internal/ui"
)

// examples are the files in assets/examples/trees. Each has a message for its name, and one for what it shows.
var examples = []string{"exercise", "three_rules", "three_kingdoms", "large", "three_by_three", "deep_cut", "dice", "blank"}

// firstExample returns the example that suits the algorithm that was asked for.
func firstExample(p stage.Preference) string {
	switch algorithm, given := p.Algorithm(); {
	case !given || algorithm == search.WinLose:
		return "exercise"
	case algorithm == search.Expectimax:
		return "dice"
	}
	return "three_by_three"
}

func (t *Tab) example(name string) *document.Document {
	text, err := assets.Files.ReadFile("examples/trees/" + name + ".txt")
	var d *document.Document
	if err == nil {
		d, err = document.Read(t.words, "example.name_"+name, "", string(text), notation.Options{})
	}
	if err != nil {
		panic(err) // the examples are embedded, and a test opens each
	}
	return d
}

// Examples lists unsaved work, the command line's files, the games and the built-in trees.
func (t *Tab) Examples() []ui.Item {
	words := t.words
	var items []ui.Item
	for _, draft := range t.drafts {
		items = append(items, ui.Item{
			Label: draft.Title(words), Detail: words.Fill("tab.draft", say.Args{"time": draft.Time.Format("2006-01-02 15:04")}),
			Do: func() tea.Cmd { return t.restore(draft) },
		})
	}
	for _, file := range t.files {
		items = append(items, ui.Item{Label: file.Name, Detail: file.Path, Do: func() tea.Cmd { return t.reopen(file, t.options.Reading) }})
	}
	items = append(items, t.gameItems()...)
	offer := func(name string, do func() tea.Cmd) {
		items = append(items, ui.Item{Label: words.Text("example.name_" + name), Detail: words.Text("example.about_" + name), Do: do})
	}
	for _, name := range examples {
		offer(name, func() tea.Cmd {
			if name == "blank" {
				return t.open(t.example(name), editMode)
			}
			return t.open(t.example(name), t.mode)
		})
	}
	for _, m := range makers {
		offer(m.example, func() tea.Cmd {
			if m.suggestion == "" {
				return t.generate(m, "")
			}
			return t.askFor(m, m.suggestion, nil)
		})
	}
	return items
}
