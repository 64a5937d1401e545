package kill

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/scoring/gamelog"
	"boyi/scoring/season"
	"boyi/tui/internal/kill/view/scene"
	"boyi/tui/internal/kill/view/standings"
	"boyi/tui/internal/ui"
)

// totals are the points so far that evening, before some games of a file, by the game's index.
type totals map[int]*scene.Evening

// nearby is how many games to either side are counted too, so that turning to them takes no time.
const nearby = 32

// countTotals finds the totals of the game on screen, unless they are known.
func (t *Tab) countTotals() tea.Cmd {
	f, index, chosen := t.logs.file.File, t.replay.index, t.chosen
	if t.totals[index] != nil || f.Log.Len() == 0 {
		return nil
	}
	logs, book := t.logs.counted(), t.logs.file.book
	book.Chosen = chosen    // in this copy only
	if t.logs.place() < 0 { // it is a copy of another
		logs = season.Of(f)
	}
	return ui.Work(t.words.Text("kill.counting"), func(progress *ui.Progress) tea.Msg {
		first := max(index-nearby, 0)
		tally := standings.Count(logs, season.Query{Evening: season.Evening(f.Path), Until: season.Place{Path: f.Path, Game: first}}, chosen, progress)
		if tally == nil {
			return nil
		}
		counted := totals{}
		for i := first; i < min(index+nearby, f.Log.Len()); i++ {
			g := logs.Settle(f.Log.Game(i))
			counted[i] = eveningBefore(g, tally.Table(season.ByTotal))
			if rules, err := book.Score(g); err == nil { // as in the standings; the error is shown with the game
				tally.Add(g, rules)
			}
		}
		return counted
	})
}

// eveningBefore shares a table out between a game's seats and those who sit it out.
func eveningBefore(g *gamelog.Account, table season.Ranking) *scene.Evening {
	evening, seated := new(scene.Evening), map[string]bool{}
	for seat := range g.Roles {
		row := table.Find(g.Name(seat))
		evening.Seats, seated[row.Name] = append(evening.Seats, row.Total), true
	}
	for _, row := range table.Rows {
		if !seated[row.Name] {
			evening.Absent = append(evening.Absent, scene.Absentee{Name: row.Name, Points: row.Total})
		}
	}
	return evening
}
