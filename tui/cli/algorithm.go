package cli

import (
	"github.com/spf13/cobra"

	"boyi/engine/search"
)

// An algorithmChoice is what --algo and --cut hold.
type algorithmChoice struct{ name, cut string }

func (a *app) algorithmFlags(command *cobra.Command, help string) *algorithmChoice {
	c := &algorithmChoice{}
	a.choiceFlag(command, &c.name, "algo", help, "minimax", "alphabeta", "expectimax", "winlose")
	a.choiceFlag(command, &c.cut, "cut", "solve.flag_cut", "standard", "strict")
	return c
}

// algorithm returns the one that was asked for, if any was. --cut alone means alpha-beta.
func (c *algorithmChoice) algorithm() (algorithm search.Algorithm, given bool) {
	name := c.name
	if name == "" && c.cut != "" {
		name = search.AlphaBeta.String()
	}
	if name == search.AlphaBeta.String() && c.cut == "strict" {
		return search.AlphaBetaStrict, true
	}
	for algorithm := range search.Expectimax + 1 {
		if algorithm.String() == name {
			return algorithm, true
		}
	}
	return 0, false
}
