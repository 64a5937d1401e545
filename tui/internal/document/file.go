package document

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"boyi/engine/notation"
	"boyi/tui/internal/disk"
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
	for _, comment := range v.comments {
		b.WriteString("# " + comment + "\n")
	}
	if notation.Write(&b, v.Tree, n) != nil { // it refuses before it writes
		_ = notation.Write(&b, v.Tree, notation.List)
	}
	return b.String()
}

// WouldReplace reports whether saving to path would destroy something other
// than this document's own file as it was last read or written.
func (d *Document) WouldReplace(path string) bool {
	there, err := os.Stat(path)
	if err != nil {
		return !errors.Is(err, fs.ErrNotExist)
	}
	if own, err := os.Stat(d.Path); err != nil || !os.SameFile(own, there) {
		return true
	}
	text, err := disk.Read(path)
	return err != nil || hash(text) != d.onDisk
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
	return Receipt{path, d.Current(), hash(text)}, disk.Write(path, []byte(text))
}

// A Reload is what the document's file holds now.
type Reload struct {
	Change
	Receipt
}

// Reread reads the document's file again. It returns nil if the file is as it was last read or written.
func (d *Document) Reread() (*Reload, error) {
	text, err := disk.Read(d.Path)
	if err != nil || hash(text) == d.onDisk {
		return nil, err
	}
	v, err := parse(text, d.readingNow())
	if err != nil {
		return nil, err
	}
	return &Reload{d.replaced(v), Receipt{d.Path, v, hash(text)}}, nil
}

// Accept makes a receipt's file the document's own.
func (d *Document) Accept(r Receipt) {
	d.name, d.Path, d.saved, d.onDisk = filepath.Base(r.path), r.path, r.version, r.hash
	d.DropDraft()
}
