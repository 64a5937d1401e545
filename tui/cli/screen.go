package cli

import (
	"cmp"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"boyi/engine/problem"
	"boyi/engine/search"
	"boyi/tui"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/system/process"
	"boyi/tui/internal/system/store"
	"boyi/tui/internal/tree"
	"boyi/tui/internal/tree/model/course"
	"boyi/tui/internal/tree/model/generate"
	"boyi/tui/internal/tree/model/players"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
)

// runsScreen makes command open the full-screen program.
func (a *app) runsScreen(command *cobra.Command) {
	config := tui.Config{Words: a.words, Stdin: a.stdin}
	a.choiceFlag(command, &config.Theme, "theme", "cli.flag_theme", "dark", "light")
	rules, treeOptions := a.rulesFlag(command), a.treeTabFlags(command)

	command.Args = cobra.ArbitraryArgs
	command.RunE = func(_ *cobra.Command, files []string) (err error) {
		a.library.Output = nil // the screen has a panel for it
		config.Kill.Rules, err = rules()
		if err != nil {
			return err
		}
		config.Tree, files, err = treeOptions(files)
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
		config.Tree.IsBare = config.Tree.IsBare && len(config.Files) == 0
		config.Home = store.UsersHome()
		defer config.Home.Close()
		defer process.EndAll()
		return tui.Run(terminal, config)
	}
}

// treeTabFlags adds the game tree tab's flags, and returns a function that reads them and leaves the files that are still to be opened.
func (a *app) treeTabFlags(command *cobra.Command) func(files []string) (o tree.Options, rest []string, err error) {
	mode, first := "", "player"
	a.choiceFlag(command, &mode, "mode", "tab.flag_mode", tree.Modes...)
	a.choiceFlag(command, &first, "first", "tab.flag_first", "player", "computer")
	opponents := command.Flags().StringArray("opponent", nil, a.words.Text("program.flag_opponent"))
	level := a.levelFlag(command, "tab.flag_level")
	seed := command.Flags().Int64("seed", 0, a.words.Text("tab.flag_seed"))
	var number int
	command.Flags().Var(between{&number, 1, problem.MostCopies}, "copy", a.words.Text("tab.flag_copy"))
	reading, chosen := a.notationFlags(command), a.settingFlags(command, "tab.flag_algo")
	a.gameFlags(command, chosen)
	listUnder(ruleFlags, command, "opponent")
	return func(files []string) (tree.Options, []string, error) {
		files, *chosen = withGameFile(files, *chosen)
		o := tree.Options{Reading: chosen.Reading(*reading), ComputerStarts: first == "computer", Games: a.games, Choice: *chosen}
		if seeded := command.Flags().Changed("seed"); number > 0 && (!seeded || *level == 0) {
			return o, nil, badUsage("tab.copy_alone", nil)
		} else if seeded && chosen.HasGame() {
			o.Choice = chosen.With(settings.Seed, settings.Plan{Settings: search.Settings{Seed: *seed}})
		} else if seeded || *level != 0 {
			o.Assignment, mode = course.Setup{Assignment: generate.Assignment{Level: *level, Seed: *seed, Copy: number}, Seeded: seeded}, cmp.Or(mode, "quiz")
		}
		if v := chosen.Values(); v.BestCase || v.Static && !chosen.HasGame() { // neither shows in Play
			mode = cmp.Or(mode, "watch")
		}
		o.Mode = max(slices.Index(tree.Modes, mode), 0)
		o.IsBare = mode == "" && !command.Flags().Changed("first") && chosen.IsEmpty()
		if *opponents != nil && !chosen.HasGame() {
			return o, nil, badUsage("games.needs_game", say.Args{"setting": "opponent"})
		} else if !chosen.HasGame() {
			return o, files, chosen.CheckWithoutGame()
		}
		t, err := a.gameTask(command, files, o.Choice)
		if err == nil {
			_, err = a.plan(t, settings.Choice.PlanSoon)
		}
		if err == nil {
			o.Opponents, err = readOpponents(*opponents, t.Subject.(subject.Ruled), chosen.Values().Time)
		}
		return o, nil, err
	}
}

func readOpponents(texts []string, start subject.Ruled, perMove time.Duration) (opponents []players.Entrant, err error) {
	if len(texts) > 2 {
		return nil, badUsage("program.two_seats", nil)
	}
	for _, text := range texts {
		opponent, err := players.Parse(text, start, perMove)
		if err != nil {
			return nil, usageError{say.InFile("--opponent", err)}
		}
		opponents = append(opponents, opponent)
	}
	return opponents, nil
}
