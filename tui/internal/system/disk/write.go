package disk

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// Write puts data in a file and changes nothing else about it: not its owner,
// its permissions or the links to it.
//
// The data goes to a new file, which then takes the old one's place, so that
// whatever happens the path holds all of the old contents or all of the new.
// Only a file that the new one cannot stand in for is written over in place.
func Write(path string, data []byte) error {
	target, err := follow(path)
	if err == nil {
		err = write(target, data)
	}
	if err != nil {
		// The temporary file's name would mean nothing to the user.
		return &fs.PathError{Op: "write", Path: path, Err: cmp.Or(errors.Unwrap(err), err)}
	}
	syncFolder(filepath.Dir(target))
	return nil
}

// follow returns the end of a chain of symbolic links, where there may be no file yet.
func follow(path string) (string, error) {
	const mostLinks = 40
	for range mostLinks {
		target, notALink := os.Readlink(path)
		if notALink != nil {
			return path, nil //nolint:nilerr // the chain has ended
		}
		if !filepath.IsAbs(target) {
			target = sibling(path, target)
		}
		path = target
	}
	return "", syscall.ELOOP
}

// sibling returns the path of a name in the same folder as path. It does not
// tidy the path as filepath.Join would, since link/.. is not the folder of link.
func sibling(path, name string) string {
	folder, _ := filepath.Split(path)
	return folder + name
}

func write(path string, data []byte) error {
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return create(path, data)
	case err != nil:
		return err
	case old.IsDir():
		return syscall.EISDIR
	case !old.Mode().IsRegular(), old.Mode()&0o222 == 0:
		return fs.ErrPermission
	}
	// A rename asks only for the folder's permission, so ask for the file's as well.
	file, err := openPatiently(path, os.O_WRONLY)
	if err != nil {
		return err
	}
	defer file.Close()
	spare, err := writeSpare(path, data, 0o600)
	if err != nil {
		return err
	}
	if !canStandIn(spare, file) {
		return overwrite(file, old.Size(), data, spare)
	}
	_ = os.Chmod(spare, old.Mode()) // some file systems have no permissions
	_ = file.Close()                // Windows will not replace an open file
	return move(spare, path)
}

func create(path string, data []byte) error {
	spare, err := writeSpare(path, data, 0o666) // less the umask, as for any new file
	if err != nil {
		return err
	}
	return move(spare, path)
}

// writeSpare puts data in a new, hidden file beside path, and returns that file's path.
func writeSpare(path string, data []byte, mode fs.FileMode) (string, error) {
	spare := sibling(path, ".boyi-"+rand.Text())
	file, err := os.OpenFile(spare, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return "", err
	}
	_, err = file.Write(data)
	err = cmp.Or(err, file.Sync(), file.Close())
	if err != nil {
		_ = os.Remove(spare)
	}
	return spare, err
}

func move(spare, path string) error {
	err := patiently(path, func() error { return os.Rename(spare, path) })
	if err != nil {
		_ = os.Remove(spare)
	}
	return err
}

// overwrite writes a file in place. The part that makes it longer goes first, so
// that a full disk spoils nothing. After any later failure, or a crash, the spare
// file is still there with all of the data.
func overwrite(file *os.File, size int64, data []byte, spare string) error {
	common := min(size, int64(len(data)))
	_, err := file.WriteAt(data[common:], common)
	if err != nil {
		_ = file.Truncate(size)
		_ = os.Remove(spare)
		return err
	}
	_, err = file.WriteAt(data[:common], 0)
	err = cmp.Or(err, file.Truncate(int64(len(data))), file.Sync())
	if err == nil {
		_ = os.Remove(spare)
	}
	return err
}

// syncFolder makes a rename survive a power cut, where the system can.
func syncFolder(path string) {
	folder, err := os.Open(path)
	if err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}
