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
		ui.On("n", "record.new", t.setUp).Needs(t.mode() != recordingMode || t.replay.doubt() == nil || t.replay.doubt().About != gamelog.AboutSeat, "record.answer_first"),
		ui.On("enter", "record.resume", func() tea.Cmd { return t.openRecorded(t.resume) }).When(t.resume != "").Quiet(),
	}
	rules := ui.KeyMap{ui.On("r", "kill.rules", t.nextRules).Needs(t.replay.game.Account != nil, "kill.no_game_yet")}
	games := t.logs.file.Log.Len()
	turn := ui.Pair("[", "]", "kill.game", t.turn).Needs(games > 1 || len(t.logs.counted().Files) > 1, "kill.only_game")
	undo := ui.On("u", "record.undo", t.undo).Needs(t.history.Can(history.Undo), "ui.nothing_to_undo")
	switch t.mode() {
	case noGame:
		return append(newGame, turn)
	case noTable:
		save := ui.On("ctrl+s", "record.copy", t.offerCopy).When(t.replay.access == copyOnly)
		return slices.Concat(t.replay.doubtKeys(), ui.KeyMap{save, undo, ui.On("s", "kill.standings", t.showStandings), turn}, newGame)
	case standingsMode:
		return slices.Concat(t.standings.Keys(), ui.KeyMap{undo}, newGame, rules)
	}
	others := ui.KeyMap{
		ui.On("s", "kill.standings", t.showStandings),
		ui.On("x", "kill.share", func() tea.Cmd { return t.standings.ShareTonight(t.gamesToCount()) }).Needs(t.mode() != recordingMode, "kill.share_later"),
		turn,
		ui.On("enter", "doubt.next", t.goToDoubt).When(t.mode() == replayMode && t.replay.doubtsElsewhere > 0 && t.resume == "").Quiet(),
		ui.On("#", "kill.go_to", t.askGameNumber).Needs(games > 1, "kill.only_game").ListedIf(games > 9),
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
	hidden := r.access == writable && !open
	return ui.KeyMap{
		ui.On("u", "record.undo", t.undo).Needs(!hidden, "record.edit_hidden").Needs(open, "record.nothing_to_undo").
			Needs(entering || t.history.Can(history.Undo) || r.atLastEntry() && r.doubt() == nil, "record.undo_at_end"),
		ui.On("U", "record.redo", t.redo).Needs(open && t.history.Can(history.Redo), "ui.nothing_to_redo"),
		ui.On("e", "record.edit", corrections{t.words, t.replay, t.recording}.offer).Needs(!hidden, "record.edit_hidden").
			Needs(open, "record.not_writable").Needs(r.doubt() == nil, "record.answer_first"),
		ui.On("e", "record.copy", t.offerCopy).When(r.access == copyOnly).Quiet(),
		ui.On("ctrl+s", "record.copy", t.offerCopy).When(r.access == copyOnly),
		ui.On("ctrl+s", "record.restore", t.restore).When(r.access == writable).Needs(r.file.missing, "record.saved_already"),
	}
}
