package narrate

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/say"
)

// This file words UCB1, and the selection in a written tree of wins and visits.

// OfTallies returns a narrator that leaves the tallies out of the names.
func (n *Narrator) OfTallies() *Narrator {
	named := *n
	named.ofTallies = true
	named.standIn = func(engine.Node) string { return n.Words.Text("explain.root") } // any other has a tally to go by
	return &named
}

// Formula states UCB1 with a constant.
func Formula(words *say.Printer, exploration float64) string {
	return words.Fill("explain.ucb1_formula", say.Args{"constant": constant(words, exploration)})
}

func constant(words *say.Printer, exploration float64) string {
	if exploration == math.Sqrt2 {
		return words.Symbols("√2")
	}
	return words.Number(exploration)
}

// Score writes a move's UCB1 to three decimals, which the textbook's own example needs.
func Score(words *say.Printer, c search.UCB1) string {
	if c.Visits == 0 {
		return words.Number(c.Score())
	}
	return fmt.Sprintf("%.3f", c.Score())
}

// Sum works out a move's UCB1.
func Sum(words *say.Printer, c search.UCB1, parentVisits int, exploration float64) string {
	if c.Visits == 0 {
		return words.Text("explain.ucb1_untried")
	}
	return words.Symbols(fmt.Sprintf("%s/%d + %s × √(ln %d / %[2]d) = %[5]s", words.Number(c.Wins), c.Visits, constant(words, exploration), parentVisits, Score(words, c)))
}

// SumOf is [Sum] for a move in a written tree, after its name.
func (n *Narrator) SumOf(s *search.Selection, move engine.Node, exploration float64) string {
	sum := Sum(n.Words, s.Of(move), s.Visits(n.Tree.Parent(move)), exploration)
	return n.Words.Fill("explain.ucb1_of", say.Args{"node": n.Name(move), "sum": sum})
}

// Terms gives a move's UCB1 as its share of wins and its bonus.
func (n *Narrator) Terms(c search.UCB1) string {
	sum := n.Words.Text("explain.ucb1_untried")
	if c.Visits > 0 {
		sum = n.Words.Symbols(fmt.Sprintf("%.3f + %.3f ≈ %s", c.Mean, c.Bonus, Score(n.Words, c)))
	}
	return n.Words.Fill("explain.ucb1_of", say.Args{"node": n.Name(c.Node), "sum": sum})
}

// Selecting says what happens in a step of a selection: the start, a choice at each node of the path, and the end.
func (n *Narrator) Selecting(s *search.Selection, step int, exploration float64) string {
	if step == 0 {
		return n.Words.Sentences(n.Words.Text("explain.start_selection"), Formula(n.Words, exploration))
	} else if step == len(s.Path) {
		names := make([]string, len(s.Path))
		for i, node := range s.Path {
			names[i] = n.Name(node)
		}
		best := s.Best()
		return n.Words.Fill("explain.selected", say.Args{"line": strings.Join(names, n.Words.Symbols(" → ")), "move": n.Name(best), "visits": say.Count(s.Visits(best))})
	}
	from, chosen := s.Path[step-1], s.Of(s.Path[step])
	message := "explain.selects"
	if chosen.Visits == 0 {
		message = "explain.selects_untried"
	} else if slices.ContainsFunc(s.Choices(from), func(c search.UCB1) bool { return c.Mean > chosen.Mean }) {
		message = "explain.selects_bonus"
	}
	return n.Words.Fill(message, say.Args{"node": n.Name(from), "move": n.Name(chosen.Node)})
}

// SelectionAnswer writes out a selection.
func (n *Narrator) SelectionAnswer(s *search.Selection, exploration float64) (a Answer) {
	for step := 1; step < len(s.Path); step++ {
		for move := range n.Tree.Children(s.Path[step-1]) {
			a.Working = append(a.Working, n.SumOf(s, move, exploration))
		}
		a.Working = append(a.Working, n.Selecting(s, step, exploration))
	}
	a.Result = n.Selecting(s, len(s.Path), exploration)
	return a
}
