package kill

import (
	"cmp"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/scoring/season"
	"boyi/tui/internal/kill/view/standings"
	"boyi/tui/internal/ui"
)

// totals are each seat's points so far that evening, before some games of a file, by the game's index.
type totals map[int][]int

// nearby is how many games to either side are counted too, so that turning to them takes no time.
const nearby = 32

// countTotals finds the totals of the game on screen, unless they are known.
func (t *Tab) countTotals() tea.Cmd {
	f, index, chosen := t.logs.file.File, t.replay.index, t.chosen
	if t.totals[index] != nil || f.Log.Len() == 0 {
		return nil
	}
	logs, book := t.logs.counted(), t.logs.file.book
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
			g, table := logs.Settle(f.Log.Game(i)), tally.Table(season.ByTotal)
			counted[i] = []int{}
			for seat := range g.Roles {
				counted[i] = append(counted[i], table.Find(g.Name(seat)).Total)
			}
			named, _ := book.For(g.Rules) // the error is shown with the game
			tally.Add(g, &cmp.Or(chosen, named).RuleSet)
		}
		return counted
	})
}
