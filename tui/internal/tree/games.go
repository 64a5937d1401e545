package tree

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/games"
	"boyi/tui/internal/tree/model/players"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/ui"
)

// A gameMsg is a game by rules that is to go on screen, in a mode.
type gameMsg struct {
	sitting *players.Sitting
	mode    int
}

func (t *Tab) room() players.Room { return players.Room{Words: t.Words, Games: t.Games, Home: t.home} }

// gameItems lists the games for the open dialog.
func (t *Tab) gameItems() (items []ui.Item) {
	unfinished := t.room().Unfinished()
	for _, g := range t.Games {
		item := ui.Item{Label: t.Words.Text(g.Title), Detail: t.Words.Text(g.About)}
		if slices.Contains(unfinished, g) {
			item.Detail = t.Words.Text("board.unfinished")
		}
		item.Do = func() tea.Cmd { return t.loadGame(choiceOf(g), false, playMode) }
		items = append(items, item)
	}
	return items
}

func choiceOf(g *games.Game) settings.Choice {
	return settings.Choice{}.With(settings.Game, settings.Plan{Game: g.Name})
}

// firstGame opens the game that the command line names, or else the one that was left unfinished.
func (t *Tab) firstGame() tea.Cmd {
	if t.options.Choice.HasGame() {
		return t.loadGame(t.options.Choice, t.options.ComputerStarts, t.options.Mode)
	}
	return ui.Briefly(func() tea.Msg {
		if unfinished := t.room().Unfinished(); t.options.Resume && len(unfinished) > 0 {
			return t.loadGame(choiceOf(unfinished[0]), false, playMode)()
		}
		return nil
	})
}

func (t *Tab) loadGame(choice settings.Choice, computerStarts bool, mode int) tea.Cmd {
	return ui.Briefly(func() tea.Msg {
		sitting, err := t.room().Open(choice, computerStarts)
		switch show := ui.Send(gameMsg{sitting, mode}); {
		case sitting == nil:
			return ui.Failure(err)
		case len(sitting.Moves) > 0:
			return ui.InOrder(show, ui.Notify(t.Words.Text("board.resumed")))()
		case err != nil: // the saved game is broken, and a new one stands in
			return ui.InOrder(show, ui.Alert(err))()
		default:
			return show()
		}
	})
}

func (t *Tab) showGame(msg gameMsg) tea.Cmd {
	t.arrive(editMode)
	t.seat(msg.sitting)
	t.cutExcerpt()
	return ui.InOrder(t.enter(playMode), t.enter(msg.mode))
}
