package document

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/engine/source"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/system/store"
)

// draftFormat 2 added payoffs, the encoding, and the trees and notations that format 1 does not have.
const draftFormat = 2

// A draft is unsaved work as it is kept in the data folder.
type draft struct {
	store.Stamp
	Name string `json:"name"` // as it was shown; see [draft.title]
	Path string `json:"path,omitempty"`
	Tree string `json:"tree"`           // the last text that was a tree, as a list
	Text string `json:"text,omitempty"` // as it was typed, perhaps unfinished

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
	Game    notation.Meaning  `json:"game,omitempty"`
	Branch  int               `json:"branch,omitempty"`
	Payoffs bool              `json:"payoffs,omitempty"`
	Tallies bool              `json:"tallies,omitempty"`
	Misere  bool              `json:"misere,omitempty"`
}

func readingOf(o Instructions) reading {
	return reading{o.From, o.Game, o.Branch, o.Payoffs, o.Tallies, o.Misere}
}

func (r reading) options() Instructions {
	if r.From == "nested" { // a name that was once taken for json
		r.From = notation.Nested
	}
	return Instructions{Options: notation.Options{From: r.From, Game: r.Game, Branch: r.Branch, Payoffs: r.Payoffs, Tallies: r.Tallies, Misere: r.Misere}}
}

const draftTag = "draft"

func draftShelf(home *store.Home) store.Shelf[draft] {
	return store.NewShelf[draft](home, "drafts", draftFormat)
}

// A Draft is unsaved work that was left behind.
type Draft struct {
	store.Entry
	home    *store.Home
	heading draft // without its tree
}

// Drafts returns them all, newest first. Those of a window that is still open are not among them.
func Drafts(home *store.Home) (drafts []Draft) {
	for _, entry := range draftShelf(home).List() {
		if !entry.InUse {
			drafts = append(drafts, Draft{entry, home, headingOf(entry)})
		}
	}
	return drafts
}

// headingOf reads only the fields that come before the tree, which may be large.
func headingOf(entry store.Entry) draft {
	kept := draft{Name: filepath.Base(entry.Path)} // if it is damaged, Restore will say so
	heading, _, _ := bytes.Cut(entry.Opening(), []byte(",\n  \"tree\":"))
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
func (d *Document) KeepDraft(home *store.Home) func() error {
	if !d.Unsaved() {
		d.DropDraft()
		return func() error { return nil }
	}
	if d.draft.IsZero() {
		d.draft = draftShelf(home).NewSlot(draftTag)
	}
	v, slot := d.Current(), d.draft
	kept := draft{
		Name: d.Title(), Text: v.Text, Notation: v.notation, Reading: readingOf(v.reading), Rewritten: v.rewritten,
		FileHash: d.onDisk, FileReading: readingOf(d.reading), FileEncoding: d.Encoding,
	}
	if d.Path != "" {
		kept.Path = disk.Absolute(d.Path)
	}
	return func() error {
		kept.Tree = v.written(notation.List)
		return slot.Write(kept)
	}
}

// DropDraft removes the draft, if there is one.
func (d *Document) DropDraft() {
	_ = d.draft.Clear() // one that stays is only offered again
	d.draft = store.Slot[draft]{}
}

// Restore opens the draft as unsaved work. Of two windows that were offered it, only one succeeds.
func (d Draft) Restore(words *say.Printer) (doc *Document, err error) {
	slot, err := draftShelf(d.home).Take(d.Entry, draftTag, func(kept draft) (err error) {
		doc, err = kept.open(words)
		return err
	})
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, say.Fail("file.draft_taken", say.Args{"name": d.Title(words)})
	case err != nil:
		return nil, err
	}
	doc.draft = slot
	return doc, nil
}

func (d draft) open(words *say.Printer) (*Document, error) {
	tree, err := d.tree()
	if err != nil {
		return nil, err
	}
	doc := start(words, d.title(words), tree)
	if d.Text != "" {
		doc.retype(d.Text, style{notation: d.Notation, reading: d.Reading.options(), rewritten: d.Rewritten})
	}
	doc.Path, doc.Encoding = d.Path, d.FileEncoding
	doc.saved, doc.onDisk, doc.reading = nil, d.FileHash, d.FileReading.options()
	return doc, nil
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
	if question, ok := errors.AsType[*notation.Ambiguity](err); ok {
		isPlain := func(r notation.Reading) bool { return r.Options.Game != notation.Minimax }
		read, err = question.Readings[max(slices.IndexFunc(question.Readings, isPlain), 0)], nil
	}
	v.Tree = read.Tree
	if err == nil && d.Reading.Misere {
		v.Tree, v.reading.Misere = v.Tree.Misere(), true
	}
	return v, err
}

// retype restores the text of a draft, with the answer that makes it the draft's
// tree. If it now reads as another tree, it is left one undo away.
func (d *Document) retype(text string, s style) {
	kept := d.Current()
	isKept := func(r notation.Reading) bool { return notation.SameGame(r.Tree, kept.Tree) }
	_, err := notation.Read(text, s.reading.Options)
	if answer, ok := offered(err, isKept); ok {
		s.reading.Answer = answer.Flags
	}
	d.Apply(d.typedAs(text, s))
	if !notation.SameGame(d.Tree, kept.Tree) {
		d.Apply(d.replaced(&Version{Edit: engine.Edit{Tree: kept.Tree}, style: kept.style}))
	}
}
