package kill

import (
	"os"
	"path/filepath"
	"slices"
	"time"

	"boyi/assets"
	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/disk"
	"boyi/tui/internal/kill/club"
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

// A file is an open log.
type file struct {
	name    string
	path    string // absolute; empty for a pipe, a paste or an example
	example bool   // the name is then a message
	missing bool   // it was named, but is not on disk yet
	log     *gamelog.Log
	book    club.Book
}

func newFile(name, path string, log *gamelog.Log) *file {
	if path != "" {
		path = disk.Absolute(path)
	}
	return &file{name: name, path: path, log: log, book: club.Book{Folder: filepath.Dir(path)}}
}

func (e example) file() *file {
	text, _ := assets.Files.ReadFile("examples/logs/" + e.name) // embedded, and tested
	return &file{name: e.title, example: true, log: gamelog.Parse(string(text), nil)}
}

func (f *file) title(words *say.Printer) string {
	if f.example {
		return words.Text(f.name)
	}
	return f.name
}

// fault returns what is wrong with the text. An empty file is a log not yet begun.
func (f *file) fault() error {
	if f.log.Writable() == nil {
		return nil
	}
	return f.log.Err()
}

func parse(text string, progress *ui.Progress) *gamelog.Log {
	return gamelog.Parse(text, func(read int) bool { return progress.Report(read, len(text)) })
}

// Examples lists the built-in logs, and those that were recorded lately.
func (t *Tab) Examples() []ui.Item {
	var items []ui.Item
	for _, e := range examples {
		items = append(items, ui.Item{
			Label: t.words.Text(e.title), Detail: t.words.Text(e.about),
			Do: func() { t.open(e.file()) },
		})
	}
	for _, path := range t.shelf.Recent() {
		items = append(items, ui.Item{Label: filepath.Base(path), Detail: t.words.Text("record.recorded"), Do: func() { t.openRecorded(path) }})
	}
	return items
}

// Prepare reads a log. One with a fault is shown up to the fault.
func (t *Tab) Prepare(source ui.File, progress *ui.Progress) (show func(), err error) {
	f := newFile(source.Name, source.Path, parse(source.Text, progress))
	if f.log.Len() == 0 && f.fault() != nil {
		return nil, f.fault()
	}
	_, err = os.Stat(f.path)
	f.missing = err != nil
	return func() {
		if source.Argument && len(t.files) > 0 && f.path != t.file.path && f.fault() == nil { // the first on the command line stays in front
			t.add(f)
			t.recount()
		} else {
			t.open(f)
		}
	}, nil
}

// open shows a file's first game, or else the one that was being recorded in it.
func (t *Tab) open(f *file) {
	t.chosen, t.standings.shown = t.options.Rules, false
	t.front(f)
	if t.goToEnd(f.log.Len()); !t.writable() || !t.inProgress() {
		t.goTo(0)
	}
}

// add counts f among the open files, in place of an earlier reading of it.
func (t *Tab) add(f *file) {
	if at := slices.IndexFunc(t.files, func(open *file) bool { return open.path == f.path && open.name == f.name }); at >= 0 {
		t.files[at] = f
	} else if !f.example {
		t.files = append(t.files, f)
	}
}

// front makes f the file on screen.
func (t *Tab) front(f *file) {
	if t.add(f); t.file == nil || t.file.path != f.path {
		t.recorder = recorder{}
		_ = t.watcher.Follow(t.desk, f.path, t.reload) // a change is also noticed before each write
	}
	if t.file != nil && t.file.fault() != nil || f.fault() != nil {
		t.desk.Alert(say.InFile(f.name, f.fault()))
	}
	t.file, t.resume = f, ""
	t.recount()
}

func (t *Tab) forget(f *file) {
	t.files = slices.DeleteFunc(t.files, func(open *file) bool { return open == f || f.path != "" && open.path == f.path })
}

// openRecorded shows a log where the recording stopped.
func (t *Tab) openRecorded(path string) {
	t.desk.Work(t.words.Fill("app.opening", say.Args{"name": filepath.Base(path)}), func(progress *ui.Progress) func() {
		text, err := disk.Read(path)
		f := newFile(filepath.Base(path), path, parse(text, progress))
		return func() {
			if err != nil {
				t.desk.Alert(say.InFile(path, err))
				return
			}
			t.open(f)
			t.goToEnd(f.log.Len())
		}
	})
}

// lastRecorded returns the log that was written last and its last game. The
// game is nil if there is none, or if the log is too long to read in passing.
func (t *Tab) lastRecorded() (f *file, g *gamelog.Game, age time.Duration) {
	const quick = 1 << 20
	recent := t.shelf.Recent()
	if len(recent) == 0 {
		return nil, nil, 0
	}
	info, err := os.Stat(recent[0])
	if err != nil {
		return nil, nil, 0
	}
	var text string
	if info.Size() < quick {
		text, _ = disk.Read(recent[0]) // opening it will show the error
	}
	if f = newFile(info.Name(), recent[0], gamelog.Parse(text, nil)); f.log.Len() > 0 {
		g = f.log.Game(f.log.Len() - 1)
	}
	return f, g, time.Since(info.ModTime())
}

// offerResume points to an unfinished game, or to an evening that may not be over.
func (t *Tab) offerResume() {
	const evening = 12 * time.Hour
	f, g, age := t.lastRecorded()
	unfinished := g != nil && g.End.Winner() == scoring.NoSide
	if f != nil && (unfinished || age < evening) {
		t.resume = f.path
	}
	if unfinished {
		t.desk.Notify(t.words.Fill("record.unfinished", say.Args{"name": f.name}))
	}
}
