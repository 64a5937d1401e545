package kill

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/scoring/gamelog"
	"boyi/scoring/recorder"
	"boyi/tui/internal/history"
	"boyi/tui/internal/kill/model/logbook"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
)

// A step of the history is an edit of the log, and the index of the game that it changes.
type step struct {
	edit  logbook.Edit
	index int
}

// undo takes back the last change, or else the log's last entry, which may be
// from before a restart or typed by hand.
func (t *Tab) undo() tea.Cmd {
	earlier := recorder.WithoutLast(t.replay.game.Account)
	switch {
	case t.recording.state.Entering():
		t.recording.restart()
		return nil
	case t.history.Can(history.Undo):
		return t.step(history.Undo, t.words.Text("record.undone"))
	case earlier == nil:
		return t.offerRemoval()
	}
	w := t.amendment(revision{game: earlier, notice: t.words.Text("record.took_back")})
	w.move = history.Undo
	return t.save(w)
}

func (t *Tab) redo() tea.Cmd { return t.step(history.Redo, "") }

func (t *Tab) step(move history.Move, notice string) tea.Cmd {
	next, _ := t.history.Next(move)
	return t.save(write{to: t.logs.file.File, edit: next.edit, index: next.index, move: move, notice: notice})
}

// tookBack names the kill that an undo has taken out of the game, if that is what it did.
func (t *Tab) tookBack(was replay, msg writtenMsg) string {
	now := t.replay
	if msg.move != history.Undo || now.index != was.index || len(now.game.Kills) != len(was.game.Kills)-1 {
		return ""
	}
	last := len(now.game.Kills)
	if !slices.Equal(now.game.Kills, was.game.Kills[:last]) {
		return ""
	}
	return t.words.Fill("record.took_back_kill", say.Args{"kill": now.now().Say(was.game.Kills[last])})
}

func (t *Tab) offerRemoval() tea.Cmd {
	seen, index := t.replay.game.Account, t.replay.index
	removal := write{to: t.logs.file.File, index: index - 1, move: history.Restart, edit: func(log *gamelog.Log) (*gamelog.Log, error) {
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
