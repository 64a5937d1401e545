package kill

import (
	"os"
	"path/filepath"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/assets"
	"boyi/engine/source"
	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/disk"
	"boyi/tui/internal/kill/logbook"
	"boyi/tui/internal/kill/season"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
)

// An example is a built-in log, and the messages that name and describe it.
type example struct{ name, title, about string }

// The first of the examples is shown at the start.
var examples = []example{
	{"evening.log", "kill.example_evening", "kill.about_evening"},
	{"lord.log", "kill.example_lord", "kill.about_lord"},
	{"rebels.log", "kill.example_rebels", "kill.about_rebels"},
	{"spy.log", "kill.example_spy", "kill.about_spy"},
	{"duel.log", "kill.example_duel", "kill.about_duel"},
}

func (e example) file() *file {
	text, _ := assets.Files.ReadFile("examples/logs/" + e.name) // embedded, and tested
	f := newFile(e.name, gamelog.Parse(string(text), nil))
	f.example = e.title
	return f
}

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

	// A shelfMsg is what earlier runs have left.
	shelfMsg struct {
		recent             []string
		resume, unfinished bool // as to the first of them
	}
)

// Examples lists the built-in logs, and those that were recorded lately.
func (t *Tab) Examples() []ui.Item {
	var items []ui.Item
	for _, e := range examples {
		items = append(items, ui.Item{
			Label: t.words.Text(e.title), Detail: t.words.Text(e.about),
			Do: func() tea.Cmd { return t.open(openMsg{file: e.file()}) },
		})
	}
	if t.hasSeason() {
		items = append(items, ui.Item{
			Label: t.words.Text("record.season"), Detail: t.words.Text("record.about_season"),
			Do: func() tea.Cmd { return t.openRecorded(string(t.shelf)) },
		})
	}
	for _, path := range t.recent {
		items = append(items, ui.Item{
			Label: filepath.Base(path), Detail: t.words.Text("record.recorded"),
			Do: func() tea.Cmd { return t.openRecorded(path) },
		})
	}
	return items
}

func (t *Tab) hasSeason() bool {
	return slices.ContainsFunc(t.recent, func(path string) bool { return filepath.Dir(path) == string(t.shelf) })
}

// Read parses a log, or those of a folder. One with a fault is shown up to the fault.
func (t *Tab) Read(given ui.File, progress *ui.Progress) (tea.Msg, error) {
	path := given.Name
	if given.Path != "" {
		path = disk.Absolute(given.Path)
	}
	info, err := os.Stat(path)
	if given.Path != "" && err == nil && info.IsDir() {
		return readFolder(path, t.options.Encoding, progress)
	}
	f := newFile(path, parse(given.Text, progress))
	if f.Log.Len() == 0 && f.fault() != nil {
		return nil, f.fault()
	}
	f.missing = f.onDisk() && err != nil
	return openMsg{file: f, argument: given.Argument}, nil
}

// readFolder reads a season. In an empty one, today's log is still to be begun.
func readFolder(folder string, encoding source.Encoding, progress *ui.Progress) (openMsg, error) {
	s, err := season.Load(folder, encoding, progress.Report)
	if s == nil {
		return openMsg{}, err
	}
	latest := season.File{Path: logbook.Shelf(folder).ForDay(time.Now()), Log: gamelog.Parse("", nil)}
	for _, f := range s.Files {
		if f.Log.Len() > 0 || latest.Log.Len() == 0 {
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
	}
	game := t.showGame(index)
	if msg.atEnd {
		t.replay.toEnd()
	}
	if msg.season != nil && f.Log.Len() > 0 {
		return tea.Batch(shown, game, t.showStandings())
	}
	return tea.Batch(shown, game, t.joinShelf())
}

// replaceFile puts another log, or another reading of this one, on screen. A game must be shown next.
func (t *Tab) replaceFile(f *file) tea.Cmd {
	t.totals, t.history, t.resume = nil, history{}, ""
	return t.logs.show(t.words, f)
}

// joinShelf makes the data folder the season, if the log on screen lies there.
func (t *Tab) joinShelf() tea.Cmd {
	folder, open, encoding := string(t.shelf), t.logs.file.File, t.options.Encoding
	if filepath.Dir(open.Path) != folder || t.logs.folder == folder {
		return nil
	}
	return ui.Work(t.words.Text("kill.counting"), func(progress *ui.Progress) tea.Msg {
		s, err := season.Load(folder, encoding, progress.Report, open)
		if err != nil {
			return ui.Failure(err)
		}
		return seasonMsg{s, folder}
	})
}

// openRecorded shows a log where the recording stopped, or the data folder's season.
func (t *Tab) openRecorded(path string) tea.Cmd {
	encoding, isShelf := t.options.Encoding, path == string(t.shelf)
	return ui.Work(t.words.Fill("app.opening", say.Args{"name": filepath.Base(path)}), func(progress *ui.Progress) tea.Msg {
		if isShelf {
			msg, err := readFolder(path, encoding, progress)
			if err != nil {
				return ui.Failure(err)
			}
			return msg
		}
		decoded, err := disk.Load(path, encoding)
		if err != nil {
			return ui.Failure(say.InFile(path, err))
		}
		return openMsg{file: newFile(path, parse(decoded.Text, progress)), atEnd: true}
	})
}

// lastRecorded returns the log that was written last, or nil, and how long ago
// that was. One that is too long to read in passing is given as empty.
func lastRecorded(shelf logbook.Shelf, encoding source.Encoding) (*file, time.Duration) {
	const quick = 1 << 20
	recent := shelf.Recent()
	if len(recent) == 0 {
		return nil, 0
	}
	info, err := os.Stat(recent[0])
	if err != nil {
		return nil, 0
	}
	var decoded source.Decoded
	if info.Size() < quick {
		decoded, _ = disk.Load(recent[0], encoding) // opening it will show the error
	}
	return newFile(recent[0], gamelog.Parse(decoded.Text, nil)), time.Since(info.ModTime())
}

// anEvening is how long after its last entry a log may still be in use.
const anEvening = 12 * time.Hour

// lookOnShelf finds an unfinished game, or an evening that may not be over.
func lookOnShelf(shelf logbook.Shelf, options Options) tea.Cmd {
	return func() tea.Msg {
		msg := shelfMsg{recent: shelf.Recent()}
		if !options.OfferResume {
			return msg
		}
		if f, age := lastRecorded(shelf, options.Encoding); f != nil {
			g := f.lastGame()
			msg.unfinished = g != nil && g.End.Winner() == scoring.NoSide && g.Ruling == scoring.Valid
			msg.resume = msg.unfinished || age < anEvening
		}
		return msg
	}
}

func (t *Tab) offerResume(msg shelfMsg) tea.Cmd {
	t.recent = msg.recent
	if msg.resume && len(t.recent) > 0 {
		t.resume = t.recent[0]
	} else if t.options.OfferResume && t.hasSeason() {
		t.resume = string(t.shelf)
	}
	if !msg.unfinished {
		return nil
	}
	return ui.Notify(t.words.Fill("record.unfinished", say.Args{"name": filepath.Base(t.resume)}))
}
