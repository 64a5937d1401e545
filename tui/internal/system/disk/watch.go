package disk

import (
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settle lets an editor finish saving, which often takes several steps.
const settle = 80 * time.Millisecond

// checkEvery so long a watch looks whether its folder is still the one at the path.
const checkEvery = 500 * time.Millisecond

// A Watch notices changes to one file.
type Watch struct {
	path    string
	watcher *fsnotify.Watcher
	folder  os.FileInfo // the one that is watched
}

// NewWatch starts to watch the file at path, which need not exist yet.
func NewWatch(path string) (*Watch, error) {
	path, err := follow(path)
	if err != nil {
		return nil, err
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	w := &Watch{path: path, watcher: watcher}
	if err := w.attach(); err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

// attach watches the folder, since editors save by renaming a new file over the old.
func (w *Watch) attach() error {
	folder := filepath.Dir(w.path)
	info, err := os.Stat(folder)
	if err != nil {
		return err
	}
	_ = w.watcher.Remove(folder) // it may be gone already
	w.folder = info
	return w.watcher.Add(folder)
}

// isAttached is false once the folder has been removed or moved, which ends the system's watch without a word.
func (w *Watch) isAttached() bool {
	info, err := os.Stat(filepath.Dir(w.path))
	return err == nil && os.SameFile(info, w.folder) && len(w.watcher.WatchList()) > 0
}

// Close ends the watch.
func (w *Watch) Close() { _ = w.watcher.Close() }

// Wait returns true once the file has been written, replaced or removed and
// then left alone for a moment, and false once the watch is closed.
func (w *Watch) Wait() bool {
	check := time.NewTicker(checkEvery)
	defer check.Stop()
	var settled <-chan time.Time
	for {
		select {
		case event, open := <-w.watcher.Events:
			if !open {
				return false
			}
			if strings.EqualFold(filepath.Base(event.Name), filepath.Base(w.path)) && event.Op != fsnotify.Chmod {
				settled = time.After(settle)
			}
		case _, open := <-w.watcher.Errors: // events were lost, perhaps ours
			if !open {
				return false
			}
			settled = time.After(settle)
		case <-check.C:
			if !w.isAttached() && w.attach() == nil { // the file may have come back with its folder
				settled = time.After(settle)
			}
		case <-settled:
			return true
		}
	}
}
