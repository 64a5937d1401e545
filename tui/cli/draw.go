package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/view/figure"
)

func (a *app) drawCommand() *cobra.Command {
	command := a.command("draw [FILE]", "figure.help")
	command.Args = atMost(1)
	options, chosen := a.notationFlags(command), a.settingFlags(command, "figure.flag_algo")
	to := a.formatFlag(command, figure.Formats)
	var depth, step int
	bare := command.Flags().Bool("bare", false, a.words.Text("figure.flag_bare"))
	command.Flags().Var(atLeast{&depth, 1}, "depth", a.words.Text("figure.flag_depth"))
	command.Flags().Var(atLeast{&step, 0}, "step", a.words.Text("figure.flag_step"))
	a.gameFlags(command, chosen)
	command.RunE = func(_ *cobra.Command, args []string) error {
		t, err := a.readTask(command, args, *options, *chosen)
		if err != nil {
			return err
		}
		wanted := figure.Picture{Depth: depth, Bare: *bare}
		if command.Flags().Changed("step") {
			wanted.Step = &step
		}
		return a.draw(command.Context(), t, figure.Named(*to), wanted)
	}
	a.outputFlag(command)
	return command
}

// draw draws a subject's moves or, if the settings say how to search it, that search.
func (a *app) draw(ctx context.Context, t task, format figure.Format, wanted figure.Picture) error {
	depth, step := wanted.Depth, wanted.Step
	isBlank := step == nil && !t.chosen.SaysHow() && (t.chosen.HasGame() || t.chosen.Without(settings.Misere).IsEmpty())
	plan, err := a.plan(t, settings.Choice.PlanSoon)
	if err != nil && (!isBlank || !t.chosen.IsEmpty()) { // any tree can be drawn, even one that cannot be searched
		return err
	}
	var picture figure.Picture
	switch {
	case isBlank:
		picture, err = figure.Of(t.Subject, plan, nil, depth)
	case t.chosen.HasGame() && !format.IsPicture() && plan.Lookahead > 0: // all that a notation takes from a search is its depth
		picture, err = figure.Of(t.Subject, plan, nil, cmp.Or(depth, plan.Lookahead))
	default:
		picture, err = figure.Solved(ctx, t.Subject, plan, depth)
	}
	if err != nil {
		return err
	}
	picture.Step, picture.Title, picture.Bare = step, t.title, wanted.Bare
	picture.Symmetry = plan.Symmetry && t.chosen.IsGiven(settings.Symmetry)
	if !format.IsPicture() && picture.Tree != nil && (picture.Solved || depth > 0) {
		a.tell(a.words.Fill("figure.whole_tree", say.Args{"format": format.Name}))
	}
	if warning := format.Warning(picture.Tree); warning != nil {
		a.warn("", warning)
	}
	return t.place(format.Write(a.stdout, a.words, picture))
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
