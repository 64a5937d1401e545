package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"boyi/engine/notation"
)

// notationFlags adds --from, --game, --branch and --encoding, and returns the options that they fill.
func (a *app) notationFlags(command *cobra.Command) *notation.Options {
	o := a.layoutFlags(command)
	a.choiceFlag(command, (*string)(&o.Game), "game", "notation.flag_game", string(notation.LastMove), string(notation.Minimax))
	return o
}

// layoutFlags is notationFlags for a command that has only one game.
func (a *app) layoutFlags(command *cobra.Command) *notation.Options {
	o := &notation.Options{}
	words := []string{
		string(notation.List), string(notation.Textbook), string(notation.Nested), string(notation.Row),
		string(notation.SExpr), string(notation.Adjacency), string(notation.Outline), string(notation.Tuples),
		string(notation.Edges), string(notation.Records), string(notation.DOT), string(notation.Mermaid),
		string(notation.Forest), string(notation.Gambit),
	}
	command.Flags().Var(notationChoice{choice{(*string)(&o.From), words}}, "from", a.words.Text("notation.flag_from"))
	completeWith(command, "from", words)
	command.Flags().Var(atLeast{&o.Branch, 2}, "branch", a.words.Text("notation.flag_branch"))
	a.encodingFlag(command)
	listUnder(readingFlags, command, "from", "branch", "encoding")
	return o
}

// A notationChoice also takes "nested", for lists that are not JSON.
type notationChoice struct{ choice }

// Type has room for only some of the words. The flag's help lists the rest.
func (c notationChoice) Type() string { return strings.Join(c.allowed[:7], "|") + "|..." }

func (c notationChoice) Set(word string) error {
	if word == "nested" {
		word = string(notation.Nested)
	}
	return c.choice.Set(word)
}

// readTreeFile reads the file at path, or standard input if path is empty or
// "-", and warns of whatever is in doubt.
func (a *app) readTreeFile(path string, o notation.Options) (read notation.Result, err error) {
	err = a.withText(path, func(name, text string) (err error) {
		read, err = notation.Read(text, o)
		for _, warning := range read.AllWarnings() {
			a.warn(name, warning)
		}
		return err
	})
	return read, err
}
