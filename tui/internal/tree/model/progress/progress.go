// Package progress remembers how far a student has got: the place in the
// course, the pages passed, the kinds of question missed, and any papers that are half filled in.
package progress

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/say"
	"boyi/tui/internal/system/store"
	"boyi/tui/internal/ui"
)

// format is the version of the file. Every earlier one must still be read.
const format = 1

// A Record is what the file holds. Names that this release does not know are kept.
type Record struct {
	store.Stamp
	Page   string   `json:"page"`   // the id of the page last opened
	Passed []string `json:"passed"` // ids of pages
	Missed []string `json:"missed"` // kinds of question, the longest owed first
}

// A Tracker is the record, kept in step with its file.
type Tracker struct {
	Record
	file   store.File[Record]
	shelf  store.Shelf[paperRecord]
	papers []*Paper
	words  *say.Printer
	warned bool // that the file cannot be kept
}

type (
	loadedMsg struct {
		record Record
		papers []*Paper
		fault  error // of a paper
	}
	failedMsg struct{ err error }
)

// New returns an empty tracker, which its Init fills.
func New(words *say.Printer, home *store.Home) *Tracker {
	return &Tracker{words: words, file: store.NewFile[Record](home, "progress.json", format), shelf: paperShelf(home)}
}

// Init reads the files. A fault in the record waits until there is something to save.
func (t *Tracker) Init() tea.Cmd {
	return ui.Briefly(func() tea.Msg {
		record, _ := t.file.Load()
		papers, fault := readPapers(t.shelf)
		return loadedMsg{record, papers, fault}
	})
}

// Update takes in the record, or says once that it cannot be saved.
func (t *Tracker) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case loadedMsg:
		t.Record, t.papers = msg.record, msg.papers
		if msg.fault != nil {
			return ui.Alert(msg.fault)
		}
	case failedMsg:
		if !t.warned {
			t.warned = true
			return ui.Alert(say.InFile(t.file.Path, say.Fail("lesson.not_saved", say.Args{"cause": t.words.Cause(msg.err)})))
		}
	}
	return nil
}

// Visit notes the page that is open.
func (t *Tracker) Visit(page string) tea.Cmd {
	return t.change(t.Page != page, func(r *Record) { r.Page = page })
}

// Pass notes that a page has been passed.
func (t *Tracker) Pass(page string) tea.Cmd {
	return t.change(!slices.Contains(t.Passed, page), func(r *Record) { r.Passed = append(without(r.Passed, page), page) })
}

// Miss puts a kind of question at the back of those that are owed.
func (t *Tracker) Miss(kind string) tea.Cmd {
	isLast := len(t.Missed) > 0 && t.Missed[len(t.Missed)-1] == kind
	return t.change(!isLast, func(r *Record) { r.Missed = append(without(r.Missed, kind), kind) })
}

// Master notes that a kind of question is no longer owed.
func (t *Tracker) Master(kind string) tea.Cmd {
	return t.change(slices.Contains(t.Missed, kind), func(r *Record) { r.Missed = without(r.Missed, kind) })
}

func without(names []string, name string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(other string) bool { return other == name })
}

// change edits the record, and then the file as it now stands, which another window may have added to.
func (t *Tracker) change(needed bool, edit func(*Record)) tea.Cmd {
	if !needed {
		return nil
	}
	edit(&t.Record)
	return ui.Commit(t.words.Text("lesson.saving"), func() tea.Msg {
		err := t.file.Change(func(r *Record) {
			edit(r)
			r.Passed, r.Missed = append([]string{}, r.Passed...), append([]string{}, r.Missed...) // lists, never null
		})
		if err != nil {
			return failedMsg{err}
		}
		return nil
	})
}
