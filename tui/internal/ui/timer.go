package ui

import (
	"time"

	"boyi/tui/internal/disk"
)

// A Timer makes one call after a delay. The zero value is stopped.
type Timer struct{ call *func() }

// Start replaces any call that is waiting.
func (t *Timer) Start(d *Desk, delay time.Duration, call func()) {
	t.call = &call
	d.Schedule(delay, func() {
		if t.call == &call {
			t.Hurry()
		}
	})
}

// Running reports whether a call is waiting.
func (t *Timer) Running() bool { return t.call != nil }

// Stop drops the waiting call.
func (t *Timer) Stop() { t.call = nil }

// Hurry makes the waiting call now.
func (t *Timer) Hurry() {
	if call := t.call; call != nil {
		t.call = nil
		(*call)()
	}
}

// settle lets an editor finish saving, which often takes several steps.
const settle = 80 * time.Millisecond

// A Watcher follows one file on disk. The zero value follows none.
type Watcher struct {
	stop  *func()
	timer Timer
}

// Postpone reports whether slow work or a dialog is in the way of dealing with
// a change, and if so calls retry a little later.
func (w *Watcher) Postpone(d *Desk, retry func()) bool {
	inTheWay := d.Busy() || d.HasDialog()
	if inTheWay {
		w.timer.Start(d, 5*settle, retry)
	}
	return inTheWay
}

// Follow calls changed whenever the file at path is written, by anyone, and
// forgets the file followed before. An empty path follows none.
func (w *Watcher) Follow(d *Desk, path string, changed func()) error {
	if w.stop != nil {
		(*w.stop)()
	}
	w.stop = nil
	w.timer.Stop()
	if path == "" {
		return nil
	}
	mine := new(func())
	stop, err := disk.Watch(path, func() {
		d.Calls <- func() {
			if w.stop == mine {
				w.timer.Start(d, settle, changed)
			}
		}
	})
	if err == nil {
		*mine, w.stop = stop, mine
	}
	return err
}
