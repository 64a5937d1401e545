// Package season adds up the logs of a folder: it puts them in order, leaves out
// copies, and ranks the players with a column for each evening.
package season

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"boyi/engine/source"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/disk"
	"boyi/tui/internal/say"
)

// A File is a log and its place.
type File struct {
	Path string // for a log that is not on disk, a name to know it by
	Log  *gamelog.Log

	Encoding source.Encoding // if the user has named one for it
}

// A Warning is a doubt about a file. Its File is empty if it concerns them all.
type Warning struct {
	File  string
	Doubt *source.Error
}

// A Season is some logs, oldest first. It never changes, so it may be counted in
// the background.
type Season struct {
	Files   []File    // those that count
	Copies  []Warning // about those that are copies, or may be
	Skipped []Warning // about text files that look like logs, and hold no game

	all      []File
	troubles map[*gamelog.Log]error // met in reading a file
	inFolder bool
}

// Of returns a season of logs that were named one by one. They all count, in the order given.
func Of(files ...File) *Season { return &Season{Files: files, all: files} }

// Progress is told how much of some work is done, and stops it by returning false. It may be nil.
type Progress func(done, total int) bool

func (p Progress) goOn(done, total int) bool { return p == nil || p(done, total) }

// Load reads the logs in a folder: each *.log, and each *.txt that holds one.
// The open ones are not read again. It returns nil if progress stops it.
func Load(folder string, progress Progress, open ...File) (*Season, error) {
	paths, err := candidates(folder)
	if err != nil {
		return nil, err
	}
	s := &Season{inFolder: true, troubles: map[*gamelog.Log]error{}}
	for i, path := range paths {
		if at := indexOf(open, path); at >= 0 {
			s.all = append(s.all, open[at])
		} else {
			s.read(path, func(done, total int) bool {
				const steps = 100 // for each file
				return progress.goOn(i*steps+done*steps/total, len(paths)*steps)
			})
		}
		if !progress.goOn(i+1, len(paths)) {
			return nil, nil
		}
	}
	s.arrange()
	return s, nil
}

func candidates(folder string) (paths []string, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(folder, entry.Name())
		hidden := strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") // an editor's or the system's
		if hidden || !disk.HasExtension(name, ".log", ".txt") {
			continue
		}
		if info, err := os.Stat(path); err != nil || info.Mode().IsRegular() {
			paths = append(paths, path)
		}
	}
	return paths, err
}

func indexOf(files []File, path string) int {
	path = disk.Absolute(path)
	return slices.IndexFunc(files, func(f File) bool { return disk.Absolute(f.Path) == path })
}

func (s *Season) read(path string, progress Progress) {
	text, err := disk.Read(path)
	if err == nil && (strings.TrimSpace(text) == "" || disk.HasExtension(path, ".txt") && !gamelog.Recognize(text)) {
		return
	}
	log := gamelog.Parse(text, func(read int) bool { return progress(read, len(text)) })
	if disk.HasExtension(path, ".txt") && log.Len() == 0 && cmp.Or(err, log.Err()) != nil && !source.IsEncodingError(err) { // it may be a report that was saved here
		s.Skipped = append(s.Skipped, Warning{path, &source.Error{Code: "score.not_a_log"}})
		return
	}
	s.all = append(s.all, File{Path: path, Log: log})
	s.troubles[log] = err
}

// Faults returns what is wrong with the files that count only up to a bad line,
// or not at all. Each error names its file.
func (s *Season) Faults() (faults []error) {
	for _, f := range s.Files {
		if err := cmp.Or(s.troubles[f.Log], f.Log.Err()); err != nil {
			faults = append(faults, say.InFile(f.Path, err))
		}
	}
	for _, w := range s.Skipped {
		faults = append(faults, say.InFile(w.File, w.Doubt))
	}
	return faults
}

// With returns the season with a new reading of a file, or with one more file.
func (s *Season) With(f File) *Season {
	changed := &Season{Skipped: s.Skipped, all: slices.Clone(s.all), troubles: s.troubles, inFolder: s.inFolder}
	if at := indexOf(s.all, f.Path); at >= 0 {
		changed.all[at] = f
	} else {
		changed.all = append(changed.all, f)
	}
	changed.arrange()
	return changed
}

func (s *Season) arrange() {
	if !s.inFolder {
		s.Files = s.all
		return
	}
	slices.SortFunc(s.all, func(a, b File) int { return compareAge(a.Path, b.Path) })
	s.Files, s.Copies = withoutCopies(s.all)
}

// Latest returns the name of the last evening that has a game, or "".
func (s *Season) Latest() string {
	for _, f := range slices.Backward(s.Files) {
		if f.Log.Len() > 0 {
			return Evening(f.Path)
		}
	}
	return ""
}
