package search

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"boyi/engine"
	"boyi/engine/source"
)

// A Selection is the first phase of one playout, in a tree that Monte Carlo search has already grown. Each
// label ends in a tally, as "B 60/79" does: whoever moves to B has won 60 of its 79 visits. The root needs none.
type Selection struct {
	Path []engine.Node // from the root to a leaf

	tree        *engine.Tree
	tallies     []Outcomes
	exploration float64
}

var tallyPattern = regexp.MustCompile(`(?s)^(|.*?[^\d.-])(\d{1,9}(?:\.[05])?) ?/ ?(\d{1,9})\)?$`)

// Tally splits a label into a name and a tally, if it ends in one.
func Tally(label string) (name string, tally Outcomes, ok bool) {
	parts := tallyPattern.FindStringSubmatch(strings.Map(source.Fold, label))
	if parts == nil {
		return label, Outcomes{}, false
	}
	tally.Wins, _ = strconv.ParseFloat(parts[2], 64) // the pattern has made sure of both
	tally.Visits, _ = strconv.Atoi(parts[3])
	return strings.TrimRight(parts[1], " \n:=("), tally, true
}

// IsTallied reports whether a tree is one of wins and visits.
func IsTallied(t *engine.Tree) bool { return (&Selection{tree: t}).readTallies() == nil }

// Choose follows the highest UCB1 from the root down. Ties go left, and a move that has had no visit comes first.
func Choose(t *engine.Tree, exploration float64) (*Selection, error) {
	s := &Selection{Path: []engine.Node{engine.Root}, tree: t, exploration: exploration}
	if err := s.readTallies(); err != nil {
		return nil, err
	}
	for n := engine.Root; !t.IsLeaf(n); s.Path = append(s.Path, n) {
		n = slices.MaxFunc(s.Choices(n), func(a, b UCB1) int { return cmp.Compare(a.Score(), b.Score()) }).Node
	}
	return s, nil
}

func (s *Selection) readTallies() error {
	t := s.tree
	if t.IsLeaf(engine.Root) {
		return &source.Error{Code: "games.game_over"}
	}
	_, _, rootHasOne := Tally(t.Label(engine.Root))
	for n := range engine.Node(t.Len()) {
		_, tally, ok := Tally(t.Label(n))
		if !ok && n != engine.Root {
			return &engine.NodeError{Node: n, Code: "search.no_tally"}
		} else if tally.Wins > float64(tally.Visits) {
			return &engine.NodeError{Node: n, Code: "search.too_many_wins"}
		}
		s.tallies = append(s.tallies, tally)
	}
	for n := range engine.Node(t.Len()) {
		below := 0
		for child := range t.Children(n) {
			below += s.tallies[child].Visits
		}
		if n == engine.Root && !rootHasOne {
			s.tallies[n].Visits = below
		} else if below > s.tallies[n].Visits {
			return &engine.NodeError{Node: n, Code: "search.too_few_visits", Args: source.Args{"below": strconv.Itoa(below)}}
		}
	}
	return nil
}

// Visits returns those of a node. A root without a tally has as many as its moves.
func (s *Selection) Visits(n engine.Node) int { return s.tallies[n].Visits }

// Choices works out UCB1 for each child of n.
func (s *Selection) Choices(n engine.Node) (choices []UCB1) {
	for child := range s.tree.Children(n) {
		choices = append(choices, s.Of(child))
	}
	return choices
}

// Of works out UCB1 for a node other than the root.
func (s *Selection) Of(n engine.Node) UCB1 {
	c := s.tallies[n].Under(s.Visits(s.tree.Parent(n)), s.exploration)
	c.Node = n
	return c
}

// Best returns the move that would be played if the search stopped now: the most visited.
func (s *Selection) Best() engine.Node {
	return slices.MaxFunc(s.Choices(engine.Root), func(a, b UCB1) int { return a.compare(b.Outcomes) }).Node
}

// Under works out UCB1 for a move from a node that has had so many visits.
func (r Outcomes) Under(parentVisits int, exploration float64) UCB1 {
	if r.Visits == 0 {
		return UCB1{Bonus: infinity}
	}
	mean, bonus := r.ucb1(math.Log(float64(parentVisits)), exploration)
	return UCB1{Outcomes: r, Mean: mean, Bonus: bonus}
}

// Score returns the sum that the search goes by.
func (c UCB1) Score() float64 { return c.Mean + c.Bonus }
