package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"boyi/tui/internal/system/disk"
)

// A File is a thing of which there is only one, and which all windows share.
type File[T any] struct {
	Path string
	// Accepts, if set, refuses what has the right form and makes no sense.
	Accepts func(T) bool

	format format[T]
}

// NewFile returns the file with a name in the data folder.
func NewFile[T any, P stamped[T]](home *Home, name string, formatNumber int) File[T] {
	return File[T]{Path: filepath.Join(home.Folder, name), format: formatOf[T, P](formatNumber)}
}

// Load returns what the file holds, which is the zero value if there is none or after an error.
func (f File[T]) Load() (T, error) {
	var none T
	text, err := disk.Read(f.Path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && text == "" {
		return none, nil
	} else if err != nil {
		return none, inFile(f.Path, err)
	}
	kept, err := f.format.decode(f.Path, text)
	if err == nil && f.Accepts != nil && !f.Accepts(kept) {
		err = ErrDamaged
	}
	if err != nil {
		return none, inFile(f.Path, err)
	}
	return kept, nil
}

// Change edits the file as it now stands, so that what another window has changed stays.
func (f File[T]) Change(edit func(*T)) error {
	folder := filepath.Dir(f.Path)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(folder, ".lock"))
	_ = lock.Lock() // on a disk without locks, saving is still better than not
	defer func() { _ = lock.Close() }()
	kept, err := f.Load()
	if err != nil {
		return err
	}
	edit(&kept)
	return f.format.write(f.Path, kept)
}
