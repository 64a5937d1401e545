package cli

import (
	"github.com/spf13/cobra"

	"boyi/tui/internal/say"
)

// completionCommand stands in for cobra's, which speaks only English.
func (a *app) completionCommand() *cobra.Command {
	command := a.command("completion bash|zsh|fish|powershell", "cli.completion")
	command.Args = atMost(1)
	command.ValidArgs = []string{"bash", "zsh", "fish", "powershell"}
	command.RunE = func(_ *cobra.Command, args []string) error {
		switch root := command.Root(); fileArg(args) {
		case "bash":
			return root.GenBashCompletionV2(a.stdout, true)
		case "zsh":
			return root.GenZshCompletion(a.stdout)
		case "fish":
			return root.GenFishCompletion(a.stdout, true)
		case "powershell":
			return root.GenPowerShellCompletionWithDesc(a.stdout)
		}
		return badUsage("cli.needs_shell", say.Args{"shells": a.words.List(command.ValidArgs)})
	}
	return command
}
