// Package disk reads, writes and watches the user's files.
package disk

import (
	"io"
	"os"
)

// StdinName stands for standard input where a message would name a file.
const StdinName = "<stdin>"

// RegularFile describes r if it is a file on disk, and else returns nil.
func RegularFile(r io.Reader) os.FileInfo {
	if file, ok := r.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return info
		}
	}
	return nil
}
