package cli

import (
	"github.com/spf13/cobra"

	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/tree/mode/game"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/view/figure"
)

func (a *app) drawCommand() *cobra.Command {
	command := a.command("draw [FILE]", "figure.help")
	command.Args = atMost(1)
	options, chosen := a.notationFlags(command), a.settingFlags(command, "figure.flag_algo")
	to := a.formatFlag(command, figure.Formats)
	var picture figure.Picture
	var step int
	command.Flags().Var(atLeast{&picture.Depth, 1}, "depth", a.words.Text("figure.flag_depth"))
	command.Flags().Var(atLeast{&step, 0}, "step", a.words.Text("figure.flag_step"))
	a.gameFlags(command, chosen)
	command.RunE = func(_ *cobra.Command, args []string) error {
		if command.Flags().Changed("step") {
			picture.Step = &step
		}
		if chosen.HasGame() {
			return a.drawGame(command, args, *chosen, figure.Named(*to), picture)
		}
		t, err := a.readTask(fileArg(args), *options, *chosen)
		if err != nil {
			return err
		}
		picture.Tree, picture.Plan, picture.Title = t.tree, t.plan, t.title
		picture.Solved = !chosen.IsEmpty() || picture.Step != nil
		format := figure.Named(*to)
		if !format.IsPicture() && (picture.Solved || picture.Depth > 0) {
			a.tell(a.words.Fill("figure.whole_tree", say.Args{"format": *to}))
		}
		if warning := format.Warning(t.tree); warning != nil {
			a.warn("", warning)
		}
		return say.InFile(inputName(fileArg(args)), format.Write(a.stdout, a.words, picture))
	}
	a.outputFlag(command)
	return command
}

// drawGame draws the moves from a position or, if the settings say how to search it, that search.
func (a *app) drawGame(command *cobra.Command, files []string, chosen settings.Choice, format figure.Format, asked figure.Picture) error {
	if err := checkGame(command, chosen, files); err != nil {
		return err
	}
	picture, err := game.Draw(command.Context(), a.words, chosen, asked.Depth, asked.Step)
	if err != nil {
		return err
	}
	return format.Write(a.stdout, a.words, picture)
}

// formatFlag adds --to, whose default is the format that the extension of -o
// names, or else the first.
func (a *app) formatFlag(command *cobra.Command, formats []figure.Format) *string {
	var names []string
	for _, format := range formats {
		names = append(names, format.Name)
	}
	to := names[0]
	a.choiceFlag(command, &to, "to", "figure.flag_to", names...)
	command.PreRun = func(*cobra.Command, []string) {
		for _, format := range formats {
			if disk.HasExtension(command.Flag("output").Value.String(), format.Extension) && !command.Flags().Changed("to") {
				to = format.Name
			}
		}
	}
	return &to
}
