package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"boyi/engine/source"
	"boyi/tui/internal/say"
)

// choiceFlag adds a flag that takes one of the allowed words, and completes
// them in the shell. The value that it holds now is the default.
func (a *app) choiceFlag(command *cobra.Command, value *string, name, help string, allowed ...string) {
	command.Flags().Var(choice{value, allowed}, name, a.words.Text(help))
	_ = command.RegisterFlagCompletionFunc(name, func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return strings.Split(command.Flag(name).Value.Type(), "|"), cobra.ShellCompDirectiveNoFileComp // it may have been widened
	})
}

func completeWith(command *cobra.Command, flag string, words []string) {
	// This fails only for a flag that does not exist.
	_ = command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp))
}

// flagKinds describes the flag parser's own types: in the help, and by a message in errors.
var flagKinds = map[string]struct{ placeholder, message string }{
	"bool":     {"", "cli.expect_bool"},
	"int":      {"N", "cli.expect_number"},
	"int64":    {"N", "cli.expect_number"},
	"uint64":   {"N", "cli.expect_number"},
	"duration": {"TIME", "cli.expect_time"},
}

// flagError puts the flag parser's errors into the user's language.
func (a *app) flagError(_ *cobra.Command, err error) error {
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		dashes := "--"
		if e.GetSpecifiedShortnames() != "" {
			dashes = "-"
		}
		return badUsage("cli.unknown_flag", say.Args{"flag": dashes + e.GetSpecifiedName()})
	}
	if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return badUsage("cli.flag_needs_value", say.Args{"flag": e.GetFlag().Name})
	}
	if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		if worded, ok := errors.AsType[*source.Error](err); ok {
			return usageError{worded}
		}
		expected := e.GetFlag().Value.Type()
		if kind, ok := flagKinds[expected]; ok {
			expected = a.words.Text(kind.message)
		}
		return badFlag(e.GetFlag().Name, e.GetValue(), expected)
	}
	if e, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		return badUsage("cli.unknown_flag", say.Args{"flag": e.GetSpecifiedFlag()})
	}
	return usageError{err}
}

func badFlag(flag, found, expected string) error {
	return badUsage("cli.bad_flag_value", say.Args{"flag": flag, "found": found, "expected": expected})
}

// atMost accepts up to limit arguments.
func atMost(limit int) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		if len(args) > limit {
			return badUsage("cli.extra_argument", say.Args{"found": args[limit]})
		}
		return nil
	}
}
