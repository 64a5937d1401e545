package cli

import (
	"cmp"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
)

// version is set by the linker in a release.
var version string

func init() {
	cobra.MousetrapHelpText = ""       // a double click in Windows opens the full screen
	cobra.EnableCommandSorting = false // the help lists the main commands first
}

func (a *app) rootCommand() *cobra.Command {
	root := a.command("boyi [FILE...]", "cli.root")
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.SetFlagErrorFunc(a.flagError)
	root.SetHelpFunc(a.printHelp)
	root.SetHelpCommand(a.helpCommand())
	root.PersistentFlags().BoolP("help", "h", false, a.words.Text("cli.flag_help"))
	root.Version = cmp.Or(version, builtVersion(), "devel")
	root.Flags().Bool("version", false, a.words.Text("cli.flag_version"))

	var language string // languageOf has acted on it; this checks the word
	languages := []string{string(say.English), string(say.Chinese)}
	root.PersistentFlags().Var(choice{&language, languages}, "lang", a.words.Text("cli.flag_lang"))
	completeWith(root, "lang", languages)
	root.PersistentFlags().BoolVar(&a.words.ASCII, "ascii", a.words.ASCII, a.words.Text("cli.flag_ascii"))

	root.PersistentPreRun = func(*cobra.Command, []string) { a.library.Encoding = a.encoding }
	a.runsScreen(root)
	root.AddCommand(a.playCommand(), a.checkCommand(), a.scoreCommand(), a.solveCommand(), a.drawCommand(), a.newCommand(), a.sheetCommand())
	root.AddCommand(a.matchCommand(), a.completionCommand())
	root.Args = notAMisspeltCommand
	root.ValidArgsFunction = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault) // files as well as commands
	return root
}

// builtVersion returns what Go made of the tag or the commit, if it knew them.
func builtVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" {
		return strings.TrimPrefix(info.Main.Version, "v")
	}
	return ""
}

// notAMisspeltCommand keeps "boyi slove" from opening the screen on a missing file.
func notAMisspeltCommand(root *cobra.Command, args []string) error {
	first := fileArg(args)
	if disk.Exists(first) || len(first) < 2 || strings.ContainsAny(first, `./\*?`) {
		return nil
	}
	root.SuggestionsMinimumDistance = 2
	near := root.SuggestionsFor(first)
	if len(near) == 0 {
		return nil
	}
	// Cobra finds "slove" as near to score as to solve, so prefer the name made of the typed letters.
	meant := slices.MinFunc(near, func(a, b string) int { return len(strings.Trim(a, first)) - len(strings.Trim(b, first)) })
	return badUsage("cli.did_you_mean", say.Args{"found": first, "meant": meant})
}

// command starts a command whose help is the named message: a summary line,
// a description and examples, with a line of three dashes before the examples.
func (a *app) command(use, help string) *cobra.Command {
	long, examples, _ := strings.Cut(a.words.Text(help), "\n---\n")
	short, _, _ := strings.Cut(long, "\n")
	return &cobra.Command{Use: use, Short: short, Long: long, Example: strings.TrimRight(examples, "\n")}
}
