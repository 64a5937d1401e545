package cli

import (
	"errors"
	"io"
	"strconv"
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

// An atLeast is a flag that takes a whole number, from some least one up.
type atLeast struct {
	value *int
	least int
}

func (f atLeast) String() string { return strconv.Itoa(*f.value) }
func (f atLeast) Type() string   { return strconv.Itoa(f.least) + "|" + strconv.Itoa(f.least+1) + "|..." }

func (f atLeast) Set(text string) error {
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil || int(n) < f.least {
		return errors.ErrUnsupported // flagError words it
	}
	*f.value = int(n)
	return nil
}

// readTreeFile reads the file at path, or standard input if path is empty or
// "-", and warns of whatever is in doubt.
func (a *app) readTreeFile(path string, o notation.Options) (read notation.Result, err error) {
	err = a.withInput(path, func(name string, r io.Reader) error {
		text, err := a.readText(name, r)
		if err != nil {
			return err
		}
		read, err = notation.Read(text, o)
		for _, warning := range read.AllWarnings() {
			a.warn(name, warning)
		}
		return err
	})
	return read, err
}
