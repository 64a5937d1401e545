package engine

import "slices"

// A Solution knows the outcome of best play, and the computer's move, from
// every node of a tree.
type Solution struct {
	tree    *Tree
	heights []int32
	best    []Node
	wins    []bool      // in the last-move game
	values  []float64   // in the game with values
	payoffs [][]float64 // with a payoff for each player
}

// Solve solves t. In preorder every child comes after its parent, so one pass
// from the last node to the first meets each node after all its children.
func Solve(t *Tree) *Solution {
	s := &Solution{tree: t, heights: make([]int32, t.Len()), best: make([]Node, t.Len())}
	if t.HasValues() {
		s.values = make([]float64, t.Len())
	} else {
		s.wins = make([]bool, t.Len())
	}
	if t.HasPayoffs() {
		s.payoffs = make([][]float64, t.Len())
	}
	for n := Node(t.Len() - 1); n >= Root; n-- {
		tallest, best := int32(0), None
		for child := range t.Children(n) {
			tallest = max(tallest, s.heights[child])
			if best == None || s.beats(n, child, best) { // a tie keeps the leftmost
				best = child
			}
		}
		s.heights[n], s.best[n] = tallest+1, best
		switch {
		case !t.HasValues():
			s.wins[n] = best == None && !t.isMisere || best != None && !s.wins[best]
		case best == None:
			s.values[n] = t.values[n]
		case t.Kind(n) == Chance:
			s.values[n], s.best[n] = t.average(n, s.Value), None
		default:
			s.values[n] = s.values[best]
		}
		if t.HasPayoffs() {
			s.payoffs[n] = s.backUpPayoffs(n)
		}
	}
	return s
}

// beats reports whether the computer, at n, would rather move to a than to b.
func (s *Solution) beats(n, a, b Node) bool {
	switch {
	case s.payoffs != nil:
		player := s.tree.Player(n)
		return s.tree.Prefers(Max, s.payoffs[a][player], s.payoffs[b][player])
	case s.values != nil:
		return s.tree.Prefers(s.tree.Kind(n), s.values[a], s.values[b])
	case s.wins[a] != s.wins[b]:
		return s.wins[a] // rule 1: win if you can
	case s.wins[a]:
		return s.heights[a] < s.heights[b] // rule 2: win by the shortest subtree
	}
	return s.heights[a] > s.heights[b] // rule 3: lose by the tallest
}

// backUpPayoffs returns what each player gets from n, whose best move is known.
func (s *Solution) backUpPayoffs(n Node) []float64 {
	switch {
	case s.tree.IsLeaf(n):
		return s.tree.payoffs[n]
	case s.best[n] != None:
		return s.payoffs[s.best[n]]
	}
	averages := make([]float64, s.tree.players)
	for player := range averages {
		averages[player] = s.tree.average(n, func(child Node) float64 { return s.payoffs[child][player] })
	}
	return averages
}

// Tree returns the tree that was solved.
func (s *Solution) Tree() *Tree { return s.tree }

// Height returns the number of levels in the subtree of n. A leaf has height 1.
func (s *Solution) Height(n Node) int { return int(s.heights[n]) }

// Best returns the computer's move from n, or None at a leaf or a chance node.
func (s *Solution) Best(n Node) Node { return s.best[n] }

// Wins reports whether, in the last-move game, the side that moves onto n wins
// against best play. It is false throughout a tree with values.
func (s *Solution) Wins(n Node) bool { return s.wins != nil && s.wins[n] }

// Value returns what MAX gets from n under best play. In the last-move game
// that is 1 if the side that moves first from the root wins, and -1 if not.
func (s *Solution) Value(n Node) float64 {
	switch {
	case s.values != nil:
		return s.values[n]
	case n == Root && s.wins[n]:
		return -1
	case n == Root || s.wins[n] == (s.tree.Kind(n) == Min):
		return 1
	}
	return -1
}

// Payoffs returns what each player gets from n under best play. Without
// payoffs on the leaves that is the value for MAX, and its opposite for MIN.
func (s *Solution) Payoffs(n Node) []float64 {
	if s.payoffs != nil {
		return slices.Clone(s.payoffs[n])
	}
	return []float64{s.Value(n), 0 - s.Value(n)} // 0 - 0 is not -0
}
