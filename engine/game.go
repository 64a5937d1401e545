package engine

// A Side is a party to a [Game].
type Side uint8

// The sides. Dice move at chance nodes.
const (
	Nobody Side = iota
	Player
	Computer
	Dice
)

// A Game is a contest between a person and the computer on a solved tree.
// It keeps the rules and the history; the caller makes every move.
type Game struct {
	solution *Solution
	computer Kind   // Max or Min
	path     []Node // from the root to the token
	mistake  int    // see Mistake
}

// NewGame puts the token on the root. The side given as first, Player or
// Computer, takes the first move that is not left to chance.
func NewGame(s *Solution, first Side) *Game {
	g := &Game{solution: s, computer: Max, path: []Node{Root}}
	if t := s.tree; t.HasValues() {
		opening := Root
		for t.Kind(opening) == Chance && !t.IsLeaf(opening) {
			opening++
		}
		if t.Kind(opening) == Min {
			g.computer = Min
		}
	}
	if first != Computer {
		g.computer = g.computer.opponent()
	}
	return g
}

// Role returns whether side, Player or Computer, plays Max or Min.
func (g *Game) Role(side Side) Kind {
	if side == Computer {
		return g.computer
	}
	return g.computer.opponent()
}

// At returns the node that holds the token.
func (g *Game) At() Node { return g.path[g.Len()] }

// Len returns the number of moves made.
func (g *Game) Len() int { return len(g.path) - 1 }

// Turn returns who moves next, or Nobody once the token is on a leaf.
func (g *Game) Turn() Side {
	if g.solution.tree.IsLeaf(g.At()) {
		return Nobody
	}
	return g.sideAt(g.Len())
}

func (g *Game) sideAt(depth int) Side {
	kind := Max + Kind(depth%2)
	if t := g.solution.tree; t.HasValues() {
		kind = t.Kind(g.path[depth])
	}
	switch kind {
	case Chance:
		return Dice
	case g.computer:
		return Computer
	}
	return Player
}

// Find returns the leftmost legal move with the given label, or None.
func (g *Game) Find(label string) Node {
	t := g.solution.tree
	for child := range t.Children(g.At()) {
		if t.Label(child) == label {
			return child
		}
	}
	return None
}

// Roll returns the move that the dice make for a draw from [0, 1), or None if
// it is not their turn.
func (g *Game) Roll(draw float64) Node {
	move := None
	if g.Turn() != Dice {
		return move
	}
	t := g.solution.tree
	for child := range t.Children(g.At()) {
		if p, _ := t.Odds(child); p > 0 {
			move = child
			draw -= p
			if draw < 0 {
				break
			}
		}
	}
	return move
}

// Move moves the token to n, and reports whether that was legal.
func (g *Game) Move(n Node) bool {
	for child := range g.solution.tree.Children(g.At()) {
		if child == n {
			if g.mistake == 0 && g.Turn() == Player && g.throwsAway(n) {
				g.mistake = len(g.path)
			}
			g.path = append(g.path, n)
			return true
		}
	}
	return false
}

// throwsAway reports whether the player's move to n turns a win into a draw or
// a loss, or a draw into a loss.
func (g *Game) throwsAway(n Node) bool {
	s := g.solution
	if !s.tree.HasValues() {
		return !s.Wins(g.At()) && !s.Wins(n)
	}
	before, after := g.favoured(s.Value(g.At())), g.favoured(s.Value(n))
	return before != after && before != Computer
}

// Undo takes back one move, and reports whether there was one.
func (g *Game) Undo() bool {
	if g.Len() == 0 {
		return false
	}
	if g.mistake == g.Len() {
		g.mistake = 0
	}
	g.path = g.path[:g.Len()]
	return true
}

// Winner returns who has won, or Nobody for a draw or a game that is not over.
// With values, MAX wins on a positive leaf and MIN on a negative one.
// With a payoff for each player, nobody wins.
func (g *Game) Winner() Side {
	switch t := g.solution.tree; {
	case g.Turn() != Nobody:
		return Nobody
	case t.HasValues():
		return g.favoured(t.Value(g.At()))
	case g.sideAt(g.Len()) == Player: // who would move next has lost
		return Computer
	}
	return Player
}

// Favoured returns who wins from n under best play, on average if there is
// chance, or Nobody for a draw.
func (g *Game) Favoured(n Node) Side { return g.favoured(g.solution.Value(n)) }

func (g *Game) favoured(value float64) Side {
	switch {
	case value == 0, g.solution.tree.HasPayoffs():
		return Nobody
	case (value > 0) == (g.computer == Max):
		return Computer
	}
	return Player
}

// Mistake returns the number of the player's first move that threw away a win
// or a draw, counted from 1, or 0 if there was none.
func (g *Game) Mistake() int { return g.mistake }
