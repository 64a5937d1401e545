// Package logbook keeps the logs that are being recorded safe on disk.
package logbook

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/gofrs/flock"

	"boyi/engine/source"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
)

// patience is how long to wait for another copy of the program to finish writing.
const patience = 10 * time.Second

// A Shelf is the folder that holds the logs nobody has named, and a note of
// which log was written last, wherever that is.
type Shelf string

func (s Shelf) path(name string) string { return filepath.Join(string(s), name) }

// evening returns the date of the one that is going on. It lasts until six the next morning.
func evening(now time.Time) string {
	if now.Hour() < 6 {
		now = now.AddDate(0, 0, -1)
	}
	return now.Format(time.DateOnly)
}

// ForEvening returns the path of the log for a game that begins now.
func (s Shelf) ForEvening(now time.Time) string { return s.path(evening(now) + ".log") }

// Unused returns a path for another log of the evening, which no file has yet.
func (s Shelf) Unused(now time.Time) string {
	for n := 2; ; n++ {
		path := s.path(evening(now) + "-" + strconv.Itoa(n) + ".log")
		if !disk.Exists(path) {
			return path
		}
	}
}

// Recent returns the paths of a few logs: the one written last, then the shelf's newest.
func (s Shelf) Recent() []string {
	const most = 5
	var paths []string
	if last, err := os.ReadFile(s.path("last-log")); err == nil {
		if info, err := os.Stat(string(last)); err == nil && info.Mode().IsRegular() {
			paths = append(paths, string(last))
		}
	}
	entries, _ := os.ReadDir(string(s)) // there is no folder before the first game
	for _, entry := range slices.Backward(entries) {
		if path := s.path(entry.Name()); disk.HasExtension(path, ".log") && len(paths) < most && !slices.Contains(paths, path) {
			paths = append(paths, path)
		}
	}
	return paths
}

// An Edit makes a new log from an old one.
type Edit func(*gamelog.Log) (*gamelog.Log, error)

// Change edits the log at an absolute path and returns it once it is on disk,
// as UTF-8. The edit is given what the file holds now, so that nothing written by
// hand or by another copy of the program is lost. If there is no file, it is given
// known.
func (s Shelf) Change(encoding source.Encoding, path string, known *gamelog.Log, edit Edit) (*gamelog.Log, error) {
	unlock, err := s.lock()
	if err != nil {
		return nil, err
	}
	defer unlock()

	current, err := Reread(path, known, encoding)
	if errors.Is(err, fs.ErrNotExist) {
		current = known
	} else if err != nil {
		return nil, err
	}
	changed, err := edit(current)
	if err != nil {
		return nil, err
	}
	if err := disk.WriteText(path, changed.Text(), encoding); err != nil {
		return nil, err
	}
	if last, _ := os.ReadFile(s.path("last-log")); string(last) != path {
		_ = disk.Write(s.path("last-log"), []byte(path)) // the log is safe; only the offer to resume depends on this
	}
	return changed, nil
}

// lock makes the user's copies of the program write in turn. The system lets go
// of the lock when a process dies. A shelf that cannot hold a lock is no reason
// to refuse a log that lies elsewhere.
func (s Shelf) lock() (unlock func(), err error) {
	_ = os.MkdirAll(string(s), 0o755)
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	lock := flock.New(s.path("logs.lock"))
	if _, err := lock.TryLockContext(ctx, 5*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return nil, say.Fail("record.locked", nil)
	}
	return func() { _ = lock.Close() }, nil
}

// Check says why a log cannot be kept at a path. Only the shelf's own folder is made when needed.
func (s Shelf) Check(path string) error {
	if disk.IsFolder(path) {
		return say.Fail("input.folder", nil)
	}
	folder := filepath.Dir(disk.Absolute(path))
	if _, err := os.Stat(folder); err != nil && folder != string(s) {
		return err
	}
	return nil
}

// CheckNew is Check for a log that must not take another file's place.
func (s Shelf) CheckNew(path string) error {
	if disk.Exists(path) && !disk.IsFolder(path) {
		return say.Fail("record.exists", nil)
	}
	return s.Check(path)
}
