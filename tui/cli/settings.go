package cli

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"boyi/engine/games"
	"boyi/tui/internal/tree/model/settings"
)

// A settingFlag is one of a search's settings as a flag.
type settingFlag struct {
	*settings.Setting
	words  []string // that it takes, unless it has a form
	chosen *settings.Choice
}

func (a *app) flagFor(s *settings.Setting, chosen *settings.Choice) settingFlag {
	if s == settings.Game {
		return settingFlag{s, append(a.games.Names(), settings.GameFile), chosen}
	}
	return settingFlag{s, s.Words(), chosen}
}

func (f settingFlag) String() string { return f.chosen.Word(f.Setting) }

func (f settingFlag) Type() string {
	if f.IsSwitch() {
		return "bool"
	}
	return cmp.Or(f.Form, strings.Join(f.words, "|"))
}

func (f settingFlag) Set(word string) (err error) {
	if f.IsSwitch() {
		word = cmp.Or(map[string]string{"true": settings.On, "false": settings.Off}[word], word)
	}
	if isFile := f.Setting == settings.Game && games.IsFile(word); f.Form == "" && !isFile && !slices.Contains(f.words, word) {
		return errors.ErrUnsupported // flagError words it, as for any flag that takes a few words
	}
	*f.chosen, err = f.chosen.Read(f.Setting, word)
	return err
}

// settingFlags adds a flag for each setting, and returns the choice that they fill.
// What --algo does depends on the command, so its help is given.
func (a *app) settingFlags(command *cobra.Command, algoHelp string) *settings.Choice {
	chosen := new(settings.Choice)
	for _, s := range settings.ForTrees {
		a.settingFlag(command, s, chosen)
		listUnder(searchFlags, command, s.Name)
	}
	command.Flag(settings.Algorithm.Name).Usage = a.words.Text(algoHelp)
	return chosen
}

func (a *app) settingFlag(command *cobra.Command, s *settings.Setting, chosen *settings.Choice) {
	value := a.flagFor(s, chosen)
	flag := command.Flags().VarPF(value, s.Name, "", a.words.Text(s.Help))
	if s.IsSwitch() {
		flag.NoOptDefVal = settings.On
	} else if s.Form == "" {
		completeWith(command, s.Name, value.words)
	}
}
