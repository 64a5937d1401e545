package document

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/engine/source"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
)

// draftFormat 2 added payoffs, the encoding, and the trees and notations that format 1 does not have.
const draftFormat = 2

// A draft is unsaved work as it is kept in the data folder.
type draft struct {
	Format int    `json:"format"`
	Name   string `json:"name"` // as it was shown; see [draft.title]
	Path   string `json:"path,omitempty"`
	Tree   string `json:"tree"`           // the last text that was a tree, as a list
	Text   string `json:"text,omitempty"` // as it was typed, perhaps unfinished

	Notation  notation.Notation `json:"notation,omitempty"`
	Reading   reading           `json:"reading,omitzero"` // of Text
	Rewritten bool              `json:"rewritten,omitempty"`

	FileHash     uint64          `json:"file_hash,string,omitempty"`
	FileReading  reading         `json:"file_reading,omitzero"`
	FileEncoding source.Encoding `json:"file_encoding,omitempty"`
}

// messageName matches what early drafts of a built-in tree hold for a name.
var messageName = regexp.MustCompile(`^[a-z]+\.[a-z_]+$`)

// title returns the draft's name in words, even if that is a message which has since been renamed.
func (d draft) title(words *say.Printer) string {
	name := title(words, d.Name, d.Path)
	if d.Path == "" && messageName.MatchString(name) {
		return words.Text("file.unnamed")
	}
	return name
}

// A reading is the flags that some text was read with.
type reading struct {
	From    notation.Notation `json:"from,omitempty"`
	Game    notation.Game     `json:"game,omitempty"`
	Branch  int               `json:"branch,omitempty"`
	Payoffs bool              `json:"payoffs,omitempty"`
}

func readingOf(o Instructions) reading { return reading{o.From, o.Game, o.Branch, o.Payoffs} }

func (r reading) options() Instructions {
	if r.From == "nested" { // a name that was once taken for json
		r.From = notation.Nested
	}
	return Instructions{Options: notation.Options{From: r.From, Game: r.Game, Branch: r.Branch, Payoffs: r.Payoffs}}
}

func draftFolder() string { return filepath.Join(disk.DataFolder(), "drafts") }

// A Draft is unsaved work that was left behind.
type Draft struct {
	Time    time.Time
	file    string // where it is kept
	heading draft  // without its tree
}

// Drafts returns them all, newest first. Those of a copy of the program that is still running are not among them.
func Drafts() []Draft {
	entries, _ := os.ReadDir(draftFolder()) // without the folder there are none
	var drafts []Draft
	for _, entry := range slices.Backward(entries) {
		info, err := entry.Info()
		if err != nil || isElsewhere(runOf(entry.Name())) {
			continue
		}
		switch path := filepath.Join(draftFolder(), entry.Name()); filepath.Ext(path) {
		case ".json":
			drafts = append(drafts, Draft{info.ModTime(), path, readHeading(path)})
		case ".lock":
			sweepLock(runOf(entry.Name()), info.ModTime())
		}
	}
	return drafts
}

// readHeading reads only the fields that come before the tree, which may be large.
func readHeading(path string) draft {
	kept := draft{Name: filepath.Base(path)} // if it is damaged, Restore will say so
	file, err := os.Open(path)
	if err != nil {
		return kept
	}
	defer file.Close()
	start := make([]byte, 16<<10)
	n, _ := io.ReadFull(file, start) // most are shorter
	heading, _, _ := bytes.Cut(start[:n], []byte(",\n  \"tree\":"))
	_ = json.Unmarshal(append(heading, '}'), &kept)
	return kept
}

// Title names what was being edited.
func (d Draft) Title(words *say.Printer) string { return d.heading.title(words) }

// IsOf reports whether the draft holds changes to a document's file.
func (d Draft) IsOf(doc *Document) bool {
	return doc.Path != "" && d.heading.Path == disk.Absolute(doc.Path)
}

