package disk

import (
	"path/filepath"
	"strings"

	"github.com/fsnotify/fsnotify"
)

// Watch calls changed, on another goroutine, whenever the file at path is
// written or replaced, until stop is called.
func Watch(path string, changed func()) (stop func(), err error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	stop = func() { _ = watcher.Close() }
	// Editors save by renaming a new file over the old, so watch the folder.
	if err := watcher.Add(filepath.Dir(path)); err != nil {
		stop()
		return nil, err
	}
	go func() {
		for range watcher.Errors { // events were lost, perhaps ours
			changed()
		}
	}()
	go func() {
		for event := range watcher.Events {
			if strings.EqualFold(filepath.Base(event.Name), filepath.Base(path)) && event.Has(fsnotify.Write|fsnotify.Create) {
				changed()
			}
		}
	}()
	return stop, nil
}
