package store

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"boyi/tui/internal/system/disk"
)

// A Shelf is a folder of things that have been left unfinished, each in a file named "TAG-TIME RUN.json".
type Shelf[T any] struct {
	home   *Home
	folder string
	format format[T]
}

// NewShelf returns the folder with a name in the data folder.
func NewShelf[T any, P stamped[T]](home *Home, name string, formatNumber int) Shelf[T] {
	return Shelf[T]{home, filepath.Join(home.Folder, name), formatOf[T, P](formatNumber)}
}

// An Entry is a file on a shelf.
type Entry struct {
	Path  string
	Time  time.Time // when it was written
	InUse bool      // by another window
}

// HasTag reports whether the entry's slot was made with a tag.
func (e Entry) HasTag(tag string) bool {
	return strings.HasPrefix(disk.WithoutExtension(filepath.Base(e.Path))+"-", url.QueryEscape(tag)+"-")
}

// Opening returns the first bytes of a file that may be too large to read for a list.
func (e Entry) Opening() []byte {
	file, err := os.Open(e.Path)
	if err != nil {
		return nil
	}
	defer file.Close()
	opening, _ := io.ReadAll(io.LimitReader(file, 16<<10)) // Take reports a failure
	return opening
}

func runOf(path string) string {
	name := disk.WithoutExtension(filepath.Base(path))
	return name[strings.LastIndexByte(name, ' ')+1:]
}

// List returns the entries, the latest first. It also sweeps away the locks of runs that have ended.
func (s Shelf[T]) List() (entries []Entry) {
	files, _ := os.ReadDir(s.folder) // without the folder there are none
	for _, file := range files {
		info, err := file.Info()
		if err != nil {
			continue
		}
		path, run := filepath.Join(s.folder, file.Name()), runOf(file.Name())
		switch inUse := s.home.isElsewhere(s.folder, run); {
		case disk.HasExtension(path, ".json"):
			entries = append(entries, Entry{path, info.ModTime(), inUse})
		case disk.HasExtension(path, ".lock") && !inUse && run != s.home.run && s.home.Now().Sub(info.ModTime()) > time.Minute: // a new one may be about to be taken
			_ = os.Remove(path) // one that stays does no harm
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Or(b.Time.Compare(a.Time), cmp.Compare(b.Path, a.Path)) })
	return entries
}

// Read returns what an entry holds, and leaves it where it is.
func (s Shelf[T]) Read(e Entry) (kept T, err error) {
	text, err := disk.Read(e.Path)
	if err != nil {
		return kept, err
	}
	return s.format.decode(e.Path, text)
}

// Take calls open with what an entry holds, and returns the slot in which to go on with it.
// The entry becomes this window's, unless another has it open: the slot is then for a copy.
// If the file is damaged, or open fails, it is put aside under another extension, or it would be met at every start.
func (s Shelf[T]) Take(e Entry, tag string, open func(T) error) (Slot[T], error) {
	kept, err := s.Read(e)
	if _, unreached := errors.AsType[*fs.PathError](err); unreached || isNewer(err) {
		return Slot[T]{}, inFile(e.Path, err)
	}
	if err == nil {
		err = open(kept)
	}
	if err != nil {
		aside := e.Path + s.home.Now().Format(".2006-01-02-150405")
		if os.Rename(e.Path, aside) != nil {
			aside = e.Path
		}
		return Slot[T]{}, inFile(aside, err)
	}
	slot := s.NewSlot(tag)
	if s.home.isElsewhere(s.folder, runOf(e.Path)) {
		return slot, nil
	}
	// Of two windows that rename one file, only one succeeds.
	err = cmp.Or(s.home.announce(s.folder), os.Rename(e.Path, slot.path))
	if err != nil && disk.Exists(e.Path) { // as on a full disk, where it can still be opened
		return Slot[T]{s, e.Path}, nil
	}
	return slot, err
}

// A Slot is where one window keeps one thing. The zero Slot keeps nothing.
type Slot[T any] struct {
	shelf Shelf[T]
	path  string
}

// NewSlot returns a slot that is still empty. By the tag, its entry can be found without being read.
func (s Shelf[T]) NewSlot(tag string) Slot[T] {
	h := s.home
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.named++
	name := fmt.Sprintf("%s-%s.%04d %s.json", url.QueryEscape(tag), h.Now().Format("2006-01-02 15.04.05"), h.named, h.run)
	return Slot[T]{s, filepath.Join(s.folder, name)}
}

// IsZero reports whether the slot keeps nothing.
func (s Slot[T]) IsZero() bool { return s.path == "" }

// Write puts a thing in the slot, in place of what was there.
func (s Slot[T]) Write(kept T) error {
	if s.IsZero() {
		return nil
	}
	if err := s.shelf.home.announce(s.shelf.folder); err != nil {
		return err
	}
	if err := s.shelf.format.write(s.path, kept); err != nil {
		return err
	}
	_ = os.Chtimes(s.path, time.Time{}, s.shelf.home.Now()) // failing that, the disk's own time will do
	return nil
}

// Clear empties the slot.
func (s Slot[T]) Clear() error {
	if s.IsZero() || !disk.Exists(s.path) {
		return nil
	}
	return os.Remove(s.path)
}
