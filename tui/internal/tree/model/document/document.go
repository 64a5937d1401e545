// Package document is the open tree: where it came from, its history of edits,
// and how it is saved.
package document

import (
	"errors"
	"hash/crc64"
	"io"
	"slices"
	"strings"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/engine/source"
	"boyi/tui/internal/history"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/store"
	"boyi/tui/internal/tree/narrate"
)

const (
	// mostKept is the size in bytes of the longest text that is kept for editing.
	mostKept = 64 << 10

	// mostRemembered bounds the nodes in the history, past which the oldest edits can no longer be undone.
	mostRemembered = 8_000_000
)

// A Version is one state of a document.
type Version struct {
	engine.Edit // the tree, and how it came from the version before

	Text  string // as it was typed or read; empty if the tree has been changed since
	Fault error  // why Text is not a tree, in which case Tree is the last that was

	style
	typed bool // more typing continues this version
}

// Instructions say how to read a text.
type Instructions struct {
	notation.Options
	Answer string // the flags of the reading that the user chose, for as long as the text raises that question
}

func (in Instructions) read(text string) (notation.Reading, error) {
	read, err := notation.Read(text, in.Options)
	if answer, ok := offered(err, func(r notation.Reading) bool { return r.Flags == in.Answer }); ok {
		return answer, nil
	}
	return read, err
}

// offered returns the first reading that suits, if an error is a question that has one.
func offered(err error, suits func(notation.Reading) bool) (notation.Reading, bool) {
	if question, ok := errors.AsType[*notation.Ambiguity](err); ok {
		if i := slices.IndexFunc(question.Readings, suits); i >= 0 {
			return question.Readings[i], true
		}
	}
	return notation.Reading{}, false
}

// A style is how a version's text is written and read.
type style struct {
	notation  notation.Notation
	reading   Instructions
	comments  []string
	rewritten bool // the text does not descend from the file's, but from one that the program wrote
}

// A Document is a tree and its history. The Narrator is the current version's.
type Document struct {
	*narrate.Narrator
	name string // of the file, or of a message for a built-in tree
	Path string // empty until it has a file

	Encoding source.Encoding // of the file, if the user has named it

	current  *Version
	history  history.History[*Version]
	saved    *Version          // nil if no version is on disk
	outdated bool              // the file no longer holds the saved version
	onDisk   uint64            // the hash of the file as last read or written
	reading  Instructions      // for the file
	draft    store.Slot[draft] // zero until there is one
}

// hash is the same in every run, since drafts keep it.
func hash(text string) uint64 {
	sum := crc64.New(crc64.MakeTable(crc64.ECMA))
	_, _ = io.CopyN(sum, strings.NewReader(text), int64(len(text))) // by pieces, rather than by copying it whole
	return sum.Sum64()
}

// New returns a document for a tree that has no text. It solves the tree, which may be slow.
func New(words *say.Printer, name string, t *engine.Tree) *Document {
	return start(words, name, &Version{Edit: engine.Edit{Tree: t}})
}

func start(words *say.Printer, name string, v *Version) *Document {
	return &Document{Narrator: solve(words, v.Tree), name: name, current: v, saved: v}
}

// solve also asks for what is built on first use, so that the first frame does not wait for it.
func solve(words *say.Printer, t *engine.Tree) *narrate.Narrator {
	n := narrate.New(words, t)
	t.Parent(engine.Root)
	n.Name(max(t.Child(engine.Root, 0), engine.Root))
	return n
}

// Read returns the document in some text. The path may be empty.
func Read(words *say.Printer, name, path, text string, o Instructions) (*Document, error) {
	v, err := parse(text, o)
	if err != nil {
		return nil, err
	}
	onDisk := hash(text) // after this a large text can be freed
	d := start(words, name, v)
	d.Path, d.reading, d.onDisk = path, v.reading, onDisk
	return d, nil
}

