package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"boyi/engine"
	"boyi/engine/notation"
)

// notationFlags adds those that say how to read a tree, and returns the options that they fill.
func (a *app) notationFlags(command *cobra.Command) *notation.Options {
	o := a.layoutFlags(command)
	a.choiceFlag(command, (*string)(&o.Game), "game", "notation.flag_game", string(notation.LastMove), string(notation.Minimax))
	command.Flags().Var(rootFlag{&o.Root}, "root", a.words.Text("notation.flag_root"))
	completeWith(command, "root", []string{engine.Max.String(), engine.Min.String()})
	listUnder(readingFlags, command, "root")
	return o
}

// layoutFlags is notationFlags for a command that has only one game.
func (a *app) layoutFlags(command *cobra.Command) *notation.Options {
	o, words := &notation.Options{}, wordsOf(notation.All())
	command.Flags().Var(notationChoice{choice{(*string)(&o.From), words}}, "from", a.words.Text("notation.flag_from"))
	completeWith(command, "from", words)
	command.Flags().Var(atLeast{&o.Branch, 2}, "branch", a.words.Text("notation.flag_branch"))
	a.encodingFlag(command)
	listUnder(readingFlags, command, "from", "branch", "encoding")
	return o
}

type notationChoice struct{ choice }

// Type has room for only some of the words. The flag's help lists the rest.
func (c notationChoice) Type() string { return strings.Join(c.allowed[:7], "|") + "|..." }

type rootFlag struct{ kind *engine.Kind }

func (f rootFlag) Type() string   { return "max|min" }
func (f rootFlag) String() string { return f.kind.String() }

func (f rootFlag) Set(word string) error {
	for _, kind := range []engine.Kind{engine.Max, engine.Min} {
		if strings.EqualFold(word, kind.String()) {
			*f.kind = kind
			return nil
		}
	}
	return errors.ErrUnsupported // flagError words it
}

// readTreeFile reads the file at path, or standard input if path is empty or "-".
func (a *app) readTreeFile(path string, o notation.Options) (read notation.Reading, err error) {
	err = a.withText(path, func(_, text string) (err error) {
		read, err = notation.Read(text, o)
		return err
	})
	return read, err
}
