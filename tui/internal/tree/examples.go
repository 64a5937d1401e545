package tree

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/assets"
	"boyi/engine/notation"
	"boyi/engine/search"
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
	}
	return t.open(t.example(file), mode)
}

// Examples lists first the work that is waiting, then the main games, and the rest in groups.
func (t *Tab) Examples() []ui.Item {
	mainGames := min(4, len(t.Games.Listed))
	item := func(name, about string, do func() tea.Cmd) ui.Item {
		return ui.Item{Label: t.Words.Text(name), Detail: t.Words.Text(about), Do: do}
	}
	waiting := append(t.draftItems(), t.paperItems()...)
	if t.isBorrowed() && t.focus().Subject != nil {
		waiting = append(waiting, item("tab.adopt", "tab.adopt_about", t.adopt))
	}
	for _, file := range t.files {
		waiting = append(waiting, ui.Item{Label: file.Name, Detail: file.Path, Do: func() tea.Cmd { return t.reopen(file, document.Instructions{Options: t.options.Reading}) }})
	}
	more, trees, made := item("example.more_games", "example.about_more_games", nil), item("example.trees", "example.about_trees", nil), item("example.make", "example.about_make", nil)
	saved := t.room().Saved()
	more.Group = t.gameItems(slices.Concat(t.Games.Listed[mainGames:], savedFiles(saved)), saved)
	for _, e := range examples {
		group := &trees.Group
		if e.file == "blank" {
			group = &made.Group
		}
		*group = append(*group, item(e.name, e.about, func() tea.Cmd { return t.openExample(e.file) }))
	}
	for _, m := range makers {
		made.Group = append(made.Group, item(m.name, m.about, func() tea.Cmd { return t.askFor(m, m.suggestion, nil) }))
	}
	games := append(t.gameItems(t.Games.Listed[:mainGames], saved), more)
	if t.room().HasFinished() {
		games = append(games, item("review.finished", "review.finished_about", t.offerFinished))
	}
	return slices.Concat(waiting, games, []ui.Item{item("lesson.homework", "lesson.homework_about", t.askForHomework), trees, made})
}
