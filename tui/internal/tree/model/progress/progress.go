// Package progress remembers how far a student has got: the place in the
// course, the pages passed, and the kinds of question missed.
package progress

import (
	"encoding/json"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/ui"
)

// format is the version of the file. Every earlier one must still be read.
const format = 1

// A Record is what the file holds. Names that this release does not know are kept.
type Record struct {
	Format int      `json:"format"`
	Page   string   `json:"page"`   // the id of the page last opened
	Passed []string `json:"passed"` // ids of pages
	Missed []string `json:"missed"` // kinds of question, the longest owed first
}

// A Store is the record, kept in step with its file.
type Store struct {
	Record
	words  *say.Printer
	warned bool // that the file cannot be kept
}

type (
	loadedMsg Record
	failedMsg struct{ err error }
)

// New returns an empty store, which its Init fills.
func New(words *say.Printer) *Store { return &Store{words: words} }

// Init reads the file. A fault waits until there is something to save.
func (*Store) Init() tea.Cmd {
	return ui.Briefly(func() tea.Msg {
		record, _ := read()
		return loadedMsg(record)
	})
}

// Update takes in the record, or says once that it cannot be saved.
func (s *Store) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case loadedMsg:
		s.Record = Record(msg)
	case failedMsg:
		if !s.warned {
			s.warned = true
			return ui.Alert(say.InFile(path(), say.Fail("lesson.not_saved", say.Args{"cause": s.words.Cause(msg.err)})))
		}
	}
	return nil
}

// Visit notes the page that is open.
func (s *Store) Visit(page string) tea.Cmd {
	return s.change(s.Page != page, func(r *Record) { r.Page = page })
}

// Pass notes that a page has been passed.
func (s *Store) Pass(page string) tea.Cmd {
	return s.change(!slices.Contains(s.Passed, page), func(r *Record) { r.Passed = append(without(r.Passed, page), page) })
}

// Miss puts a kind of question at the back of those that are owed.
func (s *Store) Miss(kind string) tea.Cmd {
	isLast := len(s.Missed) > 0 && s.Missed[len(s.Missed)-1] == kind
	return s.change(!isLast, func(r *Record) { r.Missed = append(without(r.Missed, kind), kind) })
}

// Master notes that a kind of question is no longer owed.
func (s *Store) Master(kind string) tea.Cmd {
	return s.change(slices.Contains(s.Missed, kind), func(r *Record) { r.Missed = without(r.Missed, kind) })
}

func without(names []string, name string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(other string) bool { return other == name })
}

// change edits the record, and then the file as it now stands, which another window may have added to.
func (s *Store) change(needed bool, edit func(*Record)) tea.Cmd {
	if !needed {
		return nil
	}
	edit(&s.Record)
	return ui.Commit(s.words.Text("lesson.saving"), func() tea.Msg {
		if err := rewrite(edit); err != nil {
			return failedMsg{err}
		}
		return nil
	})
}

func path() string { return filepath.Join(disk.DataFolder(), "progress.json") }

func read() (Record, error) {
	text, err := disk.Read(path())
	if errors.Is(err, fs.ErrNotExist) || err == nil && text == "" {
		return Record{}, nil
	}
	if err != nil {
		return Record{}, err
	}
	var r Record
	err = json.Unmarshal([]byte(text), &r)
	switch {
	case r.Format > format:
		return Record{}, say.Fail("lesson.newer_progress", say.Args{"format": say.Int(r.Format)})
	case err != nil || r.Format < 1:
		return Record{}, say.Fail("lesson.bad_progress", nil)
	}
	return r, nil
}

// rewrite leaves alone a file that it cannot read.
func rewrite(edit func(*Record)) error {
	r, err := read()
	if err != nil {
		return err
	}
	edit(&r)
	r.Format, r.Passed, r.Missed = format, append([]string{}, r.Passed...), append([]string{}, r.Missed...) // lists, never null
	data, _ := json.MarshalIndent(r, "", "  ")                                                              // strings and a number cannot fail
	return disk.Keep(path(), append(data, '\n'))
}
