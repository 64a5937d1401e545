package tree

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/games"
	"boyi/engine/search"
	"boyi/engine/source"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/tree/mode/edit"
	"boyi/tui/internal/tree/model/course"
	"boyi/tui/internal/tree/model/document"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/view/ask"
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
	reading  document.Instructions
	document *document.Document
	readings []ask.Reading // if err is a question
	err      error
}

func (t *Tab) open(d *document.Document, mode int) tea.Cmd {
	t.arrive(editMode)
	t.hold(d)
	t.seatDocument(t.options.ComputerStarts)
	if search.IsTallied(d.Tree) && mode != editMode { // there is nothing in it to play
		mode, t.choice = watchMode, t.choice.And(settings.Of(search.MonteCarlo))
	}
	return ui.InOrder(t.edit.Init(), t.enter(mode))
}

// hold makes a document the open one.
func (t *Tab) hold(d *document.Document) {
	t.edit.Close()
	t.broken.Stop()
	t.edit = edit.New(d, t.home)
}

// Read reads and solves a tree.
func (t *Tab) Read(file ui.File, progress *ui.Progress) (tea.Msg, error) {
	var reading document.Instructions
	if file.Argument {
		reading.Options = t.options.Reading
	}
	return t.read(file, reading, progress)
}

func (t *Tab) read(file ui.File, reading document.Instructions, progress *ui.Progress) (tea.Msg, error) {
	switch {
	case games.IsFile(file.Path):
		return t.readGame(file), nil
	case course.Is(file.Path, file.Text):
		return t.readLesson(file), nil
	case games.IsRecord(file.Text):
		return t.readRecords(file), nil
	}
	text := file.Text
	file.Text = "" // so that a large text can be freed
	watched := reading
	watched.Progress = progress.Report
	d, err := document.Read(t.Words, file.Name, file.Path, text, watched)
	msg := readMsg{file: file, reading: reading, document: d, err: err, readings: ask.Readings(t.Words, err)}
	switch {
	case ask.IsRow(err) || msg.readings != nil:
		msg.file.Text = text
	case err != nil && file.Path == "": // it cannot be mended
		return nil, err
	case err != nil && course.SeemsMeant(file.Path, text):
		msg.err = say.Fail("lesson.no_tree", nil)
	case err == nil:
		d.Encoding = file.Encoding
	}
	return msg, nil
}

// admit opens a file's tree, or asks what it needs to.
func (t *Tab) admit(msg readMsg) tea.Cmd {
	file := msg.file
	switch {
	case ask.IsRow(msg.err):
		return t.askForBranching(file, msg.reading)
	case msg.readings != nil:
		return ask.WhichReading(msg.err, msg.readings, func(flags string) tea.Cmd {
			return t.reopen(file, document.Instructions{Options: msg.reading.Options, Answer: flags})
		}, func() tea.Cmd { return t.leaveUnread(msg) })
	case msg.err != nil:
		return t.leaveUnread(msg)
	}
	waits := t.enlist(file)
	if waits {
		return nil
	}
	mode := t.mode
	if t.exercise.isIn(file) {
		t.takeExercise(msg.document)
		mode = watchMode
	}
	opened := t.open(msg.document, mode)
	if course.SeemsMeant(file.Path, msg.document.Current().Text) {
		opened = ui.InOrder(opened, ui.Warn(file.Name, &source.Error{Code: "lesson.no_tree"}))
	}
	return ui.InOrder(opened, t.offerDraft(func(draft document.Draft) bool { return draft.IsOf(msg.document) }))
}

// enlist notes a file that has been read. Of several on the command line the first stays, and the others wait in the open dialog.
func (t *Tab) enlist(file ui.File) (waits bool) {
	if file.Argument && file.Path != "" {
		t.files = append(t.files, ui.File{Name: file.Name, Path: file.Path, Encoding: file.Encoding})
	}
	waits, t.opened = file.Argument && t.opened, true
	return waits
}

// reopen reads a file again, unless its text is at hand.
func (t *Tab) reopen(file ui.File, reading document.Instructions) tea.Cmd {
	return ui.Load(t.Words, file.Name, t.reader(file, reading))
}

func (t *Tab) reader(file ui.File, reading document.Instructions) ui.Reader {
	file.Argument = false
	return func(progress *ui.Progress) (msg tea.Msg, err error) {
		file := file
		if file.Text == "" {
			file.Text, err = disk.Load(file.Path, file.Encoding)
		}
		if err == nil {
			msg, err = t.read(file, reading, progress)
		}
		if err != nil {
			return nil, err
		}
		return ui.InOrder(ui.Alert(nil), ui.Send(msg))(), nil
	}
}

// leaveUnread says why a file is not open. It opens it once it has been saved again, unless that would cost unsaved work.
func (t *Tab) leaveUnread(msg readMsg) tea.Cmd {
	file, alert := msg.file, ui.Alert(say.InFile(msg.file.Name, msg.err))
	if file.Path == "" {
		return alert
	}
	file.Text = ""
	return ui.InOrder(alert, t.broken.Follow(t.Words, file.Path, func() ui.Reader {
		if t.edit.Unsaved() {
			return func(*ui.Progress) (tea.Msg, error) { return nil, nil }
		}
		return t.reader(file, msg.reading)
	}))
}

// askForBranching reads a file again as a full tree. One whose levels differ is no longer that file's text, and opens as a copy.
func (t *Tab) askForBranching(file ui.File, reading document.Instructions) tea.Cmd {
	return ask.Branching(t.Words, file.Text, reading.Options, func(branch int, nested string) tea.Cmd {
		if branch == 0 {
			return t.reopen(ui.File{Name: file.Name, Text: nested}, document.Instructions{})
		}
		reading.Branch = branch
		return t.reopen(file, reading)
	})
}
