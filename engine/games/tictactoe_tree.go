package games

import (
	"bytes"
	"strings"

	"boyi/engine"
	"boyi/engine/source"
)

// A Board is a tic-tac-toe position, row by row: 'X', 'O', or '.' for a free cell.
type Board [9]byte

const (
	free       = '.'
	emptyBoard = "tic-tac-toe" // the label of the empty board
)

var lines = [][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}

// String returns the position as in "X../.O./...".
func (b Board) String() string { return string(b[:3]) + "/" + string(b[3:6]) + "/" + string(b[6:]) }

// Line returns the three cells that win the game, or nil.
func (b Board) Line() []int {
	for _, mark := range []byte("XO") {
		if line := b.lineOf(mark); line != nil {
			return append([]int(nil), line...)
		}
	}
	return nil
}

func (b Board) lineOf(mark byte) []int {
	for i, l := range lines {
		if b[l[0]] == mark && b[l[1]] == mark && b[l[2]] == mark {
			return lines[i][:]
		}
	}
	return nil
}

func (b Board) count(mark byte) int { return bytes.Count(b[:], []byte{mark}) }

func parseBoard(position string) (b Board, ok bool) {
	if position == emptyBoard {
		position = "........."
	}
	cells := strings.Map(func(r rune) rune {
		switch source.Fold(r) {
		case '/', '|', ',', ' ':
			return -1
		case 'x', 'X':
			return 'X'
		case 'o', 'O', '0':
			return 'O'
		case free, '-', '_':
			return free
		}
		return '?'
	}, position)
	copy(b[:], cells)
	return b, len(cells) == len(b) && !strings.Contains(cells, "?")
}

// readBoard is parseBoard for a position that must be able to arise in play.
func readBoard(position string) (Board, error) {
	board, ok := parseBoard(position)
	if !ok {
		return board, &source.Error{Code: "games.bad_board", Args: source.Args{"found": position}}
	}
	lead := board.count('X') - board.count('O')
	if lead < 0 || lead > 1 || board.lineOf("XO"[lead]) != nil {
		return board, &source.Error{Code: "games.unreachable_board", Args: source.Args{"found": position}}
	}
	return board, nil
}

// TicTacToe returns the whole game from a position such as "X../.O./...", or
// from the empty board for "". X is MAX and moves first. The root's label is the
// position, or "tic-tac-toe" for the empty board; a move's is its mark and its
// cell from 1 to 9, as in X5. A win is worth 1 more than the free cells left, so
// that sooner is better.
func TicTacToe(position string) (*engine.Tree, error) {
	if position == "" {
		position = emptyBoard
	}
	board, err := readBoard(position)
	if err != nil {
		return nil, err
	}
	lead := board.count('X') - board.count('O')
	var b engine.Builder
	label := board.String()
	if board.count(free) == len(board) {
		label = emptyBoard
	}
	root := b.Open(label)
	if lead == 1 {
		b.SetKind(root, engine.Min)
	}
	addMarks(&b, root, board, lead)
	return b.Tree()
}

// addMarks fills in and closes the open node n, where side 0 (X) or 1 (O) is to move.
func addMarks(b *engine.Builder, n engine.Node, board Board, side int) {
	defer b.Close()
	left := board.count(free)
	if board.lineOf("XO"[1-side]) != nil {
		b.SetValue(n, float64((left+1)*(2*side-1)))
		return
	}
	if left == 0 {
		b.SetValue(n, 0)
	}
	for cell, mark := range board {
		if mark == free {
			next := board
			next[cell] = "XO"[side]
			addMarks(b, b.Open(string([]byte{next[cell], '1' + byte(cell)})), next, 1-side)
		}
	}
}

// BoardAt returns the position at n, if t is labelled as [TicTacToe] labels it.
func BoardAt(t *engine.Tree, n engine.Node) (Board, bool) {
	board, ok := parseBoard(t.Label(engine.Root))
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
