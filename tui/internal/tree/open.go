package tree

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/notation"
	"boyi/engine/source"
	"boyi/tui/internal/disk"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/document"
	"boyi/tui/internal/tree/edit"
	"boyi/tui/internal/tree/homework"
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

func (t *Tab) open(d *document.Document, mode int) tea.Cmd {
	t.arrive(editMode)
	t.game = nil
	t.hold(d)
	return tea.Batch(t.edit.Init(), t.enter(mode))
}

// hold makes a document the open one.
func (t *Tab) hold(d *document.Document) {
	t.edit.Close()
	t.broken.Stop()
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
	case homework.IsRow(err):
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

// admit opens a file's tree.
func (t *Tab) admit(msg readMsg) tea.Cmd {
	file := msg.file
	if homework.IsRow(msg.err) {
		return t.askForBranch(file, msg.reading, homework.RowLength(msg.err))
	}
	if msg.err != nil {
		return tea.Batch(ui.Alert(say.InFile(file.Name, msg.err)), t.awaitMending(file, msg.reading))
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
	return tea.Batch(opened, t.offerDraft(func(draft document.Draft) bool { return draft.IsOf(msg.document) }), t.voiceDoubts(msg))
}

// enlist notes a file that has been read. Of several on the command line the first stays, and the others wait in the open dialog.
func (t *Tab) enlist(file ui.File) (waits bool) {
	if file.Argument && file.Path != "" {
		t.files = append(t.files, ui.File{Name: file.Name, Path: file.Path})
	}
	waits, t.opened = file.Argument && t.opened, true
	return waits
}

// voiceDoubts shows the warnings about a file that has been opened, and asks which of its readings was meant.
func (t *Tab) voiceDoubts(msg readMsg) tea.Cmd {
	file := msg.file
	doubts := append([]*source.Error{file.Guess}, msg.document.Current().Warnings...)
	if lecture.SeemsMeant(file.Path, msg.document.Current().Text) {
		doubts = append(doubts, &source.Error{Code: "lesson.no_tree"})
	}
	warn := ui.Warn(file.Name, doubts...)
	if msg.readings == nil {
		return warn
	}
	take := func(reading notation.Options) tea.Cmd {
		return ui.Load(t.words, file.Name, t.reader(file, reading, true))
	}
	return tea.Batch(warn, readings.Ask(file.Name, msg.readings, take))
}

// reopen reads a file again, unless its text is at hand.
func (t *Tab) reopen(file ui.File, reading notation.Options) tea.Cmd {
	return ui.Load(t.words, file.Name, t.reader(file, reading, false))
}

func (t *Tab) reader(known ui.File, reading notation.Options, chosen bool) ui.Reader {
	return func(progress *ui.Progress) (tea.Msg, error) {
		file := ui.File{Name: known.Name, Path: known.Path, Text: known.Text, Guess: known.Guess}
		if file.Text == "" {
			decoded, err := disk.Load(file.Path, t.options.Encoding)
			if err != nil {
				return nil, err
			}
			file.Text, file.Guess = decoded.Text, decoded.Guess
		}
		msg, err := t.read(file, reading, chosen, progress)
		if err != nil {
			return nil, err
		}
		return tea.BatchMsg{ui.Alert(nil), ui.Send(msg)}, nil
	}
}

// awaitMending opens a broken file once it has been saved again, unless that would cost unsaved work.
func (t *Tab) awaitMending(file ui.File, reading notation.Options) tea.Cmd {
	return t.broken.Follow(t.words, file.Path, func() ui.Reader {
		if t.edit.Unsaved() {
			return func(*ui.Progress) (tea.Msg, error) { return nil, nil }
		}
		return t.reader(file, reading, false)
	})
}

func (t *Tab) askForBranch(file ui.File, reading notation.Options, leaves int) tea.Cmd {
	submit := func(answer string) (tea.Cmd, error) {
		branch, ok := oneNumber(answer)
		if !ok || branch < 2 {
			return nil, say.Fail("games.not_a_count", say.Args{"found": answer})
		}
		reading.Branch = branch
		return t.reopen(file, reading), nil
	}
	hint := t.words.Fill("tab.branch_hint", say.Args{"count": say.Int(leaves)})
	return ui.Ask(ui.Prompt{Title: t.words.Text("tab.branch_title"), Hint: hint, Text: "2", Submit: submit})
}
