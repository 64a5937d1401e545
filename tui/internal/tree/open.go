package tree

import (
	"errors"
	"slices"

	"boyi/engine/notation"
	"boyi/engine/source"
	"boyi/tui/internal/disk"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/document"
	"boyi/tui/internal/tree/recipe"
	"boyi/tui/internal/ui"
)

// Prepare reads and solves a tree.
func (t *Tab) Prepare(file ui.File, progress *ui.Progress) (show func(), err error) {
	var reading notation.Options
	if file.Argument {
		reading = t.options.Reading
	}
	return t.read(file, reading, progress)
}

func (t *Tab) read(file ui.File, reading notation.Options, progress *ui.Progress) (func(), error) {
	text := file.Text
	file.Text = "" // so that a large text can be freed
	options := reading
	options.Progress = progress.Report
	d, err := document.Read(t.desk.Words, file.Name, file.Path, text, options)
	fault, _ := errors.AsType[*source.Error](err)
	switch {
	case err == nil:
		return func() { t.admit(file, d) }, nil
	case fault != nil && fault.Code == "notation.needs_branch":
		row := file
		row.Text = text
		return func() { t.askForBranch(row, reading, fault.Args) }, nil
	case file.Path != "":
		return func() { t.awaitMending(file, reading, err) }, nil
	}
	return nil, err
}

// admit opens a file's tree. Of several on the command line the first stays, and the others wait in the open dialog.
func (t *Tab) admit(file ui.File, d *document.Document) {
	if file.Argument && file.Path != "" {
		t.files = append(t.files, file)
	}
	if !file.Argument || !t.opened {
		t.open(d, t.mode)
		if own := slices.IndexFunc(t.drafts, func(draft document.Draft) bool { return draft.IsOf(d) }); own >= 0 {
			t.offerDraft(t.drafts[own])
		}
	}
	if !file.Argument { // the fault of another on the command line must stay in view
		t.desk.Alert(nil)
	}
	t.opened = true
}

// reopen reads a file again, unless its text is at hand.
func (t *Tab) reopen(file ui.File, reading notation.Options) {
	file.Argument = false
	t.desk.Work(t.desk.Words.Fill("app.opening", say.Args{"name": file.Name}), func(progress *ui.Progress) (show func()) {
		var err error
		if file.Text == "" {
			file.Text, err = disk.Read(file.Path)
		}
		if err == nil {
			show, err = t.read(file, reading, progress)
		}
		if err != nil {
			return func() { t.desk.Alert(say.InFile(file.Name, err)) }
		}
		return show
	})
}

// awaitMending shows a file's fault, and opens the file once it has been saved again.
func (t *Tab) awaitMending(file ui.File, reading notation.Options, fault error) {
	t.desk.Alert(say.InFile(file.Name, fault))
	var mended func()
	mended = func() {
		if !t.broken.Postpone(t.desk, mended) && !t.edit.Unsaved() {
			t.reopen(file, reading)
		}
	}
	_ = t.broken.Follow(t.desk, file.Path, mended) // without a watch it can still be opened by hand
}

func (t *Tab) askForBranch(file ui.File, reading notation.Options, args say.Args) {
	words := t.desk.Words
	t.desk.Ask(ui.Prompt{Title: words.Text("tab.branch_title"), Hint: words.Fill("tab.branch_hint", args), Text: "2",
		Submit: func(answer string) error {
			numbers, err := recipe.Numbers(answer)
			if err != nil || len(numbers) != 1 || numbers[0] < 2 {
				return say.Fail("games.not_a_count", say.Args{"found": answer})
			}
			reading.Branch = numbers[0]
			t.reopen(file, reading)
			return nil
		}})
}

func (t *Tab) offerDraft(draft document.Draft) {
	t.offer = &draft
	t.desk.Refuse(t.desk.Words.Fill("tab.draft_waits", say.Args{"name": draft.Title(t.desk.Words)}))
}

// restore opens unsaved work that an earlier run left behind.
func (t *Tab) restore(draft document.Draft) {
	t.desk.Work(t.desk.Words.Text("tab.restoring"), func(*ui.Progress) func() {
		d, err := document.Restore(t.desk.Words, draft.File)
		return func() {
			t.drafts, t.offer = slices.DeleteFunc(t.drafts, func(other document.Draft) bool { return other == draft }), nil
			if t.desk.Alert(err); err == nil {
				t.open(d, editMode)
			}
		}
	})
}
