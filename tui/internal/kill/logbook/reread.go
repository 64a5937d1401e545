package logbook

import (
	"errors"
	"io"
	"os"

	"boyi/engine/source"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/disk"
)

// Reread returns what the file at path holds now: known itself if that is still
// so, and else a log for which only the changed part was parsed. If the file has
// been deleted, the error is [fs.ErrNotExist].
func Reread(path string, known *gamelog.Log, encoding source.Encoding) (*gamelog.Log, error) {
	if holds(path, known.Text()) {
		return known, nil
	}
	text, err := disk.Load(path, encoding)
	if err != nil {
		return nil, err
	}
	return known.Update(text), nil
}

// holds reports whether a file is the text, byte for byte. For a long log that
// is several times quicker than decoding it.
func holds(path, text string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	block := make([]byte, 64<<10)
	for {
		n, err := file.Read(block)
		if n > len(text) || string(block[:n]) != text[:n] {
			return false
		}
		text = text[n:]
		if err != nil {
			return errors.Is(err, io.EOF) && text == ""
		}
	}
}
