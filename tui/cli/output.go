package cli

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
)

// An output is standard output. It remembers a failed write, which is then
// reported as its own fault and not that of whichever file was being read.
type output struct {
	io.Writer
	isHeld  bool // for the file that -o names
	failure error
}

func (o *output) Write(data []byte) (int, error) {
	n, err := o.Writer.Write(data)
	o.failure = cmp.Or(o.failure, say.InFile("<stdout>", err))
	return n, err
}

// outputFlag adds -o to a command that has its RunE, and returns the path that it
// fills. The file gets what the command would print, in one step and only if it
// ran to its end. Unlike a shell's >, that keeps the bytes as they are on Windows.
func (a *app) outputFlag(command *cobra.Command) *string {
	path, run := new(string), command.RunE
	command.Flags().VarP((*fileFlag)(path), "output", "o", a.words.Text("cli.flag_output"))
	command.RunE = func(command *cobra.Command, args []string) error {
		if *path == "" || *path == "-" {
			return run(command, args)
		}
		err := checkTarget(*path)
		if err != nil {
			return err // now, and not after a long search
		}
		var printed bytes.Buffer
		a.stdout.Writer, a.stdout.isHeld = &printed, true
		a.words.ASCII = a.words.ASCII && command.Flags().Changed("ascii") // a file does not have the console's font
		a.inputs = append(a.inputs, args...)
		err = run(command, args)
		if err != nil && !errors.Is(err, errReported) {
			return err
		}
		return cmp.Or(a.writeFile(*path, printed.Bytes()), err)
	}
	return path
}

// checkTarget says why a result cannot go to a path.
func checkTarget(path string) error {
	if err := disk.CheckTextName(path); err != nil {
		return usageError{err}
	}
	_, err := os.Stat(filepath.Dir(path))
	return err
}

// writeFile writes a result in one step, unless that would replace an input.
func (a *app) writeFile(path string, data []byte) error {
	if err := checkTarget(path); err != nil {
		return err
	}
	target, _ := os.Stat(path) // nil if there is nothing to replace
	isTarget := func(input string) bool {
		info, err := os.Stat(input)
		return err == nil && os.SameFile(info, target)
	}
	if slices.ContainsFunc(a.inputs, isTarget) || os.SameFile(disk.RegularFile(a.stdin), target) {
		return badUsage("cli.output_is_input", say.Args{"file": path})
	}
	if target != nil && !target.Mode().IsRegular() && !target.IsDir() {
		return writeDevice(path, data)
	}
	return disk.Write(path, data)
}

// writeDevice writes to what has no contents to replace, such as NUL or a pipe.
func writeDevice(path string, data []byte) error {
	device, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_, err = device.Write(data)
	return cmp.Or(err, device.Close())
}
