package document

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"boyi/engine/notation"
	"boyi/tui/internal/system/disk"
)

// Source returns the version as text: as it was typed, or else written out with its comments.
func (v *Version) Source() string {
	if v.Text != "" || v.Fault != nil {
		return v.Text
	}
	return v.written(v.notation)
}

// written keeps to the given notation if that can be written, and otherwise makes a list.
func (v *Version) written(n notation.Notation) string {
	var b strings.Builder
	if n == notation.Row {
		n = notation.Nested // a list would give each node an empty label
	}
	_ = notation.WriteComments(&b, v.Tree, v.comments) // a Builder does not fail
	err := notation.Write(&b, v.Tree, n)
	if err != nil { // it refuses before it writes
		_ = notation.Write(&b, v.Tree, notation.List)
	}
	return b.String()
}

// A Loss is what saving to a file would destroy.
type Loss uint8

// The losses.
const (
	NoLoss    Loss = iota
	OtherText      // another file, or this one as someone else has changed it
	OwnLayout      // this file's notation, or what it holds besides the tree and comments
	OwnBytes       // this file's names, if it has been read in the wrong encoding
)

// Loses returns what saving to path would destroy, besides what has been accepted.
func (d *Document) Loses(path string, accepted ...Loss) Loss {
	if loss := d.loses(path, accepted); !slices.Contains(accepted, loss) {
		return loss
	}
	return NoLoss
}

func (d *Document) loses(path string, accepted []Loss) Loss {
	there, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return NoLoss
	}
	// A named pipe must not be read again: that would wait for a writer for ever.
	if own, ownErr := os.Stat(d.Path); err != nil || ownErr != nil || !os.SameFile(own, there) || !there.Mode().IsRegular() {
		return OtherText
	}
	text, err := disk.Load(path, d.Encoding)
	switch {
	case err != nil || hash(text) != d.onDisk:
		return OtherText
	case d.Current().rewritten && !d.couldHaveWritten(text) && !slices.Contains(accepted, OwnLayout):
		return OwnLayout
	case disk.LineAsRead(path, d.Encoding) != "":
		return OwnBytes
	}
	return NoLoss
}

func (d *Document) couldHaveWritten(text string) bool {
	v, err := parse(text, d.reading)
	return err == nil && substance(text) == substance(v.written(v.notation))
}

// substance drops the spacing and the comment marks, which nobody would miss.
func substance(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == '#' }), "")
}

// A Receipt says that a file holds a version.
type Receipt struct {
	path    string
	version *Version
	hash    uint64
}

// Save writes the current version to path.
func (d *Document) Save(path string) (Receipt, error) {
	text := d.Current().Source()
	return Receipt{path, d.Current(), hash(text)}, disk.WriteText(path, text, d.Encoding)
}

// A Reload is what the document's file holds now.
type Reload struct {
	Change
	Receipt
}

// Reread reads the document's file again. It returns nil if the file is as it was last read or written.
// The answer, if there is one, is to a question that it raises.
func (d *Document) Reread(answer string) (*Reload, error) {
	text, err := disk.Load(d.Path, d.Encoding)
	if err != nil || hash(text) == d.onDisk {
		return nil, err
	}
	v, err := parse(text, Instructions{d.reading.Options, cmp.Or(answer, d.reading.Answer)})
	if err != nil {
		return nil, err
	}
	return &Reload{d.replaced(v), Receipt{d.Path, v, hash(text)}}, nil
}

// SetOutdated records whether the file has been changed or removed since it was last read or written.
func (d *Document) SetOutdated(outdated bool) { d.outdated = outdated }

// Accept makes a receipt's file the document's own.
func (d *Document) Accept(r Receipt) {
	d.name, d.Path, d.saved, d.onDisk = filepath.Base(r.path), r.path, r.version, r.hash
	d.reading, d.outdated, r.version.rewritten = r.version.reading, false, false
	d.DropDraft()
}
