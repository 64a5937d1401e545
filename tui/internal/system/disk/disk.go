// Package disk reads, writes and watches the user's files.
package disk

import (
	"io"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"
)

// StdinName stands for standard input where a message would name a file.
const StdinName = "<stdin>"

// DataFolder returns where the program keeps what it saves unasked.
// The folder may not exist yet.
func DataFolder() string { return filepath.Join(xdg.DataHome, "boyi") }

// Keep is [Write] for a file in the data folder, whose folder it makes if need be.
func Keep(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return Write(path, data)
}

// RegularFile describes r if it is a file on disk, and else returns nil.
func RegularFile(r io.Reader) os.FileInfo {
	if file, ok := r.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return info
		}
	}
	return nil
}
