package cli

import (
	"io"
	"strings"

	"github.com/spf13/cobra"

	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
)

const (
	helpWidth  = 80
	helpColumn = 28 // descriptions start here at the latest
)

// A helpEntry is a command or a flag, with what it does.
type helpEntry struct{ name, description string }

// A helpSection is some text under a heading, which is a message.
type helpSection struct{ title, body string }

// helpCommand stands in for cobra's, which speaks only English.
func (a *app) helpCommand() *cobra.Command {
	command := a.command("help [COMMAND]", "cli.help")
	command.RunE = func(_ *cobra.Command, args []string) error {
		topic, rest, _ := command.Root().Find(args) // what it cannot place is in rest
		if len(rest) > 0 {
			return badUsage("cli.unknown_command", say.Args{"found": rest[0]})
		}
		return topic.Help()
	}
	command.ValidArgsFunction = func(_ *cobra.Command, args []string, _ string) (names []string, _ cobra.ShellCompDirective) {
		topic, _, _ := command.Root().Find(args)
		for _, entry := range commandEntries(topic) {
			names = append(names, cobra.CompletionWithDesc(entry.name, entry.description))
		}
		return names, cobra.ShellCompDirectiveNoFileComp
	}
	return command
}

func (a *app) printHelp(command *cobra.Command, _ []string) {
	command.DisableFlagsInUseLine = true
	usage := "  " + command.UseLine() + "\n"
	if !command.HasParent() {
		usage += "  " + command.Name() + " COMMAND ...\n"
	}
	text := command.Long + "\n"
	sections := []helpSection{
		{"cli.usage", usage},
		{"cli.examples", command.Example + "\n"},
		{"cli.commands", helpTable(commandEntries(command))},
	}
	for _, section := range append(sections, a.flagSections(command)...) {
		if section.body != "" {
			text += "\n" + a.words.Text(section.title) + "\n" + section.body
		}
	}
	if command.HasAvailableSubCommands() {
		text += "\n" + a.words.Fill("cli.see_help", say.Args{"command": command.CommandPath() + " COMMAND"}) + "\n"
	}
	_, _ = io.WriteString(a.stdout, a.words.Symbols(text)) // Run reports a failure
}

func commandEntries(parent *cobra.Command) (entries []helpEntry) {
	for _, command := range parent.Commands() {
		if !command.Hidden {
			entries = append(entries, helpEntry{command.Name(), command.Short})
		}
	}
	return entries
}

// helpTable sets entries in two columns. A long name gets a row of its own.
func helpTable(entries []helpEntry) string {
	column := 0
	for _, entry := range entries {
		if width := len(entry.name) + 4; width <= helpColumn {
			column = max(column, width)
		}
	}
	var b strings.Builder
	for _, entry := range entries {
		name := "  " + entry.name
		if len(name)+2 > column {
			b.WriteString(name + "\n")
			name = ""
		}
		for _, row := range canvas.WrapText(helpWidth-column, entry.description) {
			b.WriteString(canvas.Pad(name, column) + row + "\n")
			name = ""
		}
	}
	return b.String()
}
