package kill

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/scoring/recorder"
	"boyi/scoring/season"
	"boyi/tui/internal/kill/model/logbook"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
)

// A reloadMsg is the log on screen, read again.
type reloadMsg struct{ file *file }

// reread returns a log as it is now. One that is gone, or cannot be read, stays as it was.
func reread(known season.File) (*file, error) {
	if !filepath.IsAbs(known.Path) {
		return newFile(known.Path, known.Log), nil
	}
	log, err := logbook.Reread(known.Path, known.Log, known.Encoding)
	f := newFile(known.Path, cmp.Or(log, known.Log))
	f.Encoding, f.missing = known.Encoding, errors.Is(err, fs.ErrNotExist)
	if f.missing {
		return f, nil
	} else if known.Err != nil && (err != nil || log.Len() == 0) { // it stays a gap in its season
		f.Log, f.Err = known.Log, known.Err
	}
	return f, err
}

func (t *Tab) rereader() ui.Reader {
	known := t.logs.file.File
	return func(*ui.Progress) (tea.Msg, error) {
		f, err := reread(known)
		return reloadMsg{f}, err
	}
}

// reload does not wait for the watcher, which may have failed to start.
func (t *Tab) reload() tea.Cmd { return ui.Load(t.words, t.logs.file.name(), t.rereader()) }

// reloaded shows what someone else has written to the file, keeping the place.
func (t *Tab) reloaded(msg reloadMsg) tea.Cmd {
	f, r := msg.file, t.replay
	if old := t.logs.file; f.Log.Text() == old.Log.Text() {
		deleted := f.missing && !old.missing
		old.missing = f.missing
		if deleted {
			return ui.Refuse(t.words.Fill("record.was_deleted", say.Args{"name": f.name()}))
		}
		return nil
	}
	was, entry, step, atEnd := *r, *t.recording, r.timeline.At(), r.timeline.AtEnd()
	recording := entry.hasQuestion() || was.access == halted
	if was.access == halted { // the fault may have hidden the game that was being recorded
		was.index, atEnd = f.Log.Len(), true
	}
	lost := t.lostEntry()
	shown := t.replaceFile(f)
	game := t.showGame(was.index)
	r.timeline.Seek(step)
	if atEnd {
		r.toEnd()
	}
	if recording && f.fault() != nil {
		r.access = halted
	}
	unchanged := recorder.Same(was.game.Account, r.game.Account)
	if unchanged {
		r.picked = was.picked
	}
	var news tea.Cmd
	if entry.state.Entering() {
		resumed := t.recording.resume(entry)
		if !resumed {
			news = lost
		} else if !unchanged {
			news = ui.Notify(t.words.Text("record.entry_kept"))
		}
	}
	return ui.InOrder(shown, game, t.refreshStandings(), news)
}

// lostEntry returns the dialog that says that the half-entered kill is lost, if there is one.
// Only esc closes it, so that the keys meant for the rest of that kill cannot begin another.
func (t *Tab) lostEntry() tea.Cmd {
	if !t.recording.state.Entering() {
		return nil
	}
	entry := say.Args{"entry": t.replay.now().Say(t.recording.state.Kill)}
	return ui.Offer(ui.Menu{Title: "! " + t.words.Text("record.lost_title"), Text: t.words.Fill("record.lost", entry)})
}
