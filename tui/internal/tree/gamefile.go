package tree

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/games"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/ui"
)

// A gameFile is the one that the open game was read from, if any.
type gameFile struct {
	ui.Watcher
	current, lastGood *games.Game
}

// An editionMsg is what the game file holds now.
type editionMsg struct{ *games.Game }

// readGame returns a fault as any tree's, so that the file is watched until it is mended.
func (t *Tab) readGame(file ui.File) tea.Msg {
	file.Text = ""
	g, err := t.Games.Named(disk.Absolute(file.Path))
	if err != nil {
		return readMsg{file: file, err: err}
	}
	return gameFileMsg{file, g}
}

// A gameFileMsg is a game file that has been opened.
type gameFileMsg struct {
	file ui.File
	game *games.Game
}

func (t *Tab) openGameFile(msg gameFileMsg) tea.Cmd {
	if waits := t.enlist(msg.file); waits {
		return nil
	}
	return t.loadGame(settings.OfGame(msg.game))
}

// followRules has the game reloaded whenever its file is saved.
func (t *Tab) followRules(s subject.Subject) tea.Cmd {
	at, isRuled := s.(subject.Ruled)
	if !isRuled || at.Game().Path == "" {
		return nil
	}
	t.rules.current = at.Game()
	return t.rules.Follow(t.Words, at.Game().Path, func() ui.Reader {
		return func(*ui.Progress) (tea.Msg, error) {
			if !disk.IsFile(at.Game().Path) { // an editor may be halfway through saving
				return nil, nil
			}
			g, err := t.Games.Named(at.Game().Path)
			if err != nil {
				return nil, err
			}
			return editionMsg{g}, nil
		}
	})
}

// reload plays the game again under new rules.
func (t *Tab) reload(g *games.Game) tea.Cmd {
	before := t.rules.current
	if before == nil || g == before || g.Path != before.Path {
		return nil
	}
	wasGood := t.play.At.Err() == nil
	shown, illegal, err := t.rebase(g)
	if err != nil {
		return ui.Alert(err)
	} else if wasGood {
		t.rules.lastGood = before
	}
	told := ui.Reloaded(t.Words, g.Name)
	if illegal != "" {
		told = ui.InOrder(ui.Alert(nil), ui.Refuse(t.Words.Fill("own.move_gone", say.Args{"name": say.Plain(g.Name), "move": illegal})))
	}
	return ui.InOrder(shown, told)
}

// fallBack returns to the last good edition, once a search has found a mistake in the new one.
func (t *Tab) fallBack() tea.Cmd {
	good, fault := t.rules.lastGood, t.play.At.Err()
	if good == nil || fault == nil {
		return nil
	}
	t.rules.lastGood = nil
	shown, _, _ := t.rebase(good) // if that fails too, Play shows the fault
	return ui.InOrder(shown, ui.Alert(fault), ui.Refuse(t.Words.Text("own.fell_back")))
}

func (t *Tab) rebase(g *games.Game) (shown tea.Cmd, illegal string, err error) {
	saved, illegal, err := t.play.Reload(g)
	if err != nil {
		return nil, "", err
	}
	t.current().Pause()
	t.rules.current, t.watch = g, nil
	wanted := t.mode
	if wanted == watchMode {
		t.mode = playMode // until it has searched again
	}
	if t.inCourse || wanted >= quizMode { // an excerpt stays as it is, since someone may be at work on it
		return saved, illegal, nil
	}
	return ui.InOrder(saved, t.enter(wanted)), illegal, nil
}
