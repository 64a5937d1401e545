package disk

import (
	"io/fs"
	"os"
	"syscall"
	"time"

	"boyi/engine/source"
)

// errInUse is the cause that Windows reports as "access is denied".
var errInUse = &source.Error{Code: "file.in_use"}

// Open opens a file for reading, and waits a moment if another program is in the way.
func Open(path string) (*os.File, error) {
	if IsFolder(path) { // Windows would open it, and then fail to read it for no clear reason
		return nil, &fs.PathError{Op: "open", Path: path, Err: syscall.EISDIR}
	}
	return openPatiently(path, os.O_RDONLY)
}

func openPatiently(path string, flag int) (file *os.File, err error) {
	err = patiently(path, func() error {
		file, err = os.OpenFile(path, flag, 0)
		return err
	})
	return file, err
}

// patiently does something to the file at path. On Windows that can fail while
// another program has the file open: a virus scanner for an instant, or a
// spreadsheet until it is closed.
func patiently(path string, do func() error) error { return retry(path, do, isHeldOpen, time.Sleep) }

// retry tries for about a second, at growing intervals.
func retry(path string, do func() error, held func(path string) bool, sleep func(time.Duration)) error {
	for pause := 10 * time.Millisecond; ; pause *= 2 {
		err := do()
		if err == nil {
			return nil
		}
		if !held(path) {
			return do() // either it has just been closed, or this gives the real cause
		}
		if pause > time.Second {
			return &fs.PathError{Op: "open", Path: path, Err: errInUse}
		}
		sleep(pause)
	}
}
