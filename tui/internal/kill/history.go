package kill

import (
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/scoring/gamelog"
	"boyi/tui/internal/kill/logbook"
	"boyi/tui/internal/kill/recorder"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
)

// A history is the edits that take the log on screen back, and forward again.
type history struct{ undo, redo []step }

// A step is an edit, and the index of the game that it changes.
type step struct {
	edit  logbook.Edit
	index int
}

// An effect is what a write does to the history.
type effect uint8

const (
	edited effect = iota
	undone
	redone
	restarted // a game was begun or removed, and earlier ones are out of undo's reach
)

func (h *history) clear() { *h = history{} }

// with returns the history after a write, given the step that takes that write back.
func (h history) with(e effect, back step) history {
	withoutLast := func(steps []step) []step { return steps[:max(len(steps)-1, 0)] }
	switch e {
	case edited:
		return history{undo: append(slices.Clip(h.undo), back)}
	case undone:
		return history{withoutLast(h.undo), append(slices.Clip(h.redo), back)}
	case redone:
		return history{append(slices.Clip(h.undo), back), withoutLast(h.redo)}
	}
	return history{}
}

// atLastEntry reports whether the screen shows the end of a log that can be written in.
func (r *replay) atLastEntry() bool {
	return r.access == writable && r.index == r.file.Log.Len()-1 && r.timeline.AtEnd()
}

// justRecorded reports whether the screen shows the end of the last game, and that was begun on screen.
func (r *replay) justRecorded() bool { return r.atLastEntry() && r.game.Deal.Total() > 0 }

// changingKeys all lead to the game's end, so they wait while that is hidden.
func (t *Tab) changingKeys() ui.KeyMap {
	r, entering := t.replay, t.recording.state.Entering()
	open := r.access == writable && (!r.concealing() || entering)
	refuse := func(message string) func() tea.Cmd {
		return func() tea.Cmd { return ui.Refuse(t.words.Text(message)) }
	}
	hidden := r.access == writable && !open
	return ui.KeyMap{
		ui.On("u", "record.undo", t.undo).When(open && (entering || len(t.history.undo) > 0 || r.atLastEntry())),
		ui.On("u", "record.undo", refuse("record.edit_hidden")).When(hidden).Quiet(),
		ui.On("u", "record.undo", refuse("record.undo_at_end")).When(open).Quiet(),
		ui.On("u", "record.undo", refuse("record.nothing_to_undo")).Quiet(),
		ui.On("U", "record.redo", t.redo).When(open && len(t.history.redo) > 0),
		ui.On("e", "record.edit", corrections{t.words, t.replay, t.recording}.offer).When(open),
		ui.On("e", "record.edit", refuse("record.edit_hidden")).When(hidden).Quiet(),
		ui.On("e", "record.copy", t.offerCopy).When(r.access == copyOnly).Quiet(),
		ui.On("ctrl+s", "record.copy", t.offerCopy).When(r.access == copyOnly),
		ui.On("ctrl+s", "record.restore", t.restore).When(r.access == writable && r.file.missing),
	}
}

// undo takes back the last change, or else the log's last entry, which may be
// from before a restart or typed by hand.
func (t *Tab) undo() tea.Cmd {
	notice, earlier := t.words.Text("record.undone"), recorder.WithoutLast(t.replay.game.Game)
	switch last := len(t.history.undo) - 1; {
	case t.recording.state.Entering():
		t.recording.restart()
		return nil
	case last >= 0:
		back := t.history.undo[last]
		return t.save(write{to: t.logs.file.File, edit: back.edit, index: back.index, effect: undone, notice: notice})
	case earlier == nil:
		return t.offerRemoval()
	}
	w := t.amendment(revision{game: earlier, notice: t.words.Text("record.took_back")})
	w.effect = undone
	return t.save(w)
}

func (t *Tab) redo() tea.Cmd {
	again := t.history.redo[len(t.history.redo)-1]
	return t.save(write{to: t.logs.file.File, edit: again.edit, index: again.index, effect: redone})
}

func (t *Tab) offerRemoval() tea.Cmd {
	seen, index := t.replay.game.Game, t.replay.index
	removal := write{to: t.logs.file.File, index: index - 1, effect: restarted, edit: func(log *gamelog.Log) (*gamelog.Log, error) {
		if !stillHas(log, index, seen) {
			return nil, logbook.ErrChanged
		}
		return log.Remove(index)
	}}
	return ui.Offer(ui.Menu{
		Title: t.words.Text("record.remove_title"), Text: t.words.Text("record.remove_text"),
		Items: []ui.Item{
			{Key: "n", Label: t.words.Text("record.keep"), Do: ui.Stay},
			{Key: "y", Label: t.words.Text("record.remove"), Do: func() tea.Cmd { return ui.Send(removal) }},
		},
	})
}

// offerCopy saves the log as a table log, where the usual questions ask for what it lacks.
func (t *Tab) offerCopy() tea.Cmd {
	words, shelf, style := t.words, t.shelf, styleOf(t.words)
	w := write{to: t.logs.file.File, index: t.replay.index, effect: restarted, notice: words.Text("record.copied")}
	w.edit = func(log *gamelog.Log) (*gamelog.Log, error) { return log.Transcribe(style) }
	return func() tea.Msg { return saveAs(words, shelf, shelf.Unused(time.Now()), w)() }
}

// restore writes a deleted log again.
func (t *Tab) restore() tea.Cmd {
	return t.save(write{
		to: t.logs.file.File, index: t.replay.index, effect: restarted,
		edit:   func(log *gamelog.Log) (*gamelog.Log, error) { return log, nil },
		notice: t.words.Fill("record.saved", say.Args{"name": t.logs.file.name()}),
	})
}
