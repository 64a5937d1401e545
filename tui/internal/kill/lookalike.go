package kill

import (
	"path/filepath"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/scoring/season"
	"boyi/tui/internal/kill/model/club"
	"boyi/tui/internal/kill/model/logbook"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
)

// knownPlayers returns a function that counts the season which a log will join.
func knownPlayers(logs library, path string) func(*ui.Progress) season.Ranking {
	open, joinsOpen := logs.season, path == logs.file.Path || logs.folder != ""
	return func(progress *ui.Progress) season.Ranking {
		s := open
		if !joinsOpen {
			s, _ = logbook.LoadSeason(filepath.Dir(path), progress.Report) // there is no folder before the first game
		}
		if s == nil {
			return season.Ranking{}
		}
		var tally season.Sum
		s.Count(&tally, season.Query{Rules: club.Scorer(nil)})
		return tally.Table(season.ByTotal)
	}
}

// queryNames asks about each new name that is close to a known one, and then for the Lord.
func (s setup) queryNames(known season.Ranking) tea.Cmd {
	for seat, name := range s.names {
		other := known.Lookalike(name, s.names)
		if other == "" || slices.Contains(s.newcomers, name) {
			continue
		}
		same, different, args := s, s, say.Args{"name": name, "known": other}
		same.names = slices.Replace(slices.Clone(s.names), seat, seat+1, other)
		different.newcomers = append(slices.Clip(s.newcomers), name)
		return ui.Offer(ui.Menu{
			Title: s.words.Fill("record.near_title", args), Text: s.words.Fill("record.near", args),
			Back: func() tea.Cmd { return s.askNames(nil) },
			Items: []ui.Item{
				{Key: "y", Label: s.words.Fill("record.near_same", args), Do: func() tea.Cmd { return same.queryNames(known) }},
				{Key: "n", Label: s.words.Fill("record.near_other", args), Do: func() tea.Cmd { return different.queryNames(known) }},
			},
		})
	}
	return s.askLord("")
}