// KeepDraft returns a function that puts unsaved work where it will survive the
// program, or clears it away if there is none. That can run in the background.
func (d *Document) KeepDraft() func() error {
	if !d.Unsaved() {
		d.DropDraft()
		return func() error { return nil }
	}
	if d.draft == "" {
		d.draft = newDraftPath()
	}
	v, to := d.Current(), d.draft
	kept := draft{
		Format: draftFormat, Name: d.Title(), Text: v.Text, Notation: v.notation, Reading: readingOf(v.reading), Rewritten: v.rewritten,
		FileHash: d.onDisk, FileReading: readingOf(d.reading), FileEncoding: d.Encoding,
	}
	if d.Path != "" {
		kept.Path = disk.Absolute(d.Path)
	}
	return func() error {
		kept.Tree = v.written(notation.List)
		data, err := json.MarshalIndent(kept, "", "  ")
		if err == nil {
			err = announceRun()
		}
		if err != nil {
			return err
		}
		return disk.Write(to, data)
	}
}

// DropDraft removes the draft, if there is one.
func (d *Document) DropDraft() {
	if d.draft != "" {
		_ = os.Remove(d.draft) // one that stays is only offered again
		d.draft = ""
	}
}

// Restore opens the draft as unsaved work, and makes it this run's. It does that
// by renaming the file, so of two copies that were offered it only one succeeds.
func (d Draft) Restore(words *say.Printer) (*Document, error) {
	doc, err := readDraft(words, d.file)
	if err == nil {
		doc.draft, err = adopt(d.file)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, say.Fail("file.draft_taken", say.Args{"name": d.Title(words)})
	}
	return doc, err
}

// adopt returns a draft's new path. One that cannot be moved, as on a full disk, still opens.
func adopt(path string) (string, error) {
	ours := newDraftPath()
	err := cmp.Or(announceRun(), os.Rename(path, ours))
	if err != nil && disk.Exists(path) {
		return path, nil
	}
	return ours, err
}

func readDraft(words *say.Printer, path string) (*Document, error) {
	text, err := disk.Read(path)
	if err != nil {
		return nil, err
	}
	var kept draft
	err = json.Unmarshal([]byte(text), &kept)
	if err != nil || kept.Format < 1 || kept.Format > draftFormat {
		return nil, say.InFile(path, say.Fail("edit.bad_draft", nil))
	}
	tree, err := kept.tree()
	if err != nil {
		return nil, say.InFile(path, err)
	}
	d := start(words, kept.title(words), tree)
	if kept.Text != "" {
		d.retype(kept.Text, style{notation: kept.Notation, reading: kept.Reading.options(), rewritten: kept.Rewritten})
	}
	d.Path, d.Encoding = kept.Path, kept.FileEncoding
	d.saved, d.onDisk, d.reading = nil, kept.FileHash, kept.FileReading.options()
	return d, nil
}

// tree returns the one that was kept. Its list may have been written before boyi
// asked about any, and then means what it plainly says, whatever its comments do.
func (d draft) tree() (*Version, error) {
	v := &Version{style: style{notation: d.Notation, rewritten: true}}
	list := d.Tree
	for strings.HasPrefix(list, "# ") {
		var comment string
		comment, list, _ = strings.Cut(list[len("# "):], "\n")
		v.comments = append(v.comments, comment)
	}
	read, err := notation.Read(strings.TrimPrefix(list, "MAX\n"), notation.Options{})
	if question, ok := errors.AsType[*notation.Question](err); ok {
		isPlain := func(r notation.Reading) bool { return r.Options.Game != notation.Minimax }
		read, err = question.Readings[max(slices.IndexFunc(question.Readings, isPlain), 0)], nil
	}
	v.Tree = read.Tree
	return v, err
}

// retype restores the text of a draft, with the answer that makes it the draft's
// tree. If it now reads as another tree, it is left one undo away.
func (d *Document) retype(text string, s style) {
	kept := d.Current()
	isKept := func(r notation.Reading) bool { return notation.SameGame(r.Tree, kept.Tree) }
	_, err := notation.Read(text, s.reading.Options)
	if question, ok := errors.AsType[*notation.Question](err); ok && slices.ContainsFunc(question.Readings, isKept) {
		s.reading.Answer = question.Readings[slices.IndexFunc(question.Readings, isKept)].Flags
	}
	d.Apply(d.typedAs(text, s))
	if !notation.SameGame(d.Tree, kept.Tree) {
		d.Apply(d.replaced(&Version{Edit: engine.Edit{Tree: kept.Tree}, style: kept.style}))
	}
}
