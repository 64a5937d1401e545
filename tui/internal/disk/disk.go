// Package disk reads, writes and watches the user's files.
package disk

import (
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"

	"boyi/engine/source"
)

// StdinName stands for standard input where a message would name a file.
const StdinName = "<stdin>"

// Load returns the text of a file, and says whether its encoding is a guess.
// The named encoding is the user's, and is usually empty.
func Load(path string, named source.Encoding) (source.Decoded, error) {
	file, err := Open(path)
	if err != nil {
		return source.Decoded{}, err
	}
	defer file.Close()
	return LoadFrom(file, named)
}

// LoadFrom is Load for input that is already open.
func LoadFrom(r io.Reader, named source.Encoding) (source.Decoded, error) {
	var size int64
	if info := RegularFile(r); info != nil {
		size = info.Size()
	}
	return source.Decode(r, size, named)
}

// LoadToRewrite returns the text of a file that is about to be written again.
// It fails if the encoding is a guess, since a wrong one would be saved for good.
func LoadToRewrite(path string, named source.Encoding) (string, error) {
	decoded, err := Load(path, named)
	if decoded.Guess != nil {
		return "", &source.Error{Code: "input.not_rewritten", Args: decoded.Guess.Args}
	}
	return decoded.Text, err
}

// Read is Load for a file whose encoding matters to nobody, such as the program's own.
func Read(path string) (string, error) {
	decoded, err := Load(path, "")
	return decoded.Text, err
}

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

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// UnixLines returns a file's text with every line ending in a line feed.
func UnixLines(text string) string { return lineEnds.Replace(text) }
