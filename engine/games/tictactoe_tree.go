package games

import (
	"cmp"
	"strings"

	"boyi/engine"
)

// A TicTacToeBoard is a tic-tac-toe position, row by row: 'X', 'O', or '.' for a free cell.
type TicTacToeBoard [9]byte

const (
	free       = '.'
	emptyBoard = "tic-tac-toe" // the label of the empty board
)

// String returns the position as in "X../.O./...".
func (b TicTacToeBoard) String() string {
	return string(b[:3]) + "/" + string(b[3:6]) + "/" + string(b[6:])
}

// Line returns the three cells that win the game, or nil.
func (b TicTacToeBoard) Line() []int {
	p := b.marks()
	return cellsOf(uint64(cmp.Or(p.lineOf(0), p.lineOf(1))))
}

func (b TicTacToeBoard) marks() (p marks) {
	for cell, mark := range b {
		if side := strings.IndexByte("XO", mark); side >= 0 {
			p[side] |= 1 << cell
		}
	}
	return p
}

// boardOf reads the label of a root, which need not be able to arise in play.
func boardOf(label string) (b TicTacToeBoard, ok bool) {
	if label == emptyBoard {
		label = "........."
	}
	cells, _, ok := readCells(label)
	if !ok || len(cells) != len(b) {
		return b, false
	}
	for cell, side := range cells {
		b[cell] = markOf[side]
	}
	return b, true
}

// TicTacToe returns the whole game from a position such as "X../.O./...", or
// from the empty board for "". X is MAX and moves first. The root's label is the
// position, or "tic-tac-toe" for the empty board; a move's is its mark and its
// cell from 1 to 9, as in X5. A win is worth 1 more than the free cells left, so
// that sooner is better.
func TicTacToe(position string) (*engine.Tree, error) {
	if position == emptyBoard {
		position = ""
	}
	p, err := ticTacToeGame.Parse(position, false)
	if err != nil {
		return nil, err
	}
	start, label := marksOf(p.Picture().Cells), p.String()
	if start == (marks{}) {
		label = emptyBoard
	}
	var b engine.Builder
	root := b.Open(label)
	if p.Turn() == engine.Min {
		b.SetKind(root, engine.Min)
	}
	addMarks(&b, root, start)
	return b.Tree()
}

// addMarks fills in and closes the open node n, whose position is p.
func addMarks(b *engine.Builder, n engine.Node, p marks) {
	defer b.Close()
	var rules ticTacToe
	if value, over := rules.Payoff(p); over {
		b.SetValue(n, value)
		return
	}
	for _, cell := range rules.Moves(p, make([]engine.Move, 0, len(TicTacToeBoard{}))) {
		addMarks(b, b.Open(rules.Name(p, cell)), rules.Play(p, cell))
	}
}

// BoardAt returns the position at n, if t is labelled as [TicTacToe] labels it.
func BoardAt(t *engine.Tree, n engine.Node) (TicTacToeBoard, bool) {
	board, ok := boardOf(t.Label(engine.Root))
	for ; ok && n != engine.Root; n = t.Parent(n) {
		move := t.Label(n)
		ok = len(move) == 2 && (move[0] == 'X' || move[0] == 'O') &&
			'1' <= move[1] && move[1] <= '9' && board[move[1]-'1'] == free
		if ok {
			board[move[1]-'1'] = move[0]
		}
	}
	return board, ok
}
