// Package store keeps what boyi saves unasked, by one policy: nothing that a
// user has entered is lost.
//
//   - A window writes only over what it has seen. A [File] is read again under a
//     lock for each change. On a [Shelf] each window writes only files that bear
//     its own name, so what another has open is copied and not shared.
//   - Every file has a format number, and all earlier formats are read.
//   - A file that is damaged, or from a newer release, is reported and is never
//     written over or removed.
package store

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"

	"boyi/tui/internal/system/disk"
)

// A Home is the data folder, as one run of the program uses it. The folder and
// the clock are handed in, so tests run in parallel and on any day.
//
// The run holds a lock on the file RUN.lock in each folder where it has files.
// The system lets go of that however the run ends.
type Home struct {
	Folder string // which may not exist yet
	Now    func() time.Time

	run   string
	mutex sync.Mutex
	locks []*flock.Flock
	named int // how many files it has named
}

// NewHome begins a run.
func NewHome(folder string, now func() time.Time) *Home {
	return &Home{Folder: folder, Now: now, run: rand.Text()[:10]}
}

// UsersHome begins a run in the user's own data folder.
func UsersHome() *Home { return NewHome(filepath.Join(xdg.DataHome, "boyi"), time.Now) }

// Close ends the run, so that the next may take up its files.
func (h *Home) Close() {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for _, lock := range h.locks {
		_ = lock.Close()
		_ = os.Remove(lock.Path()) // one that stays is swept later
	}
	h.locks = nil
}

func lockPath(folder, run string) string { return filepath.Join(folder, run+".lock") }

// announce readies a folder for this run's files, and tells other runs to leave them alone.
func (h *Home) announce(folder string) error {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	err := os.MkdirAll(folder, 0o700)
	if path := lockPath(folder, h.run); err == nil && !disk.Exists(path) {
		lock := flock.New(path)
		_ = lock.Lock() // on a disk without locks, saving is still better than not
		h.locks = append(h.locks, lock)
	}
	return err
}

// isElsewhere reports whether a run is another, and is still going.
func (h *Home) isElsewhere(folder, run string) bool {
	if run == h.run {
		return false
	}
	probe := flock.New(lockPath(folder, run), flock.SetFlag(os.O_RDONLY))
	defer func() { _ = probe.Close() }()
	free, err := probe.TryRLock() // shared, so that two runs can ask at once
	return err == nil && !free
}
