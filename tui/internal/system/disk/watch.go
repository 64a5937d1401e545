package disk

import (
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settle lets an editor finish saving, which often takes several steps.
const settle = 80 * time.Millisecond

// A Watch notices changes to one file.
type Watch struct {
	name   string
	folder *fsnotify.Watcher
}

// NewWatch starts to watch the file at path, which need not exist yet.
func NewWatch(path string) (*Watch, error) {
	path, err := follow(path)
	if err != nil {
		return nil, err
	}
	folder, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	w := &Watch{filepath.Base(path), folder}
	// Editors save by renaming a new file over the old, so watch the folder.
	err = folder.Add(filepath.Dir(path))
	if err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

// Close ends the watch.
func (w *Watch) Close() { _ = w.folder.Close() }

// Wait returns true once the file has been written, replaced or removed and
// then left alone for a moment, and false once the watch is closed.
func (w *Watch) Wait() bool {
	var settled <-chan time.Time
	for {
		select {
		case event, open := <-w.folder.Events:
			if !open {
				return false
			}
			if strings.EqualFold(filepath.Base(event.Name), w.name) && event.Op != fsnotify.Chmod {
				settled = time.After(settle)
			}
		case _, open := <-w.folder.Errors: // events were lost, perhaps ours
			if !open {
				return false
			}
			settled = time.After(settle)
		case <-settled:
			return true
		}
	}
}
