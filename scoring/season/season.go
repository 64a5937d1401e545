// Package season adds up the logs of a folder: it puts them in order, leaves out
// copies, and ranks the players with a column for each evening.
package season

import (
	"errors"
	"slices"

	"boyi/engine/source"
	"boyi/scoring/gamelog"
)

// A File is a log and its place.
type File struct {
	Path string // for a log that is not on disk, a name to know it by
	Log  *gamelog.Log

	Encoding source.Encoding // if the user has named one for it
	Err      error           // why it could not be read, in which case its Log is empty
}

// Fault returns why some of the file was not read, or nil. An empty file is a log not yet begun.
func (f File) Fault() error {
	if fault, ok := errors.AsType[*source.Error](f.Log.Err()); f.Err != nil || ok && fault.Code == "log.empty" {
		return f.Err
	}
	return f.Log.Err()
}

// A Remark is something to be said of a file.
type Remark struct {
	File string
	Err  error
}

// A Place is a game of a season: its file, and its index there.
type Place struct {
	Path string
	Game int
}

// A Season is some logs, oldest first. It never changes, so it may be counted in the background.
type Season struct {
	Files   []File    // all but the copies
	Notes   []Remark  // about files that are left out, and change no total
	Rivals  [][2]File // may be versions of one log, so neither counts
	Doubted []Place   // the games that have a doubt

	all      []File
	passed   []Remark
	known    gamelog.Players
	inFolder bool
}

// Of returns a season of logs that were named one by one. They all count, in the order given.
func Of(files ...File) *Season { return (&Season{all: files}).arranged() }

// InFolder returns the season of a folder's logs, with notes about its other files.
func InFolder(files []File, passed []Remark) *Season {
	return (&Season{all: slices.Clone(files), passed: passed, inFolder: true}).arranged()
}

// With returns the season with a new reading of a file, or with one more file.
func (s *Season) With(f File) *Season {
	all := slices.Clone(s.all)
	if at := indexOf(all, f.Path); at >= 0 {
		all[at] = f
	} else {
		all = append(all, f)
	}
	return (&Season{all: all, passed: s.passed, inFolder: s.inFolder}).arranged()
}

func indexOf(files []File, path string) int {
	return slices.IndexFunc(files, func(f File) bool { return f.Path == path })
}

func (s *Season) arranged() *Season {
	s.Files, s.Notes, s.known = s.all, slices.Clone(s.passed), gamelog.Players{}
	if s.inFolder {
		sortByAge(s.all)
		s.leaveOutCopies()
	}
	for _, f := range s.Files {
		f.Log.AddPlayers(s.known)
	}
	for _, f := range s.Files {
		for i := 0; i < f.Log.Len() && !f.Log.Judge(); i++ {
			if f.Log.HasDoubts(i) && s.Settle(f.Log.Game(i)).Doubts != nil {
				s.Doubted = append(s.Doubted, Place{f.Path, i})
			}
		}
	}
	return s
}

// Settle returns a game without the doubts that the season's other logs answer.
func (s *Season) Settle(g *gamelog.Account) *gamelog.Account { return s.known.Settle(g) }

// Latest returns the name of the last evening that has a game or could not be read, or "".
func (s *Season) Latest() string {
	for _, f := range slices.Backward(s.Files) {
		if f.Log.Len() > 0 || f.Fault() != nil {
			return Evening(f.Path)
		}
	}
	return ""
}
