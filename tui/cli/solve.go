package cli

import (
	"bufio"

	"github.com/spf13/cobra"

	"boyi/tui/cli/internal/answer"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
)

func (a *app) solveCommand() *cobra.Command {
	command := a.command("solve [FILE]", "solve.help")
	command.Args = atMost(1)
	options, chosen := a.notationFlags(command), a.settingFlags(command, "search.algo_help")
	a.gameFlags(command, chosen)
	traced := command.Flags().Bool("trace", false, a.words.Text("solve.flag_trace"))
	asJSON := command.Flags().Bool("json", false, a.words.Text("solve.flag_json"))
	var positions fileFlag
	command.Flags().Var(&positions, "positions", a.words.Text("games.flag_positions"))
	listUnder(ruleFlags, command, "positions")
	command.RunE = func(_ *cobra.Command, args []string) error {
		if chosen.HasGame() || positions != "" {
			return a.solveGame(command, args, gameQuestion{*chosen, string(positions), *traced, *asJSON})
		}
		t, err := a.readTask(fileArg(args), *options, *chosen)
		if err != nil {
			return err
		}
		found, err := answer.Find(command.Context(), narrate.New(a.words, t.tree), t.plan, *traced)
		if err != nil {
			return say.InFile(inputName(fileArg(args)), err)
		}
		return a.writeAnswer(found, *asJSON)
	}
	a.outputFlag(command)
	return command
}

func (a *app) writeAnswer(found answer.Answer, asJSON bool) error {
	out := bufio.NewWriter(a.stdout)
	if asJSON {
		found.WriteJSON(out)
	} else {
		found.WriteText(out)
	}
	return out.Flush()
}
