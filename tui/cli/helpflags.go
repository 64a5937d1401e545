package cli

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"boyi/tui/internal/say"
)

// The headings under which the help lists flags.
const (
	ownFlags     = "cli.flags"
	readingFlags = "cli.flags_reading"
	searchFlags  = "cli.flags_search"
	ruleFlags    = "cli.flags_game"
)

// headingKey is the annotation in which a flag keeps its heading.
const headingKey = "heading"

// listUnder puts some flags under a heading.
func listUnder(heading string, command *cobra.Command, names ...string) {
	for _, name := range names {
		_ = command.Flags().SetAnnotation(name, headingKey, []string{heading}) // the flag has just been added
	}
}

// flagSections lists a command's flags under their headings, or all together if they are few.
func (a *app) flagSections(command *cobra.Command) (sections []helpSection) {
	const few = 12
	var flags []*pflag.Flag
	collect := func(flag *pflag.Flag) { flags = append(flags, flag) }
	command.LocalFlags().VisitAll(collect)
	command.InheritedFlags().VisitAll(collect)

	entries := map[string][]helpEntry{}
	for _, flag := range flags {
		heading := ownFlags
		if listed := flag.Annotations[headingKey]; listed != nil && len(flags) > few {
			heading = listed[0]
		}
		entries[heading] = append(entries[heading], a.flagEntry(flag))
	}
	for _, heading := range []string{ownFlags, readingFlags, searchFlags, ruleFlags} {
		sections = append(sections, helpSection{heading, helpTable(entries[heading])})
	}
	return sections
}

func (a *app) flagEntry(flag *pflag.Flag) helpEntry {
	const longestKind = 64 // of words that stand beside the name
	entry := helpEntry{"--" + flag.Name, a.words.Symbols(flag.Usage)}
	if flag.Shorthand != "" {
		entry.name = "-" + flag.Shorthand + ", " + entry.name
	}
	if kind := flag.Value.Type(); kind == "string" {
		entry.name += " " + strings.ToUpper(flag.Name)
	} else if len(kind) > longestKind {
		entry.name += " " + strings.ToUpper(flag.Name)
		entry.description += a.words.Fill("cli.one_of", say.Args{"names": strings.ReplaceAll(kind, "|", a.words.Text("common.comma"))})
	} else if kind != "bool" {
		entry.name += " " + cmp.Or(flagKinds[kind].placeholder, kind)
	}
	if !slices.Contains([]string{"", "0", "0s", "false"}, flag.DefValue) {
		entry.description += a.words.Fill("cli.default", say.Args{"value": flag.DefValue})
	}
	return entry
}
