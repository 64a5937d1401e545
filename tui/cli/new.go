package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/notation"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/generate"
	"boyi/tui/internal/tree/view/figure"
)

func (a *app) newCommand() *cobra.Command {
	command := a.command("new random|nim|tictactoe|game|alphabeta|player", "games.help")
	command.Args = cobra.ArbitraryArgs
	command.RunE = func(_ *cobra.Command, args []string) error {
		if len(args) == 0 {
			return badUsage("games.no_game", nil)
		}
		return badUsage("games.unknown_game", say.Args{"found": args[0]})
	}
	ticTacToe := a.treeCommand("tictactoe [POSITION]", "games.help_tictactoe", func(args []string) (*engine.Tree, error) {
		tree, err := games.TicTacToe(strings.Join(args, ""))
		if err != nil {
			return nil, usageError{err}
		}
		return tree, nil
	})
	nim := a.treeCommand("nim HEAP...", "games.help_nim", func(args []string) (*engine.Tree, error) {
		heaps, err := generate.Heaps(strings.Join(args, " "))
		if err != nil {
			return nil, usageError{err}
		}
		return games.Nim(heaps...)
	})
	command.AddCommand(a.randomCommand(), nim, ticTacToe)
	command.AddCommand(a.gameStarterCommand(), a.starterCommand("alphabeta", "check.help_starter"), a.starterCommand("player", "program.help_starter"))
	return command
}

// treeCommand returns a command that writes the tree that build makes.
func (a *app) treeCommand(use, help string, build func(args []string) (*engine.Tree, error)) *cobra.Command {
	command := a.command(use, help)
	command.ValidArgsFunction = cobra.NoFileCompletions
	to := a.formatFlag(command, slices.DeleteFunc(slices.Clone(figure.Formats), figure.Format.IsPicture))
	command.RunE = func(_ *cobra.Command, args []string) error {
		tree, err := build(args)
		if err != nil {
			return err
		}
		return figure.Named(*to).Write(a.stdout, a.words, figure.Picture{Tree: tree})
	}
	a.outputFlag(command)
	return command
}

func (a *app) randomCommand() *cobra.Command {
	var random generate.Random
	var command *cobra.Command
	game := string(notation.Minimax)
	command = a.treeCommand("random", "games.help_random", func([]string) (*engine.Tree, error) {
		if !command.Flags().Changed("seed") {
			random.Seed = a.pickSeed()
		}
		random.LastMove = game == string(notation.LastMove)
		return random.Tree()
	})
	command.Args = atMost(0)
	flags := command.Flags()
	flags.Var(atLeast{&random.Depth, 1}, "depth", a.words.Text("games.flag_depth"))
	flags.Var(atLeast{&random.Branch, 1}, "branch", a.words.Text("games.flag_branch"))
	flags.Var(atLeast{&random.Nodes, 1}, "nodes", a.words.Text("games.flag_nodes"))
	flags.Int64Var(&random.Seed, "seed", 0, a.words.Text("games.flag_seed"))
	flags.BoolVar(&random.Ragged, "ragged", false, a.words.Text("games.flag_ragged"))
	flags.BoolVar(&random.Chance, "chance", false, a.words.Text("games.flag_chance"))
	a.choiceFlag(command, &game, "game", "games.flag_game", string(notation.LastMove), string(notation.Minimax))
	return command
}

// pickSeed returns a new seed, and tells the user, who may want the same result again.
func (a *app) pickSeed() int64 {
	seed := generate.NewSeed()
	a.tell(a.words.Fill("games.seed_used", say.Args{"seed": say.Int(int(seed))}))
	return seed
}
