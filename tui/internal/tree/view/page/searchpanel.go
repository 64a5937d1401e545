package page

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/ui"
)

// SearchPanel returns the panel of every setting that applies to a subject's search. Each change calls changed.
func SearchPanel(words *say.Printer, s subject.Subject, choice *settings.Choice, changed func() tea.Cmd) SettingsPanel {
	algorithms := slices.Collect(search.Algorithms())
	pick := ui.Digits(len(algorithms), "search.pick", func(i int) tea.Cmd {
		if err := UseAlgorithm(s, choice, algorithms[i]); err != nil {
			return ui.InOrder(ui.Close(), ui.Refuse(words.Cause(err)))
		}
		*choice = choice.With(settings.Cut, settings.Plan{Strict: algorithms[i] == search.AlphaBetaStrict})
		return ui.InOrder(ui.Close(), changed())
	})
	return SettingsPanel{
		Words: words, Changed: changed, Keys: ui.KeyMap{pick.Quiet()},
		Try: func(setting *settings.Setting, word string) error { return Try(s, choice, setting, word) },
		Survey: func() func() []settings.Row {
			now := *choice
			return func() []settings.Row { return now.Rows(words, s) }
		},
	}
}

// Try gives a setting a word, if that suits a subject.
func Try(s subject.Subject, choice *settings.Choice, setting *settings.Setting, word string) error {
	tried, err := choice.Try(s, setting, word)
	if err == nil {
		*choice = tried
	}
	return s.Blame(err)
}

// UseAlgorithm is Try for an algorithm.
func UseAlgorithm(s subject.Subject, choice *settings.Choice, a search.Algorithm) error {
	return Try(s, choice, settings.Algorithm, settings.Of(a).Word(settings.Algorithm))
}
