package tree

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/tui/internal/tree/mode/game"
	"boyi/tui/internal/tree/model/document"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/view/figure"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/ui"
)

// An openGame is a game by rules, which Play and Watch show in place of the
// open tree. That tree is then an excerpt of the game, for Quiz and Edit.
type openGame struct {
	play    *game.Play
	watch   *game.Watch
	excerpt *game.Excerpt
}

// A gameMode is Play or Watch on a game by rules, here or on a lesson's page.
type gameMode interface {
	Choice() settings.Choice
	Picture() (figure.Picture, error)
}

type (
	// A gameMsg is a game that is to go on screen, in a mode.
	gameMsg struct {
		play *game.Play
		mode int
	}
	gameWatchMsg struct{ *game.Watch }
)

// gameItems lists the games for the open dialog.
func (t *Tab) gameItems() (items []ui.Item) {
	unfinished := game.Unfinished()
	for _, g := range games.BuiltIn() {
		item := ui.Item{Label: t.words.Text(g.Title), Detail: t.words.Text(g.About)}
		if slices.Contains(unfinished, g) {
			item.Detail = t.words.Text("board.unfinished")
		}
		item.Do = func() tea.Cmd { return t.loadGame(choiceOf(g), engine.Nobody, playMode) }
		items = append(items, item)
	}
	return items
}

func choiceOf(g *games.Game) settings.Choice { return settings.Choice{}.WithKnown("game", g.Name) }

// firstGame opens the game that the command line names, or else the one that was left unfinished.
func (t *Tab) firstGame() tea.Cmd {
	if choice := t.options.Preference.Choice; choice.HasGame() {
		return t.loadGame(choice, t.options.Starter, t.options.Mode)
	}
	return ui.Briefly(func() tea.Msg {
		if unfinished := game.Unfinished(); t.options.Resume && len(unfinished) > 0 {
			return t.loadGame(choiceOf(unfinished[0]), engine.Nobody, playMode)()
		}
		return nil
	})
}

func (t *Tab) loadGame(choice settings.Choice, starter engine.Side, mode int) tea.Cmd {
	return ui.Briefly(func() tea.Msg {
		play, err := game.Open(t.words, choice, starter)
		switch {
		case play == nil:
			return ui.Failure(err)
		case play.HasBegun():
			return ui.InOrder(ui.Send(gameMsg{play, mode}), ui.Notify(t.words.Text("board.resumed")))()
		case err != nil: // the saved game is broken, and a new one stands in
			return ui.InOrder(ui.Send(gameMsg{play, mode}), ui.Alert(err))()
		}
		return gameMsg{play, mode}
	})
}

func (t *Tab) showGame(msg gameMsg) tea.Cmd {
	t.arrive(editMode)
	t.game = &openGame{play: msg.play}
	t.cutExcerpt()
	return ui.InOrder(t.enter(playMode), t.enter(msg.mode))
}

// cutExcerpt makes the open tree an excerpt of the game as it stands.
func (t *Tab) cutExcerpt() {
	t.game.excerpt = t.game.play.Excerpt()
	t.hold(document.New(t.words, "board.excerpt", t.game.excerpt.Tree))
}

// leaveEditedGame lets an excerpt that has been changed or saved be a tree like any other.
func (t *Tab) leaveEditedGame() {
	if t.game != nil && (t.edit.Tree != t.game.excerpt.Tree || t.edit.Path != "") {
		t.arrive(editMode)
		t.game = nil
	}
}

// showsGame reports whether the mode is one of the game's own.
func (t *Tab) showsGame() bool { return t.game != nil && !t.inCourse && t.mode <= watchMode }

func (t *Tab) enterGame(mode int) tea.Cmd {
	if mode == playMode {
		t.arrive(mode)
		return t.game.play.Init()
	}
	watch := t.game.play.Watcher()
	return ui.Work(t.words.Text("watch.searching"), func(progress *ui.Progress) tea.Msg {
		made, err := watch(progress.Context())
		if err != nil { // m must not stick here
			return ui.InOrder(ui.Send(modeMsg(quizMode)), ui.Refuse(t.words.Cause(err)))()
		}
		return gameWatchMsg{made}
	})
}

// A modeMsg asks for a mode.
type modeMsg int

// withBoards gives a page of the excerpt its boards.
func (t *Tab) withBoards(content page.Content) page.Content {
	if t.game == nil || content.Scene.Narrator == nil || content.Scene.Tree != t.game.excerpt.Tree {
		return content
	}
	content.Scene.Boards, content.Board = t.game.excerpt.Boards(), t.game.excerpt.Board(content.Scene.Focus)
	return content
}
