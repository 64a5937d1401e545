package page

import (
	"errors"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/search"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/ui"
)

// A Preference is the settings that the user last asked for, which Watch and
// Quiz share. Each tree gets those that suit it. The zero value is none.
type Preference struct{ settings.Choice }

// PanelKey returns the key that opens the panel with every setting that applies.
// Each change calls changed, and outcome says what the search then comes to.
func (p *Preference) PanelKey(n *narrate.Narrator, changed func() tea.Cmd, outcome func() string) ui.Key {
	s, algorithms := treeSettings{n, p}, slices.Collect(search.Algorithms())
	pick := ui.Digits(len(algorithms), "search.pick", func(i int) tea.Cmd {
		return ui.InOrder(ui.Close(), s.pick(algorithms[i], changed))
	})
	return SettingsPanel{Words: n.Words, Survey: s.survey, Try: s.try, Changed: changed, Outcome: outcome, Keys: ui.KeyMap{pick.Quiet()}}.Key()
}

// Try gives a setting a word and calls then, if that suits a tree, and otherwise says why not.
func (p *Preference) Try(n *narrate.Narrator, name, word string, then func() tea.Cmd) tea.Cmd {
	err := treeSettings{n, p}.try(name, word)
	if err != nil {
		return ui.Refuse(err.Error())
	}
	return then()
}

// Shortfall says why alpha-beta, if it was wanted, cannot be had on a tree. It is nil if it can.
func (p *Preference) Shortfall(n *narrate.Narrator) tea.Cmd {
	wanted, given := p.Algorithm()
	if !given || !wanted.Prunes() || p.Fit(n.Tree).Algorithm.Prunes() {
		return nil
	}
	return ui.Refuse(n.Blame(search.Settings{Algorithm: wanted}.Check(n.Tree)))
}

// treeSettings are a preference as the panel sets it for one tree.
type treeSettings struct {
	*narrate.Narrator
	preference *Preference
}

// try returns an error that has been put into words already.
func (s treeSettings) try(name, word string) error {
	tried, err := s.preference.Choice.Try(s.Tree, name, word)
	if err != nil {
		return errors.New(s.Blame(err))
	}
	s.preference.Choice = tried
	return nil
}

// survey works out what applies, which may take a pass over the tree for each word.
func (s treeSettings) survey() func() []SettingRow {
	choice := s.preference.Choice
	return func() (rows []SettingRow) {
		plan := choice.Fit(s.Tree)
		for _, row := range settings.Table {
			words := choice.Offers(s.Tree, row)
			if len(words) == 0 && row.Name == "algo" { // the panel at least says what it is
				words = []string{row.In(plan)}
			}
			if len(words) > 1 || len(words) == 1 && (len(rows) == 0 || row.Form != "") {
				rows = append(rows, SettingRow{Setting: row, Offers: words, Current: slices.Index(words, row.In(plan))})
			}
		}
		return rows
	}
}

// pick takes an algorithm, and with it its rule for a tie.
func (s treeSettings) pick(algorithm search.Algorithm, changed func() tea.Cmd) tea.Cmd {
	wanted := settings.Of(algorithm)
	return s.preference.Try(s.Narrator, "algo", wanted.Word("algo"), func() tea.Cmd {
		cut, _ := settings.Named("cut")
		s.preference.Choice = s.preference.WithKnown(cut.Name, cut.In(wanted.Fit(s.Tree)))
		return changed()
	})
}
