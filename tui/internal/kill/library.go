package kill

import (
	"path/filepath"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/scoring/gamelog"
	"boyi/scoring/season"
	"boyi/tui/internal/kill/model/club"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
)

// A file is an open log. Its path is absolute, or for a pipe, a paste or an example only a name.
type file struct {
	season.File
	example string    // the message that titles it, if it is built in
	missing bool      // it is not on disk: not yet, or no longer
	book    club.Book // it has read all of the log's rules, and so no longer changes
}

// newFile reads the club's rules that the log names, so it belongs in a command.
func newFile(path string, log *gamelog.Log) *file {
	f := &file{File: season.File{Path: path, Log: log}, book: club.Book{Folder: filepath.Dir(path)}}
	for _, name := range log.Rules() {
		_, _ = f.book.For(name) // the error is shown with the game
	}
	return f
}

func (f *file) onDisk() bool { return filepath.IsAbs(f.Path) }
func (f *file) name() string { return filepath.Base(f.Path) }

func (f *file) title(words *say.Printer) string {
	if f.example != "" {
		return words.Text(f.example)
	}
	return f.name()
}

// lastGame returns nil if there is none.
func (f *file) lastGame() *gamelog.Account {
	return lastGame(f.Log)
}

func lastGame(log *gamelog.Log) *gamelog.Account {
	if log.Len() == 0 {
		return nil
	}
	return log.Game(log.Len() - 1)
}

// fault returns what is wrong with the text. An empty file is a log not yet begun.
func (f *file) fault() error {
	return say.InFile(f.name(), f.Fault())
}

func takesLines(f season.File) bool {
	return filepath.IsAbs(f.Path) && f.Err == nil && f.Log.Writable() == nil
}

func (f *file) takesGames() bool { return takesLines(f.File) }

// access says what may be done to one of the file's games.
func (f *file) access(g *gamelog.Account) access {
	switch {
	case f.example != "" || g == nil:
		return watchOnly
	case !f.onDisk() || f.Log.Judge() || g.Pasted:
		return copyOnly
	case f.takesGames():
		return writable
	case inProgress(g):
		return halted
	}
	return watchOnly
}

// isRecording reports whether one of the file's games is being recorded, or would be but for a bad line.
func (f *file) isRecording(g *gamelog.Account) bool {
	return inProgress(g) && (f.access(g) == writable || f.access(g) == halted)
}

// A library is the log on screen, and the others that count with it.
type library struct {
	file    *file
	season  *season.Season // the user's logs, without any example
	folder  string         // the season's, unless its logs were opened one by one
	current string         // the folder's log that was named or recorded in last, which takes new games
	watcher ui.Watcher
}

// counted returns the logs that the standings cover.
func (l *library) counted() *season.Season {
	if l.file.example != "" {
		return season.Of(l.file.File)
	}
	return l.season
}

// place returns where the log on screen stands among those that count, or -1.
func (l *library) place() int {
	return slices.IndexFunc(l.counted().Files, func(f season.File) bool { return f.Path == l.file.Path })
}

// show makes f the log on screen, in place of any earlier reading of it.
func (l *library) show(words *say.Printer, f *file, rereader func() ui.Reader) tea.Cmd {
	var watch, alert tea.Cmd
	old := l.file
	l.file = f
	if f.example == "" {
		l.season = l.season.With(f.File)
	}
	if !f.onDisk() {
		l.watcher.Stop()
	} else if f.Path != old.Path {
		watch = l.watcher.Follow(words, f.Path, rereader)
	}
	if old.fault() != nil || f.fault() != nil {
		alert = ui.Alert(f.fault())
	}
	return ui.InOrder(watch, alert)
}

// leaveFolder keeps a log from elsewhere out of a folder's season.
func (l *library) leaveFolder(f *file) {
	if l.folder != "" && f.example == "" && filepath.Dir(f.Path) != l.folder {
		l.season, l.folder = season.Of(), ""
	}
}

// forget takes out a log that has been saved under another name, or its games would count twice.
func (l *library) forget(path string) {
	if l.folder == "" {
		l.season = season.Of(slices.DeleteFunc(slices.Clone(l.season.Files), func(f season.File) bool { return f.Path == path })...)
	}
}
