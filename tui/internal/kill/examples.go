package kill

import (
	"path/filepath"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/assets"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/ui"
)

// An example is a built-in log, and the messages that name and describe it.
type example struct{ name, title, about string }

// The first of the examples is shown at the start.
var examples = []example{
	{"evening.log", "kill.example_evening", "kill.about_evening"},
	{"lord.log", "kill.example_lord", "kill.about_lord"},
	{"rebels.log", "kill.example_rebels", "kill.about_rebels"},
	{"spy.log", "kill.example_spy", "kill.about_spy"},
	{"duel.log", "kill.example_duel", "kill.about_duel"},
}

func (e example) file() *file {
	text, _ := assets.Files.ReadFile("examples/logs/" + e.name) // embedded, and tested
	f := newFile(e.name, gamelog.Parse(string(text), nil))
	f.example = e.title
	return f
}

// Examples lists the logs that were recorded lately, and the built-in ones.
func (t *Tab) Examples() (items []ui.Item) {
	if t.hasSeason() {
		items = append(items, ui.Item{
			Label: t.words.Text("record.season"), Detail: t.words.Text("record.about_season"),
			Do: func() tea.Cmd { return t.openRecorded(string(t.shelf)) },
		})
	}
	for _, path := range t.recent {
		items = append(items, ui.Item{
			Label: filepath.Base(path), Detail: t.words.Text("record.recorded"),
			Do: func() tea.Cmd { return t.openRecorded(path) },
		})
	}
	for _, e := range examples {
		items = append(items, ui.Item{
			Label: t.words.Text(e.title), Detail: t.words.Text(e.about),
			Do: func() tea.Cmd { return t.open(openMsg{file: e.file()}) },
		})
	}
	return items
}
