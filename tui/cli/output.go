package cli

import (
	"bytes"
	"cmp"
	"errors"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"boyi/tui/internal/disk"
	"boyi/tui/internal/say"
)

// outputFlag adds -o to a command that has its RunE, and returns the path that it
// fills. The file gets what the command would print, in one step and only if it
// ran to its end. Unlike a shell's >, that keeps the bytes as they are on Windows.
func (a *app) outputFlag(command *cobra.Command) *string {
	path, run := command.Flags().StringP("output", "o", "", a.words.Text("score.flag_output")), command.RunE
	command.RunE = func(command *cobra.Command, args []string) error {
		if *path == "" || *path == "-" {
			return run(command, args)
		}
		if err := a.refuseToReplace(*path, args); err != nil {
			return err
		}
		var output bytes.Buffer
		a.stdout = &output
		err := run(command, args)
		if err != nil && !errors.Is(err, errReported) {
			return err
		}
		return cmp.Or(disk.Write(*path, output.Bytes()), err)
	}
	return path
}

// refuseToReplace returns an error if the output is one of the inputs, or standard input.
func (a *app) refuseToReplace(output string, inputs []string) error {
	target, _ := os.Stat(output) // nil if there is nothing to replace
	isTarget := func(input string) bool {
		info, err := os.Stat(input)
		return err == nil && os.SameFile(info, target)
	}
	if slices.ContainsFunc(inputs, isTarget) || os.SameFile(regularFile(a.stdin), target) {
		return badUsage("score.output_is_input", say.Args{"file": output})
	}
	return nil
}
