package cli

import (
	"io"
	"os"

	"github.com/charmbracelet/x/term"

	"boyi/tui/internal/disk"
	"boyi/tui/internal/say"
)

// inputName returns what messages call the input at path.
func inputName(path string) string {
	if path == "" || path == "-" {
		return disk.StdinName
	}
	return path
}

// withInput calls use on the file at path, or on standard input if path is
// empty or "-". An error comes back with the input's name attached.
func (a *app) withInput(path string, use func(name string, r io.Reader) error) error {
	if inputName(path) == disk.StdinName {
		return say.InFile(disk.StdinName, use(disk.StdinName, a.stdin))
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return say.InFile(path, use(path, file))
}

// fileArg returns a command's optional FILE argument.
func fileArg(args []string) string {
	if len(args) == 0 {
		return ""
	}
	return args[0]
}

func readsTerminal(r io.Reader) bool {
	file, ok := r.(*os.File)
	return ok && term.IsTerminal(file.Fd())
}

func writesTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(file.Fd())
}

// isPiped reports whether r is a pipe or a file, rather than a terminal or the null device.
func isPiped(r io.Reader) bool {
	file, ok := r.(*os.File)
	if !ok {
		return r != nil
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice == 0
}
