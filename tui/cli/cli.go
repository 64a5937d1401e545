// Package cli is boyi's command line.
package cli

import (
	"cmp"
	"errors"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"boyi/engine/games"
	"boyi/engine/notation"
	"boyi/engine/source"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/terminal"
	"boyi/tui/internal/system/terminal/noquery"
	"boyi/tui/internal/tree/model/gamefile"
	"boyi/tui/internal/tree/view/ask"
)

const (
	exitOK = iota
	exitFailure
	exitUsage
)

// errReported ends a command with exitFailure when it has said all there is to say.
var errReported = errors.New("reported")

// A usageError is a fault in the command line rather than in the input.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func badUsage(message string, args say.Args) error { return usageError{say.Fail(message, args)} }

// An app is one run of the program: its streams and its language.
type app struct {
	stdin   io.Reader
	stdout  *output
	stderr  io.Writer
	words   *say.Printer
	games   games.Registry
	library *gamefile.Library // of game files, which games reads through
	inputs  []string          // the files that it has read, which no result may replace

	encoding source.Encoding // of the files that are named, if the user has said
}

// Run runs boyi with the arguments that follow the program's name, and returns
// the exit code: 0 for success, 1 for bad input or a failed check, 2 for wrong usage.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	noquery.Restore()
	library := &gamefile.Library{Output: stderr}
	a := &app{stdin: stdin, stdout: &output{Writer: stdout}, stderr: stderr, library: library, games: library.Registry(), words: &say.Printer{Language: languageOf(args)}}
	if file, ok := stdout.(*os.File); ok {
		a.words.ASCII = terminal.DrawsWide(file)
	}
	root := a.rootCommand()
	root.SetArgs(append([]string{}, args...)) // given nil, cobra reads os.Args
	command, err := root.ExecuteC()
	return a.finish(command, cmp.Or(a.stdout.failure, err))
}

// languageOf looks for --lang before the flags are parsed, since their help is translated.
func languageOf(args []string) say.Language {
	language := say.Detect(os.Getenv)
	for i, arg := range args {
		if arg == "--" {
			break
		} else if value, ok := strings.CutPrefix(arg, "--lang="); ok {
			language = say.Language(value)
		} else if arg == "--lang" && i+1 < len(args) {
			language = say.Language(args[i+1])
		}
	}
	return language
}

func (a *app) finish(command *cobra.Command, err error) int {
	if err == nil {
		return exitOK
	}
	if !errors.Is(err, errReported) {
		a.report(err)
	}
	if _, ok := errors.AsType[usageError](err); ok {
		a.tell(a.words.Fill("cli.see_help", say.Args{"command": command.CommandPath()}))
		return exitUsage
	}
	return exitFailure
}

// report writes an error or a warning, with its place shown under it.
func (a *app) report(err error) {
	a.tell(a.words.Error(err))
	for _, line := range say.Excerpt(err, 76) {
		a.tell("  " + line)
	}
	if question, ok := errors.AsType[*notation.Ambiguity](err); ok {
		for _, line := range ask.ReadingsSummary(a.words, question) {
			a.tell("  " + line)
		}
	}
}

// warn writes a warning about a file, or about the command line if file is empty.
func (a *app) warn(file string, warning *source.Error) {
	labelled := &source.Error{Line: warning.Line, Column: warning.Column, Text: warning.Text, Code: "cli.warning"}
	labelled.Args = say.Args{"cause": a.words.Cause(warning)}
	if file == "" {
		a.report(labelled)
		return
	}
	a.report(say.InFile(file, labelled))
}

// tell writes a line that is not a result.
func (a *app) tell(line string) {
	_, _ = io.WriteString(a.stderr, line+"\n") // there is nowhere left to report a failure
}
