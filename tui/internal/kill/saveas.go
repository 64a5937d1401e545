package kill

import (
	"cmp"
	"path/filepath"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/scoring/gamelog"
	"boyi/tui/internal/history"
	"boyi/tui/internal/kill/model/logbook"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/ui"
)

func offerRetry(words *say.Printer, shelf logbook.Shelf, w write, err error) tea.Cmd {
	return ui.Offer(ui.Menu{
		Title: "✗ " + words.Text("record.failed_title"),
		Text:  words.Fill("record.failed", say.Args{"name": filepath.Base(w.to.Path), "cause": words.Cause(err)}),
		Items: []ui.Item{
			{Key: "r", Label: words.Text("record.retry"), Do: func() tea.Cmd { return ui.Send(w) }},
			{Key: "f", Label: words.Text("record.elsewhere"), Do: func() tea.Cmd { return saveAs(words, shelf, "", w) }},
		},
	})
}

// saveAs asks for a new file, which takes the log's place once it holds the edited log.
func saveAs(words *say.Printer, shelf logbook.Shelf, offered string, w write) tea.Cmd {
	return askForLog(words, offered, shelf.CheckNew, nil, func(path string) tea.Cmd {
		w.from, w.to.Path = cmp.Or(w.from, w.to.Path), path
		return ui.Send(w)
	})
}

// askForLog asks for a log's file until check accepts it.
func askForLog(words *say.Printer, offered string, check func(path string) error, back func() tea.Cmd, use func(path string) tea.Cmd) tea.Cmd {
	return ui.PathPrompt{Title: words.Text("record.file_title"), Suggestion: offered, Check: check, Back: back}.Ask(words, func(path string) tea.Cmd {
		return use(disk.Absolute(path))
	})
}

// offerCopy saves the log as a table log, where the usual questions ask for what it lacks.
func (t *Tab) offerCopy() tea.Cmd {
	words, shelf, style := t.words, t.shelf, styleOf(t.words)
	w := write{to: t.logs.file.File, index: t.replay.index, move: history.Restart, notice: words.Text("record.copied")}
	w.edit = func(log *gamelog.Log) (*gamelog.Log, error) { return log.Transcribe(style) }
	return ui.Briefly(func() tea.Msg { return saveAs(words, shelf, shelf.Unused(t.options.Now()), w)() })
}

// restore writes a deleted log again.
func (t *Tab) restore() tea.Cmd {
	return t.save(write{
		to: t.logs.file.File, index: t.replay.index, move: history.Restart,
		edit:   func(log *gamelog.Log) (*gamelog.Log, error) { return log, nil },
		notice: t.words.Fill("record.saved", say.Args{"name": t.logs.file.name()}),
	})
}
