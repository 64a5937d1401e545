package kill

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/scoring/gamelog"
	"boyi/tui/internal/history"
	"boyi/tui/internal/ui"
)

// Keys returns those of the mode, the ones most likely to be wanted first.
func (t *Tab) Keys() ui.KeyMap {
	newGame := ui.KeyMap{
		ui.On("n", "record.new", t.setUp).When(t.mode() != recordingMode || t.replay.doubt() == nil || t.replay.doubt().About != gamelog.AboutSeat),
		ui.On("enter", "record.resume", func() tea.Cmd { return t.openRecorded(t.resume) }).When(t.resume != "").Quiet(),
	}
	rules := ui.KeyMap{ui.On("r", "kill.rules", t.nextRules).When(t.replay.game.Account != nil)}
	games := t.logs.file.Log.Len()
	turn := ui.Pair("[", "]", "kill.game", t.turn).When(games > 1 || len(t.logs.counted().Files) > 1)
	switch t.mode() {
	case noGame:
		return append(newGame, turn)
	case noTable:
		save := ui.On("ctrl+s", "record.copy", t.offerCopy).When(t.replay.access == copyOnly)
		undo := ui.On("u", "record.undo", t.undo).When(t.history.Can(history.Undo))
		return slices.Concat(t.replay.doubtKeys(), ui.KeyMap{save, undo, ui.On("s", "kill.standings", t.showStandings), turn}, newGame)
	case standingsMode:
		undo := ui.On("u", "record.undo", t.undo).When(t.history.Can(history.Undo))
		return slices.Concat(t.standings.Keys(), ui.KeyMap{undo}, newGame, rules)
	}
	others := ui.KeyMap{
		ui.On("s", "kill.standings", t.showStandings),
		ui.On("x", "kill.share", func() tea.Cmd { return t.standings.ShareTonight(t.gamesToCount()) }).When(t.mode() != recordingMode),
		turn,
		ui.On("enter", "doubt.next", t.goToDoubt).When(t.mode() == replayMode && t.replay.doubtsElsewhere > 0 && t.resume == "").Quiet(),
		ui.On("#", "kill.go_to", t.askGameNumber).When(games > 1).Quiet(),
	}
	changes, stepping, viewing := t.changingKeys(), t.replay.timeline.Keys(), append(t.replay.viewingKeys(), rules...)
	switch {
	case t.mode() == recordingMode:
		return slices.Concat(t.recording.Keys(), changes, others, viewing, newGame)
	case t.replay.justRecorded():
		return slices.Concat(newGame, others[:2], changes, stepping, others[2:], viewing, t.recording.Keys())
	case t.history.Can(history.Undo), t.replay.lacksRoles():
		return slices.Concat(changes, stepping, newGame, others, viewing, t.recording.Keys())
	}
	return slices.Concat(stepping, newGame, others, viewing, changes, t.recording.Keys())
}

// changingKeys all lead to the game's end, so they wait while that is hidden.
func (t *Tab) changingKeys() ui.KeyMap {
	r, entering := t.replay, t.recording.state.Entering()
	open := r.access == writable && (!r.concealing() || entering)
	refuse := func(message string) func() tea.Cmd {
		return func() tea.Cmd { return ui.Refuse(t.words.Text(message)) }
	}
	hidden := r.access == writable && !open
	return ui.KeyMap{
		ui.On("u", "record.undo", t.undo).When(open && (entering || t.history.Can(history.Undo) || r.atLastEntry() && r.doubt() == nil)),
		ui.On("u", "record.undo", refuse("record.edit_hidden")).When(hidden).Quiet(),
		ui.On("u", "record.undo", refuse("record.undo_at_end")).When(open).Quiet(),
		ui.On("u", "record.undo", refuse("record.nothing_to_undo")).Quiet(),
		ui.On("U", "record.redo", t.redo).When(open && t.history.Can(history.Redo)),
		ui.On("e", "record.edit", corrections{t.words, t.replay, t.recording}.offer).When(open && r.doubt() == nil),
		ui.On("e", "record.edit", refuse("record.edit_hidden")).When(hidden).Quiet(),
		ui.On("e", "record.copy", t.offerCopy).When(r.access == copyOnly).Quiet(),
		ui.On("ctrl+s", "record.copy", t.offerCopy).When(r.access == copyOnly),
		ui.On("ctrl+s", "record.restore", t.restore).When(r.access == writable && r.file.missing),
	}
}
