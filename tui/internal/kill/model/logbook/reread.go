package logbook

import (
	"boyi/engine/source"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/system/disk"
)

// Reread returns what the file at path holds now, which is known itself if that is
// still so. If the file has been deleted, the error is [fs.ErrNotExist].
func Reread(path string, known *gamelog.Log, encoding source.Encoding) (*gamelog.Log, error) {
	text, err := disk.Load(path, encoding)
	if err != nil {
		return nil, err
	} else if text == known.Text() {
		return known, nil
	}
	return gamelog.Parse(text, nil), nil
}
