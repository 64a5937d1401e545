package tree

import (
	"path/filepath"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/games"
	"boyi/tui/internal/say"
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

// gameItems lists some games for the open dialog. One that is saved more than once has a row for each.
func (t *Tab) gameItems(listed []*games.Game, all []players.Saved) (items []ui.Item) {
	for _, g := range listed {
		saved := slices.DeleteFunc(slices.Clone(all), func(s players.Saved) bool { return s.Game != g.Address() })
		item := ui.Item{Label: t.Words.Text(g.Title), Detail: t.Words.Text(g.About)}
		if len(saved) > 0 && !saved[0].IsAbandoned {
			item.Detail = t.Words.Text("board.unfinished")
		}
		item.Do = func() tea.Cmd { return t.loadGame(settings.OfGame(g)) }
		items = append(items, item)
		for _, other := range saved[min(len(saved), 1):] {
			item.Detail = t.Words.Fill("board.another", say.Args{"moves": say.Int(other.Moves), "time": other.Time.Format("2006-01-02 15:04")})
			item.Do = func() tea.Cmd {
				return t.loadSitting(func() (*players.Sitting, error) { return t.room().Resume(other) }, playMode)
			}
			items = append(items, item)
		}
	}
	return items
}

// savedFiles describes the game files that have a saved game and are still there, without running them.
func savedFiles(all []players.Saved) (files []*games.Game) {
	for _, s := range all {
		if games.IsFile(s.Game) && s.HasRules() && !slices.ContainsFunc(files, func(g *games.Game) bool { return g.Path == s.Game }) {
			files = append(files, &games.Game{Path: s.Game, Title: say.Plain(filepath.Base(s.Game)), About: say.Plain(filepath.Dir(s.Game))})
		}
	}
	return files
}

// firstGame opens the game that the command line names, or else the one that was left unfinished.
func (t *Tab) firstGame() tea.Cmd {
	if t.options.Choice.HasGame() {
		o := t.options
		return t.loadSitting(func() (*players.Sitting, error) { return t.room().Open(o.Choice, o.ComputerStarts, o.Opponents...) }, o.Mode)
	}
	return ui.Briefly(func() tea.Msg {
		if saved := t.room().Saved(); t.options.IsBare && len(saved) > 0 && !saved[0].IsAbandoned && saved[0].HasRules() {
			return t.loadGame(settings.Choice{}.With(settings.Game, settings.Plan{Game: saved[0].Game}))()
		}
		return nil
	})
}

func (t *Tab) loadGame(choice settings.Choice) tea.Cmd {
	return t.loadSitting(func() (*players.Sitting, error) { return t.room().Open(choice, false) }, playMode)
}

func (t *Tab) loadSitting(open func() (*players.Sitting, error), mode int) tea.Cmd {
	return ui.Briefly(func() tea.Msg {
		sitting, err := open()
		switch show := ui.Send(gameMsg{sitting, mode}); {
		case sitting == nil:
			return ui.Failure(err)
		case len(sitting.Moves) > 0 && sitting.LacksProgram:
			return ui.InOrder(show, ui.Notify(t.Words.Text("board.resumed_alone")))()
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
	return ui.InOrder(t.followRules(msg.sitting.At), t.enter(playMode), t.enter(msg.mode))
}
