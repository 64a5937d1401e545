package games

import (
	"math/bits"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"boyi/engine/source"
)

// A boardForm says how a game's position is written as a board.
type boardForm struct {
	width, height int
	line          int    // so many in a row win, and the pieces tell whose turn it is; 0 if neither holds
	row, moves    string // examples, for an error to show

	// arrange is given cells that have passed every other test.
	arrange func(cells []Side, mover Side) (state, error)
}

const (
	freeMarks = ".-_"
	gaps      = "/|, \t\r\n"
)

// isBoard tells a board from moves, even if either is mistyped. Every move has a
// digit, and at most two characters that could be cells, as in "1. X5".
func isBoard(text string) bool {
	text, _, _ = strings.Cut(text, ";")
	marks, digits := 0, 0
	for _, r := range text {
		if strings.ContainsRune("XOxo"+freeMarks, r) {
			marks++
		} else if '1' <= r && r <= '9' {
			digits++
		}
	}
	return marks > 2*digits+1
}

// readCells returns the cells in some text, or the offset of a character that is neither a cell nor a gap.
func readCells(text string) (cells []Side, stray int, ok bool) {
	for offset, r := range text {
		switch r = unicode.ToUpper(source.Fold(r)); {
		case r == 'X':
			cells = append(cells, First)
		case r == 'O', r == '0':
			cells = append(cells, Second)
		case strings.ContainsRune(freeMarks, r):
			cells = append(cells, Nobody)
		case !strings.ContainsRune(gaps, r):
			return nil, offset, false
		}
	}
	return cells, 0, true
}

// loneMark finds a last mark that stands apart from the rows.
var loneMark = regexp.MustCompile(`\S\S\s+[XOxo]\s*$`)

// read reads the cells from the top row down, then perhaps the side to move, and nothing after a semicolon.
func (f *boardForm) read(text string) (state, error) {
	board, _, _ := strings.Cut(text, ";")
	args := source.Args{"width": strconv.Itoa(f.width), "height": strconv.Itoa(f.height), "row": f.row, "moves": f.moves}
	cells, stray, ok := readCells(board)
	if !ok {
		args["found"] = firstWord(board[stray:])
		return nil, source.ErrorAt(text, stray, "games.bad_board", args)
	}

	size, last, mover := f.width*f.height, len(cells)-1, Nobody
	isWhole := len(cells) == size && f.line > 0
	if cells[last] != Nobody && !isWhole && (last == size || loneMark.MatchString(board)) {
		cells, mover = cells[:last], cells[last]
	}
	switch {
	case len(cells) != size:
		args["count"] = strconv.Itoa(len(cells))
		return nil, &source.Error{Code: "games.board_size", Args: args}
	case f.line > 0:
		return f.readByTurns(cells, mover)
	case mover == Nobody:
		return nil, source.ErrorAt(text, len(board), "games.board_no_side", nil)
	}
	return f.arrange(cells, mover)
}

// readByTurns makes sure that the sides have taken turns, and have stopped at the first win.
func (f *boardForm) readByTurns(cells []Side, stated Side) (state, error) {
	var count [3]int
	for _, side := range cells {
		count[side]++
	}
	args := source.Args{"x": strconv.Itoa(count[First]), "o": strconv.Itoa(count[Second])}
	lead := count[First] - count[Second]
	if lead < 0 || lead > 1 {
		return nil, &source.Error{Code: "games.board_counts", Args: args}
	}
	mover := First + Side(lead)
	args["side"] = string(markOf[mover])

	grid := Picture{Width: f.width, Height: f.height, Cells: cells}
	hasWon := func(side Side) bool { return grid.inLines(f.line, side, f.line) != nil }
	switch {
	case hasWon(First) && hasWon(Second):
		return nil, &source.Error{Code: "games.board_both_won"}
	case hasWon(mover):
		return nil, &source.Error{Code: "games.board_mover_won", Args: args}
	case stated == mover.Other():
		return nil, &source.Error{Code: "games.board_wrong_side", Args: args}
	}
	return f.arrange(cells, mover)
}

// setOf returns a bit for each of a side's cells, the lowest for the top left.
func setOf(cells []Side, side Side) (set uint64) {
	for cell, owner := range cells {
		if owner == side {
			set |= 1 << cell
		}
	}
	return set
}

// cellsOf returns the cells of such a set.
func cellsOf(set uint64) (cells []int) {
	for ; set != 0; set &= set - 1 {
		cells = append(cells, bits.TrailingZeros64(set))
	}
	return cells
}
