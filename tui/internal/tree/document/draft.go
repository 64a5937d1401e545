package document

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"boyi/engine/notation"
	"boyi/engine/source"
	"boyi/tui/internal/disk"
	"boyi/tui/internal/say"
)

// draftFormat 2 added payoffs, the encoding, and the trees and notations that format 1 does not have.
const draftFormat = 2

// A draft is unsaved work as it is kept in the data folder.
type draft struct {
	Format int    `json:"format"`
	Name   string `json:"name"`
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

// A reading is the flags that some text was read with.
type reading struct {
	From    notation.Notation `json:"from,omitempty"`
	Game    notation.Game     `json:"game,omitempty"`
	Branch  int               `json:"branch,omitempty"`
	Payoffs bool              `json:"payoffs,omitempty"`
}

func readingOf(o notation.Options) reading { return reading{o.From, o.Game, o.Branch, o.Payoffs} }

func (r reading) options() notation.Options {
	return notation.Options{From: r.From, Game: r.Game, Branch: r.Branch, Payoffs: r.Payoffs}
}

func draftFolder() string { return filepath.Join(disk.DataFolder(), "drafts") }

// A Draft is unsaved work that was left behind.
type Draft struct {
	File string // where it is kept
	Time time.Time
	name string
	of   string // the path of the file that was being edited, if any
}

// Drafts returns them all, newest first.
func Drafts() []Draft {
	entries, _ := os.ReadDir(draftFolder()) // without the folder there are none
	var drafts []Draft
	for _, entry := range slices.Backward(entries) {
		if info, err := entry.Info(); err == nil && filepath.Ext(entry.Name()) == ".json" {
			d := Draft{File: filepath.Join(draftFolder(), entry.Name()), Time: info.ModTime(), name: entry.Name()}
			d.readHeading()
			drafts = append(drafts, d)
		}
	}
	return drafts
}

// readHeading reads only the fields that come before the tree, which may be large.
func (d *Draft) readHeading() {
	file, err := os.Open(d.File)
	if err != nil {
		return
	}
	defer file.Close()
	start := make([]byte, 16<<10)
	n, _ := io.ReadFull(file, start) // most are shorter
	heading, _, _ := bytes.Cut(start[:n], []byte(",\n  \"tree\":"))
	var kept draft
	if json.Unmarshal(append(heading, '}'), &kept) == nil {
		d.name, d.of = kept.Name, kept.Path
	}
}

// Title names what was being edited.
func (d Draft) Title(words *say.Printer) string { return title(words, d.name, d.of) }

// IsOf reports whether the draft holds changes to a document's file.
func (d Draft) IsOf(doc *Document) bool { return doc.Path != "" && d.of == disk.Absolute(doc.Path) }

// KeepDraft returns a function that puts unsaved work where it will survive the
// program, or clears it away if there is none. That can run in the background.
func (d *Document) KeepDraft() func() error {
	if !d.Unsaved() {
		d.DropDraft()
		return func() error { return nil }
	}
	if d.draft == "" {
		d.draft = filepath.Join(draftFolder(), time.Now().Format("2006-01-02 15.04.05.000000")+" "+strconv.Itoa(os.Getpid())+".json")
	}
	v, to := d.Current(), d.draft
	kept := draft{
		Format: draftFormat, Name: d.name, Text: v.Text, Notation: v.notation, Reading: readingOf(v.reading), Rewritten: v.rewritten,
		FileHash: d.onDisk, FileReading: readingOf(d.reading), FileEncoding: d.Encoding,
	}
	if d.Path != "" {
		kept.Path = disk.Absolute(d.Path)
	}
	return func() error {
		kept.Tree = v.written(notation.List)
		data, err := json.MarshalIndent(kept, "", "  ")
		if err == nil {
			err = os.MkdirAll(draftFolder(), 0o755)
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

// Restore opens a draft as unsaved work.
func Restore(words *say.Printer, path string) (*Document, error) {
	text, err := disk.Read(path)
	if err != nil {
		return nil, err
	}
	var kept draft
	if json.Unmarshal([]byte(text), &kept) != nil || kept.Format < 1 || kept.Format > draftFormat {
		return nil, say.InFile(path, say.Fail("edit.bad_draft", nil))
	}
	d, err := Read(words, kept.Name, kept.Path, kept.Tree, notation.Options{})
	if err != nil {
		return nil, say.InFile(path, err)
	}
	tree := d.Current()
	tree.Text, tree.notation, tree.rewritten = "", kept.Notation, true
	if kept.Text != "" {
		tree.reading, tree.rewritten = kept.Reading.options(), kept.Rewritten
		d.Apply(d.Typed(kept.Text))
		tree.reading, tree.rewritten = notation.Options{}, true
	}
	d.saved, d.draft, d.onDisk, d.reading = nil, path, kept.FileHash, kept.FileReading.options()
	d.Encoding = kept.FileEncoding
	return d, nil
}
