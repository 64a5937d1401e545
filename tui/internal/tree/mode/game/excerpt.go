package game

import (
	"cmp"
	"math"
	"slices"

	"boyi/engine"
	"boyi/engine/eval"
	"boyi/engine/games"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui/theme"
)

// An Excerpt is a few moves of a game written out as a tree, with estimates at its leaves.
type Excerpt struct {
	Tree  *engine.Tree
	from  games.Position
	lines [][]engine.Move // to each node
}

// A cutting says how much of a game to write out.
type cutting struct {
	depth int
	width int    // how many of each position's moves, the likeliest; 0 for all
	eval  string // "" leaves the estimates out
	named bool   // nodes are labelled with their moves

	estimator func(features []float64) float64 // eval, compiled
}

// excerpt fails if the tree would pass the engine's limits.
func excerpt(from games.Position, c cutting) (*Excerpt, error) {
	c.estimator, _ = eval.Estimator(from.Game(), c.eval) // a plan's formula has been checked
	e := &Excerpt{from: from}
	var b engine.Builder
	var add func(p games.Position, name string, line []engine.Move)
	add = func(p games.Position, name string, line []engine.Move) {
		n := b.Open(name)
		defer b.Close()
		e.lines = append(e.lines, line)
		b.SetKind(n, p.Turn())
		if len(line) == c.depth || isOver(p) {
			b.SetValue(n, c.value(p))
			return
		}
		for _, move := range c.moves(p) {
			label := ""
			if c.named {
				label = p.Name(move)
			}
			add(p.Play(move), label, append(slices.Clip(line), move))
		}
	}
	add(from, "", nil)
	tree, err := b.Tree()
	e.Tree = tree
	return e, err
}

// value returns a position's estimate. A game that is won is worth infinity, as the textbooks have it.
func (c cutting) value(p games.Position) float64 {
	switch winner := winnerOf(p); {
	case winner != games.Nobody:
		return math.Inf(int(leansOfWinners[winner]))
	case isOver(p) || c.eval == "":
		return 0
	}
	return p.Estimate(c.estimator)
}

// moves returns the likeliest moves, in the game's own order.
func (c cutting) moves(p games.Position) []engine.Move {
	moves := p.Moves()
	if c.width == 0 || len(moves) <= c.width {
		return moves
	}
	worth := map[engine.Move]float64{}
	for _, move := range moves {
		worth[move] = leanFor(moverAt(p), c.value(p.Play(move)))
	}
	best := slices.SortedStableFunc(slices.Values(moves), func(a, b engine.Move) int { return cmp.Compare(worth[b], worth[a]) })[:c.width]
	return slices.DeleteFunc(moves, func(move engine.Move) bool { return !slices.Contains(best, move) })
}

// Boards returns the board at each node, or nil if the game's do not suit a tree.
func (e *Excerpt) Boards() board.Source {
	return board.InSearch(e.from, func(n engine.Node) []engine.Move { return e.lines[n] })
}

// scene shows the moves and their boards, and no values.
func (e *Excerpt) scene(words *say.Printer) treeview.Scene {
	return treeview.Scene{
		Narrator: narrate.OfGame(words, e.Tree), Boards: e.Boards(),
		HideVerdict: treeview.Everywhere,
		Look:        func(engine.Node) treeview.Look { return treeview.Look{} },
	}
}

// Board returns the board at a node.
func (e *Excerpt) Board(n engine.Node) *board.Board { return board.Of(e.from.After(e.lines[n]...)) }

// Excerpt writes out the three likeliest moves on the board and the three likeliest replies to each, for a quiz or an editor.
func (m *Play) Excerpt() *Excerpt {
	p := m.unfinished()
	e, _ := excerpt(p, cutting{depth: 2, width: 3, eval: m.choice.FitGame(p).Eval}) // so few nodes are never too many
	return e
}

// HasLeft reports whether the board no longer shows the position that an excerpt begins with.
func (m *Play) HasLeft(e *Excerpt) bool {
	p := m.unfinished()
	return p.String() != e.from.String() || p.Turn() != e.from.Turn()
}

// options shows the legal moves, with the one under the cursor selected.
func (m *Play) options() treeview.Scene {
	if m.legal == nil {
		moves, _ := excerpt(m.position, cutting{depth: 1, named: true}) // one level is never too large
		m.legal = new(moves.scene(m.words))
	}
	scene := *m.legal
	aimed, legal := m.targets[board.Of(m.position).Index(m.cursor)]
	if !legal || m.isComputersTurn() {
		return scene
	}
	scene.Focus = engine.Node(1 + slices.Index(m.position.Moves(), aimed))
	scene.Look = func(n engine.Node) treeview.Look {
		if n != scene.Focus {
			return treeview.Look{}
		}
		return treeview.Look{Mark: treeview.Selected, Style: theme.Accent | theme.Solid, Edge: treeview.Heavy, EdgeStyle: theme.Accent}
	}
	return scene
}
