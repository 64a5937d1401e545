package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"boyi/tui/internal/say"
)

func (a *app) rootCommand() *cobra.Command {
	root := a.command("boyi [FILE...]", "cli.root")
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.SetFlagErrorFunc(flagError)

	var language string // languageOf has acted on it; this checks the word
	languages := []string{string(say.English), string(say.Chinese)}
	root.PersistentFlags().Var(choice{&language, languages}, "lang", a.words.Text("cli.flag_lang"))
	completeWith(root, "lang", languages)
	root.PersistentFlags().BoolVar(&a.words.ASCII, "ascii", false, a.words.Text("cli.flag_ascii"))

	a.runsScreen(root)
	root.AddCommand(a.playCommand(), a.scoreCommand(), a.solveCommand(), a.drawCommand(), a.newCommand())
	return root
}

// command starts a command whose help is the named message: a summary line,
// a description and examples, with a line of three dashes before the examples.
func (a *app) command(use, help string) *cobra.Command {
	long, examples, _ := strings.Cut(a.words.Text(help), "\n---\n")
	short, _, _ := strings.Cut(long, "\n")
	return &cobra.Command{Use: use, Short: short, Long: long, Example: strings.TrimRight(examples, "\n")}
}
