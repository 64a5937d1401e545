package tree

import (
	"math/rand/v2"

	"boyi/assets"
	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/notation"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/document"
	"boyi/tui/internal/tree/recipe"
	"boyi/tui/internal/tree/stage"
	"boyi/tui/internal/ui"
)

// examples are the files in assets/examples/trees. Each has a message for its name, and one for what it shows.
var examples = []string{"exercise", "three_rules", "three_kingdoms", "large", "three_by_three", "deep_cut", "dice", "blank"}

// firstExample returns the example that suits the algorithm that was asked for.
func firstExample(p stage.Preference) string {
	switch {
	case !p.Given || p.Algorithm == search.WinLose:
		return "exercise"
	case p.Algorithm == search.Expectimax:
		return "dice"
	}
	return "three_by_three"
}

func (t *Tab) example(name string) *document.Document {
	text, err := assets.Files.ReadFile("examples/trees/" + name + ".txt")
	var d *document.Document
	if err == nil {
		d, err = document.Read(t.desk.Words, "example.name_"+name, "", string(text), notation.Options{})
	}
	if err != nil {
		panic(err) // the examples are embedded, and a test opens each
	}
	return d
}

// Examples lists unsaved work, the command line's files, the built-in trees and the games.
func (t *Tab) Examples() []ui.Item {
	words := t.desk.Words
	var items []ui.Item
	for _, draft := range t.drafts {
		items = append(items, ui.Item{
			Label: draft.Title(words), Detail: words.Fill("tab.draft", say.Args{"time": draft.Time.Format("2006-01-02 15:04")}),
			Do: func() { t.restore(draft) },
		})
	}
	for _, file := range t.files {
		items = append(items, ui.Item{Label: file.Name, Detail: file.Path, Do: func() { t.reopen(file, t.options.Reading) }})
	}
	offer := func(name string, do func()) {
		items = append(items, ui.Item{Label: words.Text("example.name_" + name), Detail: words.Text("example.about_" + name), Do: do})
	}
	for _, name := range examples {
		offer(name, func() {
			if name == "blank" {
				t.open(t.example(name), editMode)
			} else {
				t.open(t.example(name), t.mode)
			}
		})
	}
	offer("tictactoe", func() {
		t.generate("games.tictactoe", func() (*engine.Tree, error) { return games.TicTacToe("") }, t.desk.Alert)
	})
	offer("position", func() { t.askFor("position", "games.tictactoe", "XO./.X./..O", nil, games.TicTacToe) })
	offer("nim", func() { t.askFor("nim", "games.nim", "1 2 3", nil, nim) })
	offer("random", func() { t.askFor("random", "example.random", "3 3", nil, randomOfShape) })
	offer("sized", func() { t.askFor("sized", "example.random", "40", nil, randomOfSize) })
	return items
}

// askFor opens a prompt whose answer says what tree to make. After a refusal it opens again, for a correction.
func (t *Tab) askFor(example, name, suggestion string, fault error, build func(answer string) (*engine.Tree, error)) {
	words := t.desk.Words
	t.desk.Ask(ui.Prompt{
		Title: words.Text("example.name_" + example), Hint: words.Text("example.ask_" + example), Text: suggestion, Fault: fault,
		Submit: func(answer string) error {
			t.generate(name, func() (*engine.Tree, error) { return build(answer) }, func(err error) {
				t.askFor(example, name, answer, err, build)
			})
			return nil
		},
	})
}

func (t *Tab) generate(name string, build func() (*engine.Tree, error), refused func(error)) {
	words := t.desk.Words
	t.desk.Work(words.Text("tab.growing"), func(progress *ui.Progress) func() {
		tree, err := build()
		if err != nil || !progress.Report(2, 3) {
			return func() { refused(err) }
		}
		d := document.New(words, name, tree)
		return func() { t.open(d, t.mode) }
	})
}

func nim(answer string) (*engine.Tree, error) {
	heaps, err := recipe.Heaps(answer)
	if err != nil {
		return nil, err
	}
	return games.Nim(heaps...)
}

// counts reads some positive numbers, and after them perhaps a seed.
func counts(answer string, wanted int, complaint string) (numbers []int, seed int64, err error) {
	if numbers, err = recipe.Numbers(answer); err != nil {
		return nil, 0, err
	}
	if seed = rand.Int64N(recipe.Seeds); len(numbers) == wanted+1 {
		numbers, seed = numbers[:wanted], int64(numbers[wanted])
	}
	if len(numbers) != wanted || numbers[0] == 0 || numbers[wanted-1] == 0 {
		return nil, 0, say.Fail(complaint, nil)
	}
	return numbers, seed, nil
}

func randomOfShape(answer string) (*engine.Tree, error) {
	numbers, seed, err := counts(answer, 2, "example.ask_random")
	if err != nil {
		return nil, err
	}
	return recipe.Random{Shape: games.Shape{Depth: numbers[0], Branch: numbers[1]}, Seed: seed}.Tree()
}

func randomOfSize(answer string) (*engine.Tree, error) {
	numbers, seed, err := counts(answer, 1, "example.ask_sized")
	if err != nil {
		return nil, err
	}
	return recipe.Random{Shape: games.Shape{Nodes: numbers[0]}, Seed: seed, LastMove: true}.Tree()
}
