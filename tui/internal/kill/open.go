package kill

import (
	"path/filepath"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/scoring/gamelog"
	"boyi/scoring/season"
	"boyi/tui/internal/history"
	"boyi/tui/internal/kill/model/logbook"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/ui"
)

type (
	// An openMsg is a log that has been read.
	openMsg struct {
		file      *file
		argument  bool // it was named on the command line
		atEnd     bool // its last game is wanted
		seasonMsg      // if a whole folder was opened; the file is its latest
	}

	// A seasonMsg is the logs of a folder.
	seasonMsg struct {
		season *season.Season
		folder string
	}
)

// Read parses a log, or those of a folder. One with a fault is shown up to the fault.
func (t *Tab) Read(given ui.File, progress *ui.Progress) (tea.Msg, error) {
	path := given.Name
	if given.Path != "" {
		path = disk.Absolute(given.Path)
	}
	if given.Path != "" && disk.IsFolder(path) {
		return readFolder(path, t.options, progress)
	}
	f := newFile(path, parse(given.Text, progress))
	if f.Log.Len() == 0 && f.fault() != nil {
		return nil, f.fault()
	}
	f.Encoding = given.Encoding
	f.missing = f.onDisk() && !disk.IsFile(path)
	return openMsg{file: f, argument: given.Argument}, nil
}

// readFolder reads a season. In an empty one, today's log is still to be begun.
func readFolder(folder string, options Options, progress *ui.Progress) (openMsg, error) {
	s, err := logbook.LoadSeason(folder, progress.Report)
	if s == nil {
		return openMsg{}, err
	}
	latest := season.File{Path: logbook.Shelf(folder).ForEvening(options.Now()), Log: gamelog.Parse("", nil)}
	for _, f := range s.Files {
		if f.Log.Len() > 0 || latest.Log.Len() == 0 && f.Err == nil {
			latest = f
		}
	}
	return openMsg{file: newFile(latest.Path, latest.Log), atEnd: true, seasonMsg: seasonMsg{s, folder}}, nil
}

func parse(text string, progress *ui.Progress) *gamelog.Log {
	return gamelog.Parse(text, func(read int) bool { return progress.Report(read, len(text)) })
}

// open shows a file's first game, or else the one that was being recorded in it.
// A folder opens on its standings.
func (t *Tab) open(msg openMsg) tea.Cmd {
	f := msg.file
	if msg.argument && t.logs.file.example == "" && f.Path != t.logs.file.Path && f.fault() == nil { // the first on the command line stays in front
		t.logs.season = t.logs.season.With(f.File)
		return t.recount()
	}
	t.chosen, t.logs.current = t.options.Rules, f.Path
	t.standings.Close()
	t.logs.leaveFolder(f)
	if msg.season != nil {
		t.logs.season, t.logs.folder, t.logs.current = msg.season, msg.folder, ""
	}
	shown := t.replaceFile(f)
	index := 0
	if msg.atEnd || f.isRecording(f.lastGame()) {
		index = f.Log.Len() - 1
	} else if at := slices.IndexFunc(t.logs.counted().Doubted, func(p season.Place) bool { return p.Path == f.Path }); at >= 0 {
		index = t.logs.counted().Doubted[at].Game
	}
	game := t.showGame(index)
	if msg.atEnd {
		t.replay.toEnd()
	}
	if msg.season != nil && msg.season.Latest() != "" {
		return ui.InOrder(shown, game, t.showStandings())
	}
	return ui.InOrder(shown, game, t.joinShelf())
}

// replaceFile puts another log, or another reading of this one, on screen. A game must be shown next.
func (t *Tab) replaceFile(f *file) tea.Cmd {
	t.totals, t.history, t.resume = nil, history.History[step]{}, ""
	return t.logs.show(t.words, f, t.rereader)
}

// joinShelf makes the data folder the season, if the log on screen lies there.
func (t *Tab) joinShelf() tea.Cmd {
	folder, open := string(t.shelf), t.logs.file.File
	if filepath.Dir(open.Path) != folder || t.logs.folder == folder {
		return nil
	}
	return ui.Work(t.words.Text("kill.counting"), func(progress *ui.Progress) tea.Msg {
		s, err := logbook.LoadSeason(folder, progress.Report, open)
		if err != nil {
			return ui.Failure(err)
		}
		return seasonMsg{s, folder}
	})
}

// openRecorded shows a log where the recording stopped, or the data folder's season.
func (t *Tab) openRecorded(path string) tea.Cmd {
	isShelf := path == string(t.shelf)
	return ui.Load(t.words, filepath.Base(path), func(progress *ui.Progress) (tea.Msg, error) {
		if isShelf {
			return readFolder(path, t.options, progress)
		}
		text, err := disk.Read(path)
		if err != nil {
			return nil, err
		}
		return openMsg{file: newFile(path, parse(text, progress)), atEnd: true}, nil
	})
}
