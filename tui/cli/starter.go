package cli

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"boyi/assets"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/tree/model/gamefile"
)

var starterExtensions = map[string]string{"python": ".py", "cpp": ".cpp"}

// starterCommand returns a command that prints the program in assets/starters with its name.
func (a *app) starterCommand(name, help string) *cobra.Command {
	command := a.command(name, help)
	command.Args = atMost(0)
	command.ValidArgsFunction = cobra.NoFileCompletions
	language := "python"
	a.choiceFlag(command, &language, "in", "check.flag_in", "python", "cpp")
	a.printsStarter(command, func(_ []string, path string) (string, error) {
		if !command.Flags().Changed("in") && disk.HasExtension(path, ".cpp", ".cc", ".cxx") {
			language = "cpp"
		}
		program, err := assets.Files.ReadFile("starters/" + name + starterExtensions[language])
		return string(program), err
	})
	return command
}

// gameStarterCommand returns the command that prints one of the example games.
func (a *app) gameStarterCommand() *cobra.Command {
	var names []string
	for _, example := range gamefile.Examples {
		names = append(names, example.Name)
	}
	command := a.command("game ["+strings.Join(names, "|")+"]", "own.help_starter")
	command.Args, command.ValidArgs = atMost(1), names
	a.printsStarter(command, func(args []string, _ string) (string, error) {
		name := cmp.Or(fileArg(args), names[0])
		if !slices.Contains(names, name) {
			return "", badUsage("own.no_example", say.Args{"found": name, "names": strings.Join(names, ", ")})
		}
		return gamefile.Source(name)
	})
	return command
}

// printsStarter makes a command print the text that it picks, though never over a file.
func (a *app) printsStarter(command *cobra.Command, pick func(args []string, path string) (string, error)) {
	var path *string
	command.RunE = func(_ *cobra.Command, args []string) error {
		if holdsSomething(*path) { // most likely the last starter, with an evening's work in it
			return badUsage("check.starter_exists", say.Args{"file": *path})
		}
		text, err := pick(args, *path)
		if err == nil {
			_, err = io.WriteString(a.stdout, text)
		}
		return err
	}
	path = a.outputFlag(command)
}
