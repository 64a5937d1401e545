package cli

import (
	"os"

	"github.com/spf13/cobra"

	"boyi/tui"
)

// runsScreen makes command open the full-screen program.
func (a *app) runsScreen(command *cobra.Command) {
	config := tui.Config{Words: a.words, Stdin: a.stdin}
	a.choiceFlag(command, &config.Theme, "theme", "cli.flag_theme", "dark", "light")
	rules := a.rulesFlag(command)

	command.Args = cobra.ArbitraryArgs
	command.RunE = func(_ *cobra.Command, files []string) (err error) {
		if config.Kill.Rules, err = rules(); err != nil {
			return err
		}
		terminal, ok := a.stdout.(*os.File)
		if !ok || !writesTerminal(terminal) {
			return badUsage("cli.needs_terminal", nil)
		}
		config.Files = files
		if len(files) == 0 && isPiped(a.stdin) {
			config.Files = []string{"-"}
		}
		config.Kill.OfferResume = len(config.Files) == 0
		return tui.Run(terminal, config)
	}
}
