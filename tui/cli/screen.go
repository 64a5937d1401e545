package cli

import (
	"cmp"
	"os"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"boyi/engine"
	"boyi/tui"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/tree"
	"boyi/tui/internal/tree/mode/quiz"
	"boyi/tui/internal/tree/model/generate"
	"boyi/tui/internal/tree/model/settings"
)

// runsScreen makes command open the full-screen program.
func (a *app) runsScreen(command *cobra.Command) {
	config := tui.Config{Words: a.words, Stdin: a.stdin}
	a.choiceFlag(command, &config.Theme, "theme", "cli.flag_theme", "dark", "light")
	rules, treeOptions := a.rulesFlag(command), a.treeTabFlags(command)

	command.Args = cobra.ArbitraryArgs
	command.RunE = func(_ *cobra.Command, files []string) (err error) {
		config.Kill.Rules, err = rules()
		if err != nil {
			return err
		}
		config.Tree, err = treeOptions(files)
		if err != nil {
			return err
		}
		terminal, ok := a.stdout.Writer.(*os.File)
		if !ok || !writesTerminal(terminal) {
			return badUsage("cli.needs_terminal", nil)
		}
		files, err = disk.ExpandWildcards(files)
		if err != nil {
			return err
		}
		config.Files = files
		config.Encoding = a.encoding
		config.LanguageGiven, config.ASCIIGiven = command.Flags().Changed("lang"), command.Flags().Changed("ascii")
		if len(files) == 0 && isPiped(a.stdin) {
			config.Files = []string{"-"}
		}
		config.Kill.OfferResume = len(config.Files) == 0
		config.Tree.Resume = config.Tree.Resume && len(config.Files) == 0
		return tui.Run(terminal, config)
	}
}

// treeTabFlags adds the game tree tab's flags, and returns a function that reads them.
func (a *app) treeTabFlags(command *cobra.Command) func(files []string) (tree.Options, error) {
	mode, first := "", "player"
	a.choiceFlag(command, &mode, "mode", "tab.flag_mode", tree.Modes...)
	a.choiceFlag(command, &first, "first", "tab.flag_first", "player", "computer")
	level := a.levelFlag(command, "tab.flag_level")
	seed := command.Flags().Int64("seed", 0, a.words.Text("tab.flag_seed"))
	reading, chosen := a.notationFlags(command), a.settingFlags(command, "tab.flag_algo")
	a.gameFlags(command, chosen)
	return func(files []string) (tree.Options, error) {
		o := tree.Options{Reading: readingFor(*reading, *chosen), Starter: engine.Player}
		if first == "computer" {
			o.Starter = engine.Computer
		}
		seeded := command.Flags().Changed("seed")
		if seeded && chosen.HasGame() {
			*chosen = chosen.WithKnown("seed", strconv.FormatInt(*seed, 10))
		} else if seeded || *level != 0 {
			o.Assignment, mode = &quiz.Assignment{Level: *level, Seed: *seed}, cmp.Or(mode, "quiz")
			if !seeded {
				o.Assignment.Seed = generate.NewSeed()
			}
		}
		o.Preference.Choice = *chosen
		o.Mode = max(slices.Index(tree.Modes, mode), 0)
		o.Resume = mode == "" && o.Starter == engine.Player && chosen.IsEmpty()
		return o, checkGame(command, *chosen, files)
	}
}

// checkGame says why some settings do not suit a game. They need no limit, since the screen and a figure supply one.
func checkGame(command *cobra.Command, chosen settings.Choice, files []string) error {
	if !chosen.HasGame() {
		return chosen.CheckForTrees()
	}
	if err := refuseTree(command, files); err != nil {
		return err
	}
	start, err := startOf(chosen)
	if err != nil {
		return err
	}
	if !chosen.HasLimit() && !chosen.FitGame(start).Algorithm.Samples() && chosen.Word("algo") != "winlose" {
		chosen = chosen.WithKnown("lookahead", "1")
	}
	_, err = planOf(chosen, start)
	return err
}
