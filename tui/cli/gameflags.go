package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"boyi/tui/internal/tree/model/settings"
)

// gameFlags lets a command that reads trees take a game by rules instead. It
// widens --game, and adds a flag for each setting that the command lacks.
func (a *app) gameFlags(command *cobra.Command, chosen *settings.Choice) {
	for _, s := range settings.All {
		switch flag := command.Flags().Lookup(s.Name); {
		case flag == nil:
			a.settingFlag(command, s, chosen)
			listUnder(ruleFlags, command, s.Name)
		case s == settings.Game:
			flag.Value, flag.Usage = gameFlag{flag.Value.(choice), a.flagFor(s, chosen)}, a.words.Text(s.Help)
			listUnder(ruleFlags, command, s.Name)
		}
	}
}

// A gameFlag takes the name of a game by rules, or else says how to read a tree.
type gameFlag struct {
	tree  choice
	rules settingFlag
}

func (f gameFlag) String() string { return f.rules.String() + f.tree.String() }
func (f gameFlag) Type() string   { return strings.Join(f.words(), "|") }

func (f gameFlag) words() []string { return slices.Concat(f.rules.words, f.tree.allowed) }

func (f gameFlag) Set(word string) error {
	if slices.Contains(f.tree.allowed, word) {
		return f.tree.Set(word)
	}
	return f.rules.Set(word)
}
