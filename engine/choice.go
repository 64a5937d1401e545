package engine

// A Rule is a reason for the computer's move.
type Rule uint8

// The rules. The first three belong to the last-move game and keep their numbers.
const (
	NoMove      Rule = iota // a leaf or a chance node
	OnlyWin                 // exactly one move wins
	ShortestWin             // several moves win: the one of least height
	TallestLoss             // no move wins: the one of greatest height
	BestValue               // the best value for the side to move
)

// A Choice is the computer's move with its reason.
type Choice struct {
	Move Node
	Rule Rule
	Tied bool // the rule left several moves, and this is the leftmost
}

// Choose returns the computer's move from n and the rule that decides it.
func (s *Solution) Choose(n Node) Choice {
	choice := Choice{Move: s.best[n]}
	if choice.Move == None {
		return choice
	}
	winners := 0
	for child := range s.tree.Children(n) {
		if s.Wins(child) {
			winners++
		}
		if child != choice.Move && !s.beats(n, choice.Move, child) {
			choice.Tied = true
		}
	}
	switch {
	case s.tree.HasValues():
		choice.Rule = BestValue
	case winners == 0:
		choice.Rule = TallestLoss
	case winners == 1:
		choice.Rule = OnlyWin
	default:
		choice.Rule = ShortestWin
	}
	return choice
}
