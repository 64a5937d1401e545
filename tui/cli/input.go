package cli

import (
	"cmp"
	"io"
	"os"
	"strings"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"boyi/engine/source"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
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
	file, err := disk.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	a.inputs = append(a.inputs, path)
	return say.InFile(path, use(path, file))
}

// withText is withInput for an input that is read whole.
func (a *app) withText(path string, use func(name, text string) error) error {
	return a.withInput(path, func(name string, r io.Reader) error {
		text, err := disk.LoadFrom(r, a.encoding)
		if err != nil {
			return err
		}
		return use(name, text)
	})
}

func (a *app) encodingFlag(command *cobra.Command) {
	words := wordsOf(source.Encodings())
	command.Flags().Var(encodingChoice{choice{(*string)(&a.encoding), words}}, "encoding", a.words.Text("input.flag_encoding"))
	completeWith(command, "encoding", words)
}

// An encodingChoice also takes the names that editors and Python give an encoding.
type encodingChoice struct{ choice }

var encodingAliases = map[string]source.Encoding{
	"utf8": source.UTF8, "utf-8-sig": source.UTF8, "utf-16": source.UTF16LE,
	"gb2312": source.GBK, "gb18030": source.GBK, "cp936": source.GBK, "cp950": source.Big5,
	"cp1252": source.Windows1252, "latin1": source.Windows1252, "latin-1": source.Windows1252, "iso-8859-1": source.Windows1252,
}

func (c encodingChoice) Set(word string) error {
	word = strings.ToLower(word)
	return c.choice.Set(cmp.Or(string(encodingAliases[word]), word))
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
	if stdout, ok := w.(*output); ok {
		w = stdout.Writer
	}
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

func wordsOf[T ~string](values []T) []string {
	words := make([]string, len(values))
	for i, value := range values {
		words[i] = string(value)
	}
	return words
}
