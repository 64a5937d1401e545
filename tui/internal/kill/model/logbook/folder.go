package logbook

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"boyi/engine/source"
	"boyi/scoring/gamelog"
	"boyi/scoring/season"
	"boyi/tui/internal/kill/report"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
)

// Progress is told how much of some work is done, and stops it by returning false. It may be nil.
type Progress func(done, total int) bool

// LoadSeason reads the logs in a folder, but not again those that are open.
// It returns nil if progress stops it.
func LoadSeason(folder string, progress Progress, open ...season.File) (*season.Season, error) {
	paths, err := candidates(folder)
	if err != nil {
		return nil, err
	}
	var logs, others []season.File
	for i, path := range paths {
		const steps = 100 // for each file
		goOn := func(done, total int) bool {
			return progress == nil || progress(i*steps+done*steps/total, len(paths)*steps)
		}
		if at := slices.IndexFunc(open, func(f season.File) bool { return f.Path == path }); at >= 0 {
			logs = append(logs, open[at])
		} else if f, isLog := read(path, goOn); isLog {
			logs = append(logs, f)
		} else if f.Err != nil {
			others = append(others, f)
		}
		if !goOn(1, 1) {
			return nil, nil
		}
	}
	var passed []season.Remark
	for _, f := range others { // one that alone bears a date may be that evening's log
		hasEvening := func(log season.File) bool { return season.Evening(log.Path) == season.Evening(f.Path) }
		if season.IsDated(f.Path) && f.Err != errReport && !slices.ContainsFunc(logs, hasEvening) { //nolint:errorlint // it is never wrapped
			logs = append(logs, f)
		} else {
			passed = append(passed, season.Remark{File: f.Path, Err: f.Err})
		}
	}
	return season.InFolder(logs, passed), nil
}

var (
	textExtensions     = []string{".log", ".txt", ".csv", ".tsv", ".md"}
	documentExtensions = []string{".xlsx", ".xls", ".ods", ".numbers", ".docx", ".doc", ".rtf"}

	errReport = say.Fail("score.is_report", nil)
)

func candidates(folder string) (paths []string, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(folder, entry.Name())
		hidden := strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") // an editor's or the system's
		isBare := strings.Trim(filepath.Ext(name), ".0123456789") == "" && season.IsDated(name)
		if hidden || !isBare && !disk.HasExtension(name, slices.Concat(textExtensions, documentExtensions)...) {
			continue
		}
		if info, err := os.Stat(path); err != nil || info.Mode().IsRegular() {
			paths = append(paths, path)
		}
	}
	return paths, err
}

// read returns a file, and whether it is a log. If not, its Err says why, unless it is empty.
func read(path string, progress Progress) (f season.File, isLog bool) {
	f = season.File{Path: path, Log: gamelog.Parse("", nil)}
	if disk.HasExtension(path, documentExtensions...) {
		f.Err = say.Fail("score.not_text", nil)
		return f, false
	}
	text, err := disk.Read(path)
	switch {
	case source.IsEncodingError(err): // no flag reaches a folder's files
		f.Err = say.Fail("score.not_utf8", nil)
		return f, true
	case err != nil:
		f.Err = err
		return f, true
	case strings.TrimSpace(text) == "":
		return f, false
	case report.Is(text):
		f.Err = errReport
		return f, false
	case !disk.HasExtension(path, ".log") && !gamelog.Recognize(text):
		f.Err = say.Fail("score.not_a_log", nil)
		return f, false
	}
	f.Log = gamelog.Parse(text, func(read int) bool { return progress(read, len(text)) })
	return f, true
}
