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
	"boyi/tui/internal/tree/lecture"
	"boyi/tui/internal/tree/readings"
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
	readings []readings.Reading // if the text may mean several games, and the user has not said which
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
	t.game = nil
	t.hold(d)
	return tea.Batch(t.edit.Init(), t.enter(mode))
}

// hold makes a document the open one.
func (t *Tab) hold(d *document.Document) {
	t.edit.Close()
	t.broken.watcher.Stop()
	t.edit = edit.New(d)
}

// Read reads and solves a tree.
func (t *Tab) Read(file ui.File, progress *ui.Progress) (tea.Msg, error) {
	var reading notation.Options
	if file.Argument {
		reading = t.options.Reading
	}
	return t.read(file, reading, false, progress)
}

// read offers any rival readings, unless this one has been chosen from among them.
func (t *Tab) read(file ui.File, reading notation.Options, chosen bool, progress *ui.Progress) (tea.Msg, error) {
	if lecture.Is(file.Path, file.Text) {
		return readLecture(file), nil
	}
	text := file.Text
	file.Text = "" // so that a large text can be freed
	options := reading
	options.Progress = progress.Report
	d, err := document.Read(t.words, file.Name, file.Path, text, options)
	msg := readMsg{file: file, reading: reading, document: d, err: err}
	switch {
	case needsBranch(err) != nil:
		msg.file.Text = text
	case err != nil && file.Path == "": // it cannot be mended
		return nil, err
	case err == nil:
		d.Encoding = t.options.Encoding
		if rivals := d.Current().Rivals; rivals != nil && !chosen {
			msg.file.Text, msg.readings = text, readings.Of(d.Narrator, d.Notation(), reading, rivals)
		}
	}
	return msg, nil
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
		t.files = append(t.files, ui.File{Name: file.Name, Path: file.Path, Argument: true})
	}
	if file.Argument && t.opened {
		return nil
	}
	t.opened = true
	mode := t.mode
	if t.exercise.isIn(file) {
		t.takeExercise(msg.document)
		mode = watchMode
	}
	opened := t.open(msg.document, mode)
	return tea.Batch(opened, t.offerDraft(func(draft document.Draft) bool { return draft.IsOf(msg.document) }), t.voiceDoubts(msg))
}

// voiceDoubts shows the warnings about a file that has been opened, and asks which of its readings was meant.
func (t *Tab) voiceDoubts(msg readMsg) tea.Cmd {
	file := msg.file
	warn := ui.Warn(file.Name, append([]*source.Error{file.Guess}, msg.document.Current().Warnings...)...)
	if msg.readings == nil {
		return warn
	}
	take := func(reading notation.Options) tea.Cmd { return t.readAgain(file, reading, true) }
	return tea.Batch(warn, readings.Ask(file.Name, msg.readings, take))
}

// reopen reads a file again, unless its text is at hand.
func (t *Tab) reopen(file ui.File, reading notation.Options) tea.Cmd {
	return t.readAgain(file, reading, false)
}

func (t *Tab) readAgain(file ui.File, reading notation.Options, chosen bool) tea.Cmd {
	file.Argument = false
	return tea.Batch(ui.Alert(nil), ui.Work(t.words.Fill("app.opening", say.Args{"name": file.Name}), func(progress *ui.Progress) (msg tea.Msg) {
		var err error
		if file.Text == "" {
			var decoded source.Decoded
			decoded, err = disk.Load(file.Path, t.options.Encoding)
			file.Text, file.Guess = decoded.Text, decoded.Guess
		}
		if err == nil {
			msg, err = t.read(file, reading, chosen, progress)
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
		branch, ok := oneNumber(answer)
		if !ok || branch < 2 {
			return nil, say.Fail("games.not_a_count", say.Args{"found": answer})
		}
		reading.Branch = branch
		return t.reopen(file, reading), nil
	}
	return ui.Ask(ui.Prompt{Title: t.words.Text("tab.branch_title"), Hint: t.words.Fill("tab.branch_hint", args), Text: "2", Submit: submit})
}
