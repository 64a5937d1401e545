package disk

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"strings"
	"unicode"

	"boyi/engine/source"
)

// Load returns the text of a file. The encoding is one that the user has named for it, and is usually empty.
func Load(path string, named source.Encoding) (string, error) {
	file, err := Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return LoadFrom(file, named)
}

// LoadFrom is Load for input that is already open.
func LoadFrom(r io.Reader, named source.Encoding) (string, error) {
	var size int64
	if info := RegularFile(r); info != nil {
		size = info.Size()
	}
	return source.ReadAll(r, size, named)
}

// Read is Load for a file that nobody has named an encoding for.
func Read(path string) (string, error) { return Load(path, "") }

const byteOrderMark = "\uFEFF"

// WriteText is [Write] for a user's text, as UTF-8. That gets a byte order mark if the file has
// one, or was read in a named encoding, so that naming it again cannot garble the file.
func WriteText(path, text string, named source.Encoding) error {
	if named != "" && named != source.UTF8 || hasMark(path) {
		text = byteOrderMark + strings.TrimPrefix(text, byteOrderMark)
	}
	return Write(path, []byte(text))
}

func hasMark(path string) bool {
	if !IsFile(path) {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start, _ := bufio.NewReader(file).Peek(len(byteOrderMark)) // a shorter file has none
	return string(start) == byteOrderMark || bytes.HasPrefix(start, []byte("\xFF\xFE")) || bytes.HasPrefix(start, []byte("\xFE\xFF"))
}

// LineAsRead returns the first line of a file that the named encoding makes
// a difference to, as that reads it. It is empty if there is none.
func LineAsRead(path string, named source.Encoding) string {
	if named == "" || named == source.UTF8 || !IsFile(path) || hasMark(path) {
		return ""
	}
	text, _ := Load(path, named) // what it cannot read has no such line
	for line := range strings.Lines(text) {
		if strings.ContainsFunc(line, func(r rune) bool { return r > unicode.MaxASCII }) || named == source.UTF16LE || named == source.UTF16BE {
			return source.Shorten(strings.TrimSpace(line), 60)
		}
	}
	return ""
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// UnixLines returns a file's text with every line ending in a line feed.
func UnixLines(text string) string { return lineEnds.Replace(text) }
