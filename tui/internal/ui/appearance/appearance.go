// Package appearance is the full screen's language, theme and lines: how they
// are decided, the menu that changes them, and the file that remembers them.
//
// Each is what the user has chosen, by a flag or on screen, now or in an earlier
// run. Failing that, it is what has been found out about the terminal.
package appearance

import (
	"cmp"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/termenv"

	"boyi/tui/internal/say"
	"boyi/tui/internal/system/store"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/theme"
)

// Settings are words as the file has them. An empty one is left open.
type Settings struct {
	Language string `toml:"language,omitempty"`
	Theme    string `toml:"theme,omitempty"`
	Lines    string `toml:"lines,omitempty"`
}

// The themes, and the kinds of line.
const (
	Dark  = "dark"
	Light = "light"

	Unicode = "unicode"
	ASCII   = "ascii"
)

// ThemeFor returns the theme that suits a background.
func ThemeFor(dark bool) string {
	if dark {
		return Dark
	}
	return Light
}

// LinesFor returns the kind of line that --ascii stands for.
func LinesFor(ascii bool) string {
	if ascii {
		return ASCII
	}
	return Unicode
}

// or fills what s leaves open from other.
func (s Settings) or(other Settings) Settings {
	return Settings{cmp.Or(s.Language, other.Language), cmp.Or(s.Theme, other.Theme), cmp.Or(s.Lines, other.Lines)}
}

// An Appearance keeps a printer and a theme in step with the settings.
type Appearance struct {
	chosen, found Settings
	file          store.File[record]
	fault         error // why the file was not used

	words   *say.Printer
	profile termenv.Profile
	theme   *theme.Theme
}

// New returns the appearance that the flags ask for, or else the remembered one.
func New(words *say.Printer, home *store.Home, profile termenv.Profile, flags, found Settings) *Appearance {
	file := fileIn(home)
	remembered, fault := file.Load()
	a := &Appearance{chosen: flags.or(remembered.Settings), found: found, file: file, fault: fault, words: words, profile: profile}
	a.apply()
	return a
}

// Init says so if the remembered settings could not be read.
func (a *Appearance) Init() tea.Cmd {
	if a.fault == nil {
		return nil
	}
	return ui.Refuse(a.words.Error(a.fault))
}

func (a *Appearance) apply() {
	now := a.chosen.or(a.found)
	a.words.Language, a.words.ASCII = say.Language(now.Language), now.Lines == ASCII
	a.applyTheme()
}

func (a *Appearance) applyTheme() {
	a.theme = theme.New(a.profile, a.chosen.or(a.found).Theme != Light)
}

// Theme returns the colours to draw with.
func (a *Appearance) Theme() *theme.Theme { return a.theme }

// NeedsBackground reports whether the theme waits for word of the terminal's background.
func (a *Appearance) NeedsBackground() bool { return a.chosen.or(a.found).Theme == "" }

// SetBackground takes in the terminal's answer. It leaves the printer alone, which a command may be reading.
func (a *Appearance) SetBackground(dark bool) {
	a.found.Theme = ThemeFor(dark)
	a.applyTheme()
}

// SwitchLanguage goes over to the other language.
func (a *Appearance) SwitchLanguage() tea.Cmd {
	if a.words.Language == say.Chinese {
		return a.choose(language, string(say.English))
	}
	return a.choose(language, string(say.Chinese))
}

// choose changes one setting at once, and returns the command that remembers it.
func (a *Appearance) choose(s setting, value string) tea.Cmd {
	*s.in(&a.chosen) = value
	a.apply()
	words := *a.words // a command must not read what Update may change
	return ui.Commit(words.Text("appearance.saving"), func() tea.Msg {
		err := a.file.Change(func(r *record) { *s.in(&r.Settings) = value }) // what a flag has asked for stays out
		if err != nil {
			return ui.Refusal(words.Fill("appearance.not_remembered", say.Args{"cause": words.Error(err)}))
		}
		return nil
	})
}
