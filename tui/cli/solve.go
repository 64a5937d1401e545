package cli

import (
	"bufio"
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"boyi/engine/search"
	"boyi/engine/source"
	"boyi/tui/cli/internal/answer"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
)

func (a *app) solveCommand() *cobra.Command {
	command := a.command("solve [FILE]", "solve.help")
	command.Args = atMost(1)
	options, chosen := a.notationFlags(command), a.settingFlags(command, "search.algo_help")
	a.gameFlags(command, chosen)
	var wanted answer.Wanted
	command.Flags().BoolVar(&wanted.Trace, "trace", false, a.words.Text("solve.flag_trace"))
	command.Flags().BoolVar(&wanted.EveryMove, "every-move", false, a.words.Text("solve.flag_every_move"))
	asJSON := command.Flags().Bool("json", false, a.words.Text("solve.flag_json"))
	var positions fileFlag
	command.Flags().Var(&positions, "positions", a.words.Text("games.flag_positions"))
	listUnder(ruleFlags, command, "positions")
	command.RunE = func(_ *cobra.Command, args []string) error {
		args, *chosen = withGameFile(args, *chosen)
		switch {
		case positions != "" && !chosen.HasGame():
			return badUsage("games.needs_game", say.Args{"setting": "positions"})
		case positions != "" && (wanted.Trace || chosen.IsGiven(settings.Position)):
			return badUsage("games.positions_alone", nil)
		case wanted.EveryMove && positions != "" && !*asJSON:
			return badUsage("games.every_move_rows", nil)
		case wanted.EveryMove && chosen.Values().Algorithm == search.Random:
			return badUsage("games.every_move_random", nil)
		}
		t, err := a.readTask(command, args, *options, *chosen)
		if err != nil {
			return err
		} else if _, isGame := t.Subject.(subject.Ruled); isGame && wanted.EveryMove && wanted.Trace {
			return badUsage("games.every_move_traced", nil)
		} else if positions != "" {
			return a.solveEach(t, string(positions), wanted, *asJSON)
		}
		return a.solve(command.Context(), t, wanted, *asJSON)
	}
	a.outputFlag(command)
	return command
}

func (a *app) solve(ctx context.Context, t task, wanted answer.Wanted, asJSON bool) error {
	plan, err := a.plan(t, settings.Choice.Plan)
	if err != nil {
		return err
	}
	var watch *searchWatch
	if _, isGame := t.Subject.(subject.Ruled); isGame {
		watch = a.watchSearch()
		ctx, wanted.Progress = watch.ctx, watch.learn
	}
	found, err := answer.Find(ctx, a.words, t.Subject, plan, wanted)
	isStopped := err != nil && ctx.Err() != nil
	watch.end()
	if err != nil && !isStopped {
		return t.place(err)
	} else if isStopped {
		err = say.Fail("games.stopped", nil)
	}
	if found.IsEmpty() {
		return err
	}
	if found.IsAbridged {
		a.warn("", &source.Error{Code: "games.trace_abridged"})
	}
	out := bufio.NewWriter(a.stdout)
	if isStopped && a.stdout.isHeld { // the file keeps what it has
		out = bufio.NewWriter(a.stderr)
	}
	if asJSON {
		found.WriteJSON(out)
	} else {
		found.WriteText(out)
	}
	return cmp.Or(out.Flush(), err)
}
