package kill

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/scoring/recorder"
	"boyi/scoring/season"
	"boyi/tui/internal/history"
	"boyi/tui/internal/kill/model/logbook"
	"boyi/tui/internal/kill/view/scene"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/ui"
)

// A revision asks for the game on screen to be changed.
type revision struct {
	game    *gamelog.Account
	answers bool // it completes the half-entered kill, which would otherwise go on
	notice  string
}

// A write is an edit on its way to disk. The screen changes only once it is
// there, so there is never anything to lose.
type write struct {
	to      season.File
	from    string // the path of the log that it is a copy of, if it is
	edit    logbook.Edit
	index   int          // of the game to show afterwards
	move    history.Move // Restart if a game is begun or removed
	answers bool
	notice  string

	mayRecode bool // the user has seen how the file was read
}

// A writtenMsg is how a write went.
type writtenMsg struct {
	write
	file      *file
	back      logbook.Edit
	recent    []string
	err       error
	refused   bool // by the edit, rather than by the disk
	overtaken bool // someone else had written since the log was read
}

// stillHas reports whether a game is in the log as it was seen on screen.
func stillHas(log *gamelog.Log, index int, seen *gamelog.Account) bool {
	return index < log.Len() && recorder.Same(log.Game(index), seen)
}

// styleOf returns the language of new lines, where a log shows none of its own.
func styleOf(words *say.Printer) gamelog.Style {
	if words.Language == say.Chinese {
		return gamelog.Chinese
	}
	return gamelog.English
}

// amendment returns the write that carries a revision out.
func (t *Tab) amendment(r revision) write {
	seen, index, style, m := t.replay.game.Account, t.replay.index, styleOf(t.words), t.replay.now()
	edit := func(log *gamelog.Log) (*gamelog.Log, error) {
		if err := log.Writable(); err != nil {
			return nil, err
		}
		if !stillHas(log, index, seen) {
			return nil, logbook.ErrChanged
		}
		log, err := log.Amend(index, r.game, style)
		if err != nil {
			return nil, cmp.Or(conflict(m, seen, r.game), err)
		}
		return log, nil
	}
	return write{to: t.logs.file.File, edit: edit, index: index, answers: r.answers, notice: r.notice}
}

// conflict names the first kill that a change to a game leaves impossible: one
// of its players would be dead, or the game over.
func conflict(m *scene.Moment, old, changed *gamelog.Account) error {
	length := recorder.Length(changed)
	dead := map[int]bool{}
	for i, kill := range recorder.Listed(changed) {
		at, revives := slices.Index(old.Kills, kill), kill.Kind == scoring.Revival
		args := say.Args{"number": say.Int(at + 1), "kill": m.Say(kill)}
		switch {
		case i >= length && at < 0:
			return say.Fail("record.over", nil)
		case i >= length:
			return say.Fail("record.ends_early", args)
		case at >= 0 && revives && !dead[kill.Victim]:
			return say.Fail("record.revives_living", args)
		case at >= 0 && !revives && (dead[kill.Victim] || dead[kill.Killer]):
			return say.Fail("record.dies_early", args)
		}
		dead[kill.Victim] = !revives
	}
	return nil
}

func (t *Tab) save(w write) tea.Cmd {
	words, shelf := t.words, t.shelf
	return ui.Commit(t.words.Fill("record.saving", say.Args{"name": filepath.Base(w.to.Path)}), func() tea.Msg {
		if line := disk.LineAsRead(w.to.Path, w.to.Encoding); line != "" && !w.mayRecode {
			w.mayRecode = true
			return ui.AskToRecode(words, w.to.Path, line, ui.Send(w))()
		}
		msg, before := writtenMsg{write: w}, w.to.Log
		after, err := shelf.Change(w.to.Encoding, w.to.Path, w.to.Log, func(log *gamelog.Log) (*gamelog.Log, error) {
			changed, err := w.edit(log)
			before, msg.refused = log, err != nil
			return changed, err
		})
		if err != nil {
			msg.err = err
			return msg
		}
		msg.file, msg.back, msg.recent = newFile(w.to.Path, after), logbook.Revert(before, after), shelf.Recent()
		msg.overtaken = before.Text() != w.to.Log.Text()
		return msg
	})
}

// written shows the end of the game that was written, or why it was not.
func (t *Tab) written(msg writtenMsg) tea.Cmd {
	switch {
	case msg.refused:
		refusal := t.refuse(msg.err)
		return ui.InOrder(t.reload(), refusal)
	case msg.err != nil:
		return offerRetry(t.words, t.shelf, msg.write, msg.err)
	}
	was, entry := *t.replay, *t.recording
	continues := !msg.overtaken && msg.to.Path == was.file.Path && msg.move != history.Restart
	var steps history.History[step]
	if continues { // or else an undo might take back what someone else wrote
		steps = t.history
	}
	t.logs.forget(msg.from)
	t.logs.leaveFolder(msg.file)
	shown := t.replaceFile(msg.file)
	t.history, t.recent = steps.After(msg.move, step{msg.back, msg.index}), msg.recent
	if msg.move == history.Restart || was.file.isRecording(was.game.Account) { // a correction does not reopen an old evening
		t.logs.current = msg.to.Path
	}
	if continues && msg.index == was.index && samePeople(msg.to.Log, msg.file.Log, msg.index) {
		t.totals = totals{msg.index: was.game.Before} // recording a kill needs no count
	}
	game := t.showGame(msg.index)
	t.replay.toEnd()
	if entry.state.Entering() && !msg.answers && msg.move == history.Edit {
		t.recording.resume(entry)
	}
	var notice, arrival tea.Cmd
	if text := cmp.Or(t.tookBack(was, msg), msg.notice); text != "" {
		notice = ui.Notify(text)
	}
	if msg.move == history.Edit && was.game.End.Winner() == scoring.NoCamp {
		arrival = t.replay.celebrate()
	}
	return ui.InOrder(shown, game, t.refreshStandings(), t.joinShelf(), arrival, notice)
}

// samePeople reports whether two readings of a log agree on who plays in one of its games.
func samePeople(a, b *gamelog.Log, index int) bool {
	return index < min(a.Len(), b.Len()) && slices.Equal(a.Aliases(), b.Aliases()) && slices.Equal(a.Game(index).Names, b.Game(index).Names)
}

func (t *Tab) refuse(err error) tea.Cmd {
	if errors.Is(err, logbook.ErrChanged) && t.recording.state.Entering() {
		lost := t.lostEntry()
		t.recording.restart()
		return lost
	}
	return ui.Refuse(t.words.Fill("record.refused", say.Args{"cause": t.words.Cause(err)}))
}
