package tree

import (
	"errors"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/notation"
	"boyi/engine/source"
	"boyi/tui/internal/disk"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/document"
	"boyi/tui/internal/tree/edit"
	"boyi/tui/internal/tree/recipe"
	"boyi/tui/internal/ui"
)

// An openMsg is a document that is to go on screen, in a mode.
type openMsg struct {
	document *document.Document
	mode     int
}

// A readMsg is a file that has been read and solved, or why it could not be.
type readMsg struct {
	file     ui.File // with its text only if it is to be read again from that
	reading  notation.Options
	document *document.Document
	err      error
}

// A brokenFile could not be read, and is watched until it is mended.
type brokenFile struct {
	watcher ui.Watcher
	file    ui.File
	reading notation.Options
}

func (t *Tab) open(d *document.Document, mode int) tea.Cmd {
	t.arrive(editMode)
	t.edit.Close()
	t.broken.watcher.Stop()
	t.edit = edit.New(d)
	return tea.Batch(t.edit.Init(), t.enter(mode))
}

// Read reads and solves a tree.
func (t *Tab) Read(file ui.File, progress *ui.Progress) (tea.Msg, error) {
	var reading notation.Options
	if file.Argument {
		reading = t.options.Reading
	}
	return t.read(file, reading, progress)
}

func (t *Tab) read(file ui.File, reading notation.Options, progress *ui.Progress) (tea.Msg, error) {
	text := file.Text
	file.Text = "" // so that a large text can be freed
	options := reading
	options.Progress = progress.Report
	d, err := document.Read(t.words, file.Name, file.Path, text, options)
	if needsBranch(err) != nil {
		file.Text = text
	} else if err != nil && file.Path == "" { // it cannot be mended
		return nil, err
	}
	return readMsg{file, reading, d, err}, nil
}

// needsBranch returns the error if it says that the text is a row of leaves.
func needsBranch(err error) *source.Error {
	if fault, ok := errors.AsType[*source.Error](err); ok && fault.Code == "notation.needs_branch" {
		return fault
	}
	return nil
}

// admit opens a file's tree. Of several on the command line the first stays, and the others wait in the open dialog.
func (t *Tab) admit(msg readMsg) tea.Cmd {
	file := msg.file
	if row := needsBranch(msg.err); row != nil {
		return t.askForBranch(file, msg.reading, row.Args)
	}
	if msg.err != nil {
		t.broken.file, t.broken.reading = file, msg.reading
		return tea.Batch(ui.Alert(say.InFile(file.Name, msg.err)), t.broken.watcher.Follow(t.words, file.Path))
	}
	if file.Argument && file.Path != "" {
		t.files = append(t.files, file)
	}
	if file.Argument && t.opened {
		return nil
	}
	t.opened = true
	opened := t.open(msg.document, t.mode)
	return tea.Batch(opened, t.offerDraft(func(draft document.Draft) bool { return draft.IsOf(msg.document) }))
}

// reopen reads a file again, unless its text is at hand.
func (t *Tab) reopen(file ui.File, reading notation.Options) tea.Cmd {
	file.Argument = false
	return tea.Batch(ui.Alert(nil), ui.Work(t.words.Fill("app.opening", say.Args{"name": file.Name}), func(progress *ui.Progress) (msg tea.Msg) {
		var err error
		if file.Text == "" {
			file.Text, err = disk.Read(file.Path)
		}
		if err == nil {
			msg, err = t.read(file, reading, progress)
		}
		if err != nil {
			return ui.Failure(say.InFile(file.Name, err))
		}
		return msg
	}))
}

// retry opens the broken file, which has been saved again, unless that would cost unsaved work.
func (t *Tab) retry() tea.Cmd {
	if t.edit.Unsaved() {
		return t.broken.watcher.Next()
	}
	return tea.Batch(t.broken.watcher.Next(), t.reopen(t.broken.file, t.broken.reading))
}

func (t *Tab) askForBranch(file ui.File, reading notation.Options, args say.Args) tea.Cmd {
	submit := func(answer string) (tea.Cmd, error) {
		numbers, err := recipe.Numbers(answer)
		if err != nil || len(numbers) != 1 || numbers[0] < 2 {
			return nil, say.Fail("games.not_a_count", say.Args{"found": answer})
		}
		reading.Branch = numbers[0]
		return t.reopen(file, reading), nil
	}
	return ui.Ask(ui.Prompt{Title: t.words.Text("tab.branch_title"), Hint: t.words.Fill("tab.branch_hint", args), Text: "2", Submit: submit})
}