func parse(text string, o Instructions) (*Version, error) {
	read, err := o.read(text)
	if err != nil {
		return nil, err
	}
	o.Progress = nil
	v := &Version{Edit: engine.Edit{Tree: read.Tree}, style: style{notation: read.Notation, reading: o, comments: read.Comments}}
	if len(text) <= mostKept {
		v.Text = text
	}
	return v, nil
}

// Snapshot returns a copy for work in the background, which may outlive a cancel.
func (d *Document) Snapshot() *Document { return new(*d) }

// Title returns the document's name for the screen.
func (d *Document) Title() string { return title(d.Words, d.name, d.Path) }

func title(words *say.Printer, name, path string) string {
	if path == "" {
		return words.Text(name) // a name that is no message comes back as it is
	}
	return name
}

// Current returns the version on screen.
func (d *Document) Current() *Version { return d.current }

// Notation returns the notation that the tree was read in, or "" if it was not read.
func (d *Document) Notation() notation.Notation { return d.Current().notation }

// Unsaved reports whether the current version differs from the one that was opened or saved.
func (d *Document) Unsaved() bool { return d.Current() != d.saved }

// CanStep reports whether there is an edit to undo, or to redo.
func (d *Document) CanStep(move history.Move) bool { return d.history.Can(move) }

// A Change is a version that has been solved and is ready to go on screen.
// Making one may be slow and alters nothing, so it can be done in the background.
type Change struct {
	engine.Edit // from the current tree
	Solved      *narrate.Narrator

	version *Version
	move    history.Move
}

func (d *Document) change(r engine.Edit, v *Version, move history.Move) Change {
	solved := d.Narrator
	if r.Tree != d.Tree {
		solved = solve(d.Words, r.Tree)
	}
	return Change{r, solved, v, move}
}

// Reshaped returns the change to an edited tree.
func (d *Document) Reshaped(r engine.Edit) Change {
	v := &Version{Edit: r, style: d.Current().style}
	// What the program writes reads back as it is, but has no way to say misère.
	v.reading, v.rewritten = Instructions{Options: notation.Options{Misere: v.reading.Misere}}, true
	return d.change(r, v, history.Edit)
}

// Typed returns the change to some text. Text that is not yet a tree leaves the tree as it is.
func (d *Document) Typed(text string) Change { return d.typedAs(text, d.Current().style) }

// Answered returns the change to the reading of the current text that has some flags.
func (d *Document) Answered(flags string) Change {
	answered := d.Current().style
	answered.reading.Answer = flags
	return d.typedAs(d.Current().Text, answered)
}

func (d *Document) typedAs(text string, before style) Change {
	v, err := parse(text, before.reading)
	if err != nil {
		v = &Version{Edit: engine.Edit{Tree: d.Tree}, Fault: err, style: before}
	}
	v.Text, v.typed, v.rewritten = text, true, before.rewritten
	return d.replaced(v)
}

func (d *Document) replaced(v *Version) Change {
	v.Edit = engine.Match(d.Tree, v.Tree)
	return d.change(v.Edit, v, history.Edit)
}

// Stepped returns the change that an undo or a redo makes, if [Document.CanStep].
func (d *Document) Stepped(move history.Move) Change {
	v, _ := d.history.Next(move)
	if move == history.Undo {
		return d.change(d.current.Reverse(v.Tree), v, move)
	}
	return d.change(v.Edit, v, move)
}

// Apply makes a change. A run of typing is one step of the history.
func (d *Document) Apply(c Change) {
	if d.outdated { // no undo leads back to what the file holds
		d.saved = nil
	}
	earlier, hasEarlier := d.history.Next(history.Undo)
	switch {
	case c.move != history.Edit:
		d.history, c.version.typed = d.history.After(c.move, d.current), false
	case c.version.typed && d.current.typed && d.Unsaved() && hasEarlier:
		c.version.Edit = engine.Match(earlier.Tree, c.Tree)
	default:
		nodes := func(v *Version) int { return v.Tree.Len() }
		d.history = d.history.After(c.move, d.current).Within(mostRemembered-c.Tree.Len(), nodes)
	}
	d.Narrator, d.current = c.Solved, c.version
}
