package kill

import (
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/source"
	"boyi/scoring/gamelog"
	"boyi/scoring/recorder"
	"boyi/scoring/season"
	"boyi/tui/internal/kill/model/logbook"
	"boyi/tui/internal/kill/view/standings"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
)

// A turnMsg is another log of the season as it is now, and the game of it to show.
type turnMsg struct {
	file  *file
	index int
}

// showGame shows a game of the file from its start, or if it is being recorded at its end.
func (t *Tab) showGame(index int) tea.Cmd {
	f, r := t.logs.file, t.replay
	defer t.recording.restart()
	r.place = place{file: f, index: max(min(index, f.Log.Len()-1), 0)}
	r.game.Account, r.game.ToCome, r.picked = nil, 0, recorder.Nobody
	r.timeline.Reset(0)
	if f.Log.Len() == 0 {
		t.standings.Close()
		return nil
	}
	g, logs := f.Log.Game(r.index), t.logs.counted()
	settled := logs.Settle(g) // its names stay as the log has them, so that it can be amended
	g.Doubts, g.End = settled.Doubts, settled.End
	r.game.Account, r.game.Before, r.access = g, t.totals[r.index], f.access(g)
	r.doubtsElsewhere = len(t.otherDoubts())
	r.timeline.Reset(len(g.Kills))
	if f.isRecording(g) || g.Doubts != nil {
		r.toEnd()
	}
	return ui.InOrder(t.applyRules(), t.countTotals())
}

// resettle shows the game again if it has a doubt, which the season may now answer.
func (t *Tab) resettle() tea.Cmd {
	t.replay.doubtsElsewhere = len(t.otherDoubts())
	if t.replay.doubt() == nil || t.recording.state.Entering() {
		return nil
	}
	return t.showGame(t.replay.index)
}

func (t *Tab) otherDoubts() []season.Place {
	here := season.Place{Path: t.logs.file.Path, Game: t.replay.index}
	return slices.DeleteFunc(slices.Clone(t.logs.counted().Doubted), func(p season.Place) bool { return p == here })
}

func (t *Tab) goToDoubt() tea.Cmd { return t.goTo(t.otherDoubts()[0]) }

// goTo shows a game of the season.
func (t *Tab) goTo(place season.Place) tea.Cmd {
	t.standings.Close()
	if place.Path == t.logs.file.Path {
		return t.showGame(place.Game)
	}
	files := t.logs.counted().Files
	known := files[slices.IndexFunc(files, func(f season.File) bool { return f.Path == place.Path })]
	return ui.Load(t.words, season.Evening(known.Path), func(*ui.Progress) (tea.Msg, error) {
		f, _ := reread(known) // one that cannot be read must not bar the way to the others
		return turnMsg{f, place.Game}, nil
	})
}

// turn moves to the next or the previous game, which may be in another file.
func (t *Tab) turn(direction int) tea.Cmd {
	index, files, at := t.replay.index+direction, t.logs.counted().Files, t.logs.place()
	switch next := at + direction; {
	case 0 <= index && index < t.logs.file.Log.Len():
		return t.showGame(index)
	case at >= 0 && 0 <= next && next < len(files):
		return t.goTo(season.Place{Path: files[next].Path, Game: -direction * math.MaxInt})
	case direction < 0:
		return ui.Refuse(t.words.Text("kill.first_game"))
	}
	return ui.Refuse(t.words.Text("kill.last_game"))
}

func (t *Tab) turned(msg turnMsg) tea.Cmd {
	shown := t.replaceFile(msg.file)
	return ui.InOrder(shown, t.showGame(msg.index))
}

func (t *Tab) askGameNumber() tea.Cmd {
	games := t.logs.file.Log.Len()
	args := say.Args{"games": say.Int(games)}
	return ui.Ask(ui.Prompt{
		Title: t.words.Text("kill.go_to_title"), Hint: t.words.Fill("kill.go_to_hint", args),
		Submit: func(answer string) (tea.Cmd, error) {
			number, err := strconv.Atoi(strings.ReplaceAll(strings.Map(source.Fold, answer), ",", ""))
			if err != nil || number < 1 || number > games {
				return nil, say.Fail("kill.go_to_hint", args)
			}
			return t.showGame(number - 1), nil
		},
	})
}

func (t *Tab) showStandings() tea.Cmd {
	t.replay.timeline.Pause()
	return t.standings.Open(t.gamesToCount())
}

// gamesToCount keeps out what a replay with hidden roles has not reached.
func (t *Tab) gamesToCount() standings.Source {
	f, r := t.logs.file, t.replay
	games := standings.Source{Season: t.logs.counted(), Tonight: season.Evening(f.Path), Rules: t.chosen}
	if r.concealing() {
		games.Until = season.Place{Path: f.Path, Game: r.index}
	} else if r.game.Hidden && r.index+1 < f.Log.Len() {
		games.Until = season.Place{Path: f.Path, Game: r.index + 1}
	}
	return games
}

// merge writes an alias into the log on screen, or else the last that can be written in. It holds for the whole season.
func (t *Tab) merge(alias gamelog.Alias) tea.Cmd {
	to, style, notice := t.logs.file.File, styleOf(t.words), t.words.Fill("kill.merged", say.Args{"other": alias.Other, "name": alias.Name})
	for _, f := range slices.Backward(t.logs.counted().Files) {
		if !takesLines(to) {
			to = f
		}
	}
	if alias.Other == alias.Name {
		notice = t.words.Text("record.noted")
	}
	return t.addLine(to, notice, func(log *gamelog.Log) (*gamelog.Log, error) { return log.AddAlias(alias, style) })
}

func (t *Tab) noteKinship(msg standings.KinshipMsg) tea.Cmd {
	style := styleOf(t.words)
	return t.addLine(msg.In, t.words.Text("record.noted"), func(log *gamelog.Log) (*gamelog.Log, error) { return log.AddKinship(msg.Kinship, style) })
}

func (t *Tab) addLine(to season.File, notice string, edit logbook.Edit) tea.Cmd {
	if !takesLines(to) {
		return ui.Refuse(t.words.Fill("kill.cannot_write", say.Args{"name": filepath.Base(to.Path)}))
	}
	return t.save(write{to: to, edit: edit, index: t.replay.index, notice: notice})
}

// recount is called when the season or the rules have changed.
func (t *Tab) recount() tea.Cmd {
	t.totals, t.replay.game.Before = nil, nil
	return ui.InOrder(t.countTotals(), t.refreshStandings())
}

func (t *Tab) refreshStandings() tea.Cmd {
	if !t.standings.IsOpen() {
		return nil
	}
	return t.showStandings()
}
